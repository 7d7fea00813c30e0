"""The Road Hog's van. It is never mirrored, and its origin is the ground under its open side."""

from dataclasses import replace
from functools import partial

from tools.art.cast.road_hog.aboard import FLOOR
from tools.art.cast.road_hog.cargo import crate, tyre
from tools.art.cast.road_hog.figure import SNOUT
from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, PLAIN, Bounds, render
from tools.art.props.effects.materials import ORANGE, TIN, inked, tube, warning_tape
from tools.art.props.effects.timing import around, film, film_cycle
from tools.art.props.entrances.parts import DARK, gloom, x_mark
from tools.art.props.furniture.wear import crack, dent
from tools.art.props.missiles_highway import BURST_TICKS, burst
from tools.art.rig.fumes import plume
from tools.art.sheet import Reel, write_sheet

PAINT = Tone("#7c3cc8", "#48208c", "#c090f8")
SOOT = Tone("#686080", "#403858", "#9890b0")

_WHEEL = 46
AXLES = {"rear": (-186, -54), "front": (226, -54)}
_MIDDLE = (20, -170)
_STACKS = (-262, -238)
_HULL = (
    "M-272,-44 L-276,-284 Q-274,-316 -240,-318 L132,-318 Q160,-316 176,-290 L226,-190"
    " Q310,-180 318,-136 L320,-44Z"
)
_DOOR = rounded(-112, -302, 224, 302 - FLOOR, 12)
WINDOW = "M132,-286 L150,-286 Q158,-285 163,-275 L204,-192 132,-192Z"
_FLAMES = (
    "M330,-150 Q270,-176 220,-160 Q244,-156 246,-146 Q190,-166 130,-140 Q176,-140 184,-126"
    " Q150,-128 122,-108 Q170,-112 180,-98 L330,-80Z"
)
_PILES = (((-70, 0, 0),), ((-70, 0, 0), (66, 0, 0), (-62, -66, -6)))
_OVERFLOW = (*_PILES[1], (-2, 0, 0), (22, -66, 5), (-50, -130, 9), (34, -134, -12), (92, -58, 34))


def bake() -> None:
    room = Bounds(-300, -372, 372, -20)
    loads = [partial(_load, pile=pile) for pile in (*_PILES, _OVERFLOW)]
    write_sheet(
        "hog_van",
        {
            "van": replace(render(inked(draw_van), room, density=BROAD), marks=dict(AXLES)),
            "wheel": film(_wheel, around(52), 6, hold=2),
            "load": Reel([render(each, room, density=BROAD) for each in loads]),
            "flames": film_cycle(_flames, Bounds(-380, -440, -200, -330), 9, 3, BROAD),
            "smoke": film_cycle(_smoke, Bounds(130, -370, 330, -160), 18, 6, BROAD),
            "wreck": render(inked(draw_wreck), Bounds(-340, -190, 360, 170), 0.9, density=PLAIN),
            "burst": film(_crash, Bounds(-300, -360, 300, 40), BURST_TICKS, 2, PLAIN),
        },
    )


def _wheel(pen: Pen, tick: float) -> None:
    tyre(pen, _WHEEL, 12 * tick, GOLD)


def draw_van(pen: Pen) -> None:
    for x in _STACKS:
        tube(pen, f"M{x},-300 L{x},-336 Q{x},-348 {x - 12},-352", 13, STEEL)
    for x in range(60, 140, 24):
        pen.shape(rounded(x, -332, 17, 18, 6), GOLD, 3)
    with pen.inside(pen.shape(_HULL, PAINT, 12, 1.5)):
        pen.fill(rectangle(-280, -80, 610, 40), PAINT.shadow)
        pen.shape(_FLAMES, Tone(GOLD.base, ORANGE.base, WHITE), 9, 0.8)
        pen.brush("M-250,-306 L130,-309", 5, PAINT.light)
        for x, y in AXLES.values():
            pen.shape(ellipse(x, y, _WHEEL + 13), CHARCOAL, 0)
            pen.fill(ellipse(x, y, _WHEEL + 6), DARK)
    _hold(pen)
    _cab(pen)
    with pen.at((-194, -238), -5):
        letter(pen, "HOG", (0, -18), 58, SNOUT.light, ink=2.6)
        letter(pen, "& HAUL", (0, 26), 32, GOLD.base, ink=2)
    pen.shape(rounded(-256, -176, 122, 42, 3), IVORY, 2, 0.8)
    letter(pen, "HOW'S MY DRIVER?\n0x800-CRASH", (-195, -155), 12.5, INK, face="reading")
    pen.shape(rounded(-281, -150, 11, 42, 3), RED, 2)
    pen.shape(rounded(-290, -66, 40, 22, 6), TIN, 4)


def _hold(pen: Pen) -> None:
    pen.stroke(_DOOR, 12, INK)
    pen.stroke(_DOOR, 7, STEEL.shadow)
    gloom(pen, _DOOR, ORANGE.base)
    with pen.inside(_DOOR):
        for x in range(-96, 112, 38):
            pen.fill(rectangle(x, -302, 5, 240), INK, 0.45)
        for y in range(-308, -284, 8):
            pen.shape(rectangle(-116, y, 232, 8), TIN, 2, 0.6)
    warning_tape(pen, rounded(-122, -FLOOR - 2, 244, 15, 3), 26)


def _cab(pen: Pen) -> None:
    """Nobody is in it. Its nose is a snout, with tusks for a bumper."""
    pen.contour(WINDOW, 1.6)
    pen.fill(WINDOW, linear((0, -286), (0, -192), (0, "#24306c"), (1, "#4a9ab8")))
    with pen.inside(WINDOW):
        pen.fill("M168,-286 L182,-286 158,-192 148,-192Z", WHITE, 0.3)
        pen.stroke([(150, -290), (152, -250), (164, -256), (160, -290)], 1.2, WHITE, closed=False)
        for x, y in ((143, -252), (158, -260)):
            pen.shape(rounded(x, y, 14, 14, 4), SNOUT, 2, 0.7)
    x_mark(pen, (150, -166), 13)
    pen.shape("M170,-296 Q186,-346 226,-340 Q222,-306 190,-272Z", SNOUT, 5, 1.2)
    pen.shape("M258,-176 L300,-156 Q296,-138 274,-142 Q258,-150 258,-176Z", GOLD, 2)
    pen.shape(rounded(306, -146, 34, 76, 16), SNOUT, 6, 1.3)
    for y in (-124, -94):
        pen.fill(ellipse(328, y, 5, 9), INK)
    pen.shape(rounded(284, -68, 56, 24, 7), TIN, 4)
    pen.shape("M318,-46 Q372,-52 358,-126 Q350,-76 312,-70Z", IVORY, 5, 1.2)


def _load(pen: Pen, pile: tuple[tuple[int, int, int], ...]) -> None:
    with pen.layer():
        for x, y, turn in pile:
            with pen.at((x, y - FLOOR), turn):
                crate(pen)
        pen.wash(DARK, 0.25)


def _flames(pen: Pen, phase: float) -> None:
    for index, x in enumerate(_STACKS):
        with pen.at((x - 14, -352), 16, stretch=(0.8 + (phase + index / 3) % 1 * 0.6, 1)):
            pen.shape(
                "M0,-7 Q-24,-20 -46,-12 L-36,-6 -70,-2 -38,4 -48,11 Q-20,14 0,7Z", ORANGE, 3, 0.8
            )
            pen.fill("M0,-4 Q-18,-10 -40,-2 Q-18,8 0,4Z", GOLD.light)


def _smoke(pen: Pen, phase: float) -> None:
    plume((286, -170), -122, 170, phase, SOOT)(pen)


def draw_wreck(pen: Pen) -> None:
    with pen.at((-_MIDDLE[0], -_MIDDLE[1]), stretch=(1, 0.94)):
        draw_van(pen)
        for place in ((-220, -110), (150, -110), (-150, -290), (250, -150)):
            dent(pen, place, PAINT, 2.2)
        crack(pen, (156, -280), 0, 3)
        _load(pen, _PILES[1])
        with pen.at(AXLES["rear"]):
            _wheel(pen, 0)


def _crash(pen: Pen, tick: float) -> None:
    with pen.at((0, 0), scale=1.55):
        burst(pen, tick, PAINT)
