"""The screen flow of the dojo: its hall, its lessons and trials, and free practice."""

from collections.abc import Callable
from functools import partial

from scottfu.app.game_flow import GameFlow
from scottfu.data.dojo import Drill, all_drills, load_dojo, standing
from scottfu.data.dojo_format import Setup
from scottfu.data.progress import Loadout
from scottfu.gfx.steps import Steps, after_fetching
from scottfu.language import N_, from_data, joined
from scottfu.screens.dojo.drill_play import DrillCallbacks, DrillPlay
from scottfu.screens.dojo.hall import Hall
from scottfu.screens.dojo.opponents import OpponentSelect
from scottfu.screens.dojo.passed import Passed
from scottfu.screens.dojo.practice_play import PracticePlay
from scottfu.screens.dojo.practice_setup import PracticeSetup
from scottfu.screens.help.help import Help
from scottfu.screens.loading import Loading, load_world
from scottfu.screens.options.options import Options
from scottfu.screens.play.pause import Pause
from scottfu.screens.stack import Scene, Services
from scottfu.session.dojo.mode import Practice
from scottfu.session.dojo.sparring import Sparring
from scottfu.session.session import Session
from scottfu.session.watcher import earn
from scottfu.sim.world import World
from scottfu.storage.career import Feat
from scottfu.ui.menu import MenuButton
from scottfu.view.viewport import PIXELS_PER_UNIT
from scottfu.view.wanted import setting


class DojoFlow:
    """The hall stays on the stack, and one bout at a time is opened over it."""

    _hall: Hall

    def __init__(self, services: Services, game: GameFlow) -> None:
        self._services, self._stack, self._game = services, services.stack, game
        self._sparring: Sparring | None = None
        """Kept from one bout to the next."""

    @property
    def _done(self) -> dict[str, str]:
        return self._services.data.career.value.done

    def enter(self) -> None:
        def load() -> Steps[None]:
            dojo = load_dojo()
            steps = self._game.sceneries.load(dojo.scenery, dojo.width * PIXELS_PER_UNIT)
            yield from after_fetching(setting(dojo.scenery), steps)

        def show() -> None:
            self._hall = Hall(self._services, self._game.sceneries.get, self.begin, self._choose)
            self._hall.point_at(self._first_not_passed(all_drills()) or all_drills()[0])
            self._stack.push(self._hall)

        self._services.controls.seat()
        self._stack.push(Loading(self._services, load(), show), wipe=False)

    def begin(self, drill: Drill, number: int = 0) -> None:
        """`number` is the exercise's."""
        before = standing(self._done).belt

        def go_on() -> None:
            if number + 1 < len(drill.exercises):
                self.begin(drill, number + 1)
            else:
                self._congratulate(drill, promoted=standing(self._done).belt != before)

        def scene(session: Session) -> Scene:
            callbacks = DrillCallbacks(
                lambda: self._pause_drill(play), partial(self._earn, drill), go_on
            )
            sceneries = self._game.sceneries.get
            play: DrillPlay = DrillPlay(
                self._services, session, sceneries, drill, number, callbacks
            )
            return play

        self._hall.point_at(drill)
        self._open(Loadout(drill.hero), drill.exercises[number], scene)

    def practise(self, sparring: Sparring) -> None:
        def scene(session: Session) -> Scene:
            sceneries, pause = self._game.sceneries.get, lambda: self._pause_practice(play)
            play: PracticePlay = PracticePlay(self._services, session, sceneries, sparring, pause)
            return play

        self._sparring = sparring
        self._open(sparring.hero, sparring.setup, scene, self._game.new_seed())

    def _open(
        self, hero: Loadout, setup: Setup, scene: Callable[[Session], Scene], seed: int = 0
    ) -> None:
        session = Session(Practice.on_the_mat(hero, setup, seed))
        self._stack.drop_to(self._hall)
        load_world(
            self._services,
            session.world,
            self._game.sceneries,
            lambda: self._stack.push(scene(session)),
        )

    def _back_to(self, scene: Scene) -> None:
        while self._stack.scenes[-2] is not scene:
            self._stack.drop_top()
        self._stack.pop()

    def _earn(self, drill: Drill) -> None:
        if drill.id not in self._done:
            earn(self._services.data, Feat(drill.id))

    def _first_not_passed(self, drills: list[Drill]) -> Drill | None:
        return next((each for each in drills if each.id not in self._done), None)

    def _after(self, drill: Drill) -> Drill | None:
        """The next in order or, after the last, the first that has yet to be passed."""
        drills = all_drills()
        later = drills[drills.index(drill) + 1 :]
        return later[0] if later else self._first_not_passed(drills[:-1])

    def _congratulate(self, drill: Drill, *, promoted: bool) -> None:
        following, back = self._after(drill), partial(self._back_to, self._hall)
        buttons = [
            *([MenuButton(N_("NEXT"), partial(self.begin, following))] if following else []),
            MenuButton(N_("AGAIN"), partial(self.begin, drill)),
            MenuButton(N_("THE DOJO"), back),
        ]
        detail = (
            N_("Next: {lesson}.", lesson=from_data(following.name))
            if following
            else N_("There is nothing left to teach you.")
        )
        passed = Passed(
            self._services, standing(self._done), detail, buttons, back, promoted=promoted
        )
        self._stack.push(passed, wipe=False)

    def _pause_drill(self, play: DrillPlay) -> None:
        def then(act: Callable[[], None]) -> None:
            self._stack.pop()
            act()

        buttons = [
            # Translators: the dojo plays the exercise for the player.
            MenuButton(N_("SHOW ME"), partial(then, play.show)),
            # Translators: starts the exercise again.
            MenuButton(N_("RESET"), partial(then, play.reset)),
        ]
        if following := self._after(play.drill):
            buttons.append(MenuButton(N_("SKIP"), partial(self.begin, following)))
        self._pause(play.world, from_data(play.drill.name), buttons)

    def _pause_practice(self, play: PracticePlay) -> None:
        def apply(sparring: Sparring) -> None:
            if (sparring.hero, sparring.setup) == (play.sparring.hero, play.sparring.setup):
                play.sparring = self._sparring = sparring
                self._back_to(play)
            else:
                self.practise(sparring)

        def set_up() -> None:
            self._stack.push(PracticeSetup(self._services, play.sparring, apply), wipe=False)

        buttons = [
            # Translators: the settings of free practice.
            MenuButton(N_("SET-UP"), set_up),
            MenuButton(N_("OPPONENT"), partial(self._choose_opponent, play.sparring)),
            *play.replay_offer.buttons(),
        ]
        self._pause(play.world, N_("Free practice"), buttons)

    def _pause(self, world: World, bout: str, own: list[MenuButton]) -> None:
        buttons = [
            MenuButton(N_("RESUME"), self._stack.pop),
            *own,
            MenuButton(N_("OPTIONS"), lambda: self._stack.push(Options(self._services))),
            MenuButton(N_("HELP"), lambda: self._stack.push(Help(self._services))),
            MenuButton(N_("THE DOJO"), partial(self._back_to, self._hall)),
        ]
        location = joined("   ·   ", N_("The Dojo"), bout)
        self._stack.push(Pause(self._services, world, location, buttons), wipe=False)

    def _choose(self, hero: str) -> None:
        last = self._sparring or Sparring(Loadout(hero))
        self._choose_opponent(last if last.hero.hero == hero else last._replace(hero=Loadout(hero)))

    def _choose_opponent(self, sparring: Sparring) -> None:
        def chosen(kind: str) -> None:
            self.practise(sparring._replace(kind=kind))

        self._stack.push(OpponentSelect(self._services, sparring.kind, chosen))
