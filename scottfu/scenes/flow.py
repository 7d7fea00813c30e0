"""Which screen follows which. Scenes know only their own job and what to call when it is done."""

import secrets
from collections.abc import Callable
from functools import partial

from scottfu.content.levels import Stage, own_stage
from scottfu.content.rules import load_rules
from scottfu.content.tuning import NORMAL
from scottfu.scenes.about import About
from scottfu.scenes.difficulty import DifficultySelect
from scottfu.scenes.help import Help
from scottfu.scenes.high_scores import HighScores, TopTenAfterGame
from scottfu.scenes.name_entry import NameEntry
from scottfu.scenes.options import Options
from scottfu.scenes.pause import Pause, Question
from scottfu.scenes.play import Play
from scottfu.scenes.records import record_game, table_for
from scottfu.scenes.results import Results
from scottfu.scenes.stack import Services
from scottfu.scenes.story import OPENING, Story
from scottfu.scenes.title import Title
from scottfu.sim.world import World
from scottfu.ui.menu import Button
from scottfu.view.scenery import Scenery


class Flow:
    def __init__(self, services: Services, quit_game: Callable[[], None], seed: int | None) -> None:
        self._services = services
        self._stack = services.stack
        self._quit = quit_game
        self._seed = seed
        self._scenery: dict[tuple[str, int], Scenery] = {}

    def title(self) -> None:
        services = self._services
        modes = [Button("STORY", self._story), Button("CLASSIC", partial(self._open, "classic"))]
        buttons = [
            Button("PLAY", lambda: title.open(modes)),
            Button("HIGH SCORES", lambda: self._stack.push(HighScores(services))),
            Button("OPTIONS", self._options),
            Button("HELP", self._help),
            Button("ABOUT", lambda: self._stack.push(About(services))),
            Button("QUIT", self._quit),
        ]
        title = Title(services, buttons)
        self._stack.show(title)

    def play(self, stage: Stage) -> None:
        world = World(stage, secrets.randbits(32) if self._seed is None else self._seed)
        scene = Play(
            self._services,
            world,
            self._scenery_for,
            pause=partial(self._pause, stage),
            restart=partial(self._ask_to_restart, stage),
            finish=partial(self._finish, world),
        )
        self._stack.show(scene)

    def _story(self) -> None:
        chosen = partial(self._open, "story")
        self._stack.push(DifficultySelect(self._services, load_rules("story"), chosen))

    def _open(self, mode: str, difficulty: str = NORMAL) -> None:
        start = partial(self.play, own_stage(mode, 1, difficulty))
        self._stack.push(Story(self._services, OPENING, start))

    def _options(self) -> None:
        self._stack.push(Options(self._services))

    def _help(self) -> None:
        self._stack.push(Help(self._services))

    def _pause(self, stage: Stage) -> None:
        buttons = [
            Button("RESUME", self._stack.pop),
            Button("OPTIONS", self._options),
            Button("HELP", self._help),
            Button("RESTART", partial(self._ask_to_restart, stage)),
            Button("MAIN MENU", partial(self._ask, "GIVE UP?", "MAIN MENU", self.title)),
        ]
        self._stack.push(Pause(self._services, buttons), wipe=False)

    def _ask_to_restart(self, stage: Stage) -> None:
        self._ask("START AGAIN?", "RESTART", partial(self.play, stage))

    def _ask(self, question: str, answer: str, agreed: Callable[[], None]) -> None:
        detail = "This run and its score will be lost."
        scene = Question(self._services, question, detail, Button(answer, agreed))
        self._stack.push(scene, wipe=False)

    def _finish(self, world: World) -> Callable[[], None]:
        """Saves the score at once, and returns the way on to the results."""
        services = self._services
        entry_id = record_game(services.data, world)
        buttons = [
            Button("PLAY AGAIN", partial(self.play, world.stage)),
            Button("MAIN MENU", self.title),
            Button("QUIT", self._quit),
        ]

        def top_ten() -> None:
            self._stack.show(TopTenAfterGame(services, world, entry_id, buttons, self.title))

        def name_entry() -> None:
            place = table_for(services.data, world.stage).place_of(entry_id)
            if place is None:
                top_ten()
            else:
                self._stack.show(NameEntry(services, entry_id, place, world.score.total, top_ten))

        return lambda: self._stack.show(Results(services, world, name_entry))

    def _scenery_for(self, name: str, length: int) -> Scenery:
        """Keeps the last one, so that playing again needs no loading."""
        wanted = (name, length)
        if wanted not in self._scenery:
            self._scenery.clear()
            self._scenery[wanted] = Scenery(*wanted)
        return self._scenery[wanted]
