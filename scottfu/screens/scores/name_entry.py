"""The name entry screen for a new high score."""

from collections.abc import Callable
from functools import partial

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Device
from scottfu.language import N_, _, joined, later, ngettext, number
from scottfu.screens.menu_art import draw_standing
from scottfu.screens.party.scoreboard import shares_in
from scottfu.screens.stack import Services
from scottfu.screens.text_entry import DONE, ERASE, SPACE, TextEntry
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.world import World
from scottfu.storage.names import NAMELESS, finished_name, typed_name
from scottfu.storage.scores import Entry, Table
from scottfu.ui import styles
from scottfu.ui.seat_marks import seat_mark
from scottfu.ui.text import race_time, write, write_snugly
from scottfu.ui.text_field import TextField
from scottfu.view.fighters.costumes import costumes_in

_ROWS = (
    tuple("ABCDEFGHIJKLM"),
    tuple("NOPQRSTUVWXYZ"),
    tuple("0123456789.-!"),
    (SPACE, ERASE, DONE),
)
_FIRST_ROW = Rect(172, 356, 936, 66)
_FIELD = Rect(320, 226, 640, 86)
_NAME = Style(44, PAPER, ink=0)
_CHEERING = ((228, RIGHT), (1052, LEFT), (84, RIGHT), (1196, LEFT))
_GROUND, _WIDEST, _SUMMARY_WIDTH = 326, 1200, 740
_SHARES_PITCH, _SHARES_Y = 190, 642


class NameEntry(TextEntry):
    """Takes a name that is typed, or picked from an on-screen keyboard."""

    def __init__(
        self, services: Services, table: Table, place: int, world: World, done: Callable[[], None]
    ) -> None:
        entry, last_name = table.entries[place], services.data.scores.value.last_name
        offer = last_name if entry.name == NAMELESS else entry.name
        field = TextField(typed_name(offer), typed_name, services.controls.text_input)
        super().__init__(services, field, _ROWS, _FIRST_ROW)
        self._accepted = False
        self._entry_id, self._board = entry.id, table.board
        self._cheering = costumes_in(world)
        self._summary = joined(
            " ", later(partial(_feat_of, entry, place + 1)), N_("Who shall we say did it?")
        )
        self._shares = shares_in(world)
        self._done = done
        self.audio.music(None)
        self.audio.play("high_score")

    @property
    def name(self) -> str:
        return self.field.text

    def close(self) -> None:
        # Saving here keeps a typed name even if the window is closed. A suggested name that
        # was not accepted may be another player's.
        if self.field.offered and not self._accepted:
            return
        name, entry_id = finished_name(self.name), self._entry_id
        data = self.services.data
        for store in dict.fromkeys((data.scores_for(self._board.level), data.scores)):
            store.change(lambda scores: scores.with_name(entry_id, name))

    def accept(self) -> None:
        self.audio.play("menu_confirm")
        self._accepted = True
        self._done()

    def cancel(self) -> None:
        self.audio.play("menu_back")
        self._done()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_wallpaper(canvas)
        write(
            canvas, _("NEW HIGH SCORE!"), styles.HEADLINE, (WIDTH / 2, 96), "center", width=_WIDEST
        )
        write_snugly(
            canvas, self._summary, styles.BODY, (WIDTH / 2, 174), "center", width=_SUMMARY_WIDTH
        )
        at_keys = self.services.controls.device is Device.KEYBOARD
        invitation = _("Type your name") if at_keys else _("Pick your letters")
        self.field.draw(canvas, _FIELD, _NAME, self.age, invitation)
        for costume, (x, facing) in zip(self._cheering, _CHEERING, strict=False):
            cheer = costume.clip(self.sheet_cache, "cheer").looped(self.age + blend)
            draw_standing(canvas, self.sheet_cache, cheer, (x, _GROUND), facing)
        for place, (seat, __, points) in enumerate(self._shares):
            across = WIDTH / 2 + _SHARES_PITCH * (place - len(self._shares) / 2)
            canvas.draw(seat_mark(seat), (across + 30, _SHARES_Y), "center")
            write(canvas, number(points), styles.FIGURE, (across + 54, _SHARES_Y))
        self.draw_keys(canvas)


def _feat_of(entry: Entry, place: int) -> str:
    if not entry.splits:
        # Translators: {place} is the player's place in the top ten.
        return ngettext(
            "Number {place} with {count} point.",
            "Number {place} with {count} points.",
            entry.score,
            place=place,
        )
    # Translators: {place} is the player's place in the top ten, for beating so many bosses.
    return ngettext(
        "Number {place} with {count} boss in {time}.",
        "Number {place} with {count} bosses in {time}.",
        len(entry.splits),
        place=place,
        time=race_time(entry.splits[-1]),
    )
