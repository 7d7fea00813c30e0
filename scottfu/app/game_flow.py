"""The screen flow of a game: comics, loading, play, pause, results and high scores."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from scottfu.data.catalog import Content
from scottfu.data.downloads import Wanted, downloads
from scottfu.data.levels import Stage
from scottfu.data.media.comics import ComicPanel, Comics, load_comics
from scottfu.data.progress import Cast, Loadout
from scottfu.data.routes import links_from
from scottfu.data.rules import Rules
from scottfu.data.tuning import NORMAL
from scottfu.language import N_, joined
from scottfu.screens.dialogs import Question
from scottfu.screens.help.help import Help
from scottfu.screens.loading import load_world
from scottfu.screens.menus.difficulty import DifficultySelect
from scottfu.screens.menus.hero_select import HeroSelect
from scottfu.screens.options.option_rows import ASSISTS
from scottfu.screens.options.options import Options
from scottfu.screens.packs.pack_story import PackStory
from scottfu.screens.packs.the_end import TheEnd
from scottfu.screens.party.join import Join
from scottfu.screens.party.players import Players, add_player
from scottfu.screens.play.continue_offer import ContinueOffer
from scottfu.screens.play.credits import Credits
from scottfu.screens.play.ending_card import EndingCard
from scottfu.screens.play.journey import Journey
from scottfu.screens.play.pause import Pause
from scottfu.screens.play.play import Play, PlayCallbacks
from scottfu.screens.play.results import LevelBackdrop, Results
from scottfu.screens.play.session_driver import SessionDriver
from scottfu.screens.play.story import Story
from scottfu.screens.replay.offer import ReplayOffer
from scottfu.screens.roster import Roster
from scottfu.screens.scores.high_scores import TopTenAfterGame
from scottfu.screens.scores.name_entry import NameEntry
from scottfu.screens.stack import Services
from scottfu.session.boards import boards_of, table_of
from scottfu.session.decisions import Decision, WayOn
from scottfu.session.modes import Campaign, Mode, SingleStage, first_progress, mode_for
from scottfu.session.records import Recorder
from scottfu.session.session import Session
from scottfu.sim.checkpoints import party_in
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World
from scottfu.storage.names import NAMELESS
from scottfu.storage.saves import SlotClaim
from scottfu.storage.scores import Table
from scottfu.ui.menu import MenuButton
from scottfu.view.assets import content_of, sheet_names
from scottfu.view.fighters.costumes import costumes_in
from scottfu.view.level.scenery import SceneryCache
from scottfu.view.wanted import OPENING_BYTES

Step = Callable[[], None]


class GameFlow:
    """Owns the current session, and opens each of its screens in turn."""

    def __init__(self, services: Services, title: Step, quit_game: Step, seed: int | None) -> None:
        self._services = services
        self._stack = services.stack
        self._title, self._quit = title, quit_game
        self._seed = seed
        self._session: Session | None = None
        self.sceneries = SceneryCache()
        self.after_results: Step | None = None
        """What follows the end of the current game, if not its top ten."""

    @property
    def players(self) -> list[int]:
        """The seats that are being played."""
        return self._services.controls.seats.playing

    @property
    def party(self) -> list[Loadout]:
        """Those who are in the current game."""
        held = party_in(self._session.world) if self._session else ()
        return [each for each in held if each.seated]

    def to_title(self) -> None:
        self._title()

    def new_seed(self) -> int:
        return secrets.randbits(32) if self._seed is None else self._seed

    def choose_cast(self, rules: Rules, begin: Callable[[Cast, str], None]) -> None:
        """Asks for heroes and a difficulty, unless the rules have nothing to choose from."""

        def chosen(heroes: Cast) -> None:
            then = partial(begin, heroes)
            self._stack.push(DifficultySelect(self._services, rules, then, NORMAL))

        if rules.tuning.difficulties:
            self._stack.push(HeroSelect(self._services, rules, chosen))
        else:
            begin((), NORMAL)

    def resume(self, saved: Campaign, slot: SlotClaim) -> None:
        """A game that a party was playing asks for the others again, who may decline."""

        def ask_for_partners() -> None:
            if seats := [n for n, each in enumerate(saved.start.party) if each.seated and n]:
                self._stack.push(Join(self._services, seats), wipe=False)

        self.play(saved, slot, ask_for_partners)

    def begin(self, mode: Mode, slot: SlotClaim | None = None) -> None:
        """A new game, from the opening comic."""
        mode = self.with_rule_changes(mode)

        def start() -> None:
            Recorder(self._services.data, slot).save_at(mode, mode.start)
            self.play(mode, slot)

        self.show_opening(mode, start)

    def show_opening(self, mode: Mode, start: Step) -> None:
        self.load_ahead(mode)
        roster = Roster.of(mode.stage.rules, mode.start)
        if opening := _comics_of(mode.stage).opening:
            self._stack.push(self._story(mode.stage, opening, start, roster, "story"))
        else:
            start()

    def play_level(self, stage: Stage, heroes: Cast = ()) -> None:
        """Straight in, with no slot to save to."""
        self.play(mode_for(stage, self.new_seed(), first_progress(stage.rules, heroes)))

    def play(self, mode: Mode, slot: SlotClaim | None = None, then: Step = lambda: None) -> None:
        """`then` is called once the stage has loaded and the play screen is on top."""
        self._show_play(self.open_session(mode, slot), then)

    def open_session(self, mode: Mode, slot: SlotClaim | None = None) -> Session:
        self.leave()
        # A game with a slot has begun already, and keeps the rules that it began with.
        mode = mode if slot else self.with_rule_changes(mode)
        self._session = Session(mode.seating(self.players), Recorder(self._services.data, slot))
        return self._session

    def decide(self, session: Session, decision: Decision, then: Step) -> None:
        """Every change of a game's course comes through here. `then` follows once it is made."""
        decision.carry_out(session, self.new_seed(), self.players)
        then()

    def driver_for(self, session: Session) -> SessionDriver:
        return SessionDriver(self._services, session)

    def keep(self) -> None:
        """Call when the program may be ended without warning. The game can go on."""
        if self._session:
            self._session.keep()

    def leave(self) -> None:
        """Call on every way out of a game, from whichever screen."""
        session, self._session, self.after_results = self._session, None, None
        if session:
            session.leave()

    def load(self, session: Session, then: Step) -> None:
        """Replaces every screen with the loading screen for the session's stage."""
        # The old stage goes first, so that two are never in memory at once.
        self._stack.clear()

        def begin() -> None:
            downloads().fetch_ahead(_still_to_come(session))
            then()

        load_world(self._services, session.world, self.sceneries, begin)

    def with_rule_changes(self, mode: Mode) -> Mode:
        if not mode.stage.rules.tuning.takes_rule_changes:
            return mode
        return mode.starting(rule_changes=self._services.data.career.value.switched_on())

    def load_ahead(self, mode: Mode) -> None:
        """Swaps the last stage's sheets for this one's while the player reads a comic."""
        world = World(mode.stage, mode.seed, mode.seating(self.players).start)
        downloads().fetch_ahead(content_of(world), OPENING_BYTES)
        names = sheet_names(world)
        self._services.sheet_cache.keep_only(names)
        self._services.sheet_cache.load_ahead(names)

    def _show_play(self, session: Session, then: Step = lambda: None) -> None:
        callbacks = PlayCallbacks(
            pause=partial(self._pause, session),
            restart=partial(self._ask_to_restart, session),
            finish=partial(self._show_results, session),
        )

        def show() -> None:
            sceneries, driver = self.sceneries.get, self.driver_for(session)
            self._stack.push(Play(self._services, session, sceneries, callbacks, driver=driver))
            then()

        self.load(session, show)

    def _pause(self, session: Session) -> None:
        def give_up() -> None:
            session.leave(keep_score=False)
            self._title()

        recorder = session.recorder
        if recorder and recorder.saves:
            # Translators: beside SAVE AND QUIT.
            note = N_("Next time, you go on from the last checkpoint.")
            leave = MenuButton(N_("SAVE AND QUIT"), self._title, note)
        elif recorder and recorder.slot:
            leave = MenuButton(N_("BACK TO MY SAVE"), self._title)
        else:
            detail, yes = (
                N_("This run and its score will be lost."),
                MenuButton(N_("MAIN MENU"), give_up),
            )
            leave = MenuButton(N_("MAIN MENU"), partial(self.ask, N_("GIVE UP?"), detail, yes))
        self.pause(session, partial(self._ask_to_restart, session), leave)

    def pause(self, session: Session, restart: Step, leave: MenuButton) -> None:
        buttons = [
            MenuButton(N_("RESUME"), self._stack.pop),
            *self.replay_offer(session).buttons(),
            MenuButton(N_("OPTIONS"), lambda: self._stack.push(Options(self._services))),
            MenuButton(N_("HELP"), lambda: self._stack.push(Help(self._services))),
            *([self._players_button(session.world)] if len(session.world.players) > 1 else []),
            MenuButton(N_("RESTART"), restart),
            leave,
        ]
        self._stack.push(
            Pause(self._services, session.world, session.mode.caption, buttons), wipe=False
        )

    def replay_offer(self, session: Session) -> ReplayOffer:
        return ReplayOffer(self._services, session, self.sceneries.get)

    def _players_button(self, world: World) -> MenuButton:
        services, resume = self._services, self._stack.pop
        if not services.controls.seats.taken:
            return MenuButton(N_("ADD PLAYER 2"), partial(add_player, services, 1, resume))
        return MenuButton(
            N_("PLAYERS"), lambda: self._stack.push(Players(services, world, resume), wipe=False)
        )

    def gather(self, players: int, then: Step) -> None:
        """Asks for a device for each of so many, over the title. Cancelling stays there."""
        self._title()
        self._stack.push(Join(self._services, range(players), then), wipe=False)

    def _ask_to_restart(self, session: Session) -> None:
        restart = partial(self._play_on, session, WayOn.RESTART)
        if not isinstance(session.mode, Campaign):
            self.ask_to_start_again(restart)
            return
        slot = session.recorder and session.recorder.slot
        kept = N_("Your save stays as it is until the next checkpoint.") if slot else ""
        self.ask(
            N_("START AGAIN?"),
            joined("\n", N_("From the start of this stage, or of the game?"), kept),
            MenuButton(N_("THIS STAGE"), restart),
            MenuButton(N_("WHOLE GAME"), partial(self._play_on, session, WayOn.NEW_GAME)),
        )

    def ask_to_start_again(self, again: Step) -> None:
        self.ask(
            N_("START AGAIN?"),
            N_("This run and its score will be lost."),
            MenuButton(N_("RESTART"), again),
        )

    def ask_to_end(self, what_follows: str, end: Step) -> None:
        self.ask(N_("END THIS RUN?"), what_follows, MenuButton(N_("END RUN"), end))

    def ask(self, question: str, detail: str, *answers: MenuButton) -> None:
        self._stack.push(Question(self._services, question, detail, *answers), wipe=False)

    def _show_results(self, session: Session) -> None:
        services, mode, world = self._services, session.mode, session.world
        won, in_campaign = world.outcome is Outcome.VICTORY, isinstance(mode, Campaign)
        if session.next_mode:
            then: Step = partial(self._go_on, session, session.next_mode)
        else:
            label = N_("RETRY STAGE") if in_campaign and not won else N_("PLAY AGAIN")
            retry = partial(self._play_on, session, WayOn.RETRY)
            then = self.after_results or partial(
                self.show_scores, session, MenuButton(label, retry)
            )
            if session.can_continue or (in_campaign and not won):
                then = partial(self._offer_to_continue, session, then)
            elif won and in_campaign:
                then = partial(self._show_ending, session, then)
        backdrop = None
        if won and not mode.stage.is_own:
            backdrop = LevelBackdrop(world, services.sheet_cache, self.sceneries.get)
        elif won:
            self.sceneries.clear()
        results = Results(
            services,
            world,
            then,
            whole_game=in_campaign and not session.next_mode,
            cleared=won and isinstance(mode, Campaign | SingleStage),
            new_best=bool(session.recorder and session.recorder.new_best),
            backdrop=backdrop,
            start=mode.start,
        )
        self._stack.show(self.replay_offer(session).add_to(results))

    def _offer_to_continue(self, session: Session, decline: Step) -> None:
        again = N_("RETRY STAGE") if session.mode.stage.number else N_("START AGAIN")
        go_on = MenuButton(N_("CONTINUE"), partial(self._play_on, session, WayOn.CONTINUE))
        buttons = [
            *([go_on] if session.can_continue else []),
            MenuButton(again, partial(self._play_on, session, WayOn.RETRY)),
            MenuButton(ASSISTS, lambda: self._stack.push(Options(self._services, ASSISTS))),
            MenuButton(N_("STOP HERE"), decline),
        ]
        offer = ContinueOffer(self._services, session.world, buttons)
        self._stack.push(self.replay_offer(session).add_to(offer), wipe=False)

    def _play_on(self, session: Session, way: WayOn) -> None:
        self.decide(session, Decision(way), partial(self._show_play, session))

    def _go_on(self, session: Session, onward: Mode) -> None:
        """By way of a comic and, in Story, the map."""
        slot = session.recorder and session.recorder.slot
        reached = slot.save.reached if slot else ()
        arrive = partial(self._play_on, session, WayOn.ADVANCE)

        def travel() -> None:
            self._stack.show(Journey(self._services, session.world, onward, reached, arrive))

        # A replay may have brought the old stage's back.
        self.sceneries.clear()
        self.load_ahead(onward)
        self._show_panels(session, onward.level, arrive if onward.stage.pack else travel, "story")

    def _show_ending(self, session: Session, then: Step) -> None:
        services, mode, roster = self._services, session.mode, Roster.playing(session.world)

        def roll_credits() -> None:
            self._stack.show(Credits(services, mode.stage.rules, then))

        def show_card() -> None:
            ending = _comics_of(mode.stage).ending(mode.level, roster.flags)
            if mode.stage.pack:
                title, heroes = ending.title if ending else "", costumes_in(session.world)
                self._stack.show(TheEnd(services, mode.stage, title, heroes, then))
            elif ending:
                self._stack.show(EndingCard(services, ending, roster, roll_credits))
            else:
                roll_credits()

        self._show_panels(session, None, show_card, "ending")

    def _show_panels(self, session: Session, following: str | None, then: Step, music: str) -> None:
        roster = Roster.playing(session.world)
        stage = session.mode.stage
        if panels := _comics_of(stage).panels(session.mode.level, following, roster.flags):
            self._stack.show(self._story(stage, panels, then, roster, music))
        else:
            then()

    def _story(
        self, stage: Stage, panels: Sequence[ComicPanel], then: Step, roster: Roster, music: str
    ) -> Story:
        if stage.pack:
            return PackStory(self._services, panels, then, roster, stage.rules, music, stage.words)
        return Story(self._services, panels, then, roster, music)

    def show_scores(self, session: Session, again: MenuButton) -> None:
        """The top ten, by way of name entry if the game has just earned a place in it."""
        services, entry_id, world = self._services, session.mode.game_id, session.world

        def table() -> Table:
            return table_of(services.data, *boards_of(session.mode)[-1])

        def top_ten() -> None:
            self._stack.show(TopTenAfterGame(services, table, entry_id, *self._ways_on(again)))

        for place, entry in enumerate(table().entries):
            # A retried campaign that has been named is asked again only for a better score.
            if entry.id == entry_id and (
                entry.name == NAMELESS or entry.score == world.score.total
            ):
                self._stack.show(NameEntry(services, table(), place, world, top_ten))
                return
        top_ten()

    def _ways_on(self, again: MenuButton) -> tuple[list[MenuButton], Step]:
        """From the top ten: its buttons, and where going back leads."""
        buttons = [again, MenuButton(N_("MAIN MENU"), self._title)]
        if self._services.capabilities.can_quit:
            buttons.append(MenuButton(N_("QUIT"), self._quit))
        return buttons, self._title


def _comics_of(stage: Stage) -> Comics:
    return stage.pack.comics if stage.pack else load_comics()


def _still_to_come(session: Session) -> Iterator[Wanted]:
    """The rest of this stage and then, in a campaign, each stage that it may lead to."""
    mode = session.mode
    yield from content_of(session.world)
    if isinstance(mode, Campaign) and (number := mode.stage.number):
        if mode.stage.is_own:
            yield Wanted(Content.PICTURE, f"clear_{number}")
        cast = [each.kind_name for each in session.world.heroes]
        for following in links_from(mode.stage.rules.tuning, number):
            yield from content_of(Mode.of(mode.stage.numbered(following), mode.seed, cast).world())
