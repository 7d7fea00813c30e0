"""The Bruiser's plates, pistons and boiler."""

from dataclasses import dataclass

from tools.art.cast.bruiser.helmet import draw_head
from tools.art.cast.bruiser.physique import BUILD, STACKS, Plated, plate_of
from tools.art.cast.dr_x.colors import SUIT
from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import Path, ellipse, rectangle
from tools.art.ink.palette import GOLD, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.legs import FAR_SHADE
from tools.art.rig.shoes import along_shin
from tools.art.rig.skeleton import Bone, Figure, Limb

ENAMEL = Tone("#62d848", "#23884f", "#ccff9e")
_HOSE = ("M0,12 L100,10", "M0,-12 L100,-10")


def bruiser(pose: Plated) -> Character:
    """The character for one pose, since his colour and his reach change between drawings."""
    plate = plate_of(pose)
    return Character(
        BUILD,
        SUIT,
        arms=PistonArm(pose),
        legs=Greave(plate),
        shoe=Sabaton(plate),
        head=lambda pen, _: draw_head(pen, pose),
        torso=lambda pen, figure: _cuirass(pen, figure, plate),
        behind_body=_boiler,
        arm_trim=PistonArm(pose).draw_gear,
    )


def _shaded(tone: Tone, limb: Limb) -> Tone:
    return tone if limb.near else tone.toward(FAR_SHADE, 0.18)


def _ribbed(pen: Pen, limb: Limb, bone: Bone) -> None:
    with pen.inside(pen.shape(limb.flesh(_HOSE, _HOSE), SUIT, 5)):
        for x in range(40, 110, 16):
            pen.brush(bone(f"M{x},13 Q{x + 9},0 {x},-13"), 1.5, SUIT.light)


@dataclass(frozen=True)
class PistonArm:
    pose: Plated

    def silhouette(self, limb: Limb) -> Path:
        return limb.flesh(_HOSE, _HOSE)

    def draw(self, pen: Pen, limb: Limb) -> None:
        _ribbed(pen, limb, limb.upper)

    def draw_gear(self, pen: Pen, limb: Limb) -> None:
        plate = _shaded(plate_of(self.pose), limb)
        with pen.at(limb.upper.start, self.pose.lean, stretch=(1 if limb.near else -0.9, 1)):
            _pauldron(pen, plate)
        out = max(0, self.pose.pistons[0 if limb.near else 1])
        with pen.at(limb.end, limb.lower.heading):
            _rod(pen, out)
            _cylinder(pen, plate)
            with pen.at((out, 0), scale=1 + out / 300):
                _ram(pen, _shaded(ENAMEL, limb))


def _pauldron(pen: Pen, plate: Tone) -> None:
    pen.shape("M-20,-20 L-34,-40 -6,-28Z", STEEL, 3)
    pen.shape("M-29,2 L-28,17 Q-4,22 17,12 L18,0Z", plate, 5)
    shine = "M-16,-22 Q2,-30 14,-19 Q0,-23 -14,-17Z"
    dome = "M-33,6 C-36,-30 6,-38 20,-20 Q25,-10 22,2 Q-4,12 -33,6Z"
    with pen.inside(pen.shape(dome, plate, 8, 1.25, highlights=[shine])):
        pen.shape("M-36,-1 Q-4,5 26,-6 L26,14 -36,14Z", GOLD, 0, 0.7)
    for x, y in ((-22, -7), (-5, -5), (12, -9)):
        pen.shape(ellipse(x, y, 2), STEEL, 0, 0.5)


def _rod(pen: Pen, out: float) -> None:
    pen.shape(rectangle(-4, -7, out + 10, 14), STEEL, 5)
    coil = [(out * turn / 8, 12 * (-1) ** turn) for turn in range(9)]
    pen.stroke(coil, 5, closed=False)
    pen.stroke(coil, 2.4, GOLD.base, closed=False)


def _cylinder(pen: Pen, plate: Tone) -> None:
    barrel = "M-46,-10 Q-42,-17 -32,-17 L-4,-19 -4,19 -32,17 Q-42,17 -46,10 Q-49,0 -46,-10Z"
    pen.shape(barrel, plate, 8, 1.15, highlights=["M-38,-13 L-10,-15 -10,-11 -38,-10Z"])
    for y in (-5, 1, 7):
        pen.brush([(-34, y), (-17, y)], 2.4, ends=(1, 1))
    pen.shape("M-10,-21 L-1,-21 Q3,0 -1,21 L-10,21 Q-6,0 -10,-21Z", GOLD, 3, 0.9)


def _ram(pen: Pen, enamel: Tone) -> None:
    for row, reach in ((3, 37), (2, 40), (1, 41), (0, 39)):
        with pen.at((reach, row * 10.5 - 16)):
            finger = "M-20,-5.4 L-4,-5.4 Q0,-5.4 0,0 Q0,5.4 -4,5.4 L-20,5.4Z"
            pen.shape(finger, STEEL, 3.5)
    block = "M1,-14 L8,-22 25,-23 Q29,0 25,22 L8,21 1,14Z"
    pen.shape(block, enamel, 6, 1.15, highlights=["M5,-13 L10,-19 22,-20 22,-16 10,-15Z"])
    for bar in ("M9,-7 L20,7", "M20,-7 L9,7"):
        pen.brush(bar, 3.2, SUIT.shadow, ends=(0.7, 0.7))


@dataclass(frozen=True)
class Greave:
    plate: Tone
    tone: Tone = SUIT
    seat: float = 12
    covers_shoe: bool = True

    def draw(self, pen: Pen, limb: Limb) -> None:
        plate, thigh, shin = _shaded(self.plate, limb), limb.upper, limb.lower
        _ribbed(pen, limb, thigh)
        cuisse = "M-8,16 Q30,20 66,14 Q76,0 62,-14 Q24,-17 -8,-14Z"
        pen.shape(thigh(cuisse), plate, 6, highlights=[thigh("M14,14 L58,11 56,7 14,9Z")])
        greave = "M12,13 Q56,13 94,20 Q102,0 94,-21 Q50,-20 16,-12Z"
        pen.shape(shin(greave), plate, 7, highlights=[shin("M34,10 L78,13 78,9 34,6Z")])
        pen.shape(shin("M82,19 L96,22 Q104,0 96,-23 L82,-21 Q90,0 82,19Z"), GOLD, 3, 0.8)
        x, y = shin([(2, 5)])[0]
        shine = ellipse(x + 4, y - 5, 4, 2.6)
        pen.shape(ellipse(x, y, 12), _shaded(ENAMEL, limb), 4, highlights=[shine])


@dataclass(frozen=True)
class Sabaton:
    plate: Tone

    def draw(self, pen: Pen, shin: float) -> None:
        boot = along_shin("M-10,-6 L9,-6 Q24,-6 26,6 L26,10 -13,10Z", shin / 2)
        with pen.inside(pen.shape(boot, self.plate, 4, 1.15)):
            pen.shape("M15,-8 Q11,0 14,8 L30,8 30,-8Z", STEEL, 2, 0.7)
            pen.shape(rectangle(-15, 6.4, 44, 6), SUIT, 0, 0.7)


def _boiler(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    for x, y in STACKS:
        pen.shape(torso(f"M{x + 4},-70 L{x - 5},{y} {x + 6},{y} {x + 17},-70Z"), STEEL, 5)
        pen.shape(
            torso(f"M{x - 8},{y - 3} L{x + 8},{y - 3} {x + 8},{y + 7} {x - 6},{y + 7}Z"), GOLD
        )
    pen.shape(torso("M-20,-92 Q-62,-102 -62,-66 L-56,-34 Q-48,-18 -18,-26Z"), SUIT, 6)


def _cuirass(pen: Pen, figure: Figure, plate: Tone) -> None:
    torso = figure.torso
    with pen.inside(pen.shape(torso("M-25,2 L-30,-40 34,-40 28,2Z"), SUIT, 6)):
        for y in (-14, -22):
            pen.brush(torso(f"M-28,{y} Q4,{y + 6} 32,{y}"), 1.6, SUIT.light)
    pen.shape(torso("M-28,-9 Q2,-3 30,-9 L31,2 Q2,8 -29,2Z"), GOLD, 3)
    pen.shape(torso("M-4,-8 L20,-8 22,8 9,22 -5,8Z"), plate, 4)
    pen.shape(torso("M-14,-84 L-18,-104 Q10,-110 36,-100 L34,-84Z"), SUIT, 4)
    chest = (
        "M-42,-80 Q-26,-96 -10,-92 Q12,-74 34,-90 Q52,-84 53,-62"
        " Q50,-36 32,-28 L12,-20 -26,-28 Q-44,-48 -42,-80Z"
    )
    shine, under = "M34,-82 Q48,-76 48,-60 L42,-62 Q42,-74 32,-78Z", "M-30,-40 L12,-28 46,-44 12,0Z"
    form = pen.shape(
        torso(chest), plate, 10, 1.25, shadows=[torso(under)], highlights=[torso(shine)]
    )
    with pen.inside(form):
        pen.brush(torso("M-14,-92 Q12,-68 38,-90"), 5, GOLD.base, ends=(1, 1))
    x, y = figure.on_torso(16, -52)
    pen.shape(ellipse(x, y, 17), STEEL, 3)
    pen.shape(ellipse(x, y, 12.5), SUIT, 0, 0.7)
    for bar in ("M9,-59 L23,-45", "M23,-59 L9,-45"):
        pen.brush(torso(bar), 5.5, TOXIC.base, ends=(0.6, 0.6))
        pen.brush(torso(bar), 1.6, WHITE)
