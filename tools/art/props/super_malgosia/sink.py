"""The `finish`: the sink lands ahead of her, and its dishwater runs to both edges."""

from tools.art.cast.malgosia.hero.keys import WAKE, rush
from tools.art.cast.malgosia.hero.pan import BEECH
from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, star, union
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds
from tools.art.props.effects.timing import film, keyed, slowing
from tools.art.props.super_malgosia.kitchenware import COBALT, ENAMEL, kettle, plate, stockpot
from tools.art.sheet import Reel

WATER = Tone("#62cdf5", "#2f84d8", "#d8f6ff")
SUDS = Tone(WHITE, "#b4dcf8", WHITE)

_BOUNDS = Bounds(-620, -560, 620, 24)
_TICKS = 32
_HOLD = 4
_SINK_X = 232
_INK = 2.2
_WAVE = "M-250,0 Q-120,-10 -70,-84 Q-30,-140 30,-116 Q58,-100 50,-72 Q20,-96 6,-62 Q0,-20 60,0Z"
_WAVE_REACHES = ((-1, 750), (1, 290))
_CREST = ((-58, -100, 13), (-36, -120, 18), (-6, -128, 21), (26, -118, 19), (46, -96, 15))
_LATHER = (
    (-30, 74, 34), (34, 80, 28), (-76, 44, 40), (80, 48, 38), (-126, 14, 34), (124, 18, 36),
    (0, 34, 46), (-98, 6, 28), (-48, 8, 34), (50, 4, 36), (102, 4, 26), (-22, 0, 20),
)  # fmt: skip
_CROCKERY = ((plate, -250, 190), (kettle, -110, 250), (stockpot, 130, 230), (plate, 260, 150))
"""What jumps out of the sink, how far it goes and how high."""


def clips() -> dict[str, Reel]:
    return {"finish": film(_finish, _BOUNDS, _TICKS, _HOLD, density=BROAD)}


def _finish(pen: Pen, tick: float) -> None:
    life = tick / _TICKS
    with pen.inside(rectangle(-620, -560, 1240, 570)):
        if tick < 2 * _HOLD:
            for wake in rush((_SINK_X, -550), (_SINK_X, -60), 250 - 30 * tick):
                wake(pen)
            with pen.at((_SINK_X, 0), stretch=(1, 0.62)):
                pen.fill(star(0, 0, 300 - 10 * tick, 170, 17, tick), WAKE)
                pen.fill(star(0, 0, 240 - 10 * tick, 150, 17, tick), WHITE)
        for way, reach in _WAVE_REACHES:
            _wave(pen, _SINK_X + way * (190 + (reach - 190) * min(1, life * 1.6)), way, life)
        if tick:
            _crockery(pen, life)
        height = keyed(tick, {0: 0.78, 4: 1.12, 8: 1.04, 12: 0.94, 16: 1, 24: 1, 28: 0.55})
        hop = keyed(tick, {0: 0, 4: 26, 8: 30, 12: 0})
        width = min(1 / height, keyed(tick, {24: 1.3, 28: 0.6}))
        with pen.at((_SINK_X, -hop), -hop / 7, stretch=(width, height)):
            _sink(pen)
        _lather(pen, life)


def _sink(pen: Pen) -> None:
    """On its cupboard, which stands on (0, 0)."""
    tap = "M-44,-190 L-44,-256 C-44,-308 34,-308 34,-250 L16,-250 C16,-284 -26,-284 -26,-256"
    pen.shape(tap + " L-26,-190Z", STEEL, 6, _INK)
    pen.shape(rounded(12, -254, 26, 12), STEEL, 3, _INK)
    for x, tone in ((-84, RED), (76, COBALT)):
        pen.shape(rounded(x - 7, -222, 14, 36), STEEL, 4, _INK)
        pen.shape(rounded(x - 19, -230, 38, 12, 6), STEEL, 3, _INK)
        pen.shape(ellipse(x, -226, 8), tone, 3, 1.4)
    pen.shape(rounded(-118, -124, 236, 124, 5), ENAMEL, 14, _INK)
    for side in (-1, 1):
        pen.shape(rounded(side * 54 - 48, -98, 96, 84, 5), ENAMEL, 5, 1.4)
        pen.stroke(rounded(side * 58 - 30, -84, 60, 56), 2.4, ENAMEL.shadow)
        pen.shape(ellipse(side * 17, -60, 6), GOLD, 3, 1.4)
    pen.shape(rounded(-134, -176, 268, 18, 4), BEECH, 5, _INK)
    _foam(pen, ((-66, -190, 20), (-34, -196, 22), (2, -194, 26), (40, -198, 22), (70, -190, 15)))
    basin = rounded(-104, -184, 208, 78, 16)
    pen.shape(basin, IVORY, 13, _INK)
    pen.shape(rounded(-110, -190, 220, 16, 8), IVORY, 4, _INK)
    towel = pen.shape("M34,-191 L80,-191 82,-122 Q58,-114 36,-124Z", RED, 6, 1.6)
    with pen.inside(towel):
        for y in (-144, -134):
            pen.fill(rectangle(30, y, 60, 4), WHITE)


def _wave(pen: Pen, x: float, way: int, life: float) -> None:
    height = keyed(life, {0: 0.7, 0.25: 1.5, 0.55: 1.35, 0.75: 0.6, 0.9: 0.2})
    with pen.at((x, 6), stretch=(way * keyed(life, {0: 0.7, 0.3: 1.1}), height)):
        shine = "M-170,-14 Q-100,-36 -62,-88 Q-90,-26 -170,-14Z"
        pen.shape(_WAVE, WATER, 14, 1.6, highlights=[shine])
        pen.brush("M-90,-10 Q-44,-30 -26,-84", 5, WATER.light)
        _foam(pen, _CREST)
        for across, up, radius in ((62, -140, 7), (20, -166, 9), (-40, -160, 6), (66, -54, 6)):
            pen.shape(ellipse(across, up, radius), WATER, 3, 1.2)


def _crockery(pen: Pen, life: float) -> None:
    for draw, reach, rise in _CROCKERY:
        place = (
            _SINK_X + reach * slowing(life / 2 + 0.1),
            -200 - rise * 4 * life * (1 - life) + 170 * life**2,
        )
        with pen.at(place, 2 * reach * life, keyed(life, {0.65: 1, 1: 0.3})):
            draw(pen)


def _lather(pen: Pen, life: float) -> None:
    """Suds boil up round the sink, and hide its going."""
    size = keyed(life, {0: 0.3, 0.5: 0.45, 0.75: 1, 0.9: 1.2})
    _foam(pen, tuple((_SINK_X + x, -y * size**2, radius * size) for x, y, radius in _LATHER))


def _foam(pen: Pen, bubbles: tuple[tuple[float, float, float], ...]) -> None:
    balls = [ellipse(*bubble) for bubble in bubbles]
    pen.contour(union(*balls), 1.6)
    for ball, (_, _, radius) in zip(balls, bubbles, strict=True):
        pen.shape(ball, SUDS, radius * 0.3, 0)
