"""What a member can ask of the host."""

from collections.abc import Callable

from scottfu.data.progress import Loadout
from scottfu.net.protocol import messages
from scottfu.net.protocol.codes import pick_of
from scottfu.net.protocol.messages import (
    StockPhrase,
)
from scottfu.net.room.membership import Membership
from scottfu.session.decisions import Decision


class Requests:
    """Each shows in the room's `members` or notices once the host has granted it."""

    def __init__(self, room: Membership, post: Callable[[messages.Request], None]) -> None:
        self._room, self._post = room, post

    def choose(self, seat: int, hero: Loadout) -> None:
        self._post(messages.ChooseHero(seat, pick_of(hero)))

    def add_seat(self, hero: Loadout) -> None:
        self._post(messages.ChooseHero(None, pick_of(hero)))

    def give_up_seat(self, seat: int) -> None:
        self._post(messages.GiveUpSeat(seat))

    def set_ready(self, ready: bool = True) -> None:
        """While a game is on, this joins it. One who is `lacking` cannot be ready."""
        self._post(messages.SetReady(ready and not self._room.lacking))

    def say(self, phrase: StockPhrase) -> None:
        self._post(messages.Say(phrase))

    def vote(self, decision: Decision | None) -> None:
        """`Decided` follows, perhaps with another. Only the host can break off a game."""
        if match := self._room.match:
            self._post(messages.Vote(match.leg, decision))
