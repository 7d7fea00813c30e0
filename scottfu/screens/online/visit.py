"""One computer's stay in a room, which goes on whichever screen is on top."""

from collections.abc import Callable, Mapping

from scottfu.data.derived_modes import BOSS_RUSH, SURVIVAL
from scottfu.data.progress import Loadout
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.language import N_
from scottfu.net.network import Listing, OpenRoom
from scottfu.net.protocol.messages import Part
from scottfu.net.protocol.packets import Presence
from scottfu.net.room import notices
from scottfu.net.room.notices import Notice
from scottfu.net.room.room import Room
from scottfu.net.room_code import RoomCode
from scottfu.screens.loading import Loading
from scottfu.screens.online.own_seats import OwnSeats
from scottfu.screens.online.status import RoomStatus
from scottfu.screens.play.cabinet import Cabinet
from scottfu.screens.play.play import Play
from scottfu.screens.replay.viewer import ReplayViewer
from scottfu.screens.stack import Scene, Services
from scottfu.session.boss_rush import BossRush
from scottfu.session.modes import STORY, Mode, Survival

OPENS_AT = 0.0
"""A room's clock counts this computer's ticks, so that no stall of its own seems like silence."""

CUSTOM = "custom"
"""What a listing calls a game in a custom level or a pack."""

_LONGEST_NAME = 24
_DETOURS = (Cabinet, Loading, ReplayViewer)
"""The others play on while one of these is over play."""


def mode_id(mode: Mode | None) -> str:
    if isinstance(mode, Survival):
        return SURVIVAL
    if isinstance(mode, BossRush):
        return BOSS_RUSH
    return CUSTOM if mode and not mode.stage.is_own else STORY


class Visit:
    """The stack's `Companion`. Only the host has a `door`."""

    def __init__(
        self,
        services: Services,
        room: Room,
        code: RoomCode,
        heroes: Mapping[int, Loadout],
        door: OpenRoom | None = None,
    ) -> None:
        self.room, self.code, self.door = room, code, door
        self.own_seats = OwnSeats(services, room, heroes)
        self.status = RoomStatus(services, room, door)
        self.is_listed = True
        self.shown_by: Scene | None = None
        """A screen that shows the room's state itself."""
        self.hear: Callable[[list[Notice]], None] = lambda _: None
        """Called on every tick, with the room's notices."""
        self._services, self._stack = services, services.stack
        self._ticks = 0
        self.own_seats.update()
        self._stack.companion = self

    @property
    def mode(self) -> Mode | None:
        """What is being played, or else is proposed."""
        return self.room.match.session.mode if self.room.match else self.room.proposal

    @property
    def want_words(self) -> str:
        """Names the level or the pack that this computer lacks, if any."""
        if not (custom := self.room.lacking and self.room.lacking.custom):
            return ""
        name = "".join(each for each in custom.name if each.isprintable())
        name = f"{name[:_LONGEST_NAME]}…" if name[_LONGEST_NAME:] else name
        if custom.is_pack:
            return N_("You need the host's copy of the pack “{name}”.", name=name)
        return N_("You need the host's copy of the level “{name}”.", name=name)

    def begin_tick(self) -> None:
        self._ticks += 1
        told = self.room.receive(OPENS_AT + self._ticks / TICKS_PER_SECOND)
        self.own_seats.update()
        self.status.update(told)
        if any(isinstance(each, notices.Parted) for each in told):
            self.close()
        self.hear(told)

    def end_tick(self) -> None:
        room, (bottom, *over) = self.room, self._stack.scenes
        if isinstance(bottom, Play) and over:
            if any(isinstance(each, _DETOURS) for each in over):
                room.presence = Presence.ASIDE
            elif room.presence is Presence.PLAYING:
                room.presence = Presence.PAUSED
        if self.door:
            self.door.list_as(self._listing() if self.is_listed else None)
        room.send()

    def draw(self, canvas: Canvas, blend: float) -> None:
        top = self._stack.top
        if top is not self.shown_by and not top.loading:
            self.status.draw(canvas, blend, in_play=isinstance(top, Play))

    def close(self) -> None:
        """Leaves the room, and so saves any game. Safe to call twice."""
        if self._stack.companion is self:
            self._stack.companion = None
            self.room.close()
            self.own_seats.close()

    def _listing(self) -> Listing | None:
        room, me = self.room, self.room.me
        if me is None or room.state is None:
            return None
        players = sum(len(each.picks) for each in room.members if each.part is not Part.AWAY)
        hero = me.heroes[min(me.picks)].hero
        return Listing(mode_id(self.mode), hero, players, room.state.capacity, bool(room.match))
