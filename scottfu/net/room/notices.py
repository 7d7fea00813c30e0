"""What a room tells the screens, each thing once."""

from dataclasses import dataclass

from scottfu.net.protocol.messages import Member, StockPhrase
from scottfu.net.protocol.partings import Parting
from scottfu.session.decisions import Decision


@dataclass(frozen=True)
class MemberCame:
    """For the first time, or back."""

    member: Member


@dataclass(frozen=True)
class MemberWent:
    """He has left, been removed or lost his connection."""

    member: Member


@dataclass(frozen=True)
class PhraseSaid:
    """By anyone, this computer included."""

    member: Member
    phrase: StockPhrase


@dataclass(frozen=True)
class GameBegan:
    """There is a new `Room.match`, from its start or under way. Load its world."""


@dataclass(frozen=True)
class Decided:
    """It has been carried out on the session. If play goes on, there is a new world to load."""

    decision: Decision


@dataclass(frozen=True)
class Recovered:
    """The game had drifted from the host's by that tick, and now has his state."""

    tick: int
    is_new_world: bool
    """Whether that is in another stage, which must be loaded."""


@dataclass(frozen=True)
class GameEnded:
    """The session has been left, and everybody is back in the lobby."""


@dataclass(frozen=True)
class Parted:
    """The room is closed to this computer. Any session has been left, and so saved."""

    reason: Parting


Notice = MemberCame | MemberWent | PhraseSaid | GameBegan | Decided | Recovered | GameEnded | Parted
