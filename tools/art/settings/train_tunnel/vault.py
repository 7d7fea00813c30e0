"""The near half of the tunnel: its arches, its lamps, and a low wall hung with cables."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import Easel
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.workshop import RISE, Workshop, layer
from tools.art.settings.train_country import carriage, speed

_SPAN = 900
"""From pier to pier. At `_DRIFT` one lamp passes each second, too slowly to strobe."""
_PARALLAX, _DRIFT = 1, -15
_CROWN, _SPRING = 112, 216
_PIER = 24
_SIGNAL = 150
_LAMP = (_SPAN / 2, 141)
_WALL_TOP, _WALL_FOOT = 384, 441
_BRICK, _SOOT, _SODIUM = "#603430", "#180e1c", "#ff9028"
_CABLES = ((394, "#783830"), (403, "#305060"), (412, "#70582c"))


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("vault", _vault, Bounds(0, -RISE, _SPAN, _SPRING))
    workshop.piece("pier", _pier, Bounds(-51, _SPRING, 51, _WALL_TOP + 3))
    wall = Bounds(0, _WALL_TOP, 1200, _WALL_FOOT)
    return [
        layer("arches", [("vault", 0), ("pier", 0)], _PARALLAX, period=_SPAN, drift=_DRIFT),
        workshop.strip(
            "cables", _cables, wall, speed.TRACKSIDE_PARALLAX, drift=speed.TRACKSIDE_DRIFT
        ),
    ]


def lamps(workshop: Workshop) -> Layer:
    """One hangs from each arch, and its light runs down the roof and over the fighters."""
    x, y = _LAMP
    workshop.piece("lamp", _lamp, Bounds(-150, _CROWN - 6, 150, y + 27))
    spots = [(carriage.gleam(workshop, _SODIUM, 1), x), ("lamp", x)]
    return layer("lamps", spots, _PARALLAX, period=_SPAN, drift=_DRIFT)


def _lamp(easel: Easel) -> None:
    y = _LAMP[1]
    with speed.rushing(easel, 4):
        for x in (-44, 36):
            easel.fill(rectangle(x, _CROWN - 6, 8, y - _CROWN), _SOOT)
        easel.fill(rectangle(-72, y - 14, 144, 11), _SOOT)
    with easel.lit(), speed.rushing(easel, 10):
        easel.fill(rectangle(-74, y - 4, 148, 10), _SODIUM)
        easel.fill(rectangle(-58, y - 3, 116, 7), "#fff4c8")
    glows = Beam(_SODIUM, 291, 150, 0.82, mouth=52), Halo(_SODIUM, 78, 0.8, flare=True)
    easel.shine((0, y), 460, _SODIUM, *glows)


def _vault(easel: Easel) -> None:
    left, right = _PIER, _SPAN - _PIER
    arch = (
        f"M{left},{_SPRING + 9} Q{left},{_CROWN} {left + 300},{_CROWN} L{right - 300},{_CROWN}"
        f" Q{right},{_CROWN} {right},{_SPRING + 9}Z"
    )
    with speed.rushing(easel, 6), easel.wrapped(_SPAN), easel.outside(arch):
        with easel.inside(rectangle(-_PIER, -RISE - 3, _SPAN + 2 * _PIER, RISE + _SPRING + 6)):
            easel.wash(_BRICK, blend="SrcOver")
        easel.stroke(arch, 30, _SOOT, 0.6)
        easel.stroke(arch, 24, "#6c4040")
    with easel.layer(blend="SrcATop"), easel.wrapped(_SPAN):
        courses = Bounds(0, -RISE, _SPAN, _SPRING)
        speed.streaks(easel, courses, 330, (_SOOT, _SOOT, "#986050"), 0.35, 150)
    easel.wash(linear((0, -RISE), (0, 110), (0, _SOOT, 0.95), (1, _SOOT, 0)))
    easel.wash(linear((0, 130), (0, _SPRING), (0, "#38202c", 0), (1, "#38202c")))
    for y, width in ((-70, 16), (22, 9), (36, 4)):
        easel.fill(rectangle(0, y, _SPAN, width), "#140c1c")
        easel.fill(rectangle(0, y + width - 2, _SPAN, 1.5), "#885040")
    easel.spill((_LAMP[0], _CROWN), 440, _SODIUM, 1, flatten=0.34)
    with easel.wrapped(_SPAN):
        easel.spill((0, _SIGNAL), 110, "#ff3040", 0.7, flatten=0.45)
        with easel.lit():
            easel.brush([(-40, _SIGNAL), (40, _SIGNAL)], 4, "#ff6050")


def _pier(easel: Easel) -> None:
    with speed.rushing(easel, 6):
        easel.fill(rectangle(-_PIER, _SPRING - 3, 2 * _PIER, _WALL_FOOT), "#38202c")
        for y in range(_SPRING + 14, _WALL_TOP, 21):
            easel.fill(rectangle(-_PIER, y, 2 * _PIER, 2), _SOOT, 0.6)
        easel.fill(rectangle(-_PIER - 6, _SPRING, 2 * _PIER + 12, 9), "#6c4040")


def _cables(easel: Easel) -> None:
    ground.band(easel, _WALL_TOP, _WALL_FOOT, "#502c34", _SOOT)
    easel.fill(rectangle(0, _WALL_TOP, 1200, 2), "#805040")
    with easel.wrapped(1200):
        for y, color in _CABLES:
            for x in range(0, 1200, 400):
                easel.stroke(f"M{x},{y} Q{x + 200},{y + 16} {x + 400},{y}", 3, color, closed=False)
        speed.streaks(easel, Bounds(0, 388, 1200, 432), 36, ("#b87048", _SOOT), 0.5, 220)
        for x, color in ((200, "#ff5048"), (830, "#58e8a0")):
            with easel.lit():
                easel.brush([(x - 80, 394), (x + 80, 394)], 2.4, color, 0.6)
    speed.sink_into_depths(easel, 412, 438)
