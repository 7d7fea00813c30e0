"""Draws the things of the level in the editor's viewport, at any zoom."""

from collections.abc import Container, Hashable, Iterable, Mapping

from scottfu.data.reader.problems import Place
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.places import START, at
from scottfu.editor.ui.crop import Crop
from scottfu.editor.ui.dots import COLORS, dot
from scottfu.editor.ui.painter import BEHIND_TERRAIN, LevelPainter
from scottfu.editor.ui.viewport import AREA, SCALE, Viewport
from scottfu.gfx.canvas import UNCHANGED, Canvas, Zoom
from scottfu.gfx.colors import GOLD, INK, MAUVE, PAPER, RED
from scottfu.gfx.geometry import HEIGHT, WIDTH
from scottfu.view.viewport import GROUND, PIXELS_PER_UNIT, WorldViewport

_LEAST_SPRITE_ZOOM = 0.25
_DOT, _DOT_LIFT = 4, 14
_NEW_A_FRAME, _COST_OF_LOADING = 6, 3
"""A picture takes time to scale, and more to load. Those past the allowance wait as dots."""
_PLAIN = {"pit": INK, "platform": PAPER, "wall": MAUVE, "door": RED}
_PIT_DEPTH, _PLANK = 30, 3


class LevelPicture:
    """Each drawing is scaled by itself, from its own pixels, so that it is sharp."""

    def __init__(self, painter: LevelPainter) -> None:
        self._painter = painter
        self._loaded: set[Hashable] = set()
        self._scaled: set[Hashable] = set()
        self._allowance = 0

    @property
    def revision(self) -> int:
        """It rises for as long as dots are giving way to pictures."""
        return len(self._scaled)

    def draw(
        self,
        canvas: Canvas,
        view: Viewport,
        layout: Layout,
        crop: Crop,
        chosen: Mapping[str, Container[int]],
        tick: float,
    ) -> None:
        """What is `chosen`, by part, is gold where it is only a dot or a shape."""
        self._allowance = _NEW_A_FRAME
        tick *= view.zoom >= 1 and not crop.is_busy
        dotted = {part: list(indexes) for part, indexes in crop.dotted.items()}
        ready = []
        for place in crop.pictured:
            if self._is_ready(layout, place, view):
                ready.append(place)
            else:
                dotted[str(place[0])].append(int(place[1]))
        terrain = [n for n in crop.terrain if self._is_ready(layout, ("terrain", n), view)]
        plain = [*crop.plain_terrain, *set(crop.terrain).difference(terrain)]
        behind = sum(each[0] in BEHIND_TERRAIN for each in ready)
        self._draw_sprites(canvas, view, layout, ready[:behind], tick)
        _draw_shapes(canvas, view, layout, plain, chosen.get("terrain", ()))
        self._draw_terrain(canvas, view, layout, terrain, tick)
        _draw_dots(canvas, view, layout, dotted, chosen)
        self._draw_sprites(canvas, view, layout, [*ready[behind:], START], tick)

    def _is_ready(self, layout: Layout, place: Place, view: Viewport) -> bool:
        kind = place[0], getattr(at(layout.level, place), "kind", "")
        if (key := (kind, _sprite_scale(view))) not in self._scaled and self._allowance > 0:
            self._allowance -= 1 if kind in self._loaded else _COST_OF_LOADING
            self._loaded.add(kind)
            self._scaled.add(key)
        return key in self._scaled

    def _draw_sprites(
        self, canvas: Canvas, view: Viewport, layout: Layout, places: list[Place], tick: float
    ) -> None:
        scale, shown = _sprite_scale(view), AREA.inflate(2 * WIDTH, 2 * HEIGHT)
        plain = UNCHANGED._replace(scale=scale)
        mirrored = plain._replace(mirrored=True)
        for place in places:
            for drawing, (x, y) in self._painter.sprites_of(layout, place, tick):
                spot = view.on_screen(x / PIXELS_PER_UNIT, (GROUND - y) / PIXELS_PER_UNIT)
                if shown.contains(spot):
                    transform = mirrored if drawing.transform else plain
                    canvas.draw(drawing.image, spot, drawing.origin, transform)

    def _draw_terrain(
        self, canvas: Canvas, view: Viewport, layout: Layout, indexes: list[int], tick: float
    ) -> None:
        if not indexes:
            return
        factor = view.zoom * SCALE / PIXELS_PER_UNIT
        rise = round(view.on_screen(0, 0)[1] / factor) - GROUND
        size = round(WIDTH / factor), round(HEIGHT / factor)
        viewport = WorldViewport(canvas, view.left * PIXELS_PER_UNIT, rise, size=size)
        # A back end keeps nothing that it scales for a zoom that it sees for the first time.
        with canvas.zoomed(Zoom(factor)):
            pass
        with canvas.zoomed(Zoom(factor)):
            self._painter.paint_terrain(viewport, layout, indexes, tick)


def _sprite_scale(view: Viewport) -> float:
    zoom = max(view.zoom, min(_LEAST_SPRITE_ZOOM, view.zoom_up))
    return zoom * SCALE / PIXELS_PER_UNIT


def _draw_shapes(
    canvas: Canvas, view: Viewport, layout: Layout, indexes: Iterable[int], chosen: Container[int]
) -> None:
    kinds, pieces, spans = layout.rules.things.terrain, layout.level.terrain, layout.footing.spans
    across, up, ground = SCALE * view.zoom, SCALE * view.zoom_up, view.on_screen(0, 0)[1]
    first, last, shapes = view.left, view.left + view.width, set()
    for index in indexes:
        piece, (left, right) = pieces[index], spans[index]
        kind, left = kinds[piece.kind], max(left, first)
        height = int((kind.height or piece.height or 0) * up)
        x, width = int((left - first) * across), int((min(right, last) - left) * across)
        shapes.add((-height, index in chosen, kind.shape, x, max(2, width)))
    for top, gold, shape, x, width in sorted(shapes):
        depth = _PLANK if shape == "platform" else -top or int(_PIT_DEPTH * up)
        canvas.fill(GOLD if gold else _PLAIN[shape], (AREA.left + x, ground + top, width, depth))


def _draw_dots(
    canvas: Canvas,
    view: Viewport,
    layout: Layout,
    dotted: Mapping[str, list[int]],
    chosen: Mapping[str, Container[int]],
) -> None:
    """On a grid, with one to a cell."""
    pitch = 2 * _DOT - 2
    across, up = (pitch * each for each in view.lens)
    cells = {}
    for part, color in COLORS.items():
        things, gold = getattr(layout.level, part), chosen.get(part, ())
        images = dot(color, _DOT), dot(GOLD, _DOT + 1)
        for n in dotted[part]:
            cells[things[n].x // across, getattr(things[n], "y", 0) // up] = images[n in gold]
    left = AREA.left - view.left / view.lens.across - _DOT + pitch / 2
    foot = view.on_screen(0, _DOT_LIFT)[1] - _DOT
    canvas.draw_all(
        [(e, (int(left + x * pitch), int(foot - y * pitch))) for (x, y), e in cells.items()]
    )
