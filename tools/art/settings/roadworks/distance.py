"""The overcast sky, the city, and the flyover with its traffic."""

from contextlib import nullcontext
from functools import partial
from random import Random

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, skies
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.roadworks.lamps import AMBER, BULB
from tools.art.settings.roadworks.weather import raincloud

HORIZON = 300
FOOT = 432
FAR_CITY_FOOT = 336
CITY_WIDTH = 1290
FLYOVER_PARALLAX = 0.42
DECK = 222
SPAN = 360
CONCRETE = "#2c4058"
CLOUDS = ((-20, 250), (52, 230), (14, 200), (84, 170), (30, 260))
"""Each one's height and reach."""
NEONS = (("NULL ISLAND", "#50e0d0"), ("THE CLOUD", "#ff6c9c"), ("FOO BAR", "#ffc050"))


def _city_glow(easel: Easel) -> None:
    easel.glow((330, 250), 420, "#d07838", 0.3, flatten=0.4)
    easel.glow((640, 110), 200, "#40d070", 0.25)


SKY = backdrop.Sky(
    "#080c1c", ((0.3, "#142c44"), (0.6, "#385468"), (1, "#98989c")), HORIZON, _city_glow
)


def overcast(workshop: Workshop, sky: backdrop.Sky, body: Color, underside: Color) -> list[Layer]:
    bank = [(y, reach, body, underside) for y, reach in CLOUDS]
    return [
        backdrop.sky(workshop, sky),
        backdrop.clouds(
            workshop, "cloud", bank, spacing=270, parallax=0.02, drift=-0.16, shape=raincloud
        ),
    ]


def far_city(workshop: Workshop, color: Color) -> Layer:
    def draw(easel: Easel) -> None:
        with easel.wrapped(CITY_WIDTH), easel.at((0, HORIZON - 36), stretch=(1, 1.5)):
            for x in (0, 430, 860):
                with easel.at((x, 0)):
                    skies.skyline(easel, 430, 0, FAR_CITY_FOOT, color)

    return workshop.strip("far city", draw, Bounds(0, 144, CITY_WIDTH, FAR_CITY_FOOT), 0.09)


def tenement(easel: Easel, left: float, width: float, top: float, wall: Color) -> None:
    easel.box(left, top, width, FOOT - top, wall, edge=0)
    easel.box(left - 2, top, width + 4, 3, mix(wall, BULB, 0.16), edge=0)
    easel.box(left, top + 3, 7, FOOT - top, mix(wall, NIGHT, 0.35), edge=0)
    with easel.at((left + easel.between(14, width - 24), top)):
        easel.fill("M0,0 L0,-14 7,-20 14,-14 14,0Z", wall)
    for y in range(round(top) + 11, 370, 15):
        for x in range(round(left) + 12, round(left + width) - 9, 13):
            lit = easel.random.random() < 0.22
            pane = easel.random.choice(("#c89858", "#a87448", "#6ca0a8")) if lit else NIGHT
            with easel.lit() if lit else nullcontext():
                easel.fill(rectangle(x, y, 6, 8), pane, min(0.8, (400 - y) / 260) if lit else 0.3)


def layers(workshop: Workshop) -> list[Layer]:
    return [
        *overcast(workshop, SKY, "#0c1830", "#c88868"),
        backdrop.tower(workshop, (640, 262), HORIZON, 1.15, Grade((0.4, 0.7, 0.6), "#1c3444", 0.4)),
        far_city(workshop, "#3c4c58"),
        workshop.strip("tenements", _tenements, Bounds(0, 102, CITY_WIDTH, FOOT), 0.2),
        *_traffic(workshop),
        workshop.strip("flyover", _flyover, Bounds(0, 144, 2 * SPAN, FOOT), FLYOVER_PARALLAX),
        _gantries(workshop),
    ]


def _tenements(easel: Easel) -> None:
    with easel.wrapped(CITY_WIDTH):
        for index in range(15):
            top = easel.between(140, 165) if index % 5 == 1 else easel.between(190, 262)
            tenement(easel, index * 86, 88, top, easel.varied("#22364a", 0.2, "#58707c"))
            if index % 5 == 1:
                words, color = NEONS[index // 5]
                with easel.lit():
                    neon(easel, fitted(words, (index * 86 + 44, top - 14), 15, 92), color)
    easel.wash(linear((0, 250), (0, 380), (0, "#587890", 0), (1, "#587890", 0.6)))


def _flyover(easel: Easel) -> None:
    for x in (SPAN / 2, SPAN * 1.5):
        with easel.at((x, DECK)):
            pier = "M-52,26 L52,26 50,38 20,58 20,220 -20,220 -20,58 -50,38Z"
            easel.block(pier, CONCRETE)
            easel.fill("M-52,26 L52,26 50,38 -8,46 -8,220 -20,220 -20,58 -50,38Z", NIGHT, 0.4)
            easel.line((19, 60), (19, 220), 1.4, AMBER, 0.4)
            easel.stroke("M-90,0 L-90,-56 Q-90,-64 -76,-64", 2, "#18283c", closed=False)
            with easel.lit():
                easel.glow((-72, -62), 15, AMBER, 0.7, blend="SrcOver")
                easel.fill(ellipse(-72, -62, 6, 2), BULB)
    easel.box(-3, DECK + 14, 2 * SPAN + 6, 14, "#1c283c")
    easel.box(-3, DECK, 2 * SPAN + 6, 15, "#384c60")
    easel.line((0, DECK), (2 * SPAN, DECK), 1.4, "#b08c64")
    easel.line((0, DECK - 6), (2 * SPAN, DECK - 6), 1.2, "#18283c")
    for x in range(10, 2 * SPAN, 20):
        easel.line((x, DECK - 6), (x, DECK), 1.2, "#18283c")
        easel.brush([(x, DECK + 1), (x, DECK + easel.between(5, 22))], 3, NIGHT, 0.3, ends=(1, 0))
    for x in (SPAN / 2, SPAN * 1.5):
        easel.spill((x - 72, DECK), 80, AMBER, 0.4)


def _vehicle(easel: Easel, paint: Color, livery: str, way: int) -> None:
    with easel.at((0, DECK), stretch=(way, 1)):
        half = 44 if livery else 24
        if livery:
            easel.box(-44, -32, 68, 30, paint, 0.7)
            easel.block("M26,0 L26,-24 39,-24 44,-13 44,0Z", CONCRETE, 0.7)
            easel.fill("M30,-14 L30,-21 38,-21 41,-14Z", "#a89068")
        else:
            easel.block("M-24,0 L-24,-11 -16,-12 -11,-20 6,-20 13,-12 24,-10 24,0Z", paint, 0.7)
            easel.fill("M-12,-12 L-9,-18 5,-18 9,-12Z", "#a89068")
        shine = linear((half, 0), (half + 54, 0), (0, BULB, 0.4), (1, BULB, 0))
        with easel.lit():
            easel.fill([(half, -10), (half + 54, -17), (half + 54, 0), (half, -7)], shine)
            easel.glow((-half, -9), 8, "#ff3040", 1, blend="SrcOver")
    if livery:
        easel.fill(fitted(livery, (-10 * way, DECK - 19), 12, 60), "#c0c4c0", 0.6)


def _traffic(workshop: Workshop) -> list[Layer]:
    fleet = (
        ("#50303c", ""),
        ("#2c5058", "PAYLOAD"),
        ("#40486c", ""),
        ("#644834", "PACKETS"),
        ("#606468", ""),
    )
    lanes, random = [], Random("traffic")
    for lane, way in (("westbound", -1), ("eastbound", 1)):
        for index, (paint, livery) in enumerate(fleet):
            draw = partial(_vehicle, paint=paint, livery=livery, way=way)
            workshop.piece(f"{lane}_{index}", draw, Bounds(-102, DECK - 36, 102, DECK + 3))
        spots = [(f"{lane}_{n % 5}", n * 340 + random.uniform(0, 180)) for n in range(7)]
        lanes.append(layer(lane, spots, FLYOVER_PARALLAX, period=2400, drift=way * 1.5))
    return lanes


def _gantries(workshop: Workshop) -> Layer:
    def draw(easel: Easel, words: str) -> None:
        for x in (-46, 46):
            easel.line((x, DECK), (x, 150), 3, "#18283c")
        easel.box(-66, 138, 132, 40, "#1c544c")
        easel.stroke(rectangle(-63, 141, 126, 34), 1, "#90b8a8")
        easel.fill(fitted(words, (0, 158), 13, 116, "reading"), "#b8d4c4")

    signs = {"highway": "Information\nSuperhighway", "exit": "EXIT 0\nSuccess"}
    for name, words in signs.items():
        workshop.piece(name, partial(draw, words=words), Bounds(-69, 135, 69, DECK))
    return layer("gantries", [("highway", 560), ("exit", 1620)], FLYOVER_PARALLAX, period=7 * SPAN)
