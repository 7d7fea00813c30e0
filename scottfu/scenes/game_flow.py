"""Which screen follows which from the first panel of a game to its top ten."""

import secrets
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from scottfu.content.comics import load_comics
from scottfu.scenes.assistant import Assistant
from scottfu.scenes.company import Company
from scottfu.scenes.credits import Credits
from scottfu.scenes.dialogs import Question
from scottfu.scenes.help import Help
from scottfu.scenes.high_scores import TopTenAfterGame
from scottfu.scenes.join import Join
from scottfu.scenes.name_entry import NameEntry
from scottfu.scenes.options import Options
from scottfu.scenes.pause import Pause
from scottfu.scenes.play import Hooks, Play
from scottfu.scenes.records import record_game, record_play, record_stage, table_for
from scottfu.scenes.results import Results
from scottfu.scenes.sitting import Sitting
from scottfu.scenes.stack import Services
from scottfu.scenes.story import Story
from scottfu.sim import bookmarks
from scottfu.sim.state import Outcome
from scottfu.sim.world import World
from scottfu.storage.scores import Table
from scottfu.ui.menu import Button
from scottfu.view.scenery import Scenery

Step = Callable[[], None]


class GameFlow:
    def __init__(self, services: Services, title: Step, quit_game: Step, seed: int | None) -> None:
        self._services = services
        self._stack = services.stack
        self._title, self._quit = title, quit_game
        self._seed = seed
        self._scenery: dict[tuple[str, int], Scenery] = {}

    @property
    def players(self) -> int:
        return len(self._services.controls.seats.taken) or 1

    def new_seed(self) -> int:
        return secrets.randbits(32) if self._seed is None else self._seed

    def begin(self, sitting: Sitting) -> None:
        def start() -> None:
            sitting.save(sitting.start, anew=True)
            self.play(sitting)

        self._stack.push(Story(self._services, load_comics().opening, start, sitting.company))

    def play(self, sitting: Sitting) -> None:
        sitting = sitting.with_seats(self.players)
        world = World(sitting.stage, self.new_seed(), sitting.start)
        assistant = Assistant(self._services, world, helped=sitting.start.helped)

        def save() -> None:
            sitting.save(replace(bookmarks.last_checkpoint(world), helped=assistant.helped))

        hooks = Hooks(
            pause=partial(self._pause, sitting, save),
            restart=partial(self._ask_to_restart, sitting),
            save=save,
            abandon=lambda: record_play(
                self._services.data, world, sitting.start, game_over=not sitting.saves
            ),
            finish=lambda: self._finish(sitting, world, helped=assistant.helped),
        )
        # The old game goes first, so that two are never in memory at once.
        self._stack.clear()
        self._stack.show(
            Play(self._services, world, assistant, self.scenery_for, hooks, last=sitting.is_last)
        )

    def _pause(self, sitting: Sitting, save: Step) -> None:
        def save_and_quit() -> None:
            save()
            self._title()

        def give_up() -> None:
            self.ask(
                "GIVE UP?", "This run and its score will be lost.", Button("MAIN MENU", self._title)
            )

        leave = (
            Button("SAVE AND QUIT", save_and_quit)
            if sitting.saves
            else Button("MAIN MENU", give_up)
        )
        restart = partial(self._ask_to_restart, sitting)
        self.pause(sitting.whereabouts, restart, leave, seats=len(sitting.start.party))

    def pause(self, whereabouts: str, restart: Step, leave: Button, *, seats: int) -> None:
        buttons = [
            Button("RESUME", self._stack.pop),
            Button("OPTIONS", lambda: self._stack.push(Options(self._services))),
            Button("HELP", lambda: self._stack.push(Help(self._services))),
            *([self._partner_button()] if seats > 1 else []),
            Button("RESTART", restart),
            leave,
        ]
        self._stack.push(Pause(self._services, whereabouts, buttons), wipe=False)

    def _partner_button(self) -> Button:
        controls = self._services.controls

        def join() -> None:
            self._stack.push(Join(self._services, self._stack.pop), wipe=False)

        def leave() -> None:
            controls.seat()
            self._stack.pop()

        return (
            Button("PLAYER 2 LEAVES", leave)
            if controls.seats.taken
            else Button("ADD PLAYER 2", join)
        )

    def _ask_to_restart(self, sitting: Sitting) -> None:
        again = partial(self.play, sitting.again().restarted())
        if not sitting.is_campaign:
            self.ask_to_start_again(again)
            return
        kept = "\nYour save stays as it is until the next checkpoint." if sitting.saves else ""
        whole = Button("WHOLE GAME", partial(self.play, sitting.from_the_top(1).restarted()))
        self.ask(
            "START AGAIN?",
            f"From the start of this stage, or of the game?{kept}",
            Button("THIS STAGE", again),
            whole,
        )

    def ask_to_start_again(self, again: Step) -> None:
        self.ask("START AGAIN?", "This run and its score will be lost.", Button("RESTART", again))

    def ask(self, question: str, detail: str, *answers: Button) -> None:
        self._stack.push(Question(self._services, question, detail, *answers), wipe=False)

    def _finish(self, sitting: Sitting, world: World, *, helped: bool) -> Step:
        """Keeps the score and the save at once, and returns the way on to the results."""
        data, won, level = self._services.data, world.outcome is Outcome.VICTORY, sitting.level
        record_play(data, world, sitting.start, game_over=sitting.is_last or not won)
        if won:
            self._scenery.clear()
        staged = sitting.is_campaign or sitting.replay
        new_best = bool(
            won and staged and level and not helped and record_stage(data, world, level)
        )
        if won and not sitting.is_last:
            onward = sitting.onward(replace(bookmarks.next_stage(world), helped=helped))
            onward.save(onward.start)
            then = self._panels_after(sitting, world, partial(self.play, onward))
        else:
            retry = sitting.from_the_top(1 if won and sitting.is_campaign else None)
            if won or world.progress.stop or not sitting.spares_save:
                retry.save(retry.start, finished=won)
            then = self._scores(
                world, "" if sitting.replay else record_game(data, world, helped=helped), retry
            )
            if won and sitting.is_campaign:
                credits = Credits(self._services, world.stage.rules, then)
                roll = partial(self._stack.show, credits)
                then = self._panels_after(sitting, world, roll, "ending")
        whole_game = sitting.is_campaign and (sitting.is_last or not won)
        results = partial(Results, whole_game=whole_game, cleared=won and staged, new_best=new_best)
        return lambda: self._stack.show(results(self._services, world, then))

    def _panels_after(
        self, sitting: Sitting, world: World, then: Step, music: str = "story"
    ) -> Step:
        panels = load_comics().after.get(sitting.level or "")
        if not panels:
            return then
        company = Company.playing(world)
        return lambda: self._stack.show(Story(self._services, panels, then, company, music))

    def _scores(self, world: World, entry_id: str, retry: Sitting) -> Step:
        lost_a_stage = world.outcome is Outcome.DEFEAT and retry.is_campaign
        again = Button("RETRY STAGE" if lost_a_stage else "PLAY AGAIN", partial(self.play, retry))
        table = partial(table_for, self._services.data, world.stage)
        return self.scores(table, entry_id, world, again)

    def scores(
        self, table: Callable[[], Table], entry_id: str, world: World, again: Button
    ) -> Step:
        """The way on to the top ten, through name entry if the game has a place in it."""
        services = self._services
        buttons = [again, Button("MAIN MENU", self._title), Button("QUIT", self._quit)]

        def top_ten() -> None:
            self._stack.show(TopTenAfterGame(services, table, entry_id, buttons, self._title))

        def name_entry() -> None:
            place = table().place_of(entry_id) if entry_id else None
            if place is None:
                top_ten()
            else:
                self._stack.show(NameEntry(services, entry_id, place, world, top_ten))

        return name_entry

    def scenery_for(self, name: str, length: int) -> Scenery:
        """Keeps the last one, so that playing again needs no loading."""
        if (name, length) not in self._scenery:
            self._scenery.clear()
            self._scenery[name, length] = Scenery(name, length)
        return self._scenery[name, length]
