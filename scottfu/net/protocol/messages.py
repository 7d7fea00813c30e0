"""What is said once and must arrive, in order: members' requests, and the host's announcements."""

from enum import IntEnum, StrEnum, auto
from typing import Annotated

from msgspec import Meta, msgpack

from scottfu.data.progress import Loadout
from scottfu.language import N_
from scottfu.net.protocol.codes import Pick, loadouts
from scottfu.net.protocol.games import GameId, GameSetup
from scottfu.net.protocol.packets import MOST_SEATS, Number, Presence, Runs, SeatNumber, Wire
from scottfu.session.decisions import Decision

LARGEST_REQUEST = 256
LARGEST_ANNOUNCEMENT = 256 * 1024

Picks = Annotated[dict[SeatNumber, Pick], Meta(min_length=1)]


class StockPhrase(StrEnum):
    """All that players can say to each other. Only its name is sent, and each reader words it."""

    HELLO = auto()
    READY = auto()
    WAIT = auto()
    GO = auto()
    HELP = auto()
    THANKS = auto()
    SORRY = auto()
    NICE = auto()
    BACK_SOON = auto()
    GOOD_GAME = auto()

    @property
    def words(self) -> str:
        return _WORDS[self]


# Translators: what one online player can say to the others, in a speech bubble.
_WORDS = {
    # Translators: an online player's greeting, and the first thing that any programmer prints.
    StockPhrase.HELLO: N_("Hello, world!"),
    StockPhrase.READY: N_("Ready when you are."),
    StockPhrase.WAIT: N_("Wait for me!"),
    StockPhrase.GO: N_("Let's go!"),
    StockPhrase.HELP: N_("Help!"),
    StockPhrase.THANKS: N_("Thanks!"),
    StockPhrase.SORRY: N_("Sorry!"),
    StockPhrase.NICE: N_("Nice one!"),
    StockPhrase.BACK_SOON: N_("Back in a minute."),
    StockPhrase.GOOD_GAME: N_("Good game!"),
}


class RoomPhase(IntEnum):
    """What the room as a whole is doing."""

    LOBBY = 0
    LOADING = 1
    """A stage waits for its players."""
    PLAYING = 2
    PAUSED = 3
    DECIDING = 4
    """A stage has ended, and votes for a way on are awaited."""


class Part(IntEnum):
    """What part a member has in the game."""

    IN_THE_LOBBY = 0
    WATCHING = 1
    """He has the game, and nobody waits for his commands."""
    PLAYING = 2
    AWAY = 3
    """He is not connected, and his seats are kept unless a newcomer needs them."""


def _heroes(picks: Picks) -> dict[int, Loadout]:
    return {seat: loadouts()[pick] for seat, pick in sorted(picks.items())}


def _check_picks(*picks: int) -> None:
    if max(picks) >= len(loadouts()):
        raise ValueError("no such hero")


class Member(Wire, frozen=True):
    """One computer in a room. The host's `id` is 0."""

    id: Number
    picks: Picks
    part: Part
    ready: bool
    presence: Presence
    vote: Decision | None
    ping_ms: Number
    """To the host and back."""
    lagging: bool
    """Play stands still for want of his commands."""

    def __post_init__(self) -> None:
        _check_picks(*self.picks.values())

    @property
    def heroes(self) -> dict[int, Loadout]:
        """By seat."""
        return _heroes(self.picks)


class ChooseHero(Wire, frozen=True, tag=0):
    """For one of his seats or, given none, for one more."""

    seat: SeatNumber | None
    pick: Pick

    def __post_init__(self) -> None:
        _check_picks(self.pick)


class GiveUpSeat(Wire, frozen=True, tag=1):
    """Any but his last."""

    seat: SeatNumber


class SetReady(Wire, frozen=True, tag=2):
    """While a game is on, this asks to join it."""

    ready: bool


class Say(Wire, frozen=True, tag=3):
    """To everybody."""

    phrase: StockPhrase


class Vote(Wire, frozen=True, tag=4):
    """None takes it back."""

    leg: Number
    decision: Decision | None


class Desynced(Wire, frozen=True, tag=5):
    """Asks for the host's state."""

    tick: Number
    """Of the whole game."""


Request = ChooseHero | GiveUpSeat | SetReady | Say | Vote | Desynced


class RoomState(Wire, frozen=True, tag=0):
    """Sent whole whenever any of it changes."""

    you: Number
    members: Annotated[tuple[Member, ...], Meta(max_length=MOST_SEATS)]
    capacity: Annotated[int, Meta(ge=1, le=MOST_SEATS)]
    phase: RoomPhase
    leg: Number
    seconds_left: Number | None

    def __post_init__(self) -> None:
        ids = {each.id for each in self.members}
        seats = [seat for each in self.members for seat in each.picks]
        if self.you not in ids or len(ids) < len(self.members) or len(set(seats)) < len(seats):
            raise ValueError("no room can have those members")


class Proposal(Wire, frozen=True, tag=1):
    """The game that the host means to start."""

    setup: GameSetup


class Said(Wire, frozen=True, tag=2):
    """A member's phrase."""

    member: Number
    phrase: StockPhrase


class AgreedState(Wire, frozen=True):
    """The host's session in the midst of a leg."""

    tick: Number
    ticks_in_all: Number
    has_stopped: bool
    """Whether the players have ended the game, with no win or defeat."""
    packed_world: bytes


class GameState(Wire, frozen=True, tag=3):
    """Brings a member into the game, or back into step. A new game has no `agreed`."""

    leg: Number
    setup: GameSetup
    agreed: AgreedState | None


class Ruling(Wire, frozen=True, tag=4):
    """Ends a leg on a tick, and begins the next. With no `decision`, it is back to the lobby."""

    leg: Number
    tick: Number
    runs: Runs
    """All the commands up to that tick which the member may lack."""
    decision: Decision | None
    seed: Number
    game_id: GameId
    """For if it starts a new game."""
    party: Picks

    def __post_init__(self) -> None:
        _check_picks(*self.party.values())

    @property
    def heroes(self) -> dict[int, Loadout]:
        return _heroes(self.party)


Announcement = RoomState | Proposal | Said | GameState | Ruling

read_request = msgpack.Decoder(Request).decode
read_announcement = msgpack.Decoder(Announcement).decode
