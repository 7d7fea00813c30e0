"""The laboratory's course: glass walls, moving walkways, their lever, and the upload's screens."""

from functools import partial
from random import Random

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import inscribe, letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, NIGHT, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, PLAIN, Bounds, Picture, render
from tools.art.props.effects.materials import TIN, inked, tube, warning_tape
from tools.art.props.effects.timing import film, film_cycle, slowing
from tools.art.props.furniture.wear import sketches_by_state
from tools.art.props.tower_things.fittings import virus
from tools.art.sheet import Reel

GLASS = Tone("#a0f4f8", "#38a8c8", WHITE)
_RUBBER = Tone("#2c2c48", "#18182c", "#585880")
_PANE = "M-44,14 L-44,-500 44,-560 44,-44Z"
"""It is seen at a slant, from its near post to its far one."""
_SLAT, _BELT_TOP, _BELT_FOOT = 80, -26, 22
_SHATTER_TICKS = 36
_SCREENS = {
    "upload_begun": ("UPLOADING VIRUS", 0.2),
    "upload_halfway": ("DO NOT SWITCH OFF", 0.55),
    "upload_nearly": ("99%... 99%... 99%...", 0.94),
}


def _posts(pen: Pen) -> None:
    tube(pen, [(44, -44), (44, -560)], 7, TIN.toward(NIGHT, 0.4))
    tube(pen, [(-44, -500), (44, -560)], 10, TIN)
    tube(pen, [(-44, 14), (44, -44)], 8, TIN)


def _glass_wall(pen: Pen, damaged: bool) -> None:
    pen.fill(_PANE, linear((-44, 0), (44, 0), (0, GLASS.base, 0.62), (1, GLASS.shadow, 0.45)))
    with pen.inside(_PANE):
        for y, width in ((-60, 26), (-104, 8), (-330, 44), (-394, 12)):
            pen.fill(f"M-44,{y} L44,{y - 130} 44,{y - 130 - width} -44,{y - width}Z", WHITE, 0.5)
        with pen.at((0, -250), -16):
            pen.shape(rounded(-36, -34, 72, 68, 4), RED, 3, 0.9)
            letter(pen, "DO NOT\nbreak;", (0, 0), 19, WHITE)
        for x, y in ((-50, -260), (50, -230), (50, -110), (10, -10), (-50, -60)) if damaged else ():
            pen.brush([(0, -140), (x * 0.6 + 8, (y - 140) / 2), (x, y)], 4, WHITE, ends=(1, 0.3))
    _posts(pen)
    tube(pen, [(-44, 14), (-44, -500)], 7, STEEL)


def _glass_remains(pen: Pen) -> None:
    for teeth in (
        "M-44,-500 L44,-560 44,-400 24,-460 8,-384 -10,-450 -26,-410Z",
        "M-44,14 L-36,-30 -22,-12 -6,-52 10,-34 32,-96 44,-60 44,-44Z",
    ):
        pen.fill(teeth, GLASS.base, 0.6)
        pen.stroke(teeth, 1.6, WHITE, 0.9)
    _posts(pen)


def _shatter(pen: Pen, tick: float) -> None:
    age, chance = tick / _SHATTER_TICKS, Random("shatter")
    for _ in range(30):
        x = chance.uniform(-30, 30) + chance.uniform(-60, 260) * slowing(age + 0.08)
        y = min(0, chance.uniform(-420, -40) - 90 * age + 520 * age**2)
        turn, size = chance.uniform(0, 360) + chance.uniform(-500, 500) * age, chance.uniform(1, 2)
        with pen.at((x, y), turn, size * (1 - age**3)):
            pen.shape("M-8,-14 L11,2 -5,13Z", GLASS, 3, 0.6, highlights=["M-8,-14 L0,-7 -7,2Z"])


def _slat(pen: Pen, tone: Tone, way: int) -> None:
    pen.fill(rectangle(-2, _BELT_TOP, _SLAT + 4, _BELT_FOOT - _BELT_TOP), _RUBBER.base)
    for x in range(0, _SLAT + 1, 10):
        pen.fill(rectangle(x - 1, _BELT_TOP, 2, _BELT_FOOT - _BELT_TOP), _RUBBER.shadow)
    with pen.at((_SLAT / 2, -2), stretch=(way, 1)):
        pen.fill("M-24,-17 L0,-17 24,0 0,17 -24,17 0,0Z", tone.base)
    for y, height in ((_BELT_TOP - 4, 4), (_BELT_FOOT, 8)):
        pen.fill(rectangle(-2, y - 1, _SLAT + 4, height + 2), INK)
        pen.fill(rectangle(-2, y, _SLAT + 4, height), TIN.base)


def _comb(pen: Pen) -> None:
    pen.shape(rounded(-16, _BELT_TOP - 6, 32, 64, 4), TIN, 3)
    warning_tape(pen, rectangle(-8, _BELT_TOP - 2, 16, 56), 12)


def _lever(pen: Pen, way: int) -> None:
    with pen.at((0, -96), 34 * way):
        tube(pen, [(0, 0), (0, -56)], 6, STEEL)
        pen.shape(ellipse(0, -60, 11), TOXIC if way > 0 else RED, 3)
    pen.shape("M-34,-24 L-34,-92 Q0,-116 34,-92 L34,-24Z", CHARCOAL, 5, 1.2)
    letter(pen, "git\nrevert", (0, -68), 17, GOLD.base)
    warning_tape(pen, rectangle(-36, -36, 72, 12))


def _screen(pen: Pen, phase: float, words: str, done: float) -> None:
    for x in (-110, 110):
        tube(pen, [(x, -320), (x, -50)], 5, CHARCOAL)
    pen.shape(rounded(-160, -56, 320, 112, 9), CHARCOAL, 5, 1.3)
    pen.shape(rounded(-150, -46, 300, 92, 4), Tone.flat("#380c24"), 0, 0.7)
    inscribe(pen, words, (0, -24), 25, IVORY.base, room=(284, 20))
    pen.stroke(rectangle(-132, 2, 264, 28), 2.4, RED.light)
    pen.fill(rectangle(-128, 6, 256 * done, 20), RED.base)
    virus(pen, (-128 + 256 * done, 16), 0.7, 20 * phase, TOXIC)


def clips() -> dict[str, Reel | Picture]:
    walls = sketches_by_state("glass_wall", _glass_wall, _glass_remains)
    found: dict[str, Reel | Picture] = {
        name: render(sketch, Bounds(-56, -572, 56, 26), density=BROAD)
        for name, sketch in walls.items()
    }
    found["glass_flying"] = film(_shatter, Bounds(-120, -470, 320, 30), _SHATTER_TICKS, 4, PLAIN)
    for name, tone, way in (("fast_forward", TOXIC, 1), ("rewind", RED, -1)):
        slat = partial(_slat, tone=tone, way=way)
        found[f"walkway_{name}"] = render(slat, Bounds(0, _BELT_TOP - 6, _SLAT, _BELT_FOOT + 10))
        found[f"walkway_{name}_end"] = render(_comb, Bounds(-20, -36, 20, 36))
    for name, way in (("lever", -1), ("lever_pulled", 1)):
        found[name] = render(inked(partial(_lever, way=way)), Bounds(-56, -176, 56, -16))
    for name, (words, done) in _SCREENS.items():
        screen = partial(_screen, words=words, done=done)
        found[name] = film_cycle(screen, Bounds(-166, -320, 166, 62), 40, 20, BROAD)
    return found
