"""The screen flow inside a room: its lobby, the host's choice of a game, and the room's news."""

from collections.abc import Callable, Sequence
from functools import partial

from scottfu.app.game_flow import GameFlow, Step
from scottfu.app.online.custom_games import CustomGames
from scottfu.app.online.shared_game_flow import RoomExits, SharedGameFlow
from scottfu.data.boss_rush import rush_rules
from scottfu.data.levels import Series, Stage, own_stage
from scottfu.data.progress import Loadout
from scottfu.data.rules import Rules, load_rules
from scottfu.data.survival import survival_rules
from scottfu.data.tuning import NORMAL
from scottfu.language import N_, NP_
from scottfu.net.play.copies import own_copy
from scottfu.net.protocol.games import HouseRules
from scottfu.net.protocol.messages import Part, RoomPhase
from scottfu.net.protocol.packets import MOST_SEATS
from scottfu.net.protocol.partings import Parting
from scottfu.net.room import notices
from scottfu.net.room.hosted_room import HostedRoom
from scottfu.net.room.notices import Notice
from scottfu.screens.menus.difficulty import DifficultySelect
from scottfu.screens.menus.hero_select import HeroSelect
from scottfu.screens.menus.slots import SlotSelect
from scottfu.screens.online.lobby import Invitation, Lobby, LobbyControls, PhraseSelect, SeatAction
from scottfu.screens.online.menus import GameSelect
from scottfu.screens.online.visit import Visit
from scottfu.screens.online.vote import VoteBoard
from scottfu.screens.party.players import add_player
from scottfu.screens.play.continue_offer import ContinueOffer
from scottfu.screens.play.play import Play
from scottfu.screens.replay.viewer import ReplayViewer
from scottfu.screens.stack import Services
from scottfu.session.boss_rush import BossRush
from scottfu.session.modes import STORY, Campaign, Mode, Survival, first_progress
from scottfu.session.session import Status
from scottfu.storage.saves import Save
from scottfu.storage.store import Store
from scottfu.ui.menu import MenuButton

GameMaker = Callable[[int], Mode]
"""Given a seed."""


class RoomFlow:
    """Lasts as long as one `Visit`."""

    def __init__(
        self,
        services: Services,
        visit: Visit,
        local: GameFlow,
        title: Step,
        parted: Callable[["RoomFlow", Parting], None],
        *,
        is_returning: bool = False,
    ) -> None:
        """`parted` is for when the room is lost, or refuses him, with no game left to look at."""
        self.visit = visit
        self.game: SharedGameFlow | None = None
        self.is_admitted = False
        self._services, self._stack, self._room = services, services.stack, visit.room
        self._local, self._title, self._parted = local, title, parted
        self._is_returning = is_returning
        self._make_game: GameMaker = partial(self._new_story, NORMAL)
        self._files: object = None
        self._was_over = False
        """Whether the game had come to its end before the room's latest news."""
        visit.hear, visit.room.find = self._hear, partial(own_copy, services.data)
        self._propose()
        self._hear([])

    def _hear(self, told: Sequence[Notice]) -> None:
        room = self._room
        if room.me and not self.is_admitted:
            self.is_admitted = True
            if not (self._is_returning or room.parting):
                self._take_a_free_hero()
            self._show_lobby()
        for notice in told:
            match notice:
                case notices.Parted(reason) if self._is_at_the_end:
                    self._services.data.notices.append(reason.what)
                case notices.Parted(reason):
                    if reason is Parting.LACKS_CUSTOM:
                        self._services.data.notices.append(self.visit.want_words)
                    self._parted(self, reason)
                case _ if room.parting:
                    pass
                case notices.GameBegan():
                    self._begin_game()
                case notices.Decided() if self.game:
                    self._was_over = False
                    self.game.follow()
                case notices.Recovered(is_new_world=is_new_world) if self.game:
                    if is_new_world or not self._is_in_plain_play:
                        self.game.follow()
                case notices.GameEnded():
                    self._after_the_game()
        if room.lacking and (files := self._own_files()) != self._files:
            self._files = files
            room.look_again()
        if room.match:
            self._was_over = room.match.session.status is Status.OVER

    def _own_files(self) -> object:
        """It changes when a level or a pack is added or replaced."""
        data = self._services.data
        return [e.stat().st_mtime_ns for e in (data.levels.folder, data.packs.folder) if e.exists()]

    @property
    def _is_at_the_end(self) -> bool:
        """Whether he is reading the results, the ending or the scores, which he may finish."""
        waits = any(
            isinstance(each, VoteBoard | Lobby | ContinueOffer) for each in self._stack.scenes
        )
        return self._was_over and not waits

    @property
    def _is_in_plain_play(self) -> bool:
        scenes = self._stack.scenes
        return isinstance(scenes[0], Play) and not any(isinstance(e, ReplayViewer) for e in scenes)

    def _take_a_free_hero(self) -> None:
        room, own = self._room, self.visit.own_seats
        others = [e.hero for m in room.members if m is not room.me for e in m.heroes.values()]
        if len(own.heroes) == 1:
            captive = room.proposal.start.captive if room.proposal else None
            free = (each for each in load_rules(STORY).tuning.heroes if each != captive)
            own.want(min(own.heroes), Loadout(min(free, key=others.count)))

    def _begin_game(self) -> None:
        if match := self._room.match:
            seats = self._services.controls.seats
            seats.choosing = seats.taken.keys() - self.visit.own_seats.heroes.keys()
            exits = RoomExits(self._look_at_the_room, self._to_the_lobby, self._ask_to_leave)
            self.game = SharedGameFlow(self._services, self.visit, match, exits, self._local)
            self._was_over = False
            self.game.open()

    def _after_the_game(self) -> None:
        recorder = self.game and self.game.session.recorder
        if self.game and recorder and recorder.slot and not recorder.slot.save.finished:
            self._choose_save(recorder.slot.save, self.game.session.mode.stage.pack)
        self._propose()
        if self.visit.door or not self._is_at_the_end:
            self._show_lobby()
        else:
            self.visit.status.tell(N_("The host has gone back to the lobby."))

    def _to_the_lobby(self) -> None:
        room = self._room
        if room.parting:
            self._title()
        elif room.match is None:
            self._show_lobby()
        elif isinstance(room, HostedRoom):
            room.end_game()

    def _show_lobby(self) -> None:
        self.game, self._was_over = None, False
        self._local.sceneries.clear()
        leave = SeatAction(NP_("an online room", "Leave"), self._ask_to_leave)
        controls = LobbyControls(self._lobby_buttons, self._on_seat, leave)
        self._stack.show(Lobby(self._services, self.visit, controls))

    def _look_at_the_room(self) -> None:
        def buttons() -> list[MenuButton]:
            return [
                MenuButton(N_("BACK"), self._stack.pop),
                *self._social_buttons(),
                # Translators: a button of about 12 letters, which adds one on this computer.
                MenuButton(N_("+ PLAYER"), self._add_player),
            ]

        controls = LobbyControls(buttons, self._on_seat, SeatAction(N_("Back"), self._stack.pop))
        self._stack.push(Lobby(self._services, self.visit, controls))

    # Translators: the lobby's buttons, which have room for about 12 letters. WAIT! takes READY
    # back, and JOIN IN enters a game that has begun.
    def _lobby_buttons(self) -> list[MenuButton]:
        room, is_ready = self._room, bool(self._room.me and self._room.me.ready)
        if isinstance(room, HostedRoom):
            own = [
                MenuButton(N_("START"), partial(self._ask_to_start, room)),
                MenuButton(NP_("what to play", "GAME"), self._choose_game),
            ]
        else:
            label = (
                N_("WAIT!")
                if is_ready
                else NP_("online player", "READY")
                if room.phase is RoomPhase.LOBBY
                else N_("JOIN IN")
            )
            own = [MenuButton(label, partial(room.requests.set_ready, not is_ready))]
        return [*own, MenuButton(N_("HEROES"), self._choose_heroes), *self._social_buttons()]

    # Translators: buttons of about 12 letters, both verbs. SAY offers a few set phrases.
    def _social_buttons(self) -> list[MenuButton]:
        return [MenuButton(N_("SAY"), self._say), MenuButton(N_("INVITE"), self._invite)]

    def _say(self) -> None:
        self._stack.push(PhraseSelect(self._services, self.visit), wipe=False)

    def _invite(self) -> None:
        self._stack.push(Invitation(self._services, self.visit), wipe=False)

    def _on_seat(self, seat: int) -> SeatAction | None:
        room, controls = self._room, self._services.controls
        sitter = next((each for each in room.members if seat in each.picks), None)
        if sitter is None:
            return SeatAction(N_("Invite"), self._invite)
        if sitter is not room.me:
            if not isinstance(room, HostedRoom):
                return None
            return SeatAction(
                NP_("a player", "Remove"), partial(self._ask_to_remove, room, sitter.id)
            )
        if room.match is None:
            return SeatAction(N_("Heroes"), self._choose_heroes)
        player = controls.seats.player_at(seat)
        if player in controls.seats.taken and controls.seats.playing[1:]:
            return SeatAction(N_("This player leaves"), partial(controls.remove_player, player))
        return None

    def _choose_heroes(self) -> None:
        room, own, lobby = self._room, self.visit.own_seats, self._stack.top
        seats = self._services.controls.seats

        def chosen(heroes: Sequence[Loadout]) -> None:
            for player, hero in enumerate(heroes):
                own.want(player, hero)
            self._stack.start_wipe()
            self._stack.back_to(lobby)

        room.requests.set_ready(False)
        granted = room.me.heroes if room.me else {}
        party = [granted.get(seats.place_of(n), hero) for n, hero in sorted(own.heroes.items())]
        self._stack.push(HeroSelect(self._services, load_rules(STORY), chosen, party))

    def _add_player(self) -> None:
        """He chooses his hero once play goes on."""
        if free := self._services.controls.seats.free(MOST_SEATS):
            add_player(self._services, free[0], self._resume)
        else:
            self._services.data.notices.append(N_("The room has no seat for another player."))

    def _resume(self) -> None:
        if isinstance(bottom := self._stack.scenes[0], Play):
            self._stack.back_to(bottom)

    def _ask_to_remove(self, room: HostedRoom, member: int) -> None:
        def remove() -> None:
            room.remove(member)
            self._stack.pop()

        detail = N_("All who play on that computer leave the room, and keep what they have earned.")
        self._local.ask(
            N_("REMOVE THIS PLAYER?"), detail, MenuButton(NP_("a player", "REMOVE"), remove)
        )

    def _ask_to_leave(self) -> None:
        def leave() -> None:
            self.visit.close()
            self._parted(self, Parting.LEFT)

        guests = [each for each in self._room.members if each.id and each.part is not Part.AWAY]
        if self._room.parting:
            self._title()
        elif self.visit.door is None:
            detail = N_("The others play on, and you keep your progress and unlocks.")
            self._local.ask(
                N_("LEAVE THE ROOM?"), detail, MenuButton(NP_("an online room", "LEAVE"), leave)
            )
        else:
            detail = (
                N_("The others have to leave too. They keep their progress and unlocks.")
                if guests
                # Translators: the online room's code.
                else N_("Its code will no longer work.")
            )
            self._local.ask(
                N_("CLOSE THE ROOM?"), detail, MenuButton(NP_("an online room", "CLOSE"), leave)
            )

    def _choose_game(self) -> None:
        services, lobby = self._services, self._stack.top

        def chosen(make: GameMaker) -> None:
            self._make_game = make
            self._stack.start_wipe()
            self._stack.back_to(lobby)
            self._propose()

        def how_hard(rules: Rules, make: Callable[[str, int], Mode]) -> None:
            self._stack.push(
                DifficultySelect(services, rules, lambda e: chosen(partial(make, e)), NORMAL)
            )

        def open_slot(slot: Store[Save]) -> None:
            slot.reload()
            if self._choose_save(slot.value):
                chosen(self._make_game)
            else:
                story()

        def open_custom(stage: Stage, save: Save | None) -> None:
            if save and self._choose_save(save, stage.pack):
                chosen(self._make_game)
            else:
                how_hard(stage.rules, partial(self._custom, stage))

        services.data.saves.reload()
        story = partial(how_hard, load_rules(STORY), self._new_story)
        has_saves = any(Campaign.saved(each.value, 0) for each in services.data.saves)
        saves = (lambda: self._stack.push(SlotSelect(services, open_slot))) if has_saves else None
        survival, rush = (
            partial(chosen, self._survival),
            partial(how_hard, rush_rules(), self._rush),
        )
        custom = CustomGames(services, open_custom).browse
        self._stack.push(GameSelect(services, story, saves, survival, rush, custom))

    def _choose_save(self, save: Save, pack: Series | None = None) -> bool:
        if saved := Campaign.saved(save, 0, pack):
            self._make_game = lambda seed: Campaign.saved(save, seed, pack) or saved
        return saved is not None

    def _new_story(self, difficulty: str, seed: int) -> Mode:
        return self._local.with_rule_changes(Campaign.of(own_stage(STORY, 1, difficulty), seed))

    def _custom(self, stage: Stage, difficulty: str, seed: int) -> Mode:
        kind = Campaign if stage.pack else Mode
        return self._local.with_rule_changes(kind.of(stage.at(difficulty), seed))

    def _survival(self, seed: int) -> Mode:
        return self._local.with_rule_changes(Survival.begin(seed, first_progress(survival_rules())))

    def _rush(self, difficulty: str, seed: int) -> Mode:
        rush = BossRush.begin(seed, first_progress(rush_rules()), difficulty)
        return self._local.with_rule_changes(rush)

    def _propose(self) -> None:
        room, assists = self._room, self._services.data.settings.value.assists
        if not isinstance(room, HostedRoom) or room.is_running:
            return
        house_rules, seed = HouseRules(assists.endless_lives), self._local.new_seed()
        try:
            room.propose(self._make_game(seed), house_rules)
        except ValueError:
            self._make_game = partial(self._new_story, NORMAL)
            room.propose(self._make_game(seed), house_rules)
            self._services.data.notices.append(N_("That saved game cannot be played online."))

    def _ask_to_start(self, room: HostedRoom) -> None:
        def start() -> None:
            if not room.is_running:
                room.start()

        if room.can_start or room.is_running:
            start()
        else:
            detail = N_("Whoever is not ready stays in the lobby, and can join between fights.")
            self._local.ask(N_("START WITHOUT THEM?"), detail, MenuButton(N_("START"), start))
