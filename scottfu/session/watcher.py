"""Watches a game for deeds, announces the goals that they meet, and writes them to the career."""

from collections import deque
from collections.abc import Container, Iterable, Sequence

from scottfu.data.goals import goals_counting, load_goals, must_be_unaided
from scottfu.session.deeds import deeds_of_stage, deeds_of_tick, is_custom
from scottfu.session.modes import Mode
from scottfu.sim.events import Event
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World
from scottfu.storage.career import BEGUN, Deed, Feat, Tally
from scottfu.storage.player_data import PlayerData


def earn(data: PlayerData, *deeds: Deed, announced: Container[str] = ()) -> None:
    """Writes deeds to the career now, and announces the goals that they meet."""
    store = data.career
    before = store.value
    store.change(lambda career: career.with_deeds(deeds).with_done(BEGUN).with_goals_met())
    met = (name for name in load_goals() if store.value.has(name) and not before.has(name))
    data.goals_met.extend(name for name in met if name not in announced)


class Watcher:
    """A deed counts once its tick cannot be rewound. Only `write` uses the disk."""

    def __init__(self, data: PlayerData) -> None:
        self._data = data
        self._career = data.career.value
        """With the deeds that count but are not yet written."""
        self._unwritten: list[Deed] = []
        self._waiting: deque[tuple[int, Deed]] = deque()
        """Each with its tick."""
        self._world: World | None = None
        self._score = 0

    def begin(self, world: World) -> None:
        """Call with each new world, and with one that has been put back to an earlier tick."""
        last, self._world = self._world, world
        if last is world:
            while self._waiting and self._waiting[-1][0] > world.tick:
                self._waiting.pop()
        elif last and last.outcome is Outcome.VICTORY and world.score.total > self._score:
            # A bonus that is paid between two stages.
            self._waiting.append((0, Tally("score", world.score.total - self._score)))
        self._score = world.score.total

    def watch(self, mode: Mode, world: World, events: Sequence[Event], rewindable: int) -> None:
        """Call after each tick. The last `rewindable` ticks may yet be undone."""
        if is_custom(mode):
            return
        deeds = list(deeds_of_tick(mode, world, events))
        if (score := world.score.total) > self._score:
            deeds.append(Tally("score", score - self._score))
        self._score = score
        self._wait_with(mode, world.tick, deeds)
        self._count(world.tick - rewindable)

    def end(self, mode: Mode, world: World, next_mode: Mode | None = None) -> None:
        """The stage is over or has been left, so every tick is final."""
        self._wait_with(mode, world.tick, deeds_of_stage(mode, world, next_mode))
        self._count(world.tick)
        self.write()

    def stop(self, world: World) -> None:
        """In place of `end`, for a stage that others have played: its win and bonus are theirs."""
        self._count(world.tick)
        self.write()
        self._world = None

    def credit(self, mode: Mode, feat: Feat) -> None:
        """For one that is done outside play, where there is time to write it at once."""
        if not (is_custom(mode) or self._career.has(feat.name)):
            self._unwritten.append(feat)
            self.write()

    def write(self) -> None:
        deeds, self._unwritten = self._unwritten, []
        if deeds or not self._career.has(BEGUN):
            earn(self._data, *deeds, announced=self._career.done)
        self._career = self._data.career.value

    def _wait_with(self, mode: Mode, tick: int, deeds: Iterable[Deed]) -> None:
        for deed in deeds:
            barred = mode.start.marked and must_be_unaided(deed.name)
            if not (barred or self._career.has(deed.name)):
                self._waiting.append((tick, deed))

    def _count(self, final_tick: int) -> None:
        deeds = []
        while self._waiting and self._waiting[0][0] <= final_tick:
            deeds.append(self._waiting.popleft()[1])
        if not deeds:
            return
        career = self._career.with_deeds(deeds)
        goals = {name: goal for deed in deeds for name, goal in goals_counting(deed.name).items()}
        met = career.newly_met(goals)
        self._career = career.with_done(*met)
        self._unwritten += [*deeds, *map(Feat, met)]
        self._data.goals_met.extend(met)
