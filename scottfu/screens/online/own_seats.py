"""Keeps a room's seats for this computer in step with the players who sit at it."""

from collections.abc import Mapping

from scottfu.data.progress import Loadout
from scottfu.language import N_
from scottfu.net.protocol.messages import Part
from scottfu.net.room.room import Room
from scottfu.screens.stack import Services


class OwnSeats:
    """Asks for a seat for each who has chosen a hero, and gives up those of any who leave."""

    def __init__(self, services: Services, room: Room, heroes: Mapping[int, Loadout]) -> None:
        """`heroes` are those whom the room was opened or joined with."""
        self.heroes = dict(heroes)
        """What each player has asked for. The host may have granted another."""
        self._services, self._room = services, room
        self._seats = services.controls.seats
        self._places: dict[int, int] = {}
        self._asked_for: set[int] = set()
        self._given_up: set[int] = set()

    def want(self, player: int, hero: Loadout) -> None:
        self.heroes[player] = hero
        if player in self._places:
            self._room.requests.choose(self._places[player], hero)

    def update(self) -> None:
        room, seats = self._room, self._seats
        if room.me is None or room.state is None:
            return
        here, granted = seats.taken or (0,), room.me.heroes
        self.heroes = {player: hero for player, hero in self.heroes.items() if player in here}
        self.heroes = self.heroes or {min(here): granted[min(granted)]}
        places = {n: e for n, e in self._places.items() if n in self.heroes and e in granted}
        self._given_up &= granted.keys()
        self._asked_for &= self.heroes.keys()
        spare = sorted(granted.keys() - places.values() - self._given_up)
        others = (each for each in room.members if each is not room.me)
        seats.elsewhere = {seat for e in others if e.part is not Part.AWAY for seat in e.picks}
        for player in sorted(self.heroes.keys() - places.keys()):
            if spare:
                places[player] = spare.pop(0)
                self._asked_for.discard(player)
            elif len(granted) + len(seats.elsewhere) < room.state.capacity or self._given_up:
                self._ask_for(player)
            elif places:
                self._turn_away(player)
        for seat in spare:
            room.requests.give_up_seat(seat)
            self._given_up.add(seat)
        seats.places = self._places = places

    def close(self) -> None:
        self._seats.places, self._seats.elsewhere = None, set()

    def _ask_for(self, player: int) -> None:
        if player not in self._asked_for:
            self._asked_for.add(player)
            self._room.requests.add_seat(self.heroes[player])

    def _turn_away(self, player: int) -> None:
        del self.heroes[player]
        self._services.controls.remove_player(player)
        self._services.data.notices.append(N_("The room has no seat for another player."))
