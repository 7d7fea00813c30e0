"""Containers on the ground and on the hook, flat racks, and the gangway."""

from functools import partial

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import (
    BLUE,
    LEAF,
    ORANGE,
    TEAL,
    TIN,
    WOOD,
    grounded,
    inked,
    tube,
    warning_tape,
)

LENGTH, HEIGHT = 360, 128
RACK, LONG_RACK, RACK_DEPTH = 400, 1520, 32
STEP_RUN, STEP_RISE = 64, 24
_SLINGS = 300
"""From a load up to its hook, which clears every head."""
_CABLE = 560
_DIM = "#30284c"


def _container(pen: Pen, paint: Tone, words: str) -> None:
    """Down from its top left corner."""
    tone = paint.toward(_DIM, 0.22)
    with pen.inside(pen.shape(rectangle(1, 1, LENGTH - 2, HEIGHT - 2), tone, 0, 1.4)):
        for x in range(24, LENGTH - 20, 20):
            pen.fill(rectangle(x, 0, 7, HEIGHT), tone.shadow)
            pen.fill(rectangle(x + 7, 0, 2, HEIGHT), tone.light, 0.6)
        pen.fill(rectangle(0, 11, LENGTH, 7), INK, 0.3)
    pen.shape(rounded(LENGTH / 2 - 112, 40, 224, 44), tone, 0, 0.6)
    letter(pen, words, (LENGTH / 2, 62), 27, IVORY.base)
    pen.shape(rectangle(1, HEIGHT - 11, LENGTH - 2, 10), tone, 5, 0.8)
    pen.shape(rectangle(1, 1, LENGTH - 2, 11), Tone(paint.light, paint.base, paint.light), 3, 0.9)
    for x in (1, LENGTH - 15):
        pen.shape(rectangle(x, 1, 14, HEIGHT - 2), tone, 4, 0.8)
        for y in (1, HEIGHT - 15):
            pen.shape(rectangle(x, y, 14, 14), TIN, 2, 0.7)
            pen.fill(ellipse(x + 7, y + 7, 3.4, 2.6), INK)


def _standing(paint: Tone, words: str) -> Picture:
    def draw(pen: Pen) -> None:
        with pen.at((0, -HEIGHT)):
            _container(pen, paint, words)

    return render(
        grounded(draw, 0, LENGTH), Bounds(-14, -HEIGHT - 4, LENGTH + 14, 18), density=BROAD
    )


def _rack(pen: Pen, length: int) -> None:
    pen.shape(rectangle(1, 7, length - 2, RACK_DEPTH - 8), ORANGE.toward(_DIM, 0.2), 6, 1.3)
    for x in range(70, length - 60, 80):
        pen.shape(rounded(x, 15, 26, 9), CHARCOAL, 0, 0.5)
    for x in (1, length - 53):
        warning_tape(pen, rectangle(x, 7, 52, RACK_DEPTH - 8), 22)
    pen.shape(rectangle(1, 0, length - 2, 8), WOOD, 2.5, 1)
    for x in range(40, length, 40):
        pen.brush([(x, 0), (x, 8)], 1, ends=(1, 1))


def _slung(length: int, depth: int, load: partial[None]) -> Picture:
    def draw(pen: Pen) -> None:
        middle = length / 2
        for x in (10, length - 10):
            tube(pen, [(x, 4), (middle, -_SLINGS)], 2, TIN.toward(_DIM, 0.3))
        inked(load)(pen)
        warning_tape(pen, rounded(middle - 19, -_SLINGS - 44, 38, 46, 14), 18)
        pen.shape(ellipse(middle, -_SLINGS - 24, 7), STEEL, 2, 0.8)

    return render(draw, Bounds(-4, -_SLINGS - 50, length + 4, depth + 4), density=BROAD)


def _cable() -> Picture:
    """From the hook to out of sight. Its origin is on the load."""

    def draw(pen: Pen) -> None:
        for x in (-6, 6):
            tube(
                pen, [(x, -_SLINGS - 2 * _CABLE), (x, -_SLINGS + _CABLE)], 2, TIN.toward(_DIM, 0.3)
            )

    return render(draw, Bounds(-10, -_SLINGS - 44 - _CABLE, 10, -_SLINGS - 44))


def _gangway_step(pen: Pen) -> None:
    """One length of a slope, whose middle is at the height of the step."""
    rise = STEP_RISE / 2
    for lift, width, tone in ((92, 4, GOLD), (50, 2, IVORY)):
        tube(pen, [(-STEP_RUN, 3 * rise - lift), (2 * STEP_RUN, -3 * rise - lift)], width, tone)
    tube(pen, [(STEP_RUN / 2, 4), (STEP_RUN / 2, -92)], 3.4, STEEL)
    run = STEP_RUN
    beam = [(-run, 3 * rise), (2 * run, -3 * rise), (2 * run, 26 - 3 * rise), (-run, 26 + 3 * rise)]
    pen.shape(beam, TIN, 6, 1.2)
    pen.shape(rounded(2, 0, STEP_RUN - 4, 8, 2), WOOD, 2.5, 1)
    pen.shape(ellipse(STEP_RUN / 2, 16, 3), STEEL, 1, 0.5)


def _gangway_top(pen: Pen) -> None:
    for lift, width, tone in ((92, 4, GOLD), (50, 2, IVORY)):
        tube(pen, [(-4, -lift), (RACK, -lift)], width, tone)
    for x in range(32, RACK, STEP_RUN):
        tube(pen, [(x, 4), (x, -92)], 3.4, STEEL)
    pen.shape(rectangle(0, 6, RACK, 20), TIN, 6, 1.2)
    pen.shape(rectangle(0, 0, RACK, 8), WOOD, 2.5, 1)
    pen.shape(rounded(100, -84, 190, 34), IVORY, 2, 0.9)
    letter(pen, "ONBOARDING", (195, -67), 24, RED.shadow)


def clips() -> dict[str, Picture]:
    boxes = {"hoist": (LEAF, "PULL REQUEST"), "hoist_blue": (BLUE, "HEAVY OBJECT")}
    slung = {
        name: _slung(LENGTH, HEIGHT, partial(_container, paint=paint, words=words))
        for name, (paint, words) in boxes.items()
    } | {
        name: _slung(length, RACK_DEPTH, partial(_rack, length=length))
        for name, length in (("flat_rack", RACK), ("long_rack", LONG_RACK))
    }
    return {
        "freight": _standing(RED, "FULL STACK"),
        "freight_teal": _standing(TEAL, "IMMUTABLE"),
        **slung,
        **{f"{name}_cable": _cable() for name in slung},
        "gangway": render(_gangway_step, Bounds(0, -112, STEP_RUN, 44)),
        "gangway_top": render(_gangway_top, Bounds(0, -98, RACK, 30), density=BROAD),
    }
