"""Banner advertisements and road signs, near enough to read as they go by."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, linear, mix
from tools.art.ink.geometry import rectangle, rounded
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Spot, Workshop, layer
from tools.art.settings.flyover.road import WALL

STEELWORK = "#101828"
_ADVERTS = (
    ("YOU ARE OUR\n1,000,000th DRIVER", "Honk here to claim", "#ffb030"),
    ("DOWNLOAD\nMORE ROAD", "Traffic wardens hate this trick", "#ff58a8"),
    ("SERVICES", "Micro, 2 miles. Web, 5 miles", "#48e8ff"),
)
_DIRECTIONS = ("Information Superhighway\nThe Docks  8080\nHome  127.0.0.1", "Exit 404\nnot found")
_PITCH = 840


def hoardings(workshop: Workshop) -> Layer:
    draws = [partial(advert, words=w, small_print=s, color=c) for w, s, c in _ADVERTS]
    for place, words in zip((0, 3), _DIRECTIONS, strict=True):
        draws.insert(place, partial(_directions, words=words))
    spots: list[Spot] = []
    for index, draw in enumerate(draws):
        workshop.piece(f"hoarding_{index}", draw, Bounds(-171, 156, 171, WALL + 3))
        spots.append((f"hoarding_{index}", 900 + index * _PITCH))
    return layer("hoardings", spots, 0.5, period=_PITCH * len(draws), drift=-4.5)


def _legs(easel: Easel, half: float, top: float) -> None:
    for x in (-half, half):
        easel.fill(rectangle(x - 4, top, 8, WALL + 3 - top), STEELWORK)
    for side in (-1, 1):
        easel.line((side * half, top + 10), (-side * half, WALL), 2.4, STEELWORK)


def advert(easel: Easel, words: str, small_print: str, color: Color) -> None:
    _legs(easel, 70, 290)
    easel.block(rounded(-146, 180, 292, 116, 6), STEELWORK)
    with easel.lit():
        screen = linear(
            (0, 186), (0, 290), (0, mix(color, STEELWORK, 0.88)), (1, mix(color, STEELWORK, 0.7))
        )
        easel.fill(rounded(-140, 186, 280, 104, 4), screen)
        easel.stroke(rounded(-140, 186, 280, 104, 4), 2, color)
        neon(easel, fitted(words, (0, 226), 29, 250), color)
        easel.fill(fitted(small_print, (0, 275), 15, 250, "reading"), mix(color, WHITE, 0.6))
    easel.shine((0, 240), 330, color, strength=0.55)


def _directions(easel: Easel, words: str) -> None:
    _legs(easel, 90, 290)
    easel.block(rounded(-130, 200, 260, 96, 8), "#2868d8")
    easel.stroke(rounded(-124, 206, 248, 84, 6), 2.4, WHITE)
    easel.fill(fitted(words, (0, 248), 22, 226, "reading"), WHITE)
    easel.spill((0, 270), 190, "#e0f0ff", 0.8)
