"""The application's icon: Scott's face on a sunburst badge."""

from scottfu.data.catalog import Content, own_path
from tools.art.cast.scott.figure import SCOTT
from tools.art.cast.scott.stance import AT_EASE
from tools.art.ink.color import INK, linear
from tools.art.ink.geometry import Path, Point, points, rectangle, rotated, rounded, union, vector
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.rig.pose import Trail
from tools.art.rig.skeleton import Figure
from tools.art.rig.sprite import mark, paint

SIZE = 256
LARGEST_PLAIN_SIZE = 32
"""Up to this size the frame and rays are left out and the face fills more of the badge."""

POSE = AT_EASE.but(expression="set", head_tilt=3, trail=Trail(hair=0.15))


def bake() -> None:
    render_icon(SIZE).save(own_path(Content.ICON))


def render_icon(size: int) -> Picture:
    draw = _draw_plain if size <= LARGEST_PLAIN_SIZE else _draw_full
    oversample = max(2, 512 // size)
    return render(draw, Bounds(0, 0, SIZE, SIZE), size / SIZE, oversample, density=1)


def _draw_full(pen: Pen) -> None:
    field = _badge(inset=20)
    frame = linear((0, 0), (0, SIZE), (0, GOLD.light), (0.3, GOLD.base), (1, "#ff8a30"))
    pen.fill(_badge(inset=2), INK)
    pen.fill(_badge(inset=8), frame)
    pen.stroke(field, 6)
    pen.fill(field, linear((0, 0), (0, SIZE), (0, "#38b0ff"), (1, "#2a3cc0")))
    with pen.inside(field):
        for turn in range(0, 360, 30):
            ray = points([(0, 0), rotated((SIZE, 0), turn), rotated((SIZE, 0), turn + 15)])
            pen.fill(ray + SIZE / 2, "#9ff0ff", 0.25)
    # His hair breaks out over the frame; his shoulders stay behind it.
    with pen.inside(union(field, rectangle(0, 0, SIZE, SIZE / 2))):
        _scott(pen, head_at=(120, 126), scale=3.35)


def _draw_plain(pen: Pen) -> None:
    field = _badge(inset=0)
    pen.fill(field, linear((0, 0), (0, SIZE), (0, "#5fd0ff"), (1, "#2f62e0")))
    with pen.inside(field):
        _scott(pen, head_at=(108, 124), scale=4.7)


def _scott(pen: Pen, head_at: Point, scale: float) -> None:
    figure = Figure(SCOTT.build, POSE)
    paint(pen, SCOTT, POSE, head_at - vector(*mark(figure, figure.head)) * scale, scale)


def _badge(inset: float) -> Path:
    side, corner = SIZE - 2 * inset, 58 - inset
    return rounded(inset, inset, side, side, corner)
