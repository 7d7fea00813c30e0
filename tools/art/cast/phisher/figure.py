"""The Phisher's build and kit: a bell of yellow oilskin, a sou'wester, waders and a rod."""

from tools.art.cast.thug import faces
from tools.art.cast.thug.wardrobe import Sleeve, gang_mark
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import Points, ellipse, points, rectangle, rotated, rounded
from tools.art.ink.palette import CHARCOAL, IVORY, LEATHER, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import PINK, TEAL, WOOD, tube
from tools.art.rig.character import Character
from tools.art.rig.legs import SLIM, Trousers
from tools.art.rig.pose import Pose
from tools.art.rig.shoes import Boot
from tools.art.rig.skeleton import Build, Figure

SKIN = Tone("#e8b8a0", "#b06c70", "#ffe0cc")
NOSE = Tone("#f08878", "#b84860", "#ffc0b0")
OILSKIN = Tone("#ffd21c", "#d8801c", "#fff8b0")
WADERS = Tone("#2c9868", "#185050", "#78d8a0")
WEED = Tone("#a8c8c0", "#5c8490", "#e8fff8")
ROD_LENGTH = 104

BUILD = Build(
    torso=60,
    shoulders=((-11, -50), (12, -51)),
    hip_spread=5,
    arm=(32, 31),
    leg=(37, 37),
    neck=(7, -60),
    neck_radius=5,
    head_offset=(9, -14),
    head_scale=0.46,
    chest_radius=18,
    arm_girth=0.92,
    hand_size=1.08,
    foot_size=1.3,
)
_GROUND = rectangle(-300, 2, 600, 100)
_KNOCKED_HAT = {"hurt": ((-6, -20), -18), "dizzy": ((-3, -3), -14), "ko": ((-8, -6), -22)}


def _head(pen: Pen, pose: Pose) -> None:
    expression = pose.expression
    jaw = faces.jaw_drop(expression)
    with pen.at((0, jaw)):
        beard = (
            "M-28,0 L-34,34 -24,32 -24,56 -12,48 -6,72 5,60 15,82 23,63 36,76 38,56 48,58 42,28Z"
        )
        pen.shape(beard, WEED, 4)
    skull = (
        f"M-30,-14 C-32,-52 34,-54 40,-18 L40,18 Q42,{46 + jaw} 24,{54 + jaw}"
        f" Q-8,{54 + jaw} -20,26 Q-30,14 -30,-14Z"
    )
    pen.shape(skull, SKIN, 3, shadows=["M-40,-30 L44,-30 42,-13 -14,-10 -18,30 -44,30Z"])
    faces.draw_eyes(pen, expression, WADERS.base)
    pen.brush("M-2,11 Q7,16 16,11", 1, SKIN.shadow)
    faces.draw_brows(pen, expression, INK, 5)
    faces.draw_brows(pen, expression, WEED.base, 3)
    faces.draw_mouth(pen, expression, _gappy_grin)
    hook = "M22,-2 Q48,0 62,20 Q66,34 54,31 Q42,22 23,20Z"
    pen.shape(
        hook, NOSE, 2, 0.8, highlights=["M36,4 Q50,9 56,19 L38,9Z"], joint=ellipse(19, 8, 8, 13)
    )
    with pen.at(*_KNOCKED_HAT.get(expression, ((0, -2 * pose.trail.lift), 0))):
        _souwester(pen)


def _gappy_grin(pen: Pen) -> None:
    faces.bared_teeth(pen, "M-7,20 Q12,33 37,28 Q32,44 18,43 Q0,40 -7,20Z")
    pen.fill(rectangle(12, 29, 7, 9), INK)
    for x in (4, 27):
        pen.brush([(x, 27), (x, 42)], 0.6)


def _souwester(pen: Pen) -> None:
    pen.shape("M-36,-28 C-42,-84 40,-88 40,-36Z", OILSKIN, 5, highlights=[ellipse(14, -62, 12, 4)])
    pen.brush("M0,-72 Q-14,-56 -12,-34", 0.9)
    pen.shape("M-37,-42 Q0,-52 40,-47 L40,-34 -36,-26Z", WADERS, 1.5, 0.7)
    for x, tone in ((-20, PINK), (-4, TEAL)):
        pen.shape(f"M{x},-42 Q{x - 20},-56 {x - 16},-78 Q{x + 2},-64 {x},-42Z", tone, 2, 0.6)
    brim = (
        "M-82,22 Q-66,-22 -36,-32 Q10,-42 44,-38 L64,-50 Q68,-28 46,-25 Q0,-30 -24,-14"
        " Q-44,22 -82,22Z"
    )
    pen.shape(brim, OILSKIN, 4, highlights=["M-20,-31 Q14,-39 42,-35 Q10,-34 -20,-28Z"])
    pen.brush("M-72,14 Q-50,0 -36,-20", 0.8, OILSKIN.shadow)


def _coat(pen: Pen, figure: Figure) -> None:
    torso, trail = figure.torso, figure.pose.trail
    flap, hem = round(-8 * trail.cloth), round(26 - 4 * trail.lift)
    bell = (
        f"M-6,-63 Q-22,-58 -21,-40 Q-22,-10 {flap - 32},{hem} Q{flap},{hem + 9}"
        f" {flap + 29},{hem - 2} Q19,-14 20,-42 Q20,-60 10,-62Z"
    )
    shine = torso("M13,-50 Q17,-20 22,12 Q13,-16 13,-50Z")
    folds = [torso(f"M-8,-14 L{flap - 18},{hem + 6} {flap - 8},{hem + 7}Z")]
    with pen.outside(_GROUND):
        coat = pen.shape(torso(bell), OILSKIN, 7, highlights=[shine], shadows=folds)
    with pen.outside(_GROUND), pen.inside(coat):
        pen.brush(torso(f"M9,-58 Q9,-14 {flap + 15},{hem + 4}"), 1.1, ends=(0.8, 0.8))
        pen.shape(torso("M12,-62 L17,-58 -20,-8 -24,-14Z"), LEATHER, 1, 0.6)
    for y in (-34, -20, -6):
        pen.shape(torso(rectangle(6, y, 10, 3.2)), WOOD, 0, 0.5)
    gang_mark(pen, figure, (0, 10), 6, WADERS.shadow)
    with pen.at(figure.on_torso(-25, -4), figure.pose.lean):
        pen.shape("M-6,-8 L-15,-24 -8,-21 -3,-27 0,-8Z", TEAL, 2, 0.7)
        creel = pen.shape(rounded(-13, -10, 24, 21, 5), WOOD, 4, 0.9)
        with pen.inside(creel):
            for y in (-4, 1, 6):
                pen.brush([(-14, y), (12, y)], 0.8, WOOD.shadow, ends=(1, 1))


def rod_tip(pose: Pose) -> Points:
    figure = Figure(BUILD, pose)
    return points(figure.hand(near=False) + rotated((ROD_LENGTH, _bow(pose)), figure.aim))


def _rod(pen: Pen, figure: Figure) -> None:
    bow = _bow(figure.pose)
    with pen.at(figure.hand(near=False), figure.aim):
        tube(pen, f"M0,0 Q{ROD_LENGTH * 0.6},{-bow / 2} {ROD_LENGTH},{bow}", 2.6, RED)
        pen.shape(rounded(-20, -3, 38, 6), WOOD, 2, 0.8)
        pen.shape(ellipse(20, 7, 7), STEEL, 2, 0.8)
        pen.shape(ellipse(20, 7, 2.6), CHARCOAL, 0, 0.4)
        pen.shape(ellipse(ROD_LENGTH, bow, 2.2), IVORY, 0, 0.5)


def _bow(pose: Pose) -> float:
    """He has no loose hair, so that part of a pose's trail bends the rod."""
    return round(14 * pose.trail.hair)


PHISHER = Character(
    BUILD,
    SKIN,
    arms=Sleeve(OILSKIN, WADERS),
    legs=Trousers(WADERS, SLIM, covers_shoe=False),
    shoe=Boot(WADERS),
    head=_head,
    torso=_coat,
    behind_body=_rod,
)
