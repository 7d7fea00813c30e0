"""Chooses which warnings are captioned, and works out where each comes from."""

from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import cast

from scottfu.data.media.captions import Blow, Caption, load_captions
from scottfu.data.moves import Attack
from scottfu.gfx.geometry import Rect
from scottfu.sim.command import LEFT, RIGHT, toward
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from scottfu.view.repeats import LONGEST_ROLLBACK_TICKS
from scottfu.view.viewport import pixels

MOST_AT_ONCE, MOST_ON_A_SIDE = 3, 2
WARNING_TICKS, BLOW_TICKS = 110, 56
"""A blow is soon over, and its caption would then mislead."""

_LEAST_TICKS = 24
"""One that has had no time to be read gives way only to a higher rank."""
_ANOTHER_LEVEL = fixed(110)


class Arrow(Enum):
    """The way to a sound, in degrees anticlockwise from the right."""

    RIGHT = 0
    UP = 90
    LEFT = 180
    DOWN = 270


_FIXED_SOURCES = {
    "above": (0, Arrow.UP),
    "below": (0, Arrow.DOWN),
    "right": (RIGHT, Arrow.RIGHT),
    "nowhere": (0, None),
}


@dataclass(slots=True)
class Heard:
    """A warning that is being captioned."""

    caption: Caption
    side: int
    """Of the screen: left, right or, at 0, the middle."""
    arrow: Arrow | None
    behind: bool
    ticks_left: int
    attacker: int | None = None
    age: int = 0
    since_heard: int = 0
    area: Rect | None = None
    """Where it is on screen, once it has been given room."""


class Warnings:
    """Those heard lately. It is told of every sound, whether or not there is a speaker."""

    def __init__(self, world: World) -> None:
        self.wanted = False
        self.heard: list[Heard] = []
        self._world = world
        self._caption_of = cache(lambda sound: load_captions().of(sound))

    def hear(self, sound: str, x: float | None, y: int | None) -> None:
        """`x` is in level pixels, and `y` is a height in the simulation."""
        if caption := self._caption_of(sound):
            self._add(Heard(caption, *self._source(caption, x, y), WARNING_TICKS))

    def hear_blow(self, enemy: Fighter, attack: Attack, *, uncatchable: bool) -> None:
        if self.wanted and attack.sound and (uncatchable or not self._caption_of(attack.sound)):
            blow = cast(Blow, f"{'uncatchable_' * uncatchable}{attack.height or 'any'}")
            caption = load_captions().blows[blow]
            source = self._source(caption, pixels(enemy.x), enemy.y)
            self._add(Heard(caption, *source, BLOW_TICKS, enemy.id))

    def begin_tick(self) -> None:
        for each in self.heard:
            each.age, each.since_heard = each.age + 1, each.since_heard + 1
            each.ticks_left -= 1
            each.behind &= self._is_behind(each.side)
        self.heard = [each for each in self.heard if each.ticks_left > 0 and self.wanted]

    def clear(self) -> None:
        self.heard = []

    def correct(self) -> None:
        """After a rollback, takes back any blow that was only predicted."""
        fighters = self._world.fighters
        self.heard = [
            each
            for each in self.heard
            if each.attacker is None
            or each.age > LONGEST_ROLLBACK_TICKS
            or (each.attacker < len(fighters) and fighters[each.attacker].attack)
        ]

    def _add(self, new: Heard) -> None:
        for each in self.heard:
            if (each.caption.text, each.side, each.arrow) == (
                new.caption.text,
                new.side,
                new.arrow,
            ):
                each.ticks_left, each.since_heard, each.behind = new.ticks_left, 0, new.behind
                return
        beside = [each for each in self.heard if each.side == new.side]
        is_full = len(self.heard) >= MOST_AT_ONCE
        if rivals := beside if len(beside) >= MOST_ON_A_SIDE else self.heard if is_full else []:
            weakest = min(rivals, key=lambda each: (each.caption.rank, -each.since_heard))
            if (weakest.caption.rank, weakest.age < _LEAST_TICKS) > (new.caption.rank, False):
                return
            self.heard.remove(weakest)
        self.heard.append(new)

    def _source(
        self, caption: Caption, x: float | None, y: int | None
    ) -> tuple[int, Arrow | None, bool]:
        """Its side and its arrow, as from the heroes' midst, and whether it is behind them."""
        heroes = self._world.heroes
        if caption.source in _FIXED_SOURCES or x is None or not heroes:
            return *_FIXED_SOURCES.get(caption.source, (0, None)), False
        across = round(x - pixels(sum(each.x for each in heroes)) / len(heroes))
        up = 0 if y is None else y - sum(each.footing for each in heroes) // len(heroes)
        side = toward(across, heroes[0].facing)
        if abs(up) >= _ANOTHER_LEVEL and pixels(abs(up)) > abs(across):
            return side, Arrow.UP if up > 0 else Arrow.DOWN, False
        return side, Arrow.LEFT if side == LEFT else Arrow.RIGHT, self._is_behind(side)

    def _is_behind(self, side: int) -> bool:
        """Several heroes have no one back."""
        heroes = self._world.heroes
        return len(heroes) == 1 and heroes[0].facing == -side
