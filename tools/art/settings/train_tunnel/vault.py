"""The near half of the tunnel: its arches, its lamps, and a low wall hung with cables."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import linear
from tools.art.ink.geometry import rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import Easel
from tools.art.scenery.workshop import RISE, Workshop, layer, paint
from tools.art.settings.train_country import carriage, speed
from tools.art.sheet import Reel

_SPAN = 900
"""From pier to pier. At `_DRIFT` one lamp passes each second, too slowly to strobe."""
_PARALLAX, _DRIFT = 1, -15
_CROWN, _SPRING = 112, 216
_PIER = 24
_LAMP = (_SPAN / 2, 84)
_WALL_TOP, _WALL_FOOT = 384, 441
_BRICK, _SOOT, _SODIUM = "#4c2830", "#180e1c", "#ff9c38"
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


def lamplight(workshop: Workshop) -> Layer:
    """The pool of light that runs down the roof under each lamp."""

    def pool(easel: Easel) -> None:
        easel.glow((0, 468), 270, "#ffc870", 0.55, flatten=0.17)

    picture = paint(pool, Bounds(-270, carriage.FAR_EDGE, 270, carriage.GUTTER), "pool")
    workshop.glow("pool", Reel([picture]))
    return layer("lamplight", [("pool", _LAMP[0])], _PARALLAX, period=_SPAN, drift=_DRIFT)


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
    easel.wash(linear((0, 130), (0, _SPRING), (0, "#2c1c28", 0), (1, "#2c1c28")))
    for y, width in ((-70, 16), (22, 9), (36, 4)):
        easel.fill(rectangle(0, y, _SPAN, width), "#140c1c")
        easel.fill(rectangle(0, y + width - 2, _SPAN, 1.5), "#885040")
    x, y = _LAMP
    easel.glow(_LAMP, 430, _SODIUM, 0.6, flatten=0.36, blend="SrcATop")
    with speed.rushing(easel, 16):
        easel.fill(rectangle(x - 110, y - 13, 220, 8), _SOOT)
        easel.fill(rectangle(x - 130, y - 6, 260, 15), _SODIUM)
        easel.fill(rectangle(x - 95, y - 3, 190, 8), "#fff4c8")
    with easel.wrapped(_SPAN):
        easel.glow((0, y + 40), 70, "#ff4040", 0.5, flatten=0.3, blend="SrcATop")
        easel.brush([(-46, y + 40), (46, y + 40)], 4, "#ff7860")


def _pier(easel: Easel) -> None:
    with speed.rushing(easel, 6):
        easel.fill(rectangle(-_PIER, _SPRING - 3, 2 * _PIER, _WALL_FOOT), "#2c1c28")
        for y in range(_SPRING + 14, _WALL_TOP, 21):
            easel.fill(rectangle(-_PIER, y, 2 * _PIER, 2), _SOOT, 0.6)
        easel.fill(rectangle(-_PIER - 6, _SPRING, 2 * _PIER + 12, 9), "#6c4040")


def _cables(easel: Easel) -> None:
    ground.band(easel, _WALL_TOP, _WALL_FOOT, "#38202c", _SOOT)
    easel.fill(rectangle(0, _WALL_TOP, 1200, 2), "#805040")
    with easel.wrapped(1200):
        for y, color in _CABLES:
            for x in range(0, 1200, 400):
                easel.stroke(f"M{x},{y} Q{x + 200},{y + 16} {x + 400},{y}", 3, color, closed=False)
        speed.streaks(easel, Bounds(0, 388, 1200, 432), 36, ("#b87048", _SOOT), 0.5, 220)
        for x, color in ((200, "#ff5048"), (830, "#58e8a0")):
            easel.brush([(x - 80, 390), (x + 80, 390)], 3, color, 0.8)
    speed.sink_into_depths(easel, 412, 438)
