"""A clear night, the deck of cloud that hides it, and the murk and rain beneath."""

from random import Random

import numpy as np
from msgspec.structs import replace

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, linear, mix
from tools.art.ink.geometry import ellipse, union
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, foliage, skies
from tools.art.scenery.easel import SCREEN_WIDTH, Easel, to_pixels
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.monolith_heights.heights import CLOUD_BASE, IN_THE_CLOUD, TOP, seen_from
from tools.art.settings.roadworks import weather
from tools.art.settings.train_country.distance import Moon, moonglow, moonrise

ZENITH = "#0a0c30"
DECK_PARALLAX, NEAR_PARALLAX = 0.35, 0.6
DECK = seen_from(CLOUD_BASE, DECK_PARALLAX, 20)
"""The middle of the cloud."""
MOON = Moon((330, seen_from(TOP, 0, 165)), 62, "#e8f0fc", "#4880e0")
_SKY = Bounds(0, seen_from(TOP, 0, -24), SCREEN_WIDTH, 300)
_MURK = Bounds(0, DECK, 480, 420)
_LAST_RAIN = 180
"""No row begins lower, so that none slides over the floor of the dig."""
_BILLOWS = 3
_REACH = 240
_MOONLIT, _BODY, _UNDERSIDE = "#c0d8ff", "#343c80", "#b85c90"
_SHOWER = weather.Shower(SCREEN_WIDTH, 108, 8, 22, 32, 1.3, 0.42)


def _sky(easel: Easel) -> None:
    night = ((0, ZENITH), (0.4, "#142464"), (0.68, "#2858a0"), (0.82, "#a878b0"))
    easel.wash(linear((0, _SKY.top), (0, _SKY.bottom), *night), blend="SrcOver")
    with easel.at((0, _SKY.top)):
        easel.brush("M420,0 Q700,90 960,290", 90, "#7888e0", 0.07, ends=(1, 1))
        skies.stars(easel, 320, 330)
    moonglow(easel, MOON)
    for place in ((90, -70), (540, -100), (620, 20), (880, -50)):
        easel.attach("twinkle", place)


def _murk(easel: Easel) -> None:
    rain = ((0, "#181c48"), (0.3, "#282c64"), (0.62, "#58347c"), (0.85, "#b85080"))
    easel.wash(linear((0, _MURK.top), (0, _MURK.bottom), *rain), blend="SrcOver")


def _billow(easel: Easel) -> None:
    """Silver above from the moon, and pink below from the city."""
    for step, (y, spread) in enumerate(((-46, 0.55), (-20, 0.85), (6, 0.95), (30, 0.9), (50, 0.6))):
        low = step / 4
        lumps = (
            foliage.clump(
                easel, along * _REACH, y + easel.between(-9, 9), easel.between(40, 62), 0.5, 42
            )
            for along in np.linspace(-spread, spread, 8)
        )
        roll = union(ellipse(0, y, spread * _REACH, 20), *lumps)
        top = mix(_BODY, _MOONLIT, 0.6 * (1 - low) ** 1.5)
        foot = mix(_BODY, "#201c50", low)
        easel.fill(roll, linear((0, y - 30), (0, y + 22), (0, top), (1, foot)))
        if low < 0.6:
            easel.rim_light(roll, mix(top, _MOONLIT, 0.45 - 0.5 * low), (3, 8))
            easel.rim_light(roll, mix(top, WHITE, 0.75 - low), (1, 2.4))
        else:
            easel.rim_light(roll, mix(foot, _UNDERSIDE, 0.4 * low), (2, -9))
            easel.rim_light(roll, mix(foot, _UNDERSIDE, 0.85 * low), (1, -2.6))


def layers(workshop: Workshop) -> list[Layer]:
    backdrop.add_twinkle(workshop)
    workshop.piece("sky", _sky, _SKY, density=PLAIN)
    streaks = [(y, reach, "#28448c", "#88a8e8") for y, reach in ((74, 150), (128, 190), (20, 90))]
    return [
        layer("sky", [("sky", 0)], 0),
        moonrise(workshop, MOON),
        backdrop.clouds(workshop, "streak", streaks, spacing=420, parallax=0.01, drift=0),
        workshop.strip("murk", _murk, _MURK, DECK_PARALLAX),
    ]


def clouds(workshop: Workshop) -> tuple[Layer, Layer]:
    """An unbroken deck, and nearer rags of it that the climber goes through."""
    bounds = Bounds(-_REACH - 81, -99, _REACH + 81, 102)
    for number in range(_BILLOWS):
        workshop.piece(f"billow_{number}", _billow, bounds, density=PLAIN)
    deck = [(f"billow_{n % _BILLOWS}", n * 330, DECK + (12, -9, 3, -15)[n]) for n in range(4)]
    middle = seen_from(IN_THE_CLOUD, NEAR_PARALLAX, 270)
    rags = ((90, -60), (760, 0), (380, 90), (1150, 120))
    near = [(f"billow_{n % _BILLOWS}", x, middle + y) for n, (x, y) in enumerate(rags)]
    return (
        layer("deck", deck, DECK_PARALLAX, period=1320, drift=-0.15),
        layer("rags", near, NEAR_PARALLAX, period=1500, drift=-0.45),
    )


def rain(workshop: Workshop) -> Layer:
    """It sinks with the deck, and begins inside it. Its rows are staggered, to hide the repeat."""
    sheet, random = weather.rain(workshop, "rain", _SHOWER, DECK_PARALLAX, 0), Random("rain")
    rows = (
        replace(sheet.placements[0], x=random.randrange(sheet.period), y=to_pixels(y))
        for y in range(DECK - 60, _LAST_RAIN, _SHOWER.height)
    )
    return replace(sheet, placements=tuple(rows))
