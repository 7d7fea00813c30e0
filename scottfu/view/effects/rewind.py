"""The full-screen effect that is shown while the player rewinds."""

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, OffscreenLayer
from scottfu.gfx.colors import CYAN, INK, PAPER
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.language import _
from scottfu.ui import styles
from scottfu.ui.text import render_text
from scottfu.view.hud.bars import draw_bar

_TINT = (150, 190, 255)
_SCANLINE = (112, 142, 191)
_TEARS = ((0, 26, 18), (290, 12, -12), (520, 40, 9))
"""Each band's start, height and sideways slip."""
_TEAR_SPEED = 9
_BAR = Rect(WIDTH // 2 - 130, 262, 260, 20)


class RewindEffect:
    """A videotape look (tint, scanlines and tearing), with a bar for the rewind that is left."""

    def __init__(self) -> None:
        self._tint: OffscreenLayer | None = None

    def draw(self, canvas: Canvas, tick: int, left: float, *, calm: bool) -> None:
        if self._tint is None:
            self._tint = new_layer(canvas.size, opaque=True)
            self._tint.fill(_TINT)
            for y in range(0, HEIGHT, 4):
                self._tint.fill(_SCANLINE, (0, y, WIDTH, 2))
        for start, height, slip in () if calm else _TEARS:
            band = Rect(0, (start - tick * _TEAR_SPEED) % HEIGHT, WIDTH, height)
            with canvas.clipped(band):
                canvas.draw(canvas.snapshot(band), (slip, band.top))
        canvas.draw(self._tint, blend="multiply")
        # Translators: While time is rewound. It is a programmer's command, and may stay as it is.
        words = render_text(_("GIT REVERT"), styles.HEADLINE)
        word = Rect.at((WIDTH // 2 + 44, 216), words.size, "center")
        canvas.draw(words, word.topleft)
        for x in (word.left - 96, word.left - 56):
            arrow = [(x, word.centery), (x + 40, word.centery - 26), (x + 40, word.centery + 26)]
            canvas.polygon(PAPER, arrow)
            canvas.polygon(INK, arrow, 5)
        draw_bar(canvas, _BAR, left, CYAN)
