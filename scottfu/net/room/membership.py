"""What one member knows of his room."""

from collections.abc import Callable, Sequence

from scottfu.data.levels import Stage
from scottfu.net.play.match import Match
from scottfu.net.protocol.games import Custom, GameSetup, HouseRules
from scottfu.net.protocol.messages import (
    Member,
    Part,
    RoomPhase,
    RoomState,
)
from scottfu.net.protocol.packets import (
    Presence,
)
from scottfu.net.protocol.partings import Parting
from scottfu.session.modes import Mode


class Membership:
    """The host's announcements change it, and screens read it."""

    def __init__(self) -> None:
        self.state: RoomState | None = None
        """None until the host has let him in."""
        self.proposal: Mode | None = None
        self.house_rules = HouseRules()
        self.find: Callable[[Custom], Stage | None] = lambda _: None
        """Set it to look for this computer's copy of a custom level or a pack."""
        self.lacking: GameSetup | None = None
        """In place of a `proposal` whose level or pack has not been found."""
        self.copy: Stage | None = None
        """What was last found."""
        self.match: Match | None = None
        self.presence = Presence.ASIDE
        """Set it as screens come and go. Each new stage puts it back to `ASIDE`."""
        self.lead = 0
        """Ticks by which this computer is ahead of the slowest."""
        self.parting: Parting | None = None

    @property
    def members(self) -> Sequence[Member]:
        return self.state.members if self.state else ()

    @property
    def me(self) -> Member | None:
        state = self.state
        return next(each for each in state.members if each.id == state.you) if state else None

    @property
    def seats(self) -> list[int]:
        """This computer's, as the world numbers them."""
        return sorted(self.me.picks) if self.me else []

    @property
    def phase(self) -> RoomPhase:
        state, match = self.state, self.match
        if state is None:
            return RoomPhase.LOBBY
        return RoomPhase.LOADING if match and match.leg != state.leg else state.phase

    @property
    def played_picks(self) -> dict[int, int]:
        """Of the seats whose commands the host takes from this computer."""
        me, match = self.me, self.match
        if not (me and match and me.part is Part.PLAYING and self.phase is not RoomPhase.LOADING):
            return {}
        return {seat: pick for seat, pick in me.picks.items() if seat < len(match.ledger.ends)}
