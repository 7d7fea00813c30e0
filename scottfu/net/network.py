"""How players find each other: what the Online screens ask of a platform.

No call blocks or raises. Each object is polled every frame, and closed when it is done with.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Annotated, NamedTuple, Protocol

from msgspec import Meta, Struct

from scottfu.language import N_
from scottfu.net.address import Address
from scottfu.net.room_code import RoomCode
from scottfu.net.transport import Transport


# Translators: why two online players did not meet: what happened, on one line, and then what to
# try. Nearby and Address are buttons of the Online screen. A port, a relay and a firewall are those
# of networks.
class Failure(Enum):
    """Why two computers did not meet: what happened, and what to try. Both are phrases."""

    WRONG_CODE = (
        N_("A game is at that address, but it has another code."),
        N_("Check the code with the host."),
    )
    NO_SUCH_ROOM = (
        N_("No room has that code."),
        N_("Check the code, and that the host's room is still open."),
    )
    OTHER_VERSION = (
        N_("The host has another version of the game."),
        N_("Both of you need the same version."),
    )
    NO_BROKER = (
        N_("The server that looks up room codes cannot be reached."),
        N_("Check your connection, or join with Nearby or Address."),
    )
    NO_ROUTE = (
        N_("The room is there, but your two networks would not connect."),
        N_("Swap who hosts, join by address through a forwarded port, or set up a relay."),
    )
    NO_ANSWER = (
        N_("Nothing answered at that address."),
        N_("Check it, and that the host's firewall and router let the game in."),
    )
    NAME_NOT_FOUND = (
        N_("No computer of that name was found."),
        N_("Check its spelling, or type its address in numbers."),
    )
    PORT_IN_USE = (
        N_("Another program is using the game's port."),
        N_("Close that program, or choose another port."),
    )
    NOT_OUR_ADDRESS = (
        N_("This computer does not have that address."),
        N_("Host on one of its own addresses, or on 0.0.0.0 for all of them."),
    )
    NO_NETWORK = (
        N_("The game cannot reach a network."),
        N_("Check that this computer is connected, and that the system lets the game use it."),
    )
    TURNED_AWAY = (
        N_("The host did not let you in."),
        N_("If you have the room's code, join with that."),
    )
    BAD_SERVER = (
        N_("A server's address in your settings cannot be read."),
        N_("Correct it in Options, under Online."),
    )
    SWITCHED_OFF = (N_("Online play is switched off."), N_("Switch it on in Options."))

    def __init__(self, what: str, advice: str) -> None:
        self.what, self.advice = what, advice


class NetworkError(Exception):
    """A `Failure`, where it cannot be returned."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(f"{failure.what} {failure.advice}")
        self.failure = failure


class Way(Enum):
    """The state of one way into a room, unless it is a `Failure`."""

    OPENING = auto()
    OPEN = auto()
    CLOSED = auto()
    """By the host's choice."""


class JoinStep(Enum):
    """How far joining has got. By address, the middle two are skipped."""

    LOOKING_UP = auto()
    """The host's name, or the broker."""
    FINDING_ROOM = auto()
    FINDING_ROUTE = auto()
    GREETING = auto()
    CONNECTED = auto()


_Id = Annotated[str, Meta(pattern=r"\A[a-z0-9_-]{1,32}\Z")]
_Count = Annotated[int, Meta(ge=0, le=99)]


class Listing(Struct, frozen=True):
    """All that a room tells its local network. The ids are a stranger's: look them up."""

    mode: _Id
    hero: _Id
    players: _Count
    seats: _Count
    playing: bool = False


class NearbyGame(NamedTuple):
    """A room on this network."""

    address: Address
    version: str
    """The host's version of the game."""
    listing: Listing | None
    """None if that version cannot play with this one."""


class Caller(NamedTuple):
    """Someone on this network who picked the room from the list, and asks to come in."""

    number: str
    """Four digits that his screen shows too, so that the host can tell who it is."""
    key: bytes


class OpenRoom(Transport, Protocol):
    """The host's side. `receive` also keeps every way in working, so call it each frame."""

    @property
    def code(self) -> RoomCode: ...

    @property
    def by_code(self) -> Way | Failure:
        """After `NO_BROKER` it keeps trying, and may open later."""

    @property
    def by_address(self) -> Way | Failure: ...

    @property
    def by_list(self) -> Way | Failure: ...

    @property
    def addresses(self) -> Sequence[Address]:
        """This computer's own, the likeliest first. A router's is not among them."""

    @property
    def callers(self) -> Sequence[Caller]:
        """Those who await an answer. One who gives up soon leaves it."""

    def list_as(self, listing: Listing | None) -> None:
        """Until this is called, and after None, the local network is told nothing."""

    def answer(self, caller: Caller, *, let_in: bool) -> None:
        """Letting him in sends him the code."""


class Joining(Transport, Protocol):
    """A guest's side. What is sent before it is `CONNECTED` is lost."""

    def poll(self) -> JoinStep | Failure:
        """`CONNECTED` and failures are final. To come back after a drop, join again."""


class Search(Protocol):
    """Broadcasts for games on this network for as long as it is polled."""

    def poll(self) -> Sequence[NearbyGame] | Failure:
        """In the order found. A failure passes when the network is back."""

    def close(self) -> None: ...


class Asking(Protocol):
    """Asks the host of a listed game for its code. It waits for as long as he is there."""

    @property
    def number(self) -> str | None:
        """The `Caller.number` that the host sees, once he has been reached."""

    def poll(self) -> RoomCode | Failure | None: ...

    def close(self) -> None: ...


class Network(Protocol):
    """A platform's ways to meet. Nothing is opened or sent until one of them is asked for."""

    @property
    def server_names(self) -> Sequence[str]:
        """The servers that learn a player's address when he hosts, or joins by code alone."""

    def host(self) -> OpenRoom:
        """Opens a room with a new code, in every way that it can."""

    def join(self, code: RoomCode, address: Address | None = None) -> Joining:
        """With an address, no server is contacted."""

    def search(self) -> Search: ...

    def ask(self, game: NearbyGame) -> Asking: ...

    def close(self) -> None:
        """Closes whatever is still open. Safe to call twice."""
