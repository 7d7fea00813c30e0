"""The viaduct's far side: steel bows strung with lamps, over a railing too fast to see."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, mix
from tools.art.ink.geometry import Point, rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import Easel
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.train_country import speed

_SPAN = 1680
_PARALLAX, _DRIFT = 0.8, -14
_MERCURY, _LAMP_HEIGHT = "#48d0ff", 168
_BAYS = 14
DECK, _FOOT = 414, 456
_CROWN = -60
_STEEL, _EDGE = "#20143c", "#d868a8"
_RAILING_WIDTH = 1200


def layers(workshop: Workshop) -> list[Layer]:
    railing = Bounds(0, 387, _RAILING_WIDTH, _FOOT)
    return [
        workshop.strip("bow", _bow, Bounds(0, _CROWN - 12, _SPAN, _FOOT), _PARALLAX, drift=_DRIFT),
        workshop.strip(
            "railing", _railing, railing, speed.TRACKSIDE_PARALLAX, drift=speed.TRACKSIDE_DRIFT
        ),
    ]


def lamps(workshop: Workshop) -> Layer:
    """One stands where two bows meet, so it sweeps over the fighters every two seconds."""
    workshop.piece("lamp", _lamp, Bounds(-72, _LAMP_HEIGHT - 30, 72, DECK + 6))
    return layer("lamps", [("lamp", 0)], _PARALLAX, period=_SPAN, drift=_DRIFT)


def _lamp(easel: Easel) -> None:
    y = _LAMP_HEIGHT
    with speed.rushing(easel, 2):
        easel.fill(rectangle(-4, y - 8, 8, DECK + 14 - y), _STEEL)
        easel.fill(f"M-40,{y - 2} Q0,{y - 22} 40,{y - 2}Z", _STEEL)
    with easel.lit():
        easel.brush([(-44, y), (44, y)], 7, mix(_MERCURY, WHITE, 0.7))
    glows = Beam(_MERCURY, 291, 120, 0.55, mouth=26), Halo(_MERCURY, 72, 0.7, flare=True)
    easel.shine((0, y), 450, _MERCURY, *glows)


def _chord(drop: float, steps: int) -> list[Point]:
    """A parabola from foot to foot, `drop` below the bow's top."""
    shares = (step / steps for step in range(steps + 1))
    return [(s * _SPAN, _CROWN + drop + (DECK - 40 - _CROWN) * (2 * s - 1) ** 2) for s in shares]


def _bow(easel: Easel) -> None:
    upper, lower = _chord(0, 4 * _BAYS), _chord(48, 4 * _BAYS)
    lattice = [(lower if step % 2 else upper)[step] for step in range(len(upper))]
    with easel.wrapped(_SPAN):
        for x, y in _chord(48, _BAYS)[1::2]:
            easel.line((x, y), (x, _FOOT), 2.4, _STEEL)
        easel.stroke(lattice, 4.5, _STEEL, closed=False)
        for chord in (upper, lower):
            easel.stroke([(x, y - 2) for x, y in chord], 11, _EDGE, closed=False)
            easel.stroke(chord, 11, _STEEL, closed=False)
    with easel.lit():
        for x, y in _chord(48, _BAYS)[2:-2]:
            easel.brush([(x - 18, y), (x + 34, y)], 6, "#ff9860", 0.5)
            easel.brush([(x - 12, y), (x + 16, y)], 3, "#fff0c8")


def _railing(easel: Easel) -> None:
    with speed.rushing(easel, 12), easel.wrapped(_RAILING_WIDTH):
        for x in range(0, _RAILING_WIDTH, 150):
            easel.fill(rectangle(x, 392, 26, 30), _STEEL)
    for y, height in ((390, 5), (403, 2.5)):
        easel.fill(rectangle(0, y, _RAILING_WIDTH, height), _STEEL)
    easel.fill(rectangle(0, 390, _RAILING_WIDTH, 1.2), _EDGE)
    ground.band(easel, DECK, _FOOT, _STEEL, _STEEL)
    with easel.wrapped(_RAILING_WIDTH):
        area = Bounds(0, DECK, _RAILING_WIDTH, 434)
        speed.streaks(easel, area, 30, (_EDGE, "#e08870"), 0.6, 200)
    speed.sink_into_depths(easel, 418, 438)
