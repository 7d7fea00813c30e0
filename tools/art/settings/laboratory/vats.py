"""Floor-to-ceiling vats, in each of which a piece of malware is growing."""

import math
from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED
from tools.art.ink.picture import Bounds
from tools.art.props.effects.materials import BLUE, PINK, WOOD, tube, warning_tape
from tools.art.props.tower_things.fittings import virus
from tools.art.scenery import signs
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.lamplight import Halo, Pool
from tools.art.scenery.workshop import RISE, Draw, Spot, Workshop, animate, layer, moved, paint
from tools.art.settings.atrium.polish import Sheen
from tools.art.settings.atrium.regalia import VIRUS
from tools.art.settings.laboratory.floor import FLOOR_TOP
from tools.art.settings.laboratory.room import (
    BENCH_PARALLAX,
    BENCH_SPACING,
    FIRST_VAT,
    STEEL,
    STEEL_SHADOW,
)
from tools.art.sheet import Reel

_TOP, _FOOT, _HALF = 138, 312, 66
_MIDDLE = (_TOP + _FOOT) / 2
_CAP = f"M-78,{_TOP} L-78,120 Q0,70 78,120 L78,{_TOP}Z"
_BROTH = "#48f078"
_SUBMERGED = Grade((0.72, 0.8, 0.7), "#0c6840", 0.34)
_BOB_STEPS = 40


def _eye(easel: Easel, x: float, y: float, size: float) -> None:
    easel.shape(ellipse(x, y, size), IVORY, 0, 0.7)
    easel.fill(ellipse(x - size * 0.25, y + size * 0.15, size * 0.45), INK)


def _worm(easel: Easel) -> None:
    for share in np.linspace(1, 0, 13):
        x, y = 24 * math.sin(share * 7), share * 98 - 42
        easel.shape(ellipse(x, y, 17 - share * 10), PINK, 4, 0.8)
    for x in (-8, 6):
        _eye(easel, x, -48, 6)
    easel.brush("M-10,-36 Q0,-28 10,-37", 2.2)


def _trojan(easel: Easel) -> None:
    horse = (
        "M-46,-26 L-28,-52 -24,-62 -16,-52 Q0,-40 2,-14 L34,-14 Q42,-8 38,10 L38,40 27,40 24,16"
        " L-8,16 -12,40 -23,40 -22,-22 -40,-15Z"
    )
    easel.shape("M-18,-56 Q8,-50 10,-14 L-4,-14Z", RED, 2, 0.8)
    with easel.inside(easel.shape(horse, WOOD, 5)):
        for y in range(-40, 40, 11):
            easel.line((-50, y), (50, y), 0.8, INK, 0.5)
    easel.shape(rectangle(-4, -8, 26, 17), CHARCOAL, 0, 0.8)
    for x, y in ((4, 0), (14, 0), (-26, -39)):
        _eye(easel, x, y, 4)
    easel.shape(rounded(-36, 40, 84, 7), WOOD, 2)
    for x in (-22, 34):
        easel.shape(ellipse(x, 50, 9), GOLD, 3)


def _phish(easel: Easel) -> None:
    easel.shape("M26,10 L52,-12 46,12 52,34Z", BLUE, 4)
    tube(easel, "M-4,-16 Q-10,-62 -34,-46", 2, BLUE)
    easel.shape(ellipse(0, 12, 36, 30), BLUE, 8)
    easel.shape("M-35,10 L-26,18 -22,11 -14,20 -8,14 0,24 Q-20,40 -33,24Z", IVORY, 0, 0.8)
    _eye(easel, -12, -2, 8)
    easel.shape(rectangle(-48, -46, 26, 18), IVORY, 2, 0.8)
    easel.stroke("M-48,-46 L-35,-35 -22,-46", 1, closed=False)


def _logic_bomb(easel: Easel) -> None:
    tube(easel, "M10,-28 Q14,-52 30,-46", 3, WOOD)
    easel.shape(star(32, -48, 13, 5, 7), GOLD, 0, 0.6)
    easel.shape(ellipse(0, 10, 40), CHARCOAL, 8, highlights=[ellipse(16, -10, 10, 7)])
    easel.fill(signs.fitted("if (true)", (0, 14), 20, 64, "reading"), WHITE)


def _spyware(easel: Easel) -> None:
    for x in range(-20, 21, 10):
        tube(easel, f"M{x},14 Q{x * 2 - 12},34 {x * 1.4},44 Q{x + 10},52 {x * 1.8},60", 4, PINK)
    easel.shape(ellipse(0, -6, 32), IVORY, 6)
    easel.shape(ellipse(-8, -2, 14), RED, 3, 0.7)
    easel.fill(ellipse(-9, -2, 6.5), INK)
    easel.shape("M-46,-22 L-26,-28 -22,-56 0,-50 22,-56 26,-28 46,-22 Q0,-12 -46,-22Z", CHARCOAL, 4)


_SPECIMENS: dict[str, Draw] = {
    "WORM": _worm,
    "TROJAN": _trojan,
    "PHISH": _phish,
    "LOGIC BOMB": _logic_bomb,
    "SPYWARE": _spyware,
    "RELEASE CANDIDATE": partial(virus, place=(0, 0), scale=1.7, turn=-8),
}


def _vat(easel: Easel) -> None:
    steel = linear((-80, 0), (80, 0), (0, STEEL_SHADOW), (0.7, "#60789c"), (1, STEEL))
    for side in (-1, 1):
        hose = f"M{side * 40},112 C{side * 50},40 {side * 100},20 {side * 96},{-RISE}"
        easel.stroke(hose, 11, STEEL_SHADOW, closed=False)
        with easel.lit(), easel.outside(_CAP):
            easel.stroke(hose, 2.4, "#48d868", closed=False)
    easel.box(-20, -RISE - 3, 40, RISE + 110, steel)
    easel.block(_CAP, steel)
    easel.block(f"M-78,{_FOOT} L78,{_FOOT} 78,350 92,372 92,430 -92,430 -92,372 -78,350Z", steel)
    easel.box(-92, 372, 184, 60, STEEL_SHADOW)
    warning_tape(easel, rectangle(-92, 368, 184, 7), 16)
    easel.fill(rectangle(-93, 366, 186, 11), STEEL_SHADOW, 0.5)
    for x in range(-70, 71, 20):
        easel.fill(ellipse(x, 130, 2), STEEL_SHADOW)
    with easel.lit():
        broth = ((0, "#0c7850"), (0.25, "#28c060"), (0.55, "#50d868"), (1, "#109058"))
        easel.box(
            -_HALF, _TOP, 2 * _HALF, _FOOT - _TOP, linear((-_HALF, 0), (_HALF, 0), *broth), 1.6
        )
        with easel.inside(rectangle(-_HALF, _TOP, 2 * _HALF, _FOOT - _TOP)):
            depth = linear((0, _TOP), (0, _MIDDLE), (0, "#044040", 0.7), (1, "#044040", 0))
            easel.wash(depth, blend="SrcOver")
            easel.glow((0, _FOOT), 110, "#d8ff60", 0.65)
        easel.fill(rectangle(-_HALF, _TOP, 2 * _HALF, 12), "#0c3840", 0.6)
        easel.fill(rectangle(52, _TOP + 18, 5, 144), WHITE, 0.4)
        for mark, y in enumerate(range(_TOP + 24, _FOOT - 12, 8)):
            easel.line((-60, y), (-55 if mark % 4 else -49, y), 0.9, "#e0ffd8", 0.6)
        easel.fill(ellipse(0, _TOP + 12, _HALF, 3), "#a0ffb0", 0.7)
        easel.rim_light(_CAP, "#a04878", (0, 1.4))
        for x in (-72, 72):
            easel.fill(ellipse(x, _FOOT + 18, 2.2), "#ffb040")
    for side in (-1, 1):
        easel.box(side * (_HALF + 4) - 4, _TOP, 8, _FOOT - _TOP, STEEL_SHADOW)
    easel.shine((0, _MIDDLE + 20), 400, _BROTH, Halo(_BROTH, 135, 0.5), strength=0.9, flicker=0.1)
    easel.attach(Pool(_BROTH, 186, 0.4), (0, FLOOR_TOP + 48))
    easel.attach(Sheen(_BROTH, 2 * _HALF, 114, 0.5), (0, FLOOR_TOP + 3))
    easel.attach("bubbles", (0, _FOOT - 6))


def _bubbles(easel: Easel, progress: float) -> None:
    height = _FOOT - _TOP - 24
    for _ in range(9):
        x, size = easel.between(-58, 58), easel.between(1.4, 3.6)
        start = easel.between(0, 0.5)
        for risen in ((start + progress / 2) % 1, (start + progress / 2 + 0.5) % 1):
            easel.stroke(ellipse(x, -risen * height, size), 0.9, "#e0ffd8", 0.7)


def _label(easel: Easel, name: str, loop: str) -> None:
    signs.notice(easel, name, (0, _FOOT + 18), (124, 21), STEEL_SHADOW, "#c8f8b8")
    easel.spill((0, _FOOT + 6), 110, VIRUS, 0.5)
    easel.attach(loop, (0, _MIDDLE + 4))


def vats(workshop: Workshop) -> Layer:
    bubbles = animate(_bubbles, Bounds(-66, -159, 66, 6), 20)
    workshop.loop("bubbles", Reel(bubbles, ticks=80), bright=True)
    workshop.piece("vat", _vat, Bounds(-126, -RISE, 126, FLOOR_TOP + 3))
    turns = np.linspace(0, math.tau, _BOB_STEPS, endpoint=False)
    spots: list[Spot] = []
    for index, (name, draw) in enumerate(_SPECIMENS.items()):
        picture = paint(draw, Bounds(-66, -72, 66, 72), name, _SUBMERGED)
        bobbing = [moved(picture, (2 * math.cos(turn), 7 * math.sin(turn))) for turn in turns]
        workshop.loop(f"specimen_{index}", Reel(bobbing, ticks=200), bright=True)
        label = partial(_label, name=name, loop=f"specimen_{index}")
        workshop.piece(f"label_{index}", label, Bounds(-66, _FOOT, 66, _FOOT + 33))
        spots += [(piece, FIRST_VAT + index * BENCH_SPACING) for piece in ("vat", f"label_{index}")]
    return layer("vats", spots, BENCH_PARALLAX, period=BENCH_SPACING * len(_SPECIMENS))
