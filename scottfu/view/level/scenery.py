"""Draws a setting's parallax layers behind and in front of the fighters."""

from itertools import takewhile

from scottfu.data.media.scenery import load_layout
from scottfu.gfx import garbage
from scottfu.gfx.backend import graphics
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import from_hex
from scottfu.view.level.parallax import VIEW, LayerStack, ParallaxLayer, assemble
from scottfu.view.level.tiles import load_tiled


class Scenery:
    """A setting fitted to a level. The same camera, rise and tick always give the same picture."""

    def __init__(self, name: str, length_px: int) -> None:
        garbage.collect()
        layout = load_layout(name)
        clips = dict(each for sheet in layout.sheets for each in load_tiled(sheet).items())
        pieces = {piece: assemble(parts, clips) for piece, parts in layout.pieces.items()}
        last_camera_x = max(0, length_px - VIEW.width)
        back, front = (
            [ParallaxLayer(layer, pieces, last_camera_x, layout.sky_climb) for layer in layers]
            for layers in (layout.back, layout.front)
        )
        # Rain and the like would spoil a kept picture on every frame, so they go over it.
        kept = len(back) - len(list(takewhile(lambda each: each.restless, back[:0:-1])))
        self._kept, self._over = LayerStack(back[:kept]), LayerStack(back[kept:])
        self._sky, self._front = back[0], LayerStack(front)
        self._backdrop = graphics().backdrop(from_hex(layout.zenith))
        self.surface = layout.surface
        garbage.collect()

    def draw_back(
        self,
        canvas: Canvas,
        camera_x: float,
        tick: float,
        rise: int = 0,
        jolt: tuple[int, int] = (0, 0),
    ) -> None:
        """Cover the whole canvas.

        `camera_x` is the left edge of the view within the level. `rise`, from 0 to `MAX_RISE`,
        is how far the camera has gone up, and so how far down the ground is drawn. `jolt` moves
        the whole picture, for a shake.
        """
        moved = self._kept.advance(camera_x, tick, rise)
        self._backdrop.draw(canvas, self._kept.images, self._sky.sunk(rise), jolt, scrolling=moved)
        self._over.advance(camera_x - jolt[0], tick, rise + jolt[1])
        self._over.draw(canvas)

    def draw_front(self, canvas: Canvas, camera_x: float, tick: float, rise: int = 0) -> None:
        self._front.advance(camera_x, tick, rise)
        self._front.draw(canvas)
