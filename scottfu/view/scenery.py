"""Draws a setting's parallax layers behind and in front of the fighters."""

from itertools import takewhile

import pygame

from scottfu.content.scenery import load_layout
from scottfu.desktop import garbage
from scottfu.ui.sheets import Sheet, load_sheet
from scottfu.view.collage import Collage
from scottfu.view.parallax import VIEW, Scroller, assemble


class Scenery:
    """A setting fitted to a level. The same camera, rise and tick always give the same picture."""

    def __init__(self, name: str, length_px: int) -> None:
        garbage.collect()
        layout = load_layout(name)
        clips: Sheet = {}
        for sheet in layout.sheets:
            clips |= load_sheet(sheet.name, run_length=sheet.run_length)
        pieces = {piece: assemble(parts, clips) for piece, parts in layout.pieces.items()}
        last_camera_x = max(0, length_px - VIEW.width)
        back, self._front = (
            [Scroller(layer, pieces, last_camera_x, layout.sky_climb) for layer in layers]
            for layers in (layout.back, layout.front)
        )
        # Rain and the like would spoil a kept picture on every frame, so they go over it.
        kept = len(back) - len(list(takewhile(lambda each: each.restless, back[:0:-1])))
        self._kept, self._over = back[:kept], back[kept:]
        self._collage = Collage(VIEW.size, pygame.Color(layout.zenith))
        self._seen_from: tuple[float, int] | None = None
        self.surface = layout.surface
        garbage.collect()

    def draw_back(
        self,
        canvas: pygame.Surface,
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
        panning, self._seen_from = self._seen_from != (camera_x, rise), (camera_x, rise)
        layers = [scroller.stamps(camera_x, tick, rise) for scroller in self._kept]
        self._collage.draw(canvas, layers, self._kept[0].sunk(rise), jolt, panning=panning)
        for scroller in self._over:
            canvas.blits(scroller.stamps(camera_x - jolt[0], tick, rise + jolt[1]), False)

    def draw_front(
        self, canvas: pygame.Surface, camera_x: float, tick: float, rise: int = 0
    ) -> None:
        for scroller in self._front:
            canvas.blits(scroller.stamps(camera_x, tick, rise), False)
