"""The title card of an ending, with clues to the others and the names of those seen before."""

from collections.abc import Callable

from scottfu.data.media.comics import Ending, load_comics
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import DUSK, INK, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.screens.play.closing_card import ClosingCard
from scottfu.screens.roster import Roster
from scottfu.screens.stack import Services
from scottfu.ui import plates, styles
from scottfu.ui.easing import overshoot
from scottfu.ui.text import width_of, write, write_centred

_ARRIVAL_TICKS, _STAGGER_TICKS = 20, 6
_PICTURE = Rect(48, 178, 816, 459)
_BORDERS = ((INK, 12), (PAPER, 9), (INK, 3))
_CLUES = Rect(900, 166, 350, 484)
_CLUE_GAP = 16
_EARNED = Style(23, INK, "reading", ink=0)
_UNKNOWN = Style(76, DUSK, ink=3)


class EndingCard(ClosingCard):
    """Says which of the endings this was."""

    def __init__(
        self, services: Services, ending: Ending, roster: Roster, done: Callable[[], None]
    ) -> None:
        super().__init__(services, done)
        self.ending = ending
        self._endings = load_comics().endings
        last_panel = roster.picture(self.sheet_cache, ending.panels[-1].picture)
        self._picture = last_panel.resized(_PICTURE.size)

    def draw(self, canvas: Canvas, blend: float) -> None:
        age = self.age + blend
        self.draw_wallpaper(canvas)
        write(canvas, self._number(self.ending), styles.HEADING, (WIDTH / 2, 46), "center")
        write(canvas, self.ending.title.upper(), styles.HEADLINE, (WIDTH / 2, 106), "center")
        self._draw_earned(canvas, _PICTURE.move(round(-WIDTH * _still_to_come(age)), 0))
        others = [each for each in self._endings if each is not self.ending]
        for place, ending in enumerate(others):
            pitch = (_CLUES.height + _CLUE_GAP) // len(others)
            slide = round(WIDTH / 2 * _still_to_come(age - (place + 1) * _STAGGER_TICKS))
            card = _CLUES.with_height(pitch - _CLUE_GAP).move(slide, place * pitch)
            self._draw_clue(canvas, ending, card)

    def _number(self, ending: Ending) -> str:
        return f"ENDING {self._endings.index(ending) + 1} OF {len(self._endings)}"

    def _draw_earned(self, canvas: Canvas, frame: Rect) -> None:
        for color, width in _BORDERS:
            canvas.rect(color, frame.inflate(2 * width, 2 * width), radius=width)
        canvas.draw(self._picture, frame.topleft)
        tag = Rect(frame.left - 20, frame.bottom - 14, 210, 56)
        caption = Rect(tag.right - 14, tag.top + 4, width_of(self.ending.clue, _EARNED) + 64, 48)
        plates.draw_plate(canvas, caption, plates.CAPTION)
        write(canvas, self.ending.clue, _EARNED, caption.center, "center")
        plates.draw_plate(canvas, tag, plates.HOT)
        write(canvas, "YOU DID IT!", styles.LABEL, tag.center, "center")

    def _draw_clue(self, canvas: Canvas, ending: Ending, card: Rect) -> None:
        plates.draw_plate(canvas, card, plates.GLASS)
        write(
            canvas,
            self._number(ending),
            styles.SMALL_LABEL,
            (card.centerx, card.top + 32),
            "center",
        )
        seen = self.services.data.career.value.has(f"seen/{ending.panels[-1].picture}")
        title, style = (ending.title.upper(), styles.HEADING) if seen else ("?", _UNKNOWN)
        write(canvas, title, style, (card.centerx, card.top + 94), "center")
        words = Rect(card.left + 22, card.top + 140, card.width - 50, 0)
        write_centred(canvas, ending.clue, styles.BODY, words)


def _still_to_come(age: float) -> float:
    return 1 - overshoot(age / _ARRIVAL_TICKS)
