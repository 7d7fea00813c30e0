"""The Pirate's build and kit: a striped barrel under a great hat, a disc for a patch, and a mop."""

from tools.art.cast.thug import faces
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, LEATHER, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import PINK, TEAL, VIOLET, WOOD, tube
from tools.art.rig.arms import RolledSleeve
from tools.art.rig.character import Character
from tools.art.rig.face import ear
from tools.art.rig.legs import Trousers, by_distance
from tools.art.rig.pose import Pose
from tools.art.rig.shoes import Boot
from tools.art.rig.skeleton import Build, Figure, Limb

SKIN = Tone("#e0a070", "#a85c4c", "#ffd0a0")
BEARD = Tone("#e8601c", "#9c2c28", "#ffa858")
FELT = Tone("#7c48d0", "#442484", "#b890f8")
MOP_LENGTH = 100

BUILD = Build(
    torso=58,
    shoulders=((-17, -46), (19, -47)),
    hip_spread=9,
    arm=(28, 27),
    leg=(31, 31),
    neck=(4, -58),
    neck_radius=8,
    head_offset=(4, -16),
    head_scale=0.48,
    chest_radius=25,
    arm_girth=1.1,
    hand_size=1.12,
    foot_size=1.15,
)
_KNOCKED_HAT = {"hurt": ((-6, -20), -16), "dizzy": ((-3, -3), -13), "ko": ((-8, -6), -20)}


class Breeches:
    """Baggy to the knee. Below the far one is the memory stick."""

    tone = FELT
    seat = 12
    covers_shoe = False

    CLOTH = ("M0,12 Q50,17 104,8", "M0,-12 Q50,-16 104,-8")

    def draw(self, pen: Pen, limb: Limb) -> None:
        if limb.near:
            Trousers(FELT).draw(pen, limb)
            return
        pen.shape(limb.lower("M60,5 L132,5 132,-5 60,-5Z"), STEEL, 2.5)
        for across in (-3.2, 1):
            pen.fill(limb.lower(rectangle(104, across, 10, 2.2)), INK)
        pen.shape(limb.lower("M0,8 L78,8 Q86,0 78,-8 L0,-8Z"), TEAL, 3)
        pen.shape(limb.lower(ellipse(52, 0, 8, 2.4)), TOXIC, 0, 0.4)
        pen.shape(limb.upper.flesh(self.CLOTH), by_distance(FELT, limb), 5, joint=limb.joint)


class Ferrule:
    """All that the peg has for a shoe."""

    def draw(self, pen: Pen, shin: float) -> None:
        with pen.at((0, 0), shin):
            pen.shape(rounded(-5, 7, 10, 3, 1), CHARCOAL, 0, 0.5)


def disc(pen: Pen, radius: float) -> None:
    with pen.inside(pen.shape(ellipse(0, 0, radius), STEEL, 0, 0.7)):
        for turn, tone in ((-50, PINK), (-25, GOLD), (130, TEAL), (155, VIOLET)):
            with pen.at((0, 0), turn):
                pen.fill([(0, 0), (radius * 1.2, 0), (radius * 1.1, radius / 2)], tone.base)
    pen.shape(ellipse(0, 0, radius / 4), CHARCOAL, 0, 0.4)


def _head(pen: Pen, pose: Pose) -> None:
    expression = pose.expression
    jaw = faces.jaw_drop(expression)
    skull = "M-33,-14 C-34,-52 36,-54 42,-16 L44,30 -30,34Z"
    pen.shape(skull, SKIN, 3.5, shadows=["M-44,-34 L48,-34 46,-17 -44,-13Z"])
    beard = (
        f"M-30,0 Q-14,24 8,17 L46,14 58,34 50,38 56,{58 + jaw} 42,{56 + jaw} 38,{80 + jaw}"
        f" 22,{66 + jaw} 8,{82 + jaw} -2,{64 + jaw} -22,{68 + jaw} -22,50 -40,44 -32,30Z"
    )
    pen.shape(beard, BEARD, 5)
    ear(pen, SKIN, (-30, 4))
    pen.stroke(ellipse(-33, 24, 8), 6, INK)
    pen.stroke(ellipse(-33, 24, 8), 3.2, GOLD.base)
    faces.draw_eyes(pen, expression)
    faces.draw_brows(pen, expression, BEARD.shadow, 4)
    pen.brush("M38,-6 L-6,-30", 1.8, ends=(1, 1))
    with pen.at((37, -3), stretch=(0.8, 1)):
        disc(pen, 15)
    faces.draw_mouth(pen, expression, _gold_tooth)
    pen.shape(ellipse(29, 14, 12, 9), SKIN, 1.8, 0.8, highlights=[ellipse(33, 10, 4, 2.5)])
    with pen.at(*_KNOCKED_HAT.get(expression, ((0, -3 * pose.trail.lift), 0))):
        _hat(pen)


def _gold_tooth(pen: Pen) -> None:
    faces.bared_teeth(pen, "M-6,23 Q14,33 40,28 Q35,46 18,45 Q0,43 -6,23Z")
    pen.fill(rectangle(10, 30, 9, 13), GOLD.base)
    for x in (10, 19, 29):
        pen.brush([(x, 29), (x, 44)], 0.6)


def _hat(pen: Pen) -> None:
    pen.shape("M-34,-24 L-60,-4 -48,-2 -54,14 -30,-12Z", RED, 2, 0.8)
    bicorne = (
        "M-78,-26 Q-70,-52 -44,-54 Q-30,-98 8,-98 Q44,-98 54,-58 Q78,-58 86,-34 Q6,-40 -78,-26Z"
    )
    with pen.inside(pen.shape(bicorne, FELT, 5)):
        pen.stroke(bicorne, 9, GOLD.base)
    pen.contour(bicorne)
    # A floppy and crossbones.
    for bone in ("M-18,-78 L36,-46", "M34,-80 L-16,-44"):
        pen.stroke(bone, 6, WHITE, closed=False)
    pen.shape("M-5,-78 L19,-78 23,-74 23,-49 -5,-49Z", IVORY, 0, 0.6)
    pen.fill(rectangle(1, -78, 15, 9), FELT.base)
    for x in (3, 15):
        pen.fill(ellipse(x, -61, 3.6), INK)


def _jersey(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    barrel = "M-8,-61 C-30,-58 -32,-24 -24,-2 Q2,7 27,-2 C40,-22 32,-56 14,-61Z"
    with pen.inside(pen.shape(torso(barrel), IVORY, 0)):
        for y in range(-54, 0, 13):
            band = f"M-40,{y} Q0,{y + 8} 44,{y} L44,{y + 6.5} Q0,{y + 14.5} -40,{y + 6.5}Z"
            pen.fill(torso(band), RED.base)
        pen.fill(torso("M-40,-64 L-12,-64 Q-20,-20 10,8 L-40,8Z"), FELT.base, 0.35)
    pen.shape(torso("M-25,-9 Q2,0 29,-9 L28,1 Q2,10 -25,1Z"), TEAL, 3, 0.8)
    flap = round(-7 * figure.pose.trail.cloth)
    pen.shape(torso(f"M-22,-3 L{flap - 36},16 {flap - 27},14 {flap - 24},24 -16,0Z"), TEAL, 3, 0.8)
    with pen.at(figure.on_torso(11, 0)):
        disc(pen, 7.5)


def mop_head(pen: Pen, droop: float) -> None:
    """Its strands leave the origin along +x, and hang toward +y by `droop`."""
    for spread, reach in ((-11, 22), (11, 24), (-5, 29), (5, 30), (0, 27)):
        strand = f"M0,{spread / 3} Q{reach * 0.7},{spread * 1.3} {reach},{spread + droop}"
        tube(pen, strand, 5.4, IVORY)
    pen.shape(rounded(-5, -7, 9, 14, 2), TEAL, 2, 0.8)


def _mop(pen: Pen, figure: Figure) -> None:
    with pen.at(figure.hand(near=False), figure.aim):
        tube(pen, [(-34, 0), (MOP_LENGTH - 30, 0)], 4, WOOD)
        with pen.at((MOP_LENGTH - 30, 0)):
            mop_head(pen, round(8 * figure.pose.trail.hair))


PIRATE = Character(
    BUILD,
    SKIN,
    arms=RolledSleeve(SKIN, RED),
    legs=Breeches(),
    shoe=Boot(LEATHER, GOLD.base),
    far_shoe=Ferrule(),
    head=_head,
    torso=_jersey,
    behind_body=_mop,
)
