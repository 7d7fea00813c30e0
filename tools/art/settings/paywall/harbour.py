"""What lies below the bridge: amber water, and the cranes and ships of the Docks."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.lettering import text_path
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, skies, water
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import streak
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.flyover.road import VERGE

SHORE = 324
_MOON = (640, 226)
_QUAYS = 1500
_SHADOW = "#381424"
_CLOUDS = ((170, 150, "#481830", "#c85838"), (262, 120, "#782c30", "#ffa850"))


def _heavens(easel: Easel) -> None:
    skies.stars(easel, 230, 90)
    easel.attach("twinkle", (210, 150))
    easel.glow(_MOON, 330, "#ff9830", 0.6)
    easel.glow((200, SHORE), 400, "#ff5030", 0.35, flatten=0.3)
    x, y = _MOON
    easel.fill(ellipse(x, y, 72), linear((x, y - 72), (x, y + 72), (0, "#fff0b0"), (1, "#ffa838")))
    easel.stroke(ellipse(x, y, 61), 3, "#e89030", 0.6)
    easel.fill(text_path("$", _MOON, 104), "#e89030", 0.55)
    easel.shine(_MOON, 620, "#ffc060", strength=0.3)


SKY = backdrop.Sky(
    "#14081c", ((0.45, "#300c28"), (0.78, "#782028"), (1, "#d86028")), SHORE + 3, _heavens
)


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("water", _water, Bounds(0, SHORE, SCREEN_WIDTH, VERGE + 3))
    workshop.loop("glitter", water.glitter("#ffd078", 66, 54), bright=True)
    return [
        backdrop.sky(workshop, SKY),
        backdrop.clouds(workshop, "cloud", _CLOUDS, spacing=640, parallax=0.02, drift=-0.3),
        layer("water", [("water", 0), ("glitter", _MOON[0], SHORE + 6)], 0),
        workshop.strip("quays", _quays, Bounds(0, 204, _QUAYS, SHORE + 12), 0.08, drift=-0.5),
    ]


def _water(easel: Easel) -> None:
    shades = ((0, "#a84028"), (0.4, "#501828"), (1, "#200c20"))
    easel.wash(linear((0, SHORE), (0, VERGE), *shades), blend="SrcOver")
    with easel.lit():
        streak(easel, _MOON[0], (SHORE - 40, VERGE), 60, "#ffa840", 0.5)
        for x in range(20, SCREEN_WIDTH, 61):
            glint = easel.random.choice(("#ffa048", "#ffa048", "#58d8c8"))
            streak(easel, x + easel.between(-14, 14), (SHORE - 20, SHORE + 60), 6, glint, 0.4)


def _quays(easel: Easel) -> None:
    with easel.wrapped(_QUAYS):
        for x, size in ((90, 1.0), (220, 0.85), (760, 1.0), (900, 0.75), (1010, 0.9)):
            with easel.at((x, SHORE), scale=size):
                _crane(easel)
        for x in (*range(40, 330, 26), *range(700, 1120, 26)):
            for tier in range(easel.random.randint(1, 3)):
                color = easel.random.choice(("#883830", "#385868", "#986830"))
                easel.box(x, SHORE - 10 - tier * 10, 25, 10, color, 0.5)
        for left, width in ((20, 330), (680, 470)):
            easel.fill(rectangle(left, SHORE - 1, width, 7), _SHADOW)
        with easel.at((1320, SHORE + 8)):
            _pirate_ship(easel)
        easel.fill(rectangle(450, SHORE - 46, 130, 52), _SHADOW)
        with easel.lit():
            neon(easel, fitted("THE DOCKS", (515, SHORE - 26), 21, 112), "#58e8d0")


def _crane(easel: Easel) -> None:
    for member in (
        "M0,0 L6,-76 20,-112 34,-76 40,0",
        "M-50,-76 L70,-76 20,-112 -50,-76",
        "M2,-14 L35,-46 4,-46 34,-76",
    ):
        easel.stroke(member, 3.4, _SHADOW, closed=False)
    easel.line((-34, -76), (-34, -52), 1, _SHADOW)
    easel.fill(rectangle(-47, -52, 26, 11), _SHADOW)
    with easel.lit():
        easel.fill(ellipse(20, -113, 2), "#ff5868")
        for x in (-40, -10, 50):
            easel.fill(ellipse(x, -73, 1.6), "#ffe0a0")


def _pirate_ship(easel: Easel) -> None:
    easel.fill("M-110,-30 L-70,-30 -66,-20 80,-20 116,-34 94,2 -98,2Z", _SHADOW)
    easel.fill(rectangle(-100, -56, 34, 28), _SHADOW)
    for x, height in ((-20, 96), (44, 76)):
        easel.line((x, -20), (x, -height), 2.4, _SHADOW)
    easel.fill("M-20,-96 Q0,-102 16,-94 L16,-76 Q0,-84 -20,-78Z", _SHADOW)
    with easel.lit():
        easel.fill(text_path("X", (-2, -88), 15), "#9dff5a")
        for x in range(-56, 76, 14):
            easel.fill(ellipse(x, -11, 1.8), "#ffd888")
