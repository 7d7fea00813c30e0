"""The bridge itself: a padlocked tower, its cables, and signs that want money."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.lamplight import Halo
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.workshop import Spot, Workshop, layer
from tools.art.settings.flyover.hoardings import advert
from tools.art.settings.flyover.road import WALL

_SPAN = 2400
_PARALLAX, _DRIFT = 0.7, -9
_SADDLE, _SAG = -90, 342
_PAINT, _DARK_PAINT, _BULB = "#f06030", "#882820", "#ffd070"
_DEMANDS = (
    ("YOU HAVE 0 FREE\nMILES LEFT", "Subscribe to keep driving", "#ff5848"),
    ("WE VALUE\nYOUR PRIVACY", "At about four cents", "#58e8d0"),
    ("BRIDGE PREMIUM", "Now with the other end", "#ffc048"),
)


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("cables", _cables, Bounds(0, _SADDLE - 12, _SPAN, WALL + 3), density=PLAIN)
    workshop.piece("pylon", _pylon, Bounds(-111, -150, 111, WALL + 3))
    spots: list[Spot] = []
    for index, (words, small_print, color) in enumerate(_DEMANDS):
        draw = partial(advert, words=words, small_print=small_print, color=color)
        workshop.piece(f"demand_{index}", draw, Bounds(-171, 156, 171, WALL + 3))
        spots.append((f"demand_{index}", 1000 + 1400 * index))
    return [
        layer("demands", spots, 0.5, period=4200, drift=-4.5),
        layer("bridge", [("cables", 0), ("pylon", 0)], _PARALLAX, period=_SPAN, drift=_DRIFT),
    ]


def _cable(steps: int) -> list[Point]:
    shares = (step / steps for step in range(steps + 1))
    return [(s * _SPAN, _SAG - (_SAG - _SADDLE) * (2 * s - 1) ** 2) for s in shares]


def _cables(easel: Easel) -> None:
    for x, y in _cable(20)[1:-1]:
        easel.line((x, y), (x, WALL + 3), 2.4, _DARK_PAINT)
    easel.stroke(_cable(60), 11, _DARK_PAINT, closed=False)
    easel.stroke([(x, y - 2) for x, y in _cable(60)], 5, _PAINT, closed=False)
    with easel.lit():
        for x, y in _cable(40)[3:-3]:
            easel.fill(ellipse(x, y - 9, 7, 3.4), _BULB)


def _pylon(easel: Easel) -> None:
    lit_from_below = linear((0, -150), (0, WALL), (0, _DARK_PAINT), (1, _PAINT))
    for y in (-60, 60, 300):
        easel.box(-60, y, 120, 30, _DARK_PAINT)
    for x in (-84, 46):
        easel.box(x, -152, 38, WALL + 156, lit_from_below)
        for flute in (10, 24):
            easel.fill(rectangle(x + flute, -152, 3, WALL + 156), _DARK_PAINT, 0.7)
    easel.stroke("M-32,204 L-32,176 C-32,130 32,130 32,176 L32,204", 15, "#e8e0f0", closed=False)
    easel.block(rounded(-56, 196, 112, 86, 10), "#ffc840")
    easel.fill(ellipse(0, 228, 12), "#481820")
    easel.fill("M-5,230 L5,230 10,264 -10,264Z", "#481820")
    easel.spill((0, 250), 190, _BULB, 1)
    easel.shine((0, 350), 300, _BULB, Halo(_BULB, 90, 0.6), strength=0.7)
