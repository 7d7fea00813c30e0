"""The title card of an ending, with clues to the others."""

from collections.abc import Callable

from scottfu.data.media.comics import Ending, load_comics
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import INK, MAUVE
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Action, Click, Input, asks
from scottfu.screens.roster import Roster
from scottfu.screens.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.easing import overshoot
from scottfu.ui.hint_bar import Hint
from scottfu.ui.text import write, write_centred

_TICKS_SHOWN = 12 * TICKS_PER_SECOND
_ARRIVAL_TICKS, _STAGGER_TICKS = 20, 6
_CARD, _PITCH = Rect(0, 250, 388, 370), 404
_PICTURE_SIZE = (320, 180)
_UNKNOWN = Style(130, MAUVE, ink=0)


class EndingCard(Scene):
    """Says which of the endings this was."""

    dozes_after = None
    hints = (Hint(Action.CONFIRM, "Next"),)

    def __init__(
        self, services: Services, ending: Ending, roster: Roster, done: Callable[[], None]
    ) -> None:
        super().__init__(services)
        self.ending = ending
        self._endings = load_comics().endings
        last_panel = roster.picture(self.sheet_cache, ending.panels[-1].picture)
        self._picture = last_panel.resized(_PICTURE_SIZE)
        self._done = done

    def resume(self) -> None:
        self.audio.music("ending")

    def handle(self, event: Input) -> None:
        if asks(event, Action.CONFIRM) or asks(event, Action.BACK) or isinstance(event, Click):
            self.audio.play("page")
            self._done()

    def update(self) -> None:
        if self.age >= _TICKS_SHOWN:
            self._done()

    def draw(self, canvas: Canvas, blend: float) -> None:
        age, count = self.age + blend, len(self._endings)
        canvas.draw(self.sheet_cache.picture("backdrop"))
        which = f"ENDING {self._endings.index(self.ending) + 1} OF {count}"
        write(canvas, which, styles.HEADING, (WIDTH / 2, 84), "center")
        write(canvas, self.ending.title.upper(), styles.HEADLINE, (WIDTH / 2, 156), "center")
        left = (WIDTH - _PITCH * (count - 1) - _CARD.width) // 2
        for index, ending in enumerate(self._endings):
            drop = 500 * (1 - overshoot((age - index * _STAGGER_TICKS) / _ARRIVAL_TICKS))
            self._draw_ending(canvas, ending, _CARD.move(left + index * _PITCH, round(drop)))

    def _draw_ending(self, canvas: Canvas, ending: Ending, card: Rect) -> None:
        earned = ending is self.ending
        plates.draw_plate(canvas, card, plates.POINTED_AT if earned else plates.GLASS)
        frame = Rect.at((card.centerx, card.top + 30), _PICTURE_SIZE, "midtop")
        canvas.rect(INK, frame.inflate(8, 8), radius=4)
        if earned:
            canvas.draw(self._picture, frame.topleft)
        else:
            write(canvas, "?", _UNKNOWN, frame.center, "center")
        label, style = (
            ("YOU DID IT!", styles.FIGURE) if earned else ("OR TRY THIS", styles.SMALL_LABEL)
        )
        write(canvas, label, style, (card.centerx, frame.bottom + 34), "center")
        words = Rect(frame.left, frame.bottom + 58, frame.width, 0)
        write_centred(canvas, ending.clue, styles.BODY, words)
