"""The last minutes of a world, as occasional saved states and the commands since each."""

import zlib
from collections import deque
from functools import cache
from typing import NamedTuple

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.session.highlights import Highlights
from scottfu.sim.command import Command
from scottfu.sim.world import World

REACH_TICKS = 10 * TICKS_PER_SECOND
"""How far rewind goes back."""
KEPT_TICKS = 10 * 60 * TICKS_PER_SECOND
KEPT_BYTES = 5 * 2**20
"""Of saved states. Only a very large level comes to it before `KEPT_TICKS`."""

_SAVE_EVERY_TICKS = 30
_QUICKEST_PACKING = 1


class _Stretch(NamedTuple):
    """A saved state, and the commands that were played from it."""

    tick: int
    packed: bytes
    commands: list[tuple[Command, ...]]


class History:
    """What rewind and the instant replay go back through."""

    highlights: Highlights
    _rewinds_to: int

    def __init__(self, world: World) -> None:
        self._world = world
        self._forget()

    @property
    def ticks(self) -> int:
        """How far back rewind can go."""
        return self._world.tick - self._rewinds_to if self._is_current else 0

    @property
    def first_tick(self) -> int:
        """The earliest that `restore` can go to."""
        return self._stretches[0].tick if self._is_current else self._world.tick

    def record(self, *commands: Command, final: bool = False) -> None:
        """Call just before the world plays these. Rewind can never undo a `final` tick."""
        if not self._is_current:
            self._forget()
        if not self._stretches or len(self._stretches[-1].commands) == _SAVE_EVERY_TICKS:
            self._begin_stretch()
        last = self._stretches[-1]
        repeats = last.commands and last.commands[-1] == commands
        last.commands.append(last.commands[-1] if repeats else tuple(map(_shared, commands)))
        self._rewinds_to = max(self._rewinds_to, self._world.tick + 1 - REACH_TICKS * (not final))

    def commands(self, start: int, end: int) -> list[tuple[Command, ...]]:
        """Those that took the world from one tick to a later one."""
        kept = [each for stretch in self._stretches for each in stretch.commands]
        return kept[start - self.first_tick : end - self.first_tick]

    def restore(self, world: World, tick: int) -> None:
        """Puts the world, or a copy of it, as it was on that tick."""
        stretch = self._stretch_at(tick)
        world.load(zlib.decompress(stretch.packed))
        for commands in stretch.commands[: tick - stretch.tick]:
            world.step(*commands)

    def rewind(self, ticks: int) -> None:
        """Takes the world back, and forgets what came after."""
        if not (ticks := min(ticks, self.ticks)):
            return
        wanted = self._world.tick - ticks
        self.restore(self._world, wanted)
        while self._stretches[-1].tick > wanted:
            self._bytes -= len(self._stretches.pop().packed)
        last = self._stretches[-1]
        del last.commands[wanted - last.tick :]
        self.highlights.forget_after(wanted)

    @property
    def _is_current(self) -> bool:
        """Whatever moved the world on without us, the commands since the last save cannot tell."""
        last = self._stretches[-1] if self._stretches else None
        return last is not None and last.tick + len(last.commands) == self._world.tick

    def _stretch_at(self, tick: int) -> _Stretch:
        if not (self._is_current and self.first_tick <= tick <= self._world.tick):
            raise ValueError(f"tick {tick} is not kept")
        number = (tick - self.first_tick) // _SAVE_EVERY_TICKS
        return self._stretches[min(number, len(self._stretches) - 1)]

    def _begin_stretch(self) -> None:
        world, stretches = self._world, self._stretches
        stretch = _Stretch(world.tick, zlib.compress(world.save(), _QUICKEST_PACKING), [])
        stretches.append(stretch)
        self._bytes += len(stretch.packed)
        while world.tick - self.first_tick > KEPT_TICKS or (
            self._bytes > KEPT_BYTES and self.first_tick + _SAVE_EVERY_TICKS <= self._rewinds_to
        ):
            self._bytes -= len(stretches.popleft().packed)
        self.highlights.forget_before(self.first_tick)

    def _forget(self) -> None:
        self.highlights = Highlights(self._world)
        self._stretches: deque[_Stretch] = deque()
        self._bytes = 0
        self._rewinds_to = self._world.tick


def _shared(command: Command) -> Command:
    """An equal one that is kept already, since minutes of play have few that differ."""
    return command if command.joins_as else _first_seen(command)


@cache
def _first_seen(command: Command) -> Command:
    return command
