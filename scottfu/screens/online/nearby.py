"""The list of games on this network, and both sides of asking to be let into one."""

from collections.abc import Callable, Sequence
from functools import partial

from scottfu.data.derived_modes import BOSS_RUSH, SURVIVAL
from scottfu.data.progress import Loadout
from scottfu.data.rules import TICKS_PER_SECOND, load_rules
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GREEN, PINK
from scottfu.gfx.geometry import WIDTH, Rect, index_at
from scottfu.input.actions import Action, Click, Input, Point, asks
from scottfu.language import N_, NP_, _, shown
from scottfu.net.network import Asking, Caller, Failure, NearbyGame, OpenRoom, Search
from scottfu.net.room_code import RoomCode
from scottfu.screens.dialogs import Dialog
from scottfu.screens.menu_art import draw_standing
from scottfu.screens.menus.survival import INPUT_DELAY_TICKS
from scottfu.screens.online import art
from scottfu.screens.online.visit import CUSTOM
from scottfu.screens.stack import Scene, Services
from scottfu.session.modes import STORY
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.showcase import MOONLIT, showcase
from scottfu.ui.text import write

MODE_TITLES = {
    STORY: N_("STORY"),
    SURVIVAL: N_("SURVIVAL"),
    BOSS_RUSH: N_("BOSS RUSH"),
    # Translators: a game in a level or a pack that a player has made.
    CUSTOM: N_("CUSTOM"),
}

_PICTURE, _GROUND = Rect(40, 130, 360, 524), 440
_PANEL = Rect(404, 130, 836, 524)
_FIRST_ROW, _ROW_PITCH, _ROWS_SHOWN = Rect(440, 152, 764, 90), 97, 5
_DOUBTS_AFTER_TICKS = 4 * TICKS_PER_SECOND
_NONE_YET = N_(
    "No games so far. One shows up when a friend on your network opens a room, "
    "unless a firewall hides it. You can always join with its code."
)
_FULL, _PLAYING, _WAITING = (
    NP_("a listed online room", "Full"),
    NP_("a listed online room", "Playing"),
    NP_("a listed online room", "In the lobby"),
)
_FIGURE_WIDTH = 150
_NUMBER, _NUMBER_HEIGHT = (280, 96), 116


class NearbyGames(Scene):
    """It broadcasts only while it is on top."""

    hints = (Hint(Action.CONFIRM, N_("Ask to join")), Hint(Action.BACK, N_("Back")))
    dozes_after = None

    def __init__(
        self, services: Services, search: Search, chosen: Callable[[NearbyGame], None]
    ) -> None:
        super().__init__(services)
        self.games: Sequence[NearbyGame] = ()
        self.failure: Failure | None = None
        self.selected = self._first = 0
        self._search, self._chosen = search, chosen

    def close(self) -> None:
        self._search.close()

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.leave()
        elif isinstance(event, Point | Click):
            if (row := index_at(self.areas, event.place)) is not None:
                self._select(self._first + row)
                if isinstance(event, Click):
                    self._choose()
        elif not self.games:
            return
        elif way := asks(event, Action.MENU_DOWN) - asks(event, Action.MENU_UP):
            self._select((self.selected + way) % len(self.games))
        elif asks(event, Action.CONFIRM):
            self._choose()

    def update(self) -> None:
        found, before = self._search.poll(), [each.address for each in self.games]
        self.failure, self.games = (found, ()) if isinstance(found, Failure) else (None, found)
        now = [each.address for each in self.games]
        if set(now) - set(before):
            self.audio.play("tip")
        # The cursor stays on its game as others come and go.
        kept = [now.index(each) for each in before[self.selected :][:1] if each in now]
        self.selected = kept[0] if kept else 0
        self._scroll()

    @property
    def areas(self) -> list[Rect]:
        rows = min(_ROWS_SHOWN, len(self.games) - self._first)
        return [_FIRST_ROW.move(0, row * _ROW_PITCH) for row in range(rows)]

    def draw(self, canvas: Canvas, blend: float) -> None:
        age, sheets = self.age + blend, self.sheet_cache
        self.draw_wallpaper(canvas)
        write(
            canvas, _("GAMES NEARBY"), styles.HEADLINE, (WIDTH / 2, 66), "center", width=WIDTH - 80
        )
        with showcase(canvas, _PICTURE, _GROUND - 24, MOONLIT):
            ground = (_PICTURE.centerx, _PICTURE.top + _GROUND)
            if not self.failure:
                art.draw_waves(canvas, (ground[0], ground[1] - 190), 200, age)
            draw_standing(canvas, sheets, sheets.clip("ada", "stand").looped(age), ground)
        # Translators: of games on this network.
        count = _("FOUND: {count}", count=len(self.games)) if self.games else _("LOOKING…")
        foot = _PICTURE.centerx, _PICTURE.bottom - 40
        write(canvas, count, styles.HEADING, foot, "center", width=_PICTURE.width - 60)
        plates.draw_plate(canvas, _PANEL, plates.GLASS)
        for index, area in enumerate(self.areas, self._first):
            self._draw_game(canvas, self.games[index], area, selected=index == self.selected)
        if not self.games:
            art.write_within(canvas, self._why_none(), styles.BODY, _PANEL.inflate(-180, -60))

    def _why_none(self) -> str:
        if self.failure:
            return f"{shown(self.failure.what)}\n{shown(self.failure.advice)}"
        waited = self.age > _DOUBTS_AFTER_TICKS
        return _NONE_YET if waited else _("Asking the computers on your network…")

    def _draw_game(self, canvas: Canvas, game: NearbyGame, area: Rect, *, selected: bool) -> None:
        plates.draw_plate(canvas, area, plates.POINTED_AT if selected else plates.DARK)
        left, right, listing = area.left + 116, area.right - 34, game.listing
        upper, lower, half = area.centery - 14, area.centery + 20, (right - left) // 2
        write(canvas, game.address.host, styles.NOTE, (left + 2, lower), width=half)
        # Translators: a listed game whose kind is not known.
        title = MODE_TITLES.get(listing.mode, _("A GAME")) if listing else _("ANOTHER VERSION")
        write(canvas, title, styles.LABEL, (left, upper), width=right - left - _FIGURE_WIDTH)
        if listing is None:
            version = right, area.centery
            write(canvas, game.version, styles.FIGURE, version, "midright", width=_FIGURE_WIDTH)
            return
        if listing.hero in load_rules(STORY).tuning.playable:
            middle = (area.left + 62, area.centery)
            art.draw_face(canvas, self.sheet_cache, Loadout(listing.hero), middle, 30)
        seats, is_full = f"{listing.players} / {listing.seats}", listing.players >= listing.seats
        style = styles.FIGURE._replace(color=PINK if is_full else GREEN)
        write(canvas, seats, style, (right, upper), "midright")
        state = _FULL if is_full else _PLAYING if listing.playing else _WAITING
        write(canvas, state, styles.NOTE, (right - 4, lower), "midright", width=half - 16)

    def _select(self, index: int) -> None:
        if index != self.selected:
            self.selected = index
            self._scroll()
            self.audio.play("menu_move")

    def _scroll(self) -> None:
        first = max(min(self._first, self.selected), self.selected - _ROWS_SHOWN + 1)
        self._first = max(0, min(first, len(self.games) - _ROWS_SHOWN))

    def _choose(self) -> None:
        self.audio.play("menu_confirm")
        self._chosen(self.games[self.selected])


class Knocking(Dialog):
    """Waits for a listed game's host to answer. It has left the stack when it says what he did."""

    content_height = _NUMBER_HEIGHT
    dozes_after = None

    def __init__(
        self, services: Services, asking: Asking, answered: Callable[[RoomCode | Failure], None]
    ) -> None:
        detail = N_("The host has been asked to let you in.\nBoth screens show the same number.")
        super().__init__(
            # Translators: a knock at the door of an online room.
            services,
            N_("KNOCK, KNOCK"),
            detail,
            [MenuButton(N_("CANCEL"), services.stack.pop)],
        )
        self.asking, self._answered = asking, answered

    def close(self) -> None:
        super().close()
        self.asking.close()

    def update(self) -> None:
        super().update()
        if answer := self.asking.poll():
            self.services.stack.pop()
            self._answered(answer)

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        _draw_number(canvas, area, self.asking.number or "····")


class CallerAtTheDoor(Dialog):
    """Asks the host about one caller. It comes unbidden, so the refusal starts selected."""

    content_height = _NUMBER_HEIGHT

    def __init__(self, services: Services, door: OpenRoom, caller: Caller) -> None:
        buttons = [
            MenuButton(N_("TURN AWAY"), partial(self._answer, let_in=False)),
            MenuButton(N_("LET IN"), partial(self._answer, let_in=True)),
        ]
        detail = N_(
            "Somebody on your network asks to join.\nIs this the number on your friend's screen?"
        )
        # Translators: what the host sees while the caller sees KNOCK, KNOCK, as in the joke.
        super().__init__(services, N_("WHO'S THERE?"), detail, buttons)
        self.caller, self._door = caller, door
        self.audio.play("alert")

    def handle(self, event: Input) -> None:
        if self.age >= INPUT_DELAY_TICKS:
            super().handle(event)

    def leave(self) -> None:
        self._answer(let_in=False)

    def update(self) -> None:
        super().update()
        if self.caller not in self._door.callers:
            self.services.stack.pop()

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        _draw_number(canvas, area, self.caller.number)

    def _answer(self, *, let_in: bool) -> None:
        self._door.answer(self.caller, let_in=let_in)
        self.services.stack.pop()


def _draw_number(canvas: Canvas, area: Rect, number: str) -> None:
    art.draw_ticket(canvas, Rect.at(area.center, _NUMBER, "center"), number, 64)
