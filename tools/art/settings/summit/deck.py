"""The roof underfoot: plates that catch the sun, a landing pad and a rail."""

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.lettering import letter
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.lamplight import streak
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.workshop import Workshop, layer, paint
from tools.art.settings.atrium.regalia import BRASS_LIGHT, VIRUS, badge
from tools.art.settings.lift.plating import plates
from tools.art.settings.summit.light import DECK_TOP, GOLD, HULL, HULL_SHADOW, RIM, SUN, SUNLIGHT
from tools.art.sheet import Reel

_TILE = 720
_RAIL = 384
_POSTS = range(0, _TILE, 90)
_KERB = 13


def _deck(easel: Easel) -> None:
    ground.band(easel, DECK_TOP, SCREEN_HEIGHT, "#80507c", "#443060")
    with easel.wrapped(_TILE):
        plates(easel, _TILE, (DECK_TOP, 446, 470, 502, 544), 8, SUNLIGHT)
        ground.grit(easel, Bounds(0, DECK_TOP, _TILE, SCREEN_HEIGHT), 500, (SUNLIGHT, HULL))
        shade = linear((0, DECK_TOP), (0, 520), (0, HULL_SHADOW, 0.5), (1, HULL_SHADOW, 0))
        for x in _POSTS:
            easel.fill([(x - 2, DECK_TOP), (x + 3, DECK_TOP), (x - 43, 520), (x - 56, 520)], shade)
            easel.fill(rectangle(x - 2, _RAIL, 4.5, DECK_TOP - _RAIL), HULL_SHADOW)
            easel.line((x - 2, _RAIL), (x - 2, DECK_TOP - _KERB), 1, RIM)
    for y, width in ((_RAIL, 4.0), (_RAIL + 12, 1.2), (_RAIL + 22, 1.2)):
        easel.line((-9, y), (_TILE + 9, y), width, HULL_SHADOW)
    easel.box(-9, DECK_TOP - _KERB, _TILE + 18, _KERB + 1, HULL)
    easel.fill(rectangle(-9, DECK_TOP, _TILE + 18, 7), HULL_SHADOW, 0.4)
    for top in (_RAIL - 1.6, DECK_TOP - _KERB):
        easel.line((-9, top), (_TILE + 9, top), 1.3, RIM)
    with easel.lit():
        easel.line((-9, _RAIL - 1.6), (_TILE + 9, _RAIL - 1.6), 1, RIM, 0.55)
        for x in _POSTS:
            easel.line((x + 39, DECK_TOP - 6), (x + 51, DECK_TOP - 6), 2, VIRUS, 0.8)
            streak(easel, x + 45, (DECK_TOP - 4, DECK_TOP + 36), 5, VIRUS, 0.16, ripple=0)
    ground.vignette(easel)


def _pad(easel: Easel) -> None:
    easel.fill(ellipse(0, 486, 372, 42), HULL_SHADOW, 0.3)
    with easel.at((0, 486), stretch=(1, 0.115)):
        with easel.outside(ellipse(0, 0, 350)):
            easel.fill(ellipse(0, 0, 372), BRASS_LIGHT, 0.7)
        easel.stroke(ellipse(0, 0, 300), 8, BRASS_LIGHT, 0.45)
        easel.fill(badge((0, 0), 205), "#209060", 0.3)
    easel.spill((0, 486), 560, GOLD, 0.7, flatten=0.3)
    with easel.lit():
        with easel.at((0, 486), stretch=(1, 0.115)):
            easel.stroke(badge((0, 0), 205), 5, "#48d060", 0.5)
        for turn in np.linspace(0, 2 * np.pi, 18, endpoint=False):
            lamp = (392 * np.cos(turn), 486 + 46 * np.sin(turn))
            easel.glow(lamp, 13, GOLD, 0.7, flatten=0.4)
            easel.fill(ellipse(*lamp, 3.4, 1.4), "#fff8e0")


def _sun_path(easel: Easel) -> None:
    easel.glow((0, DECK_TOP + 24), 330, "#ff6848", 0.6, flatten=0.3, blend="SrcOver")
    streak(easel, 0, (DECK_TOP - 40, 570), 58, GOLD, 1, ripple=0.4)


def _stencil(easel: Easel) -> None:
    with easel.at((0, 512), stretch=(1, 0.42)), easel.layer(0.5):
        letter(easel, "YOU ARE NOW IN THE CLOUD", (0, 0), 40, BRASS_LIGHT)


def layers(workshop: Workshop) -> list[Layer]:
    floor = Bounds(-420, DECK_TOP + 2, 420, SCREEN_HEIGHT)
    workshop.piece("pad", _pad, floor)
    workshop.piece("stencil", _stencil, floor)
    path = paint(_sun_path, Bounds(-330, DECK_TOP + 3, 330, SCREEN_HEIGHT), "path", density=PLAIN)
    workshop.glow("sun_path", Reel([path]))
    return [
        workshop.strip("deck", _deck, Bounds(0, _RAIL - 6, _TILE, SCREEN_HEIGHT), 1),
        layer("stencil", [("stencil", 480)]),
        layer("pad", [("pad", 480)], anchor="end"),
        # It stays under the sun, which is why the summit's layers all sink together.
        layer("sun_path", [("sun_path", SUN[0])], 0),
    ]


def _floodlight(easel: Easel) -> None:
    easel.stroke("M0,534 Q130,548 250,536 Q390,524 600,546", 4, HULL_SHADOW, closed=False)
    with easel.at((20, 530), -12):
        lamp = "M-20,-10 L20,-10 14,14 -14,14Z"
        with easel.lit():
            easel.fill(ellipse(0, -11, 18, 2), GOLD)
        easel.block(lamp, HULL_SHADOW)
        easel.rim_light(lamp, RIM, (0, 1.4))


def foreground(workshop: Workshop) -> list[Layer]:
    workshop.piece("floodlight", _floodlight, Bounds(-9, 507, 606, SCREEN_HEIGHT))
    return [layer("floodlights", [("floodlight", 40)], 1.25, period=570)]
