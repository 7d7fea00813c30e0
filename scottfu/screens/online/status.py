"""What is drawn of a room over the game's own screens: waits, the ping, comings and phrases."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, INK, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.language import N_, _
from scottfu.net.network import OpenRoom
from scottfu.net.protocol.messages import Member, Part, RoomPhase, StockPhrase
from scottfu.net.protocol.packets import Presence
from scottfu.net.room import notices
from scottfu.net.room.notices import Notice
from scottfu.net.room.room import Room
from scottfu.screens.online import art
from scottfu.screens.stack import Services
from scottfu.ui import plates
from scottfu.ui.easing import ease_out
from scottfu.ui.seat_marks import seat_mark
from scottfu.ui.text import fit_line, width_of, write
from scottfu.ui.text_size import grown, sized

NEWS_TICKS = 4 * TICKS_PER_SECOND
QUICK_PHRASES = (
    StockPhrase.HELP,
    StockPhrase.NICE,
    StockPhrase.THANKS,
    StockPhrase.SORRY,
    StockPhrase.WAIT,
    StockPhrase.GO,
)
SAID_AFTER_TICKS = 45
"""Since the last tap, each of which turns to the next phrase."""
_MOST_NEWS, _NEWS_TOP, _NEWS_HEIGHT, _SLIDE_TICKS = 3, 252, 40, 10
_NEWS, _SAID = Style(19, PAPER, "reading", ink=0), Style(20, INK, "reading", ink=0)
_WAIT_SHOWN_AFTER_TICKS = 12
_WAIT_IN_PLAY, _WAIT_IN_A_MENU = Style(27, PAPER, ink=3), Style(16, PAPER, ink=2)
_WAIT_Y, _NEWS_UNDER_A_WAIT = 318, 362
_PING_RIGHT, _PING_Y = WIDTH - 4, 646
_BAD_LINE = Style(17, PAPER, ink=2)
_STALLS_REMEMBERED_TICKS = 2 * TICKS_PER_SECOND
_BAD_SHARE_OF_STALLS = 0.08
_KNOCKS_EVERY_TICKS = 15 * TICKS_PER_SECOND


class Wait(NamedTuple):
    """Why the game stands still, or this computer has no part in it."""

    words: str
    members: Sequence[Member] = ()
    seconds: int | None = None


class News(NamedTuple):
    """A line that is shown for a few seconds."""

    words: str
    member: Member | None
    tick: int
    is_said: bool = False


class RoomStatus:
    """It also sounds each piece of news."""

    def __init__(self, services: Services, room: Room, door: OpenRoom | None) -> None:
        self.news: deque[News] = deque(maxlen=_MOST_NEWS + 1)
        self.draft: StockPhrase | None = None
        """A phrase that is being chosen in play."""
        self._services, self._room, self._door = services, room, door
        self._tick = self._waited = self._knocks_at = self._says_at = self._seen_until = 0
        self._stalls = 0.0

    @property
    def wait(self) -> Wait | None:
        room, me, match = self._room, self._room.me, self._room.match
        if not (me and room.state):
            return None
        others = [each for each in room.waiting_for if each is not me]
        seconds = room.state.seconds_left
        if room.is_out_of_touch:
            return Wait(N_("WAITING TO HEAR FROM THE HOST"), others)
        if match is None:
            return None
        # Translators: why online play waits. The badges of the players who are waited for may come
        # before it, and a countdown after it. To drop in is to join the fight.
        match room.phase:
            case RoomPhase.LOADING | RoomPhase.DECIDING if me in room.waiting_for:
                return None if seconds is None else Wait(N_("THE GAME GOES ON SOON"), (), seconds)
            case RoomPhase.LOADING if others:
                return Wait(N_("STILL GETTING READY"), others, seconds)
            case RoomPhase.PAUSED if me in room.waiting_for:
                return None if seconds is None else Wait(N_("THE OTHERS PLAY ON SOON"), (), seconds)
            case RoomPhase.PAUSED if others:
                return Wait(N_("PAUSED"), others, seconds)
            case RoomPhase.PLAYING if others:
                return Wait(N_("WAITING FOR A SLOW CONNECTION"), others)
            case RoomPhase.PLAYING if me.part is Part.WATCHING and not match.has_ended:
                if room.presence is not Presence.PLAYING:
                    is_in_a_menu = len(self._services.stack.scenes) > 1
                    return (
                        Wait(N_("THE OTHERS ARE PLAYING ON"))
                        if is_in_a_menu and self._others_play
                        else None
                    )
                return Wait(
                    N_("YOU DROP IN AFTER THIS FIGHT") if match.world.arena else N_("DROPPING IN…")
                )
        return None

    @property
    def ping_ms(self) -> int | None:
        """A guest's own or, for the host, his furthest guest's."""
        room = self._room
        if self._door is None:
            return room.me.ping_ms if room.me else None
        return max(
            (e.ping_ms for e in room.members if e.id and e.part is not Part.AWAY), default=None
        )

    @property
    def line_is_bad(self) -> bool:
        return self._stalls > _BAD_SHARE_OF_STALLS or (self.ping_ms or 0) >= art.BAD_PING_MS

    def note_step(self, *, stalled: bool) -> None:
        self._stalls += (stalled - self._stalls) / _STALLS_REMEMBERED_TICKS

    def turn_phrase(self) -> None:
        turn = QUICK_PHRASES.index(self.draft) + 1 if self.draft else 0
        self.draft = QUICK_PHRASES[turn % len(QUICK_PHRASES)]
        self._says_at = self._tick + SAID_AFTER_TICKS
        self._services.audio.play("menu_move")

    def mark_seen(self) -> None:
        """The news so far has been shown in another way."""
        self._seen_until = self._tick

    def said_by(self, member: Member) -> str | None:
        said = (
            e for e in reversed(self.news) if e.is_said and e.member and e.member.id == member.id
        )
        return next((each.words for each in said), None)

    def tell(
        self, words: str, member: Member | None = None, sound: str = "tip", *, is_said: bool = False
    ) -> None:
        self.news.append(News(words, member, self._tick, is_said))
        self._services.audio.play(sound)

    def update(self, told: Sequence[Notice]) -> None:
        self._tick += 1
        if self.draft and self._tick >= self._says_at:
            self._room.requests.say(self.draft)
            self.draft = None
        self._waited = self._waited + 1 if self.wait else 0
        while self.news and self._tick - self.news[0].tick >= NEWS_TICKS:
            self.news.popleft()
        for notice in told:
            match notice:
                case notices.MemberCame(member):
                    self.tell(N_("A player has joined."), member, "player_joined")
                case notices.MemberWent(member):
                    self.tell(N_("A player has left."), member, "vanish")
                case notices.PhraseSaid(member, phrase):
                    self.tell(phrase.words, member, is_said=True)
                case notices.Recovered():
                    self.tell(N_("Your game is back in step with the host's."))
        if self._door and self._door.callers and self._room.match and self._tick >= self._knocks_at:
            self._knocks_at = self._tick + _KNOCKS_EVERY_TICKS
            self.tell(N_("Somebody asks to join. Pause, and choose Room to answer."), sound="alert")

    def draw(self, canvas: Canvas, blend: float, *, in_play: bool) -> None:
        wait = self.wait if self._waited > _WAIT_SHOWN_AFTER_TICKS else None
        top = _NEWS_UNDER_A_WAIT if wait and in_play else _NEWS_TOP
        for each in [each for each in self.news if each.tick > self._seen_until][-_MOST_NEWS:]:
            age = self._tick + blend - each.tick
            _draw_news(canvas, each, top, ease_out(min(age, NEWS_TICKS - age) / _SLIDE_TICKS))
            top += _NEWS_HEIGHT + 2
        if self.draft:
            _draw_news(canvas, News(self.draft.words, self._room.me, 0), top, 1, plates.POINTED_AT)
        if wait:
            _draw_wait(canvas, wait, in_play=in_play)
        if in_play and (ping := self.ping_ms) is not None:
            left = _PING_RIGHT - grown(art.PING_WIDTH)
            art.draw_ping(canvas, left, _PING_Y, ping, is_bad=self.line_is_bad)
            if self.line_is_bad:
                words = _("BAD CONNECTION")
                size = width_of(words, _BAD_LINE) + 36, grown(34)
                tag = Rect.at((left - 10, _PING_Y), size, "midright")
                plates.draw_plate(canvas, tag, plates.HOT)
                write(canvas, words, _BAD_LINE, tag.center, "center")

    @property
    def _others_play(self) -> bool:
        return any(each.part is Part.PLAYING for each in self._room.members)


def _draw_news(
    canvas: Canvas, news: News, top: int, slid: float, usual: plates.PlateStyle = plates.DARK
) -> None:
    style, indent = _SAID if news.is_said else _NEWS, 52 if news.member else 22
    width = indent + width_of(news.words, style) + 26
    left = round((width + 20) * (slid - 1)) + 10
    plate = Rect(left, top, width, _NEWS_HEIGHT)
    plates.draw_plate(canvas, plate, plates.CAPTION if news.is_said else usual)
    if news.member:
        canvas.draw(seat_mark(min(news.member.picks), 30), (left + 30, plate.centery), "center")
    write(canvas, news.words, style, (left + indent, plate.centery))


def _draw_wait(canvas: Canvas, wait: Wait, *, in_play: bool) -> None:
    """In a menu it keeps to a corner, since the menu is still in use."""
    style = sized(_WAIT_IN_PLAY if in_play else _WAIT_IN_A_MENU)
    mark, margin = style.size * 3 // 2, style.size + 2
    seats = [seat for each in wait.members for seat in sorted(each.picks)]
    clock = 0 if wait.seconds is None else 2 * style.size
    rest = 2 * margin + len(seats) * (mark + 4) + clock
    words = fit_line(wait.words, style, WIDTH - 16 - rest)
    size = rest + width_of(*words), 2 * style.size + 8
    plate = Rect.at((WIDTH // 2, _WAIT_Y), size, "center") if in_play else Rect.at((8, 4), size)
    plates.draw_plate(canvas, plate, plates.POINTED_AT)
    x = plate.left + margin
    for seat in seats:
        canvas.draw(seat_mark(seat, mark), (x - 4, plate.centery), "midleft")
        x += mark + 4
    write(canvas, *words, (x, plate.centery))
    if wait.seconds is not None:
        place = (plate.right - margin, plate.centery)
        write(canvas, str(wait.seconds), style._replace(color=GOLD), place, "midright")
