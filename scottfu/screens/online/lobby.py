"""The room's own screen, before a game and from the pause menu, and the dialogs that it opens."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, INK, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect, index_at
from scottfu.input.actions import Action, Click, Input, Point, asks
from scottfu.language import N_, shown
from scottfu.net.network import Failure, OpenRoom, Way
from scottfu.net.protocol.messages import Member, Part, RoomPhase, StockPhrase
from scottfu.net.protocol.packets import MOST_SEATS
from scottfu.screens.dialogs import Dialog
from scottfu.screens.footnote import room_beside_hints
from scottfu.screens.online import art, room_cards
from scottfu.screens.online.nearby import CallerAtTheDoor
from scottfu.screens.online.visit import Visit
from scottfu.screens.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.bubbles import bubble_area, draw_bubble
from scottfu.ui.grid import Grid
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import ROW_GAP, MenuButton
from scottfu.ui.text import fit_line, shortened, width_of, write
from scottfu.ui.text_size import grown, text_is_larger

_GAME, _CODE = Rect(28, 14, 604, 114), Rect(640, 14, 612, 114)
_CARDS = [Rect(28 + 308 * seat, 140, 300, 400) for seat in range(MOST_SEATS)]
_BUTTON, _BUTTONS_TOP = (190, 56), 566
_NOTE = Style(21, INK, "reading", ink=0)
_NOTE_LEFT, _NOTE_BESIDE, _NOTE_OVER, _NOTE_PADDING = 24, 666, 628, 56
_BUBBLE_TIP = 92
_PHRASE_COLUMNS, _PHRASE_HEIGHT, _PHRASE_PADDING = 2, 58, 48
_WAY_HEIGHT, _LARGER_WAY_HEIGHT, _TICKET_HEIGHT = 78, 102, 92
_WAYS_WIDTH, _WAY_LABEL_WIDTH = 938, 130
_WAY_LABEL, _WAY_TEXT = Style(20, GOLD, ink=2), Style(18, PAPER, "reading", ink=0)


class SeatAction(NamedTuple):
    """What choosing a seat's card does."""

    hint: str
    run: Callable[[], None]


class LobbyControls(NamedTuple):
    """What the lobby offers, which changes with the room."""

    buttons: Callable[[], Sequence[MenuButton]]
    """Always as many."""
    on_seat: Callable[[int], SeatAction | None]
    back: SeatAction


class Lobby(Scene):
    """A card for each seat, over a row of buttons. Up and down go between the two."""

    dozes_after = None

    def __init__(self, services: Services, visit: Visit, controls: LobbyControls) -> None:
        super().__init__(services)
        self.visit, self._controls = visit, controls
        self.seat: int | None = None
        """Whose card has the focus, if the buttons do not."""
        buttons = controls.buttons()
        left = (WIDTH - len(buttons) * (_BUTTON[0] + ROW_GAP) + ROW_GAP) // 2 + 10
        self.menu = self.make_menu(buttons, Rect.at((left, _BUTTONS_TOP), _BUTTON), across=True)
        self._changed: dict[int, tuple[object, int]] = {}
        """By seat, what its card shows and since what age."""

    @property
    def sitters(self) -> dict[int, Member]:
        return {seat: each for each in self.visit.room.members for seat in each.picks}

    @property
    # Translators: one line at the foot of the online lobby, of 75 letters at most.
    def note(self) -> str:
        room, me, own = self.visit.room, self.visit.room.me, self.visit.own_seats.heroes
        if room.is_out_of_touch or me is None:
            return N_("Waiting to hear from the host…")
        if room.lacking:
            # Translators: of a level or a pack, whose file is dropped there with the mouse.
            return N_("Ask the host for it, and drop it on this window.")
        if room.match:
            if seconds := room.state and room.state.seconds_left:
                # Translators: "s" is seconds.
                return N_("The others play on in {time} s.", time=seconds)
            return N_("Friends can join between fights.")
        captive = room.proposal and room.proposal.start.captive
        if captive in {e.hero for e in own.values()} - {e.hero for e in me.heroes.values()}:
            return N_("Dr. X has captured your hero, so you play another.")
        if room.phase is not RoomPhase.LOBBY:
            return (
                N_("You join at the next stage.")
                if me.ready
                else N_("A game is on. Join in when you are ready.")
            )
        if me.id:
            return (
                N_("Waiting for the host to start.")
                if me.ready
                else N_("Choose your hero, and say when you are ready.")
            )
        guests = [each for each in room.members if each.id and each.part is not Part.AWAY]
        if not guests and self.visit.door and isinstance(self.visit.door.by_code, Failure):
            return N_("The code alone will not work. Choose Invite to see why.")
        if not guests:
            return N_("Give your friends the code. They can join later too.")
        return (
            N_("Everybody is ready!")
            if all(e.ready for e in guests)
            else N_("Not everybody is ready yet.")
        )

    def resume(self) -> None:
        self.audio.ducked = False
        self.visit.shown_by = self
        if not self.visit.room.match:
            self.audio.music("map")
        self._follow()

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.audio.play("menu_back")
            self._controls.back.run()
        elif isinstance(event, Point | Click):
            self._focus(index_at(_CARDS, event.place))
            self.menu.handle(event)
            if isinstance(event, Click):
                self._choose_seat()
        elif asks(event, Action.MENU_UP) or asks(event, Action.MENU_DOWN):
            self._focus(min(self.visit.room.seats, default=0) if self.seat is None else None)
        elif self.seat is None:
            self.menu.handle(event)
        elif way := asks(event, Action.MENU_RIGHT) - asks(event, Action.MENU_LEFT):
            self._focus((self.seat + way) % len(_CARDS))
        elif asks(event, Action.CONFIRM):
            self._choose_seat()

    def update(self) -> None:
        self.menu.update()
        self._follow()
        self.visit.status.mark_seen()
        if (door := self.visit.door) and door.callers:
            dialog = CallerAtTheDoor(self.services, door, door.callers[0])
            self.services.stack.push(dialog, wipe=False)

    def draw(self, canvas: Canvas, blend: float) -> None:
        age, visit, sitters = self.age + blend, self.visit, self.sitters
        self.draw_wallpaper(canvas)
        room_cards.draw_game(canvas, _GAME, visit, age)
        room_cards.draw_code(canvas, _CODE, visit)
        for seat, card in enumerate(_CARDS):
            if seat == self.seat:
                plates.draw_plate(canvas, card.inflate(16, 16), plates.SELECTED)
            if member := sitters.get(seat):
                since = age - self._changed.get(seat, (None, 0))[1]
                room_cards.draw_member(canvas, self.sheet_cache, card, seat, member, visit, since)
            else:
                room_cards.draw_vacancy(canvas, self.sheet_cache, card, seat, age)
        self._draw_bubbles(canvas)
        self.menu.draw(canvas, active=self.seat is None)
        self._draw_note(canvas)

    def _draw_bubbles(self, canvas: Canvas) -> None:
        """One that would meet its neighbour goes under it."""
        drawn: list[Rect] = []
        for member in self.visit.room.members:
            if words := self.visit.status.said_by(member):
                card = _CARDS[min(member.picks)]
                tip = card.centerx, card.top + _BUBBLE_TIP
                if any(map((area := bubble_area(words, tip)).overlaps, drawn)):
                    tip = tip[0], tip[1] + area.height
                drawn.append(bubble_area(words, tip))
                draw_bubble(canvas, words, tip)

    def _draw_note(self, canvas: Canvas) -> None:
        """Beside the hints if there is room, and otherwise over them."""
        left, note = _NOTE_LEFT, self.note
        beside = room_beside_hints(self.services, left) - _NOTE_PADDING
        fits = not text_is_larger() and width_of(note, _NOTE) <= beside
        line = fit_line(note, _NOTE, WIDTH - 2 * left - _NOTE_PADDING)
        size = width_of(*line) + _NOTE_PADDING, 42
        plate = Rect.at((left, _NOTE_BESIDE if fits else _NOTE_OVER), size)
        plates.draw_plate(canvas, plate, plates.CAPTION)
        write(canvas, *line, plate.center, "center")

    def _follow(self) -> None:
        self.menu.buttons = self._controls.buttons()
        for seat, member in self.sitters.items():
            showing, before = (member.id, member.picks[seat], member.ready), self._changed.get(seat)
            if before is None or before[0] != showing:
                self._changed[seat] = showing, self.age
                if before and member.ready:
                    self.audio.play("tip_done")
        # Translators: a hint beside a key, which goes to the players' cards.
        hints = [Hint(Action.MENU_UP, N_("Seats")), Hint(Action.CONFIRM, N_("Choose"))]
        if self.seat is not None:
            action = self._controls.on_seat(self.seat)
            hints = [Hint(Action.CONFIRM, action.hint)] if action else []
        self.hints = (*hints, Hint(Action.BACK, self._controls.back.hint))

    def _focus(self, seat: int | None) -> None:
        if seat != self.seat:
            self.seat = seat
            self.audio.play("menu_move")

    def _choose_seat(self) -> None:
        if self.seat is not None:
            action = self._controls.on_seat(self.seat)
            self.audio.play("menu_confirm" if action else "menu_deny")
            if action:
                action.run()


class PhraseSelect(Dialog):
    """All that can be said."""

    content_height = _PHRASE_HEIGHT * -(-len(StockPhrase) // _PHRASE_COLUMNS) + 8

    def __init__(self, services: Services, visit: Visit) -> None:
        widest = max(width_of(each.words, styles.BODY) for each in StockPhrase)
        self.content_width = _PHRASE_COLUMNS * (widest + _PHRASE_PADDING)
        super().__init__(services, N_("SAY"), "", [])
        self._room = visit.room
        area = self.content_area(self.panel)
        self.grid = Grid(len(StockPhrase), _PHRASE_COLUMNS, area, self.audio)

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.leave()
        elif self.grid.handle(event):
            self._room.requests.say(list(StockPhrase)[self.grid.selected])
            self.services.stack.pop()

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        for index, (phrase, cell) in enumerate(zip(StockPhrase, self.grid.cells, strict=True)):
            selected = index == self.grid.selected
            plates.draw_plate(
                canvas, cell.inflate(-8, -8), plates.SELECTED if selected else plates.DARK
            )
            style = styles.BODY_ON_GOLD if selected else styles.BODY
            write(
                canvas,
                phrase.words,
                style,
                cell.center,
                "center",
                width=cell.width - _PHRASE_PADDING,
            )


class Invitation(Dialog):
    """The room's code and, for its host, how each way into it stands."""

    def __init__(self, services: Services, visit: Visit) -> None:
        self._visit, door = visit, visit.door
        self._pitch = _LARGER_WAY_HEIGHT if text_is_larger() else _WAY_HEIGHT
        self.content_height = _TICKET_HEIGHT + len(self.ways) * self._pitch
        self.content_width = grown(_WAYS_WIDTH) if door else 0
        detail = "" if door else N_("A friend chooses Online and Join, and gives this code.")
        super().__init__(services, N_("INVITE"), detail, self._buttons())

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        ticket = Rect.at((area.centerx, area.top), (560, _TICKET_HEIGHT - 14), "midtop")
        art.draw_ticket(canvas, ticket, str(self._visit.code), 54)
        for row, (label, way, words) in enumerate(self.ways):
            plate = area.with_height(self._pitch - 4).move(0, _TICKET_HEIGHT + row * self._pitch)
            plates.draw_plate(canvas, plate, plates.DARK)
            room_cards.draw_lamp(canvas, (plate.left + 36, plate.centery), way)
            inside = plate.inflate(0, -4)
            head = inside._replace(left=plate.left + 56, width=grown(_WAY_LABEL_WIDTH))
            rest = inside._replace(left=head.right + 6, width=plate.right - head.right - 30)
            art.write_within(canvas, label.upper(), _WAY_LABEL, head, centred=False)
            art.write_within(canvas, words, _WAY_TEXT, rest, centred=False)

    @property
    def ways(self) -> list[tuple[str, Way | Failure, str]]:
        if (door := self._visit.door) is None:
            return []
        by_list = door.by_list if self._visit.is_listed else Way.CLOSED
        code, nearby, address = room_cards.WAYS_IN
        return [
            (code, door.by_code, _BY_CODE.get(door.by_code) or _why(door.by_code)),
            (nearby, by_list, _BY_LIST.get(by_list) or _why(by_list)),
            (address, door.by_address, _by_address(door)),
        ]

    def _buttons(self) -> list[MenuButton]:
        # Translators: buttons that take the room off the Nearby list, and put it back.
        listing = MenuButton(
            N_("HIDE NEARBY") if self._visit.is_listed else N_("SHOW NEARBY"), self._switch
        )
        return [
            MenuButton(N_("COPY CODE"), self._copy),
            *([listing] if self._visit.door else []),
            MenuButton(N_("DONE"), lambda: self.services.stack.pop()),
        ]

    def _switch(self) -> None:
        self._visit.is_listed = not self._visit.is_listed
        self.menu.buttons = self._buttons()

    def _copy(self) -> None:
        clipboard, notices = self.services.clipboard, self.services.data.notices
        copied = clipboard and clipboard.write(str(self._visit.code))
        words = (
            N_("The code is copied. Send it to a friend.")
            if copied
            else N_("The code could not be copied.")
        )
        if words not in notices:
            notices.append(words)


# Translators: Online and Join are buttons. A broker is the server that looks up codes.
_BY_CODE: dict[Way | Failure, str] = {
    Way.OPENING: N_("Reaching the server that looks up codes…"),
    Way.OPEN: N_("A friend anywhere chooses Online and Join, and gives this code."),
    Way.CLOSED: N_("No broker is set in Options, so the code alone will not find this room."),
}
# Translators: Nearby is a button. The host is then asked whether to let the friend in.
_BY_LIST: dict[Way | Failure, str] = {
    Way.OPENING: N_("Listing this room on your network…"),
    Way.OPEN: N_("A friend on your network chooses Nearby, and you answer."),
    Way.CLOSED: N_("This room is hidden from your network's list."),
}


def _why(way: Way | Failure) -> str:
    return f"{shown(way.what)} {shown(way.advice)}" if isinstance(way, Failure) else ""


def _by_address(door: OpenRoom) -> str:
    way, addresses = door.by_address, "   ".join(map(str, door.addresses[:2]))
    if not addresses:
        return _why(way) or N_("Looking for this computer's addresses…")
    note = (
        way.what
        if isinstance(way, Failure)
        else N_("For friends elsewhere, forward that UDP port on your router.")
    )
    return f"{shortened(addresses, _WAY_TEXT, 700)}\n{shown(note)}"
