"""Plays stages one after another, with no window."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from scottfu.bots.sight import Bot, look
from scottfu.content.bookmarks import Bookmark
from scottfu.content.levels import Stage, own_stage
from scottfu.content.rules import load_rules
from scottfu.sim.bookmarks import next_stage
from scottfu.sim.state import Outcome
from scottfu.sim.world import World


def own_stages(mode: str, difficulty: str, only: int | None = None) -> list[Stage]:
    numbers = [only] if only else range(1, len(load_rules(mode).tuning.levels) + 1)
    return [own_stage(mode, number, difficulty) for number in numbers]


def play_through(
    stages: Iterable[Stage],
    seed: int,
    player_for: Callable[[int], Bot],
    ticks: int,
    cast: Sequence[str] = (),
) -> Iterator[World]:
    """Yields each world at tick 0 and after every tick, up to a defeat or `ticks` in all."""
    start: Sequence[str] | Bookmark = cast
    for stage in stages:
        world = World(stage, seed, start)
        players = [player_for(index) for index in range(len(world.players))]
        yield world
        while not world.outcome and world.tick < ticks:
            world.step(*[each.command(look(world, index)) for index, each in enumerate(players)])
            yield world
        if world.outcome is not Outcome.VICTORY:
            return
        start, ticks = next_stage(world), ticks - world.tick
