"""The screen flow under CHALLENGES: the choice of one, and all of stage select."""

from collections.abc import Callable, Sequence
from functools import partial

from scottfu.app.game_flow import GameFlow
from scottfu.app.rush_flow import RushFlow
from scottfu.app.survival_flow import SurvivalFlow
from scottfu.data.levels import Stage, own_stage
from scottfu.data.progress import Cast, Loadout
from scottfu.screens.menus.challenges import Challenges
from scottfu.screens.menus.hero_select import HeroSelect
from scottfu.screens.menus.stage_select import StageSelect
from scottfu.screens.stack import Services
from scottfu.session.modes import STORY, SingleStage


class ChallengeFlow:
    """Hands over to the flow of each challenge, and plays single stages itself."""

    def __init__(
        self, services: Services, game: GameFlow, title: Callable[[], None], survival: SurvivalFlow
    ) -> None:
        self._services, self._stack = services, services.stack
        self._game, self._title, self._survival = game, title, survival
        self.rush = RushFlow(services, game, title)

    def choose(self) -> None:
        self._services.data.scores.reload()
        stages = partial(self._choose_stage, own_stage(STORY))
        self._stack.push(
            Challenges(self._services, self._survival.choose, self.rush.choose, stages)
        )

    def _choose_stage(self, first: Stage, party: Sequence[Loadout] = ()) -> None:
        def chosen(stage: Stage) -> None:
            play = partial(self._play, stage)
            self._stack.push(HeroSelect(self._services, stage.rules, play, party))

        self._stack.push(StageSelect(self._services, first, chosen))

    def _play(self, stage: Stage, heroes: Cast) -> None:
        self._game.play(SingleStage.of(stage, self._game.new_seed(), heroes))
        self._game.after_results = partial(self._back_to_the_map, stage)

    def _back_to_the_map(self, stage: Stage) -> None:
        """The title under it empties the seats, so those who finished are seated again."""
        controls, party = self._services.controls, self._game.party
        seats = [controls.seats.taken[n] for n in self._game.players if controls.seats.taken]
        self._title()
        controls.seat(*(seats if seats[1:] else ()))
        self.choose()
        self._choose_stage(stage, party)
