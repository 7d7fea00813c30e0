"""The builders' tools, the parachute, the hot rivet, and the hidden door of the show flat."""

from itertools import pairwise
from math import sin, tau

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, LEATHER, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props import weapons
from tools.art.props.effects.materials import BLUE, ORANGE, TIN, WOOD, grounded, inked, tube
from tools.art.props.effects.timing import film_cycle
from tools.art.props.entrances.parts import box, entrance, gloom, swung
from tools.art.props.furniture.wear import crack, sketches_by_state
from tools.art.props.items.hover import hovering
from tools.art.props.items.power_ups import icon
from tools.art.sheet import Reel

PLASTER = Tone("#c8c4cc", "#8c88a8", "#f0ecf0")
_DOORWAY = Bounds(-50, -206, 50, -4)
_HARNESS = -130
"""Where the parachute's lines meet, behind a hero's shoulders."""


def _sledgehammer(pen: Pen) -> None:
    tube(pen, [(-20, 0), (100, 0)], 7, GOLD)
    pen.shape(rounded(-23, -5.5, 44, 11, 4), CHARCOAL, 3)
    head = "M80,-22 L85,-29 109,-29 114,-22 114,22 109,29 85,29 80,22Z"
    pen.shape(head, TIN, 8, 1.3, highlights=[rectangle(105, -30, 4, 60)])
    pen.shape(rectangle(80, -13, 34, 26), RED, 4, 0.8)
    letter(pen, "-f", (97, 0), 20, WHITE, face="reading")


def _shovel(pen: Pen) -> None:
    tube(pen, [(-14, 0), (90, 0)], 6, WOOD)
    tube(pen, "M-12,0 L-28,-9 -28,9 -12,0", 4, BLUE)
    blade = "M84,-20 L118,-21 Q140,-14 142,0 Q140,14 118,21 L84,20Z"
    pen.shape(blade, STEEL, 6, 1.2)
    with pen.inside(blade):
        pen.fill("M130,-22 Q118,-8 128,2 Q120,12 126,22 L146,22 146,-22Z", LEATHER.light)
    pen.shape("M70,-4.5 L92,-6 112,0 92,6 70,4.5Z", BLUE, 2.5, 0.9)


def _canopy(pen: Pen) -> None:
    """300 across, standing on the origin. Its lines meet 110 below that."""
    hems = (-150, -94, -32, 32, 94, 150)
    for x in hems:
        pen.stroke([(x, 0), (x * 0.06, 110)], 3.4, INK, closed=False)
        pen.stroke([(x, 0), (x * 0.06, 110)], 1.5, IVORY.base, closed=False)
    scallops = " ".join(f"Q{(a + b) / 2},-22 {b},0" for a, b in pairwise(hems))
    dome = pen.shape(f"M-150,0 {scallops} C150,-150 -150,-150 -150,0Z", GOLD, 16, 1.4)
    with pen.inside(dome):
        for side in (-1, 1):
            a, b = 32 * side, 94 * side
            gore = f"M0,-118 Q{a},-90 {a},0 L{b},0 Q{b},-96 0,-118Z"
            pen.shape(gore, ORANGE.toward(GOLD.base, 0.35), 8, 0.7)
        pen.brush("M60,-96 Q112,-76 130,-34", 7, WHITE, 0.8)
    letter(pen, "$", (0, -54), 52, IVORY.base, face="reading", ink=1.6)


def _parachute(pen: Pen, phase: float) -> None:
    with pen.at((0, -6), scale=0.22):
        _canopy(pen)
    pen.shape(rounded(-11, 12, 22, 18, 5), RED, 3)


def _opened(pen: Pen, phase: float) -> None:
    with pen.at((0, _HARNESS), 4 * sin(phase * tau)), pen.at((0, -110)):
        _canopy(pen)


def _rivet(pen: Pen, phase: float) -> None:
    pen.glow((0, -16), 40, ORANGE.base, 0.9, blend="SrcOver")
    for number in range(4):
        age = (phase + number / 4) % 1
        x, y = -16 - 44 * age, -14 - 16 * sin(number * 2.1) * age
        pen.brush([(x, y), (x - 16, y - 2)], 4 * (1 - age), GOLD.light)
    with pen.at((0, -17), phase * 360):
        hot = Tone("#ffe070", "#ff7028", WHITE)
        pen.shape("M-16,-5 L3,-5 3,-13 C20,-13 20,13 3,13 L3,5 -16,5Z", hot, 4, 1.2)


def _porch(pen: Pen) -> None:
    pen.shape(rectangle(-62, -218, 124, 218), IVORY, 4, 1.2)
    pen.shape("M-70,-216 L0,-246 70,-216Z", IVORY, 4, 1.2)
    gloom(pen, box(_DOORWAY), GOLD.base)


def _door(pen: Pen, amount: float) -> None:
    with swung(pen, _DOORWAY.left, amount) as inside:
        pen.shape(box(_DOORWAY), WOOD if inside else RED, 5, 1)
        if not inside:
            for x in (-38, 6):
                for y, height in ((-160, 52), (-84, 66)):
                    pen.shape(rectangle(x, y, 32, height), RED.toward(RED.shadow, 0.4), 0, 0.6)
            letter(pen, "200", (0, -183), 24, GOLD.base, ink=1)
            pen.shape(rounded(-16, -101, 32, 9, 2), GOLD, 2, 0.7)
            pen.shape(ellipse(39, -97, 5), GOLD, 2, 0.7)


def _doormat(pen: Pen) -> None:
    pen.shape("M-50,3 L54,3 62,19 -58,19Z", WOOD.toward(WOOD.shadow, 0.3), 2, 0.9)
    with pen.at((2, 11), stretch=(1, 0.7)):
        letter(pen, "WELCOME", (0, 0), 19, INK)


def _boards(pen: Pen, damaged: bool) -> None:
    pen.shape("M-52,-20 L-52,-238 0,-262 56,-238 56,-20Z", IVORY, 4)
    for x, turn in ((-8, -2), (6, 2.5)):
        with pen.at((x, 0), turn):
            pen.shape(rectangle(-64, -244, 128, 244), PLASTER, 6, 1.2)
    with pen.at((6, -150), -5):
        letter(pen, "NOTHING\nBEHIND\nHERE", (0, 0), 25, BLUE.shadow)
    if damaged:
        hole = "M-20,-100 L4,-108 14,-92 40,-96 30,-70 42,-50 12,-52 -4,-36 -12,-60 -32,-70Z"
        pen.shape(hole, RED, 6)
        pen.shape(ellipse(20, -76, 5), GOLD, 2, 0.7)
        crack(pen, (-20, -100), 150, 2)


def _broken_boards(pen: Pen) -> None:
    for shard in ("M-84,0 L-76,-16 -52,-8 -44,0Z", "M48,0 L60,-20 72,-10 84,-14 82,0Z"):
        pen.shape(shard, PLASTER, 3)


def clips() -> dict[str, Reel | Picture]:
    tools = {
        "sledgehammer": weapons.Weapon(_sledgehammer, (100, 0), (56, 0)),
        "shovel": weapons.Weapon(_shovel, (138, 0), (58, 0)),
    }
    boards = sketches_by_state("plasterboard", _boards, _broken_boards)
    return {
        **weapons.clips(tools),
        **{n: render(grounded(e, -64, 64), Bounds(-92, -270, 92, 20)) for n, e in boards.items()},
        **entrance("front_door", _porch, _door, Bounds(-120, -252, 76, 6), _DOORWAY, 20),
        "doormat": render(inked(_doormat), Bounds(-64, 0, 68, 24)),
        "parachute": hovering(_parachute, GOLD.base).thinned(),
        "parachute_icon": icon(_parachute),
        "parachute_open": film_cycle(_opened, Bounds(-176, -376, 176, -120), 72, 9, BROAD),
        "rivet": film_cycle(_rivet, Bounds(-80, -60, 42, 26), 12, 2),
    }
