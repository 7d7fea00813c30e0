"""Speech bubbles: a few words in an inked balloon, with a tail that points to the speaker."""

from functools import lru_cache

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import INK, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect, Vec
from scottfu.ui.text import Block, fit_block
from scottfu.ui.text_size import grown

_WORDS = Style(21, INK, "reading", ink=0)
_WIDEST, _MOST_LINES, _WIDEST_OF_LONG = 330, 4, 480
_PADDING = (18, 9)
_INK_WIDTH, _CORNER = 4, 18
_TAIL = (26, 24)
_OVERSAMPLE = 2
_MARGIN, _UNDER_THE_HUD = 10, 96


def bubble_area(words: str, tip: Vec) -> Rect:
    """Its tail is at `tip`, unless that would put any of it off screen."""
    (width, height), (x, y) = _balloon(words).size, tip
    left = max(_MARGIN, min(WIDTH - _MARGIN - width, round(x) - width // 2))
    return Rect(left, max(_UNDER_THE_HUD, round(y) - _TAIL[1] - height), width, height)


def draw_bubble(canvas: Canvas, words: str, tip: Vec, alpha: int = 255) -> None:
    area = bubble_area(words, tip)
    inset = _CORNER + _TAIL[0] // 2
    root = max(area.left + inset, min(area.right - inset, tip[0]))
    canvas.draw(_balloon(words), area.topleft, alpha=alpha)
    canvas.draw(_tail(), (root, area.bottom - _INK_WIDTH - 1), "midtop", alpha=alpha)


def _balloon(words: str) -> Image:
    block = fit_block(words, _WORDS, (grown(_WIDEST), 0))
    if len(block.lines) > _MOST_LINES:
        block = fit_block(words, _WORDS, (grown(_WIDEST_OF_LONG), 0))
    return _balloon_round(block)


@lru_cache(maxsize=8)
def _balloon_round(block: Block) -> Image:
    width, height = block.size
    size = max(2 * (_CORNER + _TAIL[0]), width + 2 * _PADDING[0]), height + 2 * _PADDING[1]
    large = new_layer((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE))
    area, ink = Rect.at((0, 0), large.size), _INK_WIDTH * _OVERSAMPLE
    large.fill((*INK, 0))
    large.rect(INK, area, radius=_CORNER * _OVERSAMPLE)
    large.rect(PAPER, area.inflate(-2 * ink, -2 * ink), radius=_CORNER * _OVERSAMPLE - ink)
    balloon = new_layer(size)
    balloon.draw(large.resized(size))
    block.draw(balloon, Rect(0, _PADDING[1], *size))
    return balloon


@lru_cache(maxsize=1)
def _tail() -> Image:
    width, height, ink = (each * _OVERSAMPLE for each in (*_TAIL, _INK_WIDTH))
    large = new_layer((width, height))
    large.fill((*INK, 0))
    large.polygon(INK, [(0, 2), (width, 2), (width / 2, height)])
    large.polygon(PAPER, [(ink, 0), (width - ink, 0), (width / 2, height - 2 * ink)])
    return large.resized(_TAIL)
