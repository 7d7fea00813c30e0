"""The pieces of the Mainframe, each drawn about its own origin."""

from typing import Literal

from tools.art.cast.dr_x.colors import ARMOR, SUIT
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import Points, ellipse, rectangle, rotated
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, LEATHER, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.skeleton import Bone

Display = Literal["grin", "roar", "angry", "forks", "blue", "dead"]

BEIGE = Tone("#eadbb8", "#a8908c", "#fff8e0")
BLUE_SCREEN = "#1f5cff"
GLASS = "#bff4ff"
FORK = (
    "M-10,-26 L-6,-26 -6,-10 -2,-10 -2,-26 2,-26 2,-10 6,-10 6,-26 10,-26 10,-6"
    " Q10,1 3,2 L4,26 -4,26 -3,2 Q-10,1 -10,-6Z"
)
_SCREEN = "M-42,-96 Q14,-101 68,-96 Q73,-60 68,-24 Q14,-19 -42,-24 Q-47,-60 -42,-96Z"
_LAMPS = (RED, GOLD, TOXIC)


def cabinet(pen: Pen, display: Display, beat: int) -> None:
    """Standing on (0, 0). The screen is its mouth, and the tape reels go on as its eyes."""
    side = pen.shape("M-88,-166 L-56,-176 -54,2 -80,-6Z", BEIGE.toward(BEIGE.shadow, 0.7), 5, 1.4)
    with pen.inside(side):
        for y in range(-80, -16, 10):
            pen.brush([(-78, y), (-63, y + 2)], 3, SUIT.base, ends=(1, 1))
    front = "M-58,-176 L84,-176 Q88,-176 88,-170 L80,-4 Q80,2 74,2 L-54,2Z"
    with pen.inside(
        pen.shape(front, BEIGE, 5, 1.4, highlights=["M78,-170 L83,-170 76,-20 73,-20Z"])
    ):
        pen.shape(rectangle(-49, -168, 126, 60), SUIT, 0, 0.9)
        pen.fill(rectangle(-60, -14, 150, 18), ARMOR.base)
        pen.brush([(-60, -14), (90, -14)], 1.4, ends=(1, 1))
    for index, x in enumerate(range(-40, 72, 15)):
        lit = (index * 5 + beat) % 3 == 0 and display != "dead"
        pen.shape(
            rectangle(x, -10, 9, 7), Tone.flat(_LAMPS[index % 3].base if lit else INK), 0, 0.5
        )
    pen.stroke(_SCREEN, 12)
    pen.stroke(_SCREEN, 8, BEIGE.shadow)
    pen.contour(_SCREEN)
    with pen.inside(_SCREEN), pen.at((13, -60)):
        _show(pen, display, beat)
        pen.fill("M20,-42 L44,-42 6,42 -6,42Z", WHITE, 0.1)


def _show(pen: Pen, display: Display, beat: int) -> None:
    """Nothing here is text, since the game mirrors it."""
    glow = RED if display == "angry" else TOXIC
    backdrop = {"blue": BLUE_SCREEN, "angry": "#480c24", "dead": INK}.get(display, "#0b3028")
    pen.fill(rectangle(-62, -44, 124, 88), backdrop)
    if display == "blue":
        with pen.at((-24, -2), 90):
            letter(pen, ":(", size=66, face="reading")
        for row, width in enumerate((40, 30, 36, 18)):
            pen.fill(rectangle(8, -24 + 10 * row, width, 4), WHITE)
        pen.stroke(rectangle(8, 18, 40, 8), 1.6, WHITE)
        pen.fill(rectangle(8, 18, 4 + 10 * (beat % 4), 8), WHITE)
    elif display == "dead":
        for crack in ("M-50,-30 L-12,-6 -24,14 -4,38", "M-12,-6 L20,-14 50,-36", "M20,-14 L40,24"):
            pen.brush(crack, 2.4, STEEL.base)
    elif display == "forks":
        count = 2 ** (beat % 4)
        for index in range(count):
            with pen.at(((index + 0.5) * 108 / count - 54, 0), scale=min(1.2, 4.4 / count)):
                pen.fill(FORK, glow.base)
    else:
        gape = 5 + 2 * (beat % 2) if display == "grin" else 17
        for jaw in (-1, 1):
            bite = [
                (x, jaw * gape + 9 * (-1) ** n - x * x / 260)
                for n, x in enumerate(range(-48, 49, 12))
            ]
            pen.stroke(bite, 10, glow.shadow, 0.5, closed=False)
            pen.stroke(bite, 4, glow.light, closed=False)


def tape_reel(pen: Pen, turn: float, lamp: Tone) -> None:
    pen.shape(ellipse(0, 0, 26), STEEL, 3.5, 1.1)
    for spoke in range(3):
        with pen.at((0, 0), turn + 120 * spoke):
            pen.shape("M11,-5 L20,-10 Q24,0 20,10 L11,5Z", LEATHER, 0, 0.5)
    pen.shape(ellipse(0, 0, 9), lamp, 2, 0.8)
    pen.fill(ellipse(1, 0, 2.6, 6), INK)


def brows(pen: Pen, scowl: float) -> None:
    """Between the reels. A negative `scowl` is a look of dismay."""
    for side in (-1, 1):
        with pen.at((32 * side, -24), -side * scowl, stretch=(side, 1)):
            pen.shape("M-30,-7 L38,-12 34,6 -28,6Z", ARMOR, 4, 1.1)


def cockpit(pen: Pen) -> None:
    """The tub that the pilot sits in, on the cabinet's top."""
    pen.shape("M-62,-12 L74,-12 68,6 -58,6Z", ARMOR, 5, 1.2)
    pen.shape("M-66,-18 L78,-18 76,-9 -64,-9Z", GOLD, 3)


def dome(pen: Pen) -> None:
    # In four curves, because one this large would show its facets.
    bubble = (
        "M-62,0 C-68,-37 -60,-64 -47,-82 C-33,-100 -14,-110 6,-110"
        " C26,-110 45,-100 59,-82 C72,-64 80,-37 74,0Z"
    )
    pen.fill(bubble, GLASS, 0.16)
    pen.stroke(bubble, 4.4)
    pen.stroke(bubble, 2, GLASS)
    pen.brush("M34,-92 Q62,-76 66,-40", 5, WHITE, 0.8)


def _strut(pen: Pen, bone: Bone) -> None:
    with pen.inside(pen.shape(bone("M0,15 L100,13 100,-13 0,-15Z"), SUIT, 6, 1.2)):
        for x in range(14, 100, 15):
            pen.brush(bone(f"M{x},16 Q{x + 8},0 {x},-16"), 2, SUIT.light)


def _hinge(pen: Pen, at: Points, radius: float) -> None:
    pen.shape(ellipse(at[0], at[1], radius), GOLD, 4, 1.1)
    pen.shape(ellipse(at[0], at[1], radius * 0.42), STEEL, 2, 0.7)


def arm(pen: Pen, joints: list[Points], shade: float) -> None:
    upper, lower = Bone(joints[0], joints[1], 1, 1), Bone(joints[1], joints[2], 1, 1)
    case, plate = BEIGE.toward(BEIGE.shadow, shade), ARMOR.toward(ARMOR.shadow, shade)
    _strut(pen, upper)
    with pen.at(joints[0]):
        shine = "M-8,-26 Q14,-30 22,-14 Q10,-22 -8,-21Z"
        pen.shape("M-32,14 C-40,-44 40,-44 32,14 Q0,24 -32,14Z", plate, 8, 1.3, highlights=[shine])
        pen.shape("M-34,8 Q0,18 34,8 L33,18 Q0,28 -33,18Z", GOLD, 3)
    with pen.inside(pen.shape(lower("M4,19 L96,26 96,-26 4,-19Z"), case, 8, 1.3)):
        for x in (38, 52, 66):
            pen.brush(lower([(x, -13), (x, 13)]), 3.4, SUIT.base, ends=(1, 1))
    _hinge(pen, joints[1], 16)
    with pen.at(joints[2], lower.heading):
        _fist(pen, plate)


def _fist(pen: Pen, plate: Tone) -> None:
    """Its knuckles are keycaps."""
    pen.shape("M-2,-22 L8,-31 38,-31 38,31 8,31 -2,22Z", plate, 8, 1.3)
    for y in (-31, -15.5, 0, 15.5):
        pen.shape(rectangle(32, y, 24, 15.5), BEIGE, 4, 1)
        pen.fill(rectangle(44, y + 3, 9, 8), BEIGE.light)
    for bar in ("M10,-11 L26,11", "M26,-11 L10,11"):
        pen.brush(bar, 5.5, TOXIC.base, ends=(0.6, 0.6))
    pen.shape(rectangle(-9, -29, 10, 58), GOLD, 3)


def leg(pen: Pen, joints: list[Points], shade: float) -> None:
    thigh, shin = Bone(joints[0], joints[1], 1, 1.2), Bone(joints[1], joints[2], 1, 1)
    _strut(pen, thigh)
    pen.shape(shin("M0,18 L104,26 104,-26 0,-18Z"), BEIGE.toward(BEIGE.shadow, shade), 8, 1.3)
    _hinge(pen, joints[1], 17)
    with pen.at(joints[2]):
        boot = "M-30,-6 L24,-6 Q52,-2 54,24 L-36,24Z"
        with pen.inside(pen.shape(boot, ARMOR.toward(ARMOR.shadow, shade), 6, 1.3)):
            pen.shape(rectangle(-40, 14, 100, 12), GOLD, 0, 0.8)
            for x in range(-36, 56, 16):
                pen.fill([(x, 25), (x + 8, 14), (x + 15, 14), (x + 7, 25)], INK)


def white_flag(pen: Pen, flutter: float) -> None:
    """A length of printer paper, on a stick."""
    tip = rotated((0, -104), -14)
    pen.brush([(0, 0), tip], 4, ends=(1, 1))
    with pen.at(tip):
        pen.shape(
            f"M0,0 Q-22,{8 * flutter} -48,{-4 * flutter} L-44,{30 - 4 * flutter}"
            f" Q-18,{30 + 8 * flutter} 7,30Z",
            Tone(WHITE, STEEL.base, WHITE),
        )
        for hole in range(4):
            pen.fill(ellipse(-5 - 11 * hole, 8, 1.5), SUIT.base)
