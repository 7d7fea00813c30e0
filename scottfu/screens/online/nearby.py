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
from scottfu.ui.text import shortened, write, write_centred

MODE_TITLES = {STORY: "STORY", SURVIVAL: "SURVIVAL", BOSS_RUSH: "BOSS RUSH", CUSTOM: "CUSTOM"}

_PICTURE, _GROUND = Rect(40, 130, 360, 524), 440
_PANEL = Rect(404, 130, 836, 524)
_FIRST_ROW, _ROW_PITCH, _ROWS_SHOWN = Rect(440, 152, 764, 90), 97, 5
_DOUBTS_AFTER_TICKS = 4 * TICKS_PER_SECOND
_NONE_YET = (
    "None so far. A game is listed once its host has opened a room on the same network, "
    "unless a firewall hides it. You can always join with its code."
)
_NUMBER, _NUMBER_HEIGHT = (280, 96), 116


class NearbyGames(Scene):
    """It broadcasts only while it is on top."""

    hints = (Hint(Action.CONFIRM, "Ask to join"), Hint(Action.BACK, "Back"))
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
        write(canvas, "GAMES NEARBY", styles.HEADLINE, (WIDTH / 2, 66), "center")
        with showcase(canvas, _PICTURE, _GROUND - 24, MOONLIT):
            ground = (_PICTURE.centerx, _PICTURE.top + _GROUND)
            if not self.failure:
                art.draw_waves(canvas, (ground[0], ground[1] - 190), 200, age)
            draw_standing(canvas, sheets, sheets.clip("ada", "stand").looped(age), ground)
        count = f"FOUND: {len(self.games)}" if self.games else "LOOKING…"
        write(canvas, count, styles.HEADING, (_PICTURE.centerx, _PICTURE.bottom - 40), "center")
        plates.draw_plate(canvas, _PANEL, plates.GLASS)
        for index, area in enumerate(self.areas, self._first):
            self._draw_game(canvas, self.games[index], area, selected=index == self.selected)
        words = _PANEL.inflate(-180, 0).move(0, 200)
        if self.failure:
            write_centred(canvas, f"{self.failure.what}\n{self.failure.advice}", styles.BODY, words)
        elif not self.games:
            waited = self.age > _DOUBTS_AFTER_TICKS
            write_centred(
                canvas,
                _NONE_YET if waited else "Asking the computers on your network…",
                styles.BODY,
                words,
            )

    def _draw_game(self, canvas: Canvas, game: NearbyGame, area: Rect, *, selected: bool) -> None:
        plates.draw_plate(canvas, area, plates.POINTED_AT if selected else plates.DARK)
        left, right, listing = area.left + 116, area.right - 34, game.listing
        address = shortened(game.address.host, styles.NOTE, area.width // 2)
        write(canvas, address, styles.NOTE, (left + 2, area.centery + 20))
        if listing is None:
            write(canvas, "ANOTHER VERSION", styles.LABEL, (left, area.centery - 14))
            write(canvas, game.version, styles.FIGURE, (right, area.centery), "midright")
            return
        if listing.hero in load_rules(STORY).tuning.playable:
            middle = (area.left + 62, area.centery)
            art.draw_face(canvas, self.sheet_cache, Loadout(listing.hero), middle, 30)
        write(
            canvas, MODE_TITLES.get(listing.mode, "A GAME"), styles.LABEL, (left, area.centery - 14)
        )
        seats, is_full = f"{listing.players} / {listing.seats}", listing.players >= listing.seats
        style = styles.FIGURE._replace(color=PINK if is_full else GREEN)
        write(canvas, seats, style, (right, area.centery - 14), "midright")
        state = "Full" if is_full else "Playing" if listing.playing else "In the lobby"
        write(canvas, state, styles.NOTE, (right - 4, area.centery + 20), "midright")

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
        detail = "The host has been asked to let you in.\nHis screen shows the same number."
        super().__init__(
            services, "KNOCK, KNOCK", detail, [MenuButton("CANCEL", services.stack.pop)]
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
            MenuButton("TURN AWAY", partial(self._answer, let_in=False)),
            MenuButton("LET IN", partial(self._answer, let_in=True)),
        ]
        detail = (
            "Somebody on your network asks to join.\nIs this the number on your friend's screen?"
        )
        super().__init__(services, "WHO'S THERE?", detail, buttons)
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
