"""Boss rush: every boss in turn on one health bar, each in a world of his own."""

from dataclasses import dataclass, replace
from typing import Self

import msgspec

from scottfu.data.boss_rush import ladder, load_rush, rush_stage
from scottfu.data.progress import Progress
from scottfu.data.tuning import NORMAL
from scottfu.language import N_, from_id, joined
from scottfu.session.modes import Mode, ModeState
from scottfu.sim.checkpoints import next_stage, recovering
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World


@dataclass(frozen=True)
class BossRush(Mode):
    """The clock counts ticks of play, so it stands still between two bosses."""

    splits: tuple[int, ...] = ()
    """The clock at the fall of each boss so far."""

    @classmethod
    def begin(cls, seed: int, start: Progress, difficulty: str = NORMAL) -> Self:
        return cls(rush_stage(0, difficulty), start, seed)

    @property
    def rung(self) -> int:
        """Which bout of the ladder is fought, from 0."""
        return len(self.splits)

    @property
    def caption(self) -> str:
        boss = N_("Boss {boss} of {bosses}", boss=self.rung + 1, bosses=len(ladder()))
        return joined("   ·   ", boss, from_id(self.stage.rules.difficulty))

    @property
    def state(self) -> ModeState:
        return ModeState(None, self.start, self.seed, splits=self.splits)

    def with_state(self, state: ModeState) -> Self:
        return super().with_state(state)._at(state.splits)

    def world(self) -> World:
        start = msgspec.structs.replace(self.start, flags=ladder()[self.rung].flags)
        return World(self.stage, self.seed, start)

    def clock(self, world: World) -> int:
        return world.score.earlier_ticks + world.tick

    def splits_in(self, world: World) -> tuple[int, ...]:
        """With this boss's, if he has been beaten in `world`."""
        won = world.outcome is Outcome.VICTORY
        return (*self.splits, self.clock(world)) if won else self.splits

    def after(self, world: World) -> Self | None:
        if self.rung + 1 == len(ladder()):
            return None
        party = recovering(world, load_rush().heals)
        start = msgspec.structs.replace(next_stage(world), party=party)
        return replace(self, start=start)._at(self.splits_in(world))

    def from_the_top(self, seed: int) -> Self:
        return self.begin(seed, self._empty_handed(), self.stage.rules.difficulty)

    def _at(self, splits: tuple[int, ...]) -> Self:
        stage = rush_stage(len(splits), self.stage.rules.difficulty)
        return replace(self, stage=stage, splits=splits)
