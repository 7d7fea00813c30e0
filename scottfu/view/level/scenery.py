"""Draws a setting's parallax layers behind and in front of the fighters."""

from itertools import takewhile

from scottfu.data.media.lent import lent
from scottfu.data.media.scenery import PHOTO_CLIP, PhotoScenery, load_layout
from scottfu.gfx import garbage
from scottfu.gfx.backend import graphics
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import from_hex
from scottfu.gfx.sheets import Clip, Drawing
from scottfu.gfx.steps import Steps, finish, in_turn
from scottfu.view.level.parallax import VIEW, LayerStack, ParallaxLayer, assemble
from scottfu.view.level.tiles import load_tiled

SceneryClips = dict[str, list[Clip]]


class Scenery:
    """A setting fitted to a level. The same camera, rise and tick always give the same picture."""

    def __init__(self, name: str, length_px: int, clips: SceneryClips | None = None) -> None:
        """Without `clips`, it loads them now."""
        layout = load_layout(name)
        clips = clips or finish(_load_clips(name))
        pieces = {piece: assemble(parts, clips) for piece, parts in layout.pieces.items()}
        last_camera_x = max(0, length_px - VIEW.width)
        back, front = (
            [ParallaxLayer(layer, pieces, last_camera_x, layout.sky_climb) for layer in layers]
            for layers in (layout.back, layout.front)
        )
        floor = [
            built
            for built, each in zip(back, layout.back, strict=True)
            if each.name == layout.floor
        ]
        back, self._floor = [each for each in back if each not in floor], LayerStack(floor)
        # Rain and the like would spoil a kept picture on every frame, so they go over it.
        kept = len(back) - len(list(takewhile(lambda each: each.restless, back[:0:-1])))
        self._kept, self._over = LayerStack(back[:kept]), LayerStack(back[kept:])
        self._sky, self._front = back[0], LayerStack(front)
        self._backdrop = graphics().backdrop(from_hex(layout.zenith))
        self.surface = layout.surface
        self._made_by = graphics()
        garbage.collect()

    @property
    def is_stale(self) -> bool:
        """Whether it was made for another back end. It can be drawn, but slowly or softly."""
        return self._made_by is not graphics()

    def draw_back(
        self,
        canvas: Canvas,
        camera_x: float,
        tick: float,
        rise: int = 0,
        shake: tuple[int, int] = (0, 0),
        *,
        floor: bool = True,
        weather: bool = True,
    ) -> None:
        """Cover the whole canvas.

        `camera_x` is the left edge of the view within the level. `rise`, from 0 to `MAX_RISE`,
        is how far the camera has gone up, and so how far down the ground is drawn. `shake` moves
        the whole picture, for a shake. In a setting with a `drop`, it goes as far below 0.
        Without `floor`, the layout's is left for `draw_floor`.
        """
        if not self._backdrop.keeps_the_picture:
            # Moving the camera instead bares no edge.
            camera_x, rise, shake = camera_x - shake[0], rise + shake[1], (0, 0)
        moved = self._kept.advance(camera_x, tick, rise)
        self._over.advance(camera_x - shake[0], tick, rise + shake[1])
        with canvas.as_one_picture():
            sky_height = max(0, self._sky.sunk(rise))
            kept = self._kept.images(weather=weather)
            self._backdrop.draw(canvas, kept, sky_height, shake, scrolling=moved)
            self._over.draw(canvas, weather=weather)
        if floor:
            self.draw_floor(canvas, camera_x - shake[0], tick, rise + shake[1])

    def draw_floor(self, canvas: Canvas, camera_x: float, tick: float, rise: int) -> None:
        self._floor.advance(camera_x, tick, rise)
        self._floor.draw(canvas)

    def draw_front(self, canvas: Canvas, camera_x: float, tick: float, rise: int = 0) -> None:
        self._front.advance(camera_x, tick, rise)
        self._front.draw(canvas)


class SceneryCache:
    """The sceneries used most recently, so that playing again needs no loading."""

    def __init__(self, size: int = 1) -> None:
        self._size = size
        self._kept: dict[tuple[str, int], Scenery] = {}

    def get(self, name: str, length_px: int) -> Scenery:
        """Loads it now if it is missing."""
        return finish(self.load(name, length_px))

    def load(self, name: str, length_px: int) -> Steps[Scenery]:
        kept, key = self._kept, (name, length_px)
        if key in kept and kept[key].is_stale:
            del kept[key]
        if key not in kept:
            # The oldest goes first, so that no more than `size` are ever in memory.
            if len(kept) >= self._size:
                del kept[next(iter(kept))]
            kept[key] = Scenery(name, length_px, (yield from _load_clips(name)))
        kept[key] = kept.pop(key)
        return kept[key]

    def lengths_of(self, name: str) -> list[int]:
        """The lengths at which a setting is held."""
        return [length for each, length in self._kept if each == name]

    def clear(self) -> None:
        self._kept.clear()


def _load_clips(name: str) -> Steps[SceneryClips]:
    graphics().let_go()
    garbage.collect()
    sheets = yield from in_turn([load_tiled(sheet) for sheet in load_layout(name).sheets])
    if backdrop := lent(name, PhotoScenery):
        drawing = Drawing(graphics().photo(backdrop.photo, backdrop.size), (0, 0), {})
        graphics().prepare(drawing.image, compact=False)
        sheets.append({PHOTO_CLIP: [Clip((drawing,), 0, 0)]})
    return {title: clips for sheet in sheets for title, clips in sheet.items()}
