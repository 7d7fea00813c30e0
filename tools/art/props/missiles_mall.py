"""The Influencer's flash and viewfinder, and Captcha's shutter and pictures: `missiles_mall`."""

from functools import partial

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import (
    BLUE,
    LEAF,
    PINK,
    TIN,
    WOOD,
    Sketch,
    tube,
    warning_tape,
)
from tools.art.props.effects.timing import around, film_cycle
from tools.art.rig.cycles import wave
from tools.art.sheet import Reel, write_sheet

GLARE = "#b8f4ff"
_TURNING = (0.7, 0.12, 0.45, 0.85)
"""How wide a tile looks as it comes round."""


def bake() -> None:
    tiles = {
        f"tile_{name}": render(partial(_tile, each, 1), around(56))
        for name, each in PICTURES.items()
    }
    turning = [render(partial(_tile, lambda pen: None, width), around(56)) for width in _TURNING]
    clips: dict[str, Reel | Picture] = {
        "flash": film_cycle(_flash, Bounds(-150, -44, 60, 44), 6, 3, BROAD),
        "viewfinder": film_cycle(_viewfinder, Bounds(-72, -226, 72, 0), 40, 20),
        "shutter": render(_shutter, Bounds(-50, -260, 50, 8), density=BROAD),
        "turning": Reel(turning, len(turning)),
        "rotor": film_cycle(_rotor, Bounds(-46, -74, 46, -40), 9, 3),
        "right": render(_tick, around(56)),
        "wrong": render(_cross, around(56)),
        "wanted": render(_bubble, Bounds(-70, -66, 70, 112)),
        "box": render(_box, around(16)),
        "box_ticked": render(_ticked_box, around(24)),
    }
    write_sheet("missiles_mall", {**clips, **tiles})


def _flash(pen: Pen, phase: float) -> None:
    wake = linear((-150, 0), (20, 0), (0, GLARE, 0), (1, GLARE, 0.85))
    pen.fill("M-150,-8 L10,-30 Q44,0 10,30 L-150,8Z", wake)
    pen.fill(star(14, 0, 42, 13, 8, 45 * phase), GLARE)
    pen.fill(star(14, 0, 30, 11, 4, 90 * phase), WHITE)


def _viewfinder(pen: Pen, phase: float) -> None:
    for side in (-1, 1):
        for y, way in ((-216, 1), (-10, -1)):
            corner = [(side * 62, y + way * 30), (side * 62, y), (side * 34, y)]
            pen.stroke(corner, 8, INK, closed=False)
            pen.stroke(corner, 4, WHITE, closed=False)
    with pen.at((40, -194), scale=1.3 - 0.5 * phase):
        pen.shape("M0,9 C-15,-1 -9,-13 0,-5 C9,-13 15,-1 0,9Z", PINK, 1.5, 0.8)


def _shutter(pen: Pen) -> None:
    with pen.layer():
        for y in range(-260, -24, 15):
            pen.shape(rounded(-42, y, 84, 15), TIN, 3, 0.8, highlights=[rectangle(-42, y, 84, 3)])
        fade = linear((0, -260), (0, -130), (0, INK, 1), (1, INK, 0))
        pen.wash(fade, blend="DstOut")
    warning_tape(pen, rounded(-45, -24, 90, 24), 22)
    tube(pen, "M-12,-34 L-12,-44 12,-44 12,-34", 3, STEEL)


def _traffic_light(pen: Pen) -> None:
    pen.fill(rectangle(-3, 20, 6, 18), INK)
    pen.shape(rounded(-13, -36, 26, 62, 7), CHARCOAL, 0, 1)
    for y, tone in ((-24, RED), (-5, GOLD), (14, LEAF)):
        pen.fill([(-21, y - 7), (21, y - 7), (12, y + 5), (-12, y + 5)], CHARCOAL.shadow)
        pen.shape(ellipse(0, y, 7.5), tone, 1.5, 0.5)


def _bicycle(pen: Pen) -> None:
    for x in (-21, 21):
        pen.stroke(ellipse(x, 13, 14), 4.5, INK)
    frame = [(-21, 13), (-9, -9), (14, -9), (0, 13), (-21, 13)]
    for line in (frame, [(0, 13), (-11, -16)], [(21, 13), (12, -20), (4, -22)]):
        tube(pen, line, 3.4, BLUE)
    pen.fill(rounded(-20, -21, 17, 6), INK)


def _hydrant(pen: Pen) -> None:
    pen.shape(rounded(-27, -8, 54, 15, 4), RED, 3)
    pen.shape(rounded(-4, -37, 8, 10, 2), RED, 1)
    pen.shape("M-14,30 L-14,-16 C-14,-38 14,-38 14,-16 L14,30Z", RED, 5)
    for y, half in ((-19, 19), (27, 22)):
        pen.shape(rounded(-half, y, 2 * half, 7, 2), RED, 2)
    pen.shape(ellipse(0, 1, 7), STEEL, 1.5, 0.7)


def _bus(pen: Pen) -> None:
    pen.shape(rounded(-36, -21, 72, 38, 6), GOLD, 4)
    for x in (-31, -15, 1, 17):
        pen.shape(rectangle(x, -15, 13, 14), Tone.flat(BLUE.shadow), 0, 0.5)
    pen.fill(rectangle(-36, 4, 72, 3), INK)
    for x in (-20, 20):
        pen.shape(ellipse(x, 19, 8.5), CHARCOAL, 2)
        pen.fill(ellipse(x, 19, 3), WHITE)


def _palm(pen: Pen) -> None:
    pen.shape("M-8,36 Q-10,6 -2,-12 L4,-10 Q-1,10 4,36Z", WOOD, 3)
    for turn, side in ((-50, 1), (-50, -1), (-8, 1), (-8, -1), (30, 1), (30, -1)):
        with pen.at((0, -13), stretch=(side, 1)), pen.at((0, 0), turn):
            pen.shape("M0,0 Q16,-16 33,3 Q16,-3 0,0Z", LEAF, 2, 0.8)


PICTURES: dict[str, Sketch] = {
    "traffic_light": _traffic_light,
    "bicycle": _bicycle,
    "hydrant": _hydrant,
    "bus": _bus,
    "palm": _palm,
}
"""Each is known by its outline alone."""


def _tile(picture: Sketch, width: float, pen: Pen) -> None:
    with pen.at((0, 0), stretch=(width, 1)):
        pen.shape(rounded(-48, -48, 96, 96, 8), BLUE, 3, 1.6)
        pen.shape(rounded(-42, -42, 84, 84, 4), Tone.flat(IVORY.base), 0, 0.6)
        picture(pen)


def _rotor(pen: Pen, phase: float) -> None:
    tube(pen, [(0, -46), (0, -62)], 4, STEEL)
    pen.fill(ellipse(0, -63, 42, 5), WHITE, 0.35)
    pen.shape(ellipse(0, -63, 8 + 32 * abs(wave(phase / 2, 0.1)), 3.5), STEEL, 1, 0.7)


def _tick(pen: Pen) -> None:
    pen.shape("M-44,0 L-28,-16 -12,2 30,-44 46,-28 -12,36Z", LEAF, 4, 1.8)


def _cross(pen: Pen) -> None:
    with pen.at((0, 0), 45):
        arms = (
            "M-11,-50 L11,-50 11,-11 50,-11 50,11 11,11 11,50 -11,50 -11,11 -50,11 -50,-11 -11,-11Z"
        )
        pen.shape(arms, RED, 4, 1.8)


def _bubble(pen: Pen) -> None:
    """It holds a tile, over a row of boxes to tick."""
    bubble = (
        "M-50,-60 L50,-60 Q62,-60 62,-48 L62,76 Q62,88 50,88 L14,88 0,106 -14,88 -50,88"
        " Q-62,88 -62,76 L-62,-48 Q-62,-60 -50,-60Z"
    )
    pen.shape(bubble, GOLD, 3, 1.8)


def _box(pen: Pen) -> None:
    pen.shape(rounded(-11, -11, 22, 22), Tone.flat(WHITE), 0, 1.3)


def _ticked_box(pen: Pen) -> None:
    _box(pen)
    with pen.at((2, -2), scale=0.38):
        _tick(pen)
