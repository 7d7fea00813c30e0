"""The screen flow under ONLINE: the ways to meet, and what follows when a room is lost."""

import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from scottfu import __version__
from scottfu.app.game_flow import GameFlow, Step
from scottfu.app.online.room_flow import RoomFlow
from scottfu.data.progress import Loadout
from scottfu.data.rules import load_rules
from scottfu.language import N_, joined
from scottfu.net.address import Address
from scottfu.net.network import Failure, NearbyGame, Network
from scottfu.net.play.saves import online_recorder
from scottfu.net.protocol.partings import Parting
from scottfu.net.room.hosted_room import HostedRoom
from scottfu.net.room.room import Room
from scottfu.net.room_code import RoomCode
from scottfu.screens.online.connecting import Connecting, Trouble
from scottfu.screens.online.menus import OnlineMenu, WaysToMeet, who_learns
from scottfu.screens.online.nearby import Knocking, NearbyGames
from scottfu.screens.online.prompt import CODE, WORD, Prompt
from scottfu.screens.online.visit import OPENS_AT, Visit
from scottfu.screens.stack import Services
from scottfu.session.modes import STORY, Campaign
from scottfu.storage.settings import LastRoom
from scottfu.ui.menu import MenuButton

_TICKET = re.compile(r"[0-9a-f]{32}")
_EXAMPLE = str(Address("192.168.1.20"))
_HEADINGS = {
    Parting.LOST: N_("CONNECTION LOST"),
    Parting.HOST_LEFT: N_("THE HOST HAS GONE"),
    # Translators: a heading. Two computers no longer agree on what is happening.
    Parting.DESYNC: N_("OUT OF STEP"),
    Parting.FULL: N_("THE ROOM IS FULL"),
}
_CANNOT_JOIN = N_("CANNOT JOIN")
_WORTH_REJOINING = (Parting.LOST, Parting.DESYNC)
_ROOM_IS_GONE = (Failure.NO_SUCH_ROOM, Failure.WRONG_CODE, Failure.NO_ANSWER)


class OnlineFlow:
    """Nothing is asked of the network until a card of the first screen is chosen."""

    def __init__(self, services: Services, network: Network, local: GameFlow, title: Step) -> None:
        self._services, self._stack, self._network = services, services.stack, network
        self._local, self._title = local, title
        self._recorder_for = partial(online_recorder, services.data)
        self._heroes = {0: Loadout(load_rules(STORY).tuning.heroes[0])}
        """By player."""

    def choose(self) -> None:
        servers, rejoin = self._network.server_names, None
        if (last := self._last_room) and last.unfinished:
            with suppress(ValueError):
                code, address = (
                    RoomCode.parse(last.code),
                    last.address and Address.parse(last.address),
                )
                join = partial(self._join, code, address or None)
                rejoin = MenuButton(N_("REJOIN"), join, who_learns(() if address else servers))
        ways = WaysToMeet(self._host, self._ask_for_code, self._look_nearby, self._ask_for_address)
        self._stack.push(OnlineMenu(self._services, ways, servers, rejoin))

    @property
    def _last_room(self) -> LastRoom | None:
        return self._services.data.settings.value.online.last_room

    @property
    def _hero(self) -> Loadout:
        return self._heroes[min(self._heroes)]

    def _host(self) -> None:
        door = self._network.host()
        if isinstance(door.by_address, Failure) and door.by_code is door.by_list is door.by_address:
            door.close()
            self._refuse(N_("CANNOT HOST"), door.by_address, self._host)
            return
        room = HostedRoom(door, list(self._heroes.values()), OPENS_AT, self._recorder_for)
        visit = Visit(self._services, room, door.code, self._heroes, door)
        RoomFlow(self._services, visit, self._local, self._title, partial(self._parted, self._host))

    def _ask_for_code(self, address: Address | None = None) -> None:
        def take(text: str) -> None:
            self._join(RoomCode.parse(text), address)

        advice = N_("It is on the host's screen. Capitals and dashes do not matter.")
        self._stack.push(Prompt(self._services, N_("ROOM CODE"), advice, CODE, take))

    def _ask_for_address(self) -> None:
        def take(text: str) -> None:
            self._ask_for_code(Address.parse(text))

        # Translators: "it" is the address of the host's computer. Invite is a button.
        advice = N_("The host finds it under Invite. It looks like {example}.", example=_EXAMPLE)
        last = self._last_room
        offer = last.address if last else ""
        self._stack.push(Prompt(self._services, N_("HOST'S ADDRESS"), advice, WORD, take, offer))

    def _look_nearby(self) -> None:
        self._stack.push(NearbyGames(self._services, self._network.search(), self._knock))

    def _knock(self, game: NearbyGame) -> None:
        def answered(answer: RoomCode | Failure) -> None:
            if isinstance(answer, RoomCode):
                self._join(answer, game.address)
            else:
                again = None if answer is Failure.TURNED_AWAY else partial(self._knock, game)
                self._refuse(_CANNOT_JOIN, answer, again)

        if game.listing is None:
            self._refuse(_CANNOT_JOIN, Failure.OTHER_VERSION, None, game.version)
        else:
            self._stack.push(
                Knocking(self._services, self._network.ask(game), answered), wipe=False
            )

    def _join(self, code: RoomCode, address: Address | None) -> None:
        joining, again = self._network.join(code, address), partial(self._join, code, address)
        last = self._last_room
        known = last if last and last.code == str(code) and _TICKET.fullmatch(last.ticket) else None

        def ended(failure: Failure | None) -> None:
            if failure:
                self._stack.pop()
                if known and failure in _ROOM_IS_GONE:
                    self._finish_with_the_room()
                self._refuse(_CANNOT_JOIN, failure, again)
                return
            ticket = known.ticket if known else secrets.token_hex(16)
            kept = LastRoom(str(code), ticket, str(address or ""))
            self._services.preferences.change("online", last_room=kept)
            room = Room(joining, ticket, list(self._heroes.values()), OPENS_AT, self._recorder_for)
            visit, parted = (
                Visit(self._services, room, code, self._heroes),
                partial(self._parted, again),
            )
            RoomFlow(
                self._services, visit, self._local, self._title, parted, is_returning=bool(known)
            )

        self._stack.push(Connecting(self._services, joining, self._hero, ended), wipe=False)

    def _refuse(
        self, heading: str, why: Failure | Parting, again: Step | None, version: str | None = None
    ) -> None:
        """Over the screen from which he tried."""

        def retry(step: Step) -> None:
            self._stack.pop()
            step()

        buttons = [MenuButton(N_("TRY AGAIN"), partial(retry, again))] if again else []
        self._stack.push(
            self._trouble(
                heading, why, [*buttons, MenuButton(N_("BACK"), self._stack.pop)], version
            )
        )

    def _parted(self, again: Step, flow: RoomFlow, reason: Parting) -> None:
        visit = flow.visit
        self._heroes = dict(sorted(visit.own_seats.heroes.items()))
        if visit.door is None and reason not in _WORTH_REJOINING:
            self._finish_with_the_room()
        if reason is Parting.LEFT:
            self._title()
        elif not flow.is_admitted:
            self._stack.pop()
            heading = _HEADINGS.get(reason, _CANNOT_JOIN)
            self._refuse(heading, reason, again, visit.room.host_version)
        else:
            buttons = [MenuButton(N_("REJOIN"), again)] if reason in _WORTH_REJOINING else []
            buttons += [
                *self._ways_to_go_on(flow, reason),
                MenuButton(N_("MAIN MENU"), self._title),
            ]
            self._stack.show(
                # Translators: a heading. The player is no longer in the online room.
                self._trouble(_HEADINGS.get(reason, N_("OUT OF THE ROOM")), reason, buttons)
            )

    def _ways_to_go_on(self, flow: RoomFlow, reason: Parting) -> list[MenuButton]:
        """With the game that was being played."""
        game = flow.game
        if game is None or reason is Parting.UNPLAYABLE:
            return []
        if game.is_a_run:
            return [MenuButton(N_("RESULTS"), game.follow)] if game.session.ticks else []
        slot = game.session.recorder.slot if game.session.recorder else None
        pack = game.session.mode.stage.pack
        saved = Campaign.saved(slot.save, self._local.new_seed(), pack) if slot else None
        # Translators: a button. The online game goes on offline, on this computer.
        return (
            [MenuButton(N_("PLAY ON HERE"), partial(self._local.play, saved, slot))]
            if saved
            else []
        )

    def _trouble(
        self,
        heading: str,
        why: Failure | Parting,
        buttons: Sequence[MenuButton],
        version: str | None = None,
    ) -> Trouble:
        advice = why.advice
        if version and why in (Failure.OTHER_VERSION, Parting.OTHER_VERSION):
            # Translators: the fields are numbers of versions, such as 0.2.0.
            both = N_(
                "The host has {theirs}, and you have {yours}.", theirs=version, yours=__version__
            )
            advice = joined("\n", advice, both)
        return Trouble(self._services, heading, why.what, advice, self._hero, buttons)

    def _finish_with_the_room(self) -> None:
        """The ticket is kept, since the code may yet be typed again."""
        if last := self._last_room:
            self._services.preferences.change("online", last_room=replace(last, unfinished=False))
