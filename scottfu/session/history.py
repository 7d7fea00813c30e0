"""The last few seconds of a world, as occasional saved states and the commands since each."""

from collections import deque
from typing import NamedTuple

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.sim.command import Command
from scottfu.sim.world import World

REACH_TICKS = 10 * TICKS_PER_SECOND

_SAVE_EVERY_TICKS = 30


class _Stretch(NamedTuple):
    """A saved state, and the commands that were played from it."""

    tick: int
    saved: bytes
    commands: list[tuple[Command, ...]]


class History:
    """What rewind goes back through."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._stretches: deque[_Stretch] = deque(maxlen=REACH_TICKS // _SAVE_EVERY_TICKS + 1)
        self._earliest = world.tick

    @property
    def ticks(self) -> int:
        """How far back it can go."""
        return self._world.tick - self._earliest if self._stretches else 0

    def record(self, *commands: Command) -> None:
        """Call just before the world plays these."""
        world, stretches = self._world, self._stretches
        last = stretches[-1] if stretches else None
        # Whatever moved the world on without us, the commands since the last save no longer tell.
        if last is None or last.tick + len(last.commands) != world.tick:
            stretches.clear()
            self._earliest = world.tick
        if not stretches or len(stretches[-1].commands) == _SAVE_EVERY_TICKS:
            stretches.append(_Stretch(world.tick, world.save(), []))
        stretches[-1].commands.append(commands)
        self._earliest = max(self._earliest, world.tick + 1 - REACH_TICKS)

    def rewind(self, ticks: int) -> None:
        if not (ticks := min(ticks, self.ticks)):
            return
        wanted = self._world.tick - ticks
        while self._stretches[-1].tick > wanted:
            self._stretches.pop()
        tick, saved, commands = self._stretches[-1]
        del commands[wanted - tick :]
        self._world.load(saved)
        for each in commands:
            self._world.step(*each)
