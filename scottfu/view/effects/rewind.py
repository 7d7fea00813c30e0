"""What rewinding looks like: a worn tape running backward."""

import pygame

from scottfu.gfx.colors import CYAN, INK, PAPER
from scottfu.platform.desktop.window import HEIGHT, WIDTH
from scottfu.ui import styles
from scottfu.ui.text import write
from scottfu.view.hud.kit import draw_bar

_TINT = (150, 190, 255)
_TEARS = ((0, 26, 18), (290, 12, -12), (520, 40, 9))
"""Each band's start, height and sideways slip."""
_TEAR_SPEED = 9
_BAR = (WIDTH // 2 - 130, 262, 260, 20)


class RewindEffect:
    def __init__(self) -> None:
        self._tint: pygame.Surface | None = None

    def draw(self, canvas: pygame.Surface, tick: int, left: float, *, calm: bool) -> None:
        if self._tint is None:
            self._tint = canvas.copy()
            self._tint.fill(_TINT)
            for y in range(0, HEIGHT, 4):
                self._tint.fill([part * 3 // 4 for part in _TINT], (0, y, WIDTH, 2))
        for start, height, slip in () if calm else _TEARS:
            canvas.set_clip((0, (start - tick * _TEAR_SPEED) % HEIGHT, WIDTH, height))
            canvas.scroll(slip, 0)
        canvas.set_clip(None)
        canvas.blit(self._tint, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        word = write(canvas, "GIT REVERT", styles.HEADLINE, (WIDTH / 2 + 44, 216), "center")
        for x in (word.left - 96, word.left - 56):
            arrow = [(x, word.centery), (x + 40, word.centery - 26), (x + 40, word.centery + 26)]
            pygame.draw.polygon(canvas, PAPER, arrow)
            pygame.draw.polygon(canvas, INK, arrow, 5)
        draw_bar(canvas, pygame.Rect(_BAR), left, CYAN)
