"""Watches the enemies on screen for what no event tells: one who stirs, or is about to get up."""

from scottfu.data.moves import State
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from scottfu.view.effects.feedback import Feedback
from scottfu.view.fighters.sprites import FighterSprites
from scottfu.view.frame import pixels
from scottfu.view.speaker import Speaker

_NOTICED_INSIDE = fixed(30)
_COUNT_BEATS = range(2 * TICKS_PER_SECOND, 0, -20)
"""Ticks left of a count."""


class EnemyCues:
    def __init__(
        self, world: World, cast: FighterSprites, feedback: Feedback, speaker: Speaker
    ) -> None:
        self._world = world
        self._cast = cast
        self._feedback = feedback
        self._speaker = speaker
        self._noticed: set[int] = set()
        self.sees_an_enemy = False

    def cut(self) -> None:
        self._noticed &= {each.id for each in self._world.active if each.state != State.STAND}

    def update(self) -> None:
        world, self.sees_an_enemy = self._world, False
        for enemy in world.active:
            if not (enemy.kind.role.hostile and world.on_screen(enemy.x, _NOTICED_INSIDE)):
                continue
            if enemy.state != State.STAND and enemy.id not in self._noticed:
                self._noticed.add(enemy.id)
                if enemy.state == State.WALK and not enemy.in_fight:
                    self._feedback.notice(self._cast[enemy.id])
            if enemy.health:
                self.sees_an_enemy = True
            elif enemy.in_fight and enemy.count in _COUNT_BEATS:
                self._speaker.play("count_tick", pixels(enemy.x))
