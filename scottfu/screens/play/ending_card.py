"""The title card of an ending, with clues to the others and the names of those seen before."""

from collections.abc import Callable

from scottfu.data.media.comics import Ending, load_comics
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import DUSK, INK, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.language import _, from_data
from scottfu.screens.play.closing_card import ClosingCard
from scottfu.screens.roster import Roster
from scottfu.screens.stack import Services
from scottfu.ui import plates, styles
from scottfu.ui.easing import overshoot
from scottfu.ui.text import fit_block, fit_line, width_of, write, write_centred
from scottfu.ui.text_size import text_is_larger

_ARRIVAL_TICKS, _STAGGER_TICKS = 20, 6
_PICTURE = Rect(48, 178, 816, 459)
_BORDERS = ((INK, 12), (PAPER, 9), (INK, 3))
_CLUES = Rect(900, 166, 350, 484)
_CLUE_GAP, _WIDEST_CHEER = 16, 260
_ROWS, _LARGER_ROWS = (32, 94, 140), (28, 76, 110)
"""Down a clue's card: its number, its title and its clue."""
_LARGER_CLUE = Style(22, PAPER, "reading", ink=0)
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
        title = from_data(self.ending.title).upper()
        write(canvas, title, styles.HEADLINE, (WIDTH / 2, 106), "center", width=WIDTH - 80)
        self._draw_earned(canvas, _PICTURE.move(round(-WIDTH * _still_to_come(age)), 0))
        others = [each for each in self._endings if each is not self.ending]
        for place, ending in enumerate(others):
            pitch = (_CLUES.height + _CLUE_GAP) // len(others)
            slide = round(WIDTH / 2 * _still_to_come(age - (place + 1) * _STAGGER_TICKS))
            card = _CLUES.with_height(pitch - _CLUE_GAP).move(slide, place * pitch)
            self._draw_clue(canvas, ending, card)

    def _number(self, ending: Ending) -> str:
        endings = self._endings
        return _(
            "ENDING {ending} OF {endings}", ending=endings.index(ending) + 1, endings=len(endings)
        )

    def _draw_earned(self, canvas: Canvas, frame: Rect) -> None:
        for color, width in _BORDERS:
            canvas.rect(color, frame.inflate(2 * width, 2 * width), radius=width)
        canvas.draw(self._picture, frame.topleft)
        # Translators: Before what had to be done to earn this ending.
        cheer = fit_line(_("YOU DID IT!"), styles.LABEL, _WIDEST_CHEER)
        tag = Rect(frame.left - 20, frame.bottom - 14, max(210, width_of(*cheer) + 44), 56)
        clue = fit_block(from_data(self.ending.clue), _EARNED, (frame.right - tag.right - 50, 0))
        width, height = clue.size[0] + 64, max(48, clue.size[1] + 12)
        caption = Rect(tag.right - 14, tag.bottom - 4 - height, width, height)
        plates.draw_plate(canvas, caption, plates.CAPTION)
        clue.draw(canvas, caption.move(0, (height - clue.size[1]) // 2))
        plates.draw_plate(canvas, tag, plates.HOT)
        write(canvas, *cheer, tag.center, "center")

    def _draw_clue(self, canvas: Canvas, ending: Ending, card: Rect) -> None:
        plates.draw_plate(canvas, card, plates.GLASS)
        x, room = card.centerx, card.width - 46
        heading_y, title_y, clue_y = _LARGER_ROWS if text_is_larger() else _ROWS
        place = x, card.top + heading_y
        write(canvas, self._number(ending), styles.SMALL_LABEL, place, "center", width=room)
        seen = self.services.data.career.value.has(f"seen/{ending.panels[-1].picture}")
        title, style = (
            (from_data(ending.title).upper(), styles.HEADING) if seen else ("?", _UNKNOWN)
        )
        write(canvas, title, style, (x, card.top + title_y), "center", width=room)
        words = Rect(card.left + 20, card.top + clue_y, room, card.height - clue_y - 6)
        write_centred(
            canvas, from_data(ending.clue), _LARGER_CLUE if text_is_larger() else styles.BODY, words
        )


def _still_to_come(age: float) -> float:
    return 1 - overshoot(age / _ARRIVAL_TICKS)
