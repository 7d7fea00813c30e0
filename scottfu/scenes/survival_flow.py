"""Which screen follows which in Survival, from the choice of a run to its top ten."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

import pygame

from scottfu.content.bookmarks import Bookmark
from scottfu.content.survival import daily_seed, survival_rules
from scottfu.desktop.window import HEIGHT
from scottfu.scenes.assistant import Assistant
from scottfu.scenes.game_flow import GameFlow, Step
from scottfu.scenes.herald import Ceremony
from scottfu.scenes.hero_select import HeroSelect
from scottfu.scenes.play import Hooks, Play
from scottfu.scenes.records import record_play
from scottfu.scenes.sitting import first_bookmark, seated
from scottfu.scenes.stack import Services
from scottfu.scenes.survival_records import record_run, survival_table
from scottfu.scenes.survival_screens import PerkSelect, RunResults, RunSelect
from scottfu.sim.state import Outcome
from scottfu.sim.survival import Run
from scottfu.sim.world import World
from scottfu.ui.menu import Button
from scottfu.view.perks import draw_perks

FIRST_WAVE = Ceremony(ready_ticks=60, victory_ticks=100, cleared="WAVE CLEAR!")
LATER_WAVES = FIRST_WAVE._replace(ready_ticks=45, shows_controls=False)


class WavePlay(Play):
    """Play, with the perks that have been taken along its foot."""

    perks: Sequence[str] = ()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        super().draw(canvas, blend)
        if self.perks:
            draw_perks(canvas, self.library.sheet("perks"), self.perks, (16, HEIGHT - 32))


@dataclass(frozen=True)
class _Attempt:
    run: Run
    first: Bookmark
    day: date | None
    """For a daily run: the day on which it began."""


class SurvivalFlow:
    def __init__(self, services: Services, game: GameFlow) -> None:
        self._services, self._stack, self._game = services, services.stack, game

    def choose(self) -> None:
        def chosen(day: date | None) -> None:
            self._stack.push(HeroSelect(self._services, survival_rules(), partial(self.begin, day)))

        self._stack.push(RunSelect(self._services, date.today(), chosen))

    def begin(self, day: date | None = None, heroes: Sequence[str] = ()) -> None:
        self._begin(first_bookmark(survival_rules(), heroes), day)

    def _begin(self, first: Bookmark, day: date | None) -> None:
        seed = daily_seed(day) if day else self._game.new_seed()
        self._play(_Attempt(Run(seed, first), first, day))

    def _again(self, attempt: _Attempt) -> None:
        self._begin(attempt.first, attempt.day and date.today())

    def _play(self, attempt: _Attempt) -> None:
        services, game = self._services, self._game
        run = replace(attempt.run, start=seated(attempt.run.start, game.players))
        world = run.world()
        assistant = Assistant(services, world, helped=run.start.helped)
        restart = partial(game.ask_to_start_again, partial(self._again, attempt))

        def end() -> Step:
            return self._end(attempt, world, helped=assistant.helped)

        def finish() -> Step:
            won = world.outcome is Outcome.VICTORY
            record_play(services.data, world, run.start, game_over=not won)
            if not won:
                return end()
            onward = replace(attempt, run=run.after(world, helped=assistant.helped))
            return partial(self._offer, onward, world)

        leave = Button("END RUN", partial(self._ask_to_end, end))
        whereabouts = f"{'Daily' if attempt.day else 'Free'} run   ·   Wave {run.wave}"
        hooks = Hooks(
            pause=partial(game.pause, whereabouts, restart, leave, seats=len(run.start.party)),
            restart=restart,
            abandon=lambda: record_play(services.data, world, run.start, game_over=True),
            finish=finish,
        )
        ceremony = LATER_WAVES if run.survived else FIRST_WAVE
        # The old wave goes first, so that two are never in memory at once.
        self._stack.clear()
        play = WavePlay(
            services, world, assistant, game.scenery_for, hooks, last=False, ceremony=ceremony
        )
        play.perks = run.perks
        self._stack.show(play)

    def _offer(self, attempt: _Attempt, won: World) -> None:
        run = attempt.run

        def chosen(perk: str) -> None:
            self._play(replace(attempt, run=run.taking(perk)))

        def end() -> Step:
            # The next wave's world, unplayed, holds the score with every bonus counted.
            world = run.world()
            record_play(self._services.data, world, run.start, game_over=True)
            return self._end(attempt, world, helped=run.start.helped)

        back = partial(self._ask_to_end, end)
        self._stack.show(PerkSelect(self._services, run, won, chosen, back))

    def _ask_to_end(self, end: Callable[[], Step]) -> None:
        detail = "It stops here, and its score is kept."
        self._game.ask("END THIS RUN?", detail, Button("END RUN", lambda: end()()))

    def _end(self, attempt: _Attempt, world: World, *, helped: bool) -> Step:
        """Keeps the score at once, and returns the way on to the results."""
        services, run, day = self._services, attempt.run, attempt.day
        entry_id = record_run(services.data, world, run.survived, day, helped=helped)
        table = partial(survival_table, services.data, day)
        again = Button("PLAY AGAIN", partial(self._again, attempt))
        then = self._game.scores(table, entry_id, world, again)
        return lambda: self._stack.show(RunResults(services, run, world, then))
