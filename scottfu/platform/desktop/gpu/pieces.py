"""Gathers the small textures of the HUD and the like on one, so that a run of them is one call."""

from pygame._sdl2.video import Renderer, Texture

from scottfu.gfx.geometry import RectLike
from scottfu.platform.desktop.gpu.blends import OVER, REPLACE
from scottfu.platform.desktop.gpu.packing import Packer
from scottfu.platform.desktop.gpu.textures import new_target

_SIZE = _WIDTH, _HEIGHT = 2048, 1024
_WIDEST, _TALLEST = _WIDTH // 2, _HEIGHT // 4


class PiecePage:
    """A target with copies of textures on it. When it is full, it starts afresh.

    The GPU makes the copies, so nothing is decoded again, and no texture in use is uploaded to.
    """

    size_in_bytes = 4 * _WIDTH * _HEIGHT

    def __init__(self, renderer: Renderer) -> None:
        self.texture = new_target(renderer, _SIZE)
        self.texture.blend_mode = OVER
        self.sources: dict[Texture | None, RectLike] = {}
        """Where each copy is. An image that changes gets a new texture, so none can be stale."""
        self.wanted: list[Texture] = []
        self._renderer = renderer
        self._packer = Packer(_SIZE)

    def ask_for(self, piece: Texture) -> None:
        if piece.width <= _WIDEST and piece.height <= _TALLEST and piece not in self.wanted:
            self.wanted.append(piece)

    def gather(self) -> None:
        """Copies what has been asked for. It leaves its own texture as the target."""
        renderer, wanted, self.wanted = self._renderer, self.wanted, []
        renderer.target = self.texture
        if not self.sources:
            self._packer, renderer.draw_color = Packer(_SIZE), (0, 0, 0, 0)
            renderer.clear()
        for piece in wanted:
            if not (corner := self._packer.place(size := (piece.width, piece.height))):
                self.sources.clear()
                return
            self.sources[piece], piece.blend_mode = (*corner, *size), REPLACE
            piece.draw(None, self.sources[piece])
            piece.blend_mode = OVER
