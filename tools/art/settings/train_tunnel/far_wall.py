"""The tunnel's other side, in cold light: old brick, a closed station and a crystal mine."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, ground
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.masonry import bricks
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Props, Workshop, layer
from tools.art.settings.train_country import speed

_PARALLAX, _DRIFT = 0.4, -4.5
_WIDTH, _TOP, _FOOT = 960, 90, 408
_BAY = 480
_GLOOM = Grade((0.7, 0.95, 1), "#10242c", 0.2)
_COLD = "#70e0d0"
_DARK = "#08141c"
_ORE = Tone("#48387c", "#241c48", "#7860b0")
_TIMBER = Tone("#6c5044", "#403038", "#98745c")


def layers(workshop: Workshop) -> list[Layer]:
    sights: Props = {
        "port": (_port, (_BAY,)),
        "mine": (_mine, (3 * _BAY, 10 * _BAY)),
        "station": (_station, (5 * _BAY,)),
        "graffiti": (_graffiti, (7 * _BAY,)),
        "refuge": (_refuge, (2 * _BAY, 6 * _BAY, 9 * _BAY)),
        "deprecated": (_deprecated, (8 * _BAY,)),
    }
    spots = workshop.props(sights, Bounds(-222, 135, 222, _FOOT), _GLOOM)
    return [
        workshop.strip("wall", _wall, Bounds(0, _TOP, _WIDTH, _FOOT), _PARALLAX, drift=_DRIFT),
        layer("sights", spots, _PARALLAX, period=12 * _BAY, drift=_DRIFT),
    ]


def _wall(easel: Easel) -> None:
    easel.wash("#0c2030", blend="SrcOver")
    with speed.rushing(easel, 2.5), easel.wrapped(_WIDTH):
        for row, y in enumerate(range(_TOP, _FOOT, 12)):
            for x in range(row % 2 * 16, _WIDTH, 32):
                easel.fill(rectangle(x, y, 30, 10.5), easel.varied("#1c3858", 0.4, "#5090a8"))
    with easel.wrapped(_WIDTH):
        for x in range(_BAY // 2, _WIDTH, _BAY):
            easel.fill(rectangle(x - 22, _TOP, 50, _FOOT), _DARK, 0.35)
            easel.fill(rectangle(x - 16, _TOP, 32, _FOOT), "#284c50")
            easel.spill((x, 216), 210, "#20d8e8", 1)
            with easel.lit():
                easel.glow((x, 216), 50, _COLD, 0.6, flatten=0.6)
                easel.block(rounded(x - 13, 211, 26, 10, 5), "#c8fff0")
    shade = ((0, _DARK, 0.7), (0.35, _DARK, 0.1), (0.65, _DARK, 0.2), (1, _DARK, 0.7))
    easel.wash(linear((0, _TOP), (0, _FOOT), *shade))


def _port(easel: Easel) -> None:
    easel.block(rounded(-120, 176, 240, 76, 8), "#18283c", 2)
    with easel.lit():
        neon(easel, fitted("SSH TUNNEL", (0, 203), 34, 208), "#40c8e8")
        easel.fill(fitted("Port 22. Mind your keys.", (0, 234), 17, 208, "reading"), "#98c8d0")


def _crystals(easel: Easel, color: Color, facet: Color) -> None:
    for turn, size in ((-34, 0.6), (30, 0.7), (-4, 1)):
        with easel.at((0, 0), turn, size):
            easel.block("M-6,0 L-9,-34 0,-48 9,-34 6,0Z", color, 0.8)
            easel.fill("M0,0 L1,-33 0,-47 8,-34 5,0Z", facet)


def _tramway(easel: Easel) -> None:
    """A tub, heaped with freshly dug bits."""
    for sleeper in range(-180, 181, 24):
        easel.box(sleeper, 364, 14, 6, _TIMBER.base)
    easel.box(-190, 360, 380, 4, "#707898")
    for x, y in ground.scatter(easel, Bounds(-36, 288, 36, 306), 14):
        with easel.at((x, y + abs(x) / 5), easel.between(-30, 30)):
            bit = fitted(easel.random.choice("01"), (0, 0), 20, 20)
            easel.stroke(bit, 3, _DARK)
            easel.fill(bit, "#c8a850")
    easel.block("M-46,312 L46,312 38,350 -38,350Z", "#485070", 2)
    easel.box(-50, 308, 100, 7, "#687090", 2)
    easel.fill(fitted("RAW DATA", (0, 328), 14, 68), "#a0a8c0")
    for x in (-24, 24):
        easel.block(ellipse(x, 350, 10), "#303050", 2)
        easel.fill(ellipse(x, 350, 3), "#707898")


def _pit_props(easel: Easel) -> None:
    for side in (-1, 1):
        with easel.at((0, 0), stretch=(side, 1)):
            easel.shape("M108,186 L120,186 162,232 162,246Z", _TIMBER, 3, 0.7)
            easel.shape(f"M154,180 L172,180 180,{_FOOT} 160,{_FOOT}Z", _TIMBER, 5, 0.7)
    easel.shape(rectangle(-186, 168, 372, 20), _TIMBER, 5, 0.7)


def _mine(easel: Easel) -> None:
    cave = foliage.clump(easel, 0, 290, 180, 0.7, 44)
    easel.stroke(cave, 16, "#405860")
    with easel.lit():
        easel.block(cave, "#141030", 2)
        with easel.inside(cave):
            easel.glow((0, 270), 190, "#7840c8", 0.75)
            for x in range(-150, 151, 30):
                drop = easel.between(200, 246)
                easel.fill([(x - 20, 150), (x + 20, 150), (x, drop)], "#1c1440")
            for x, y, size in (
                (-132, 300, 1),
                (-66, 296, 1.4),
                (8, 292, 0.8),
                (74, 298, 1.6),
                (138, 300, 0.9),
            ):
                with easel.at((x, y), x / 12, size):
                    _crystals(easel, *(("#3880b8", "#78d0e0") if x % 4 else ("#8c40b0", "#d080e0")))
            easel.fill(foliage.clump(easel, 0, 360, 220, 0.32, 24), "#2c2050")
            ground.pebbles(easel, Bounds(-190, 304, 190, _FOOT), 150, _ORE, 6)
            _tramway(easel)
        with easel.layer():
            _pit_props(easel)
            notice(easel, "DATA MINE", (0, 178), (136, 28), "#98846c")
            easel.wash(_DARK, 0.4)


def _station(easel: Easel) -> None:
    tiles = rectangle(-210, 160, 420, 250)
    bricks(easel, tiles, "#98b0a0", 24)
    easel.box(-210, 160, 420, 12, "#306858")
    easel.spill((0, 200), 200, "#98e8b8", 0.3)
    easel.block(ellipse(160, 214, 25), "#e0e8d8", 3)
    easel.stroke([(160, 196), (160, 214), (172, 222)], 2.2, closed=False)
    notice(easel, "There is no\nplace like\n127.0.0.1", (-156, 220), (86, 66), "#e8d8a8")
    with easel.lit():
        easel.block(rounded(-96, 194, 204, 42, 21), "#204880", 2)
        easel.fill(fitted("LOCALHOST", (6, 215), 28, 168), "#c8e0e8")


def _graffiti(easel: Easel) -> None:
    with easel.at((0, 216), -5):
        letters = fitted("THE LIGHT AT THE END\nIS A KNOWN ISSUE", (0, 0), 30, 330)
        easel.stroke(letters, 6, _DARK)
        easel.fill(letters, linear((0, -30), (0, 30), (0, "#ffe070"), (1, "#ff78b0")))
    easel.spill((0, 216), 220, _COLD, 0.3)


def _refuge(easel: Easel) -> None:
    arch = "M-50,408 L-50,240 Q-50,190 0,190 Q50,190 50,240 L50,408Z"
    easel.stroke(arch, 16, "#507070")
    easel.block(arch, _DARK, 2)
    with easel.lit():
        notice(easel, "exit(0)", (0, 172), (66, 22), "#207848", "#c8ffd8")
        for x, y in ((-22, 250), (16, 232), (10, 272)):
            for eye in (0, 8):
                easel.fill(ellipse(x + eye, y, 2, 1.3), "#e8c858")


def _deprecated(easel: Easel) -> None:
    mouth = "M-130,408 L-130,270 Q-130,166 0,166 Q130,166 130,270 L130,408Z"
    easel.stroke(mouth, 22, "#507070")
    easel.block(mouth, _DARK, 2)
    for y, turn in ((206, 6), (244, -7), (280, 4)):
        with easel.at((0, y), turn):
            easel.box(-140, -10, 280, 20, "#886850")
    with easel.at((0, 228), 3):
        notice(easel, "STALE BRANCH", (0, 0), (170, 32), "#f0e0b0")
