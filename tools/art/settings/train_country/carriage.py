"""The ground of the train's three settings: one endless roof, over the tops of lit windows."""

from msgspec.structs import replace

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import INK, Color, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel, Wash
from tools.art.scenery.lamplight import FEET, streak
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Workshop, layer, paint
from tools.art.settings.train_country.speed import streaks
from tools.art.sheet import Reel

FAR_EDGE = 438
GUTTER = 510
LIVERY = Tone("#8c2444", "#481434", "#c04858")
LINING = "#d8a858"

_GLEAM = 270
"""How far a light's reflection reaches to either side."""
_PANEL = 180
_STENCILS = ("", "NO STEP()", "", "", "", "", "", "RELEASE TRAIN 3.0", "", "")
_WIDTH = _PANEL * len(_STENCILS)
_WINDOW_PITCH = 90
_WINDOW_TOP = 522
_CURVE = ((0, "#545468"), (0.1, "#a8a8b8"), (0.3, "#78788c"), (0.76, "#58566c"), (1, "#2c2840"))
_SEAM, _SHINE = "#242438", "#d8e0f4"
_SKYLIGHTS = (2, 5, 9)
"""The panels that have one."""
_LAMPLIGHT = "#ff9c40"
_PASSENGER = "#38142c"


def roof(workshop: Workshop, wash: Wash = None) -> Layer:
    return workshop.strip("roof", _carriage, Bounds(0, FAR_EDGE, _WIDTH, SCREEN_HEIGHT), 1, wash)


def moonlight(workshop: Workshop, x: float, color: Color) -> Layer:
    """It stays under the moon as the roof goes by."""
    return replace(layer("moonlight", [(gleam(workshop, color, 0.8), x)], 0), on_ground=True)


def gleam(workshop: Workshop, color: Color, strength: float) -> str:
    """The name of a glow: a light's reflection in the roof, centred on x = 0."""

    def draw(easel: Easel) -> None:
        easel.glow((0, FEET - 20), _GLEAM, color, 0.6 * strength, flatten=0.22, blend="SrcOver")
        streak(easel, 0, (FAR_EDGE - 24, GUTTER + 12), 66, color, 0.75 * strength, ripple=0.6)
        easel.brush([(-_GLEAM, FAR_EDGE + 2), (_GLEAM, FAR_EDGE + 2)], 2.4, color, strength)

    bounds = Bounds(-_GLEAM, FAR_EDGE, _GLEAM, GUTTER)
    workshop.glow("gleam", Reel([paint(draw, bounds, "gleam", density=PLAIN)]))
    return "gleam"


def _carriage(easel: Easel) -> None:
    easel.wash(linear((0, FAR_EDGE), (0, GUTTER), *_CURVE), blend="SrcOver")
    top = Bounds(0, FAR_EDGE + 4, _WIDTH, GUTTER - 4)
    with easel.wrapped(_WIDTH):
        streaks(easel, top, 150, (_SEAM, _SHINE, "#84586c"), 0.13, 150)
        ground.grit(easel, top, 500, (_SEAM, _SHINE))
        for index, stencil in enumerate(_STENCILS):
            with easel.at((index * _PANEL, 0)):
                _panel(easel, stencil)
    for y in (444, 452, 496, 503):
        _rule(easel, y, 1.2, _SEAM, 0.55)
        _rule(easel, y - 1, 0.9, _SHINE, 0.4)
    _rule(easel, FAR_EDGE, 1.5, INK)
    _rule(easel, FAR_EDGE + 1.5, 1, _SHINE, 0.8)
    _side(easel)
    for index in _SKYLIGHTS:
        with easel.at(((index + 0.5) * _PANEL, FAR_EDGE + 9)):
            _skylight(easel)


def _skylight(easel: Easel) -> None:
    easel.block(rounded(-53, -5, 106, 12, 3), _SEAM)
    with easel.lit():
        for x in range(-49, 49, 20):
            pane = linear((0, -3), (0, 5), (0, "#c86828"), (1, "#ffc068"))
            easel.fill(rounded(x, -2.5, 17, 7, 2), pane)
    easel.spill((0, 10), 88, _LAMPLIGHT, 0.6, flatten=0.45)
    easel.shine((0, 0), 140, _LAMPLIGHT, strength=0.5)


def _rule(easel: Easel, y: float, height: float, color: Color, alpha: float = 1) -> None:
    easel.fill(rectangle(0, y, _WIDTH, height), color, alpha)


def _panel(easel: Easel, stencil: str) -> None:
    seam = f"M6,{FAR_EDGE} Q-3,{FAR_EDGE + 22} -3,{GUTTER}"
    easel.stroke(seam, 7, _SHINE, 0.16, closed=False)
    easel.stroke(seam, 1.2, _SEAM, 0.8, closed=False)
    for y in range(FAR_EDGE + 9, GUTTER, 8):
        x = 3 + 9 * ((GUTTER - y) / (GUTTER - FAR_EDGE)) ** 3
        easel.fill(ellipse(x, y + 0.6, 1.4, 1), _SEAM, 0.8)
        easel.fill(ellipse(x + 0.3, y, 1, 0.7), _SHINE, 0.8)
        easel.brush([(x, y), (x - easel.between(6, 40), y)], 1.6, "#70485c", 0.22, ends=(1, 0))
    with easel.at((_PANEL / 2, 470), stretch=(1, 0.5)):
        if stencil:
            easel.fill(fitted(stencil, (0, 0), 24, _PANEL - 36), _SHINE, 0.22)
        elif easel.random.random() < 0.6:
            easel.stroke(rounded(-34, -20, 68, 34, 6), 1.4, _SEAM, 0.5)
            for x in range(-26, 27, 6):
                easel.line((x + 1, -13), (x - 1, 7), 2, _SEAM, 0.4)


def _side(easel: Easel) -> None:
    ground.band(easel, GUTTER, GUTTER + 18, LIVERY.shadow, LIVERY.base)
    _rule(easel, GUTTER + 18, SCREEN_HEIGHT, LIVERY.base)
    _rule(easel, GUTTER - 1, 4.5, INK)
    _rule(easel, GUTTER, 1.5, "#8c90bc")
    _rule(easel, GUTTER + 6, 1.2, LINING)
    with easel.lit():
        for x in range(0, _WIDTH, _WINDOW_PITCH):
            with easel.at((x + _WINDOW_PITCH / 2, _WINDOW_TOP)):
                _window(easel)


def _window(easel: Easel) -> None:
    pane = rounded(-33, 0, 66, 40, 7)
    easel.glow((0, 12), 46, "#ff7038", 0.25, flatten=0.45)
    easel.stroke(pane, 3.4, INK)
    lamp = easel.random.choice(("#e8a850", "#e09840", "#d88438", "#e8b468"))
    easel.fill(pane, linear((0, 0), (0, 18), (0, "#984820"), (1, lamp)))
    with easel.inside(pane):
        luck, x = easel.random.random(), easel.between(-14, 14)
        if luck < 0.2:
            easel.box(-33, 0, 66, easel.between(8, 13), "#884428", 0.7)
        elif luck < 0.75:
            easel.fill(ellipse(x, 18, 7.5, 9), _PASSENGER)
        if 0.2 < luck < 0.4:
            easel.fill(rounded(x - 6, 4, 12, 9, 2), _PASSENGER)
            easel.line((x - 10, 13), (x + 10, 13), 2, _PASSENGER)
        for side in (-1, 1):
            with easel.at((0, 0), stretch=(side, 1)):
                easel.fill("M20,0 Q22,14 29,20 L34,20 34,0Z", "#68202c")
