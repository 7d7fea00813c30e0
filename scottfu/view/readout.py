"""Works out what the HUD should show."""

from collections.abc import Iterable, Sequence

from scottfu.content.fighters import Role
from scottfu.content.moves import State
from scottfu.content.rules import SCREEN_WIDTH, TICKS_PER_SECOND
from scottfu.sim.events import Event, Struck
from scottfu.sim.state import Outcome
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from scottfu.ui.easing import clamped
from scottfu.view.hud import Gauge, Readout
from scottfu.view.puppet import Puppet

_ENEMY_SHOWN_TICKS = 150


class Reporter:
    def __init__(self, world: World, puppets: Sequence[Puppet]) -> None:
        self._world = world
        self._puppets = puppets
        self._last_hit: Puppet | None = None
        self._last_hit_at = 0
        level = world.stage.level
        self._start = fixed(level.start)
        ends = [world.fighters[boss].x for boss in world.boss_ids] or [fixed(level.length)]
        self._goal = max(ends, key=lambda end: abs(end - self._start))

    @property
    def goal_is_far_right(self) -> bool:
        return self._goal - self._world.hero.x > fixed(SCREEN_WIDTH / 2)

    def report(self, events: Iterable[Event]) -> Readout:
        world = self._world
        for event in events:
            if isinstance(event, Struck) and event.attacker == world.hero.id:
                self._last_hit, self._last_hit_at = self._puppets[event.defender], world.tick
        enemy = self._enemy()
        progress = clamped((world.hero.x - self._start) / (self._goal - self._start or 1))
        won = world.outcome is Outcome.VICTORY
        return Readout(
            hero=_gauge(self._puppets[0], cheering=won),
            enemy=_gauge(enemy) if enemy else None,
            score=world.score.total,
            hits=world.score.streak,
            multiplier=world.score.multiplier,
            stage=world.stage.level.name,
            progress=1 if won else progress,
            seconds=world.tick // TICKS_PER_SECOND,
        )

    def _enemy(self) -> Puppet | None:
        """The enemy just hit or, failing that, a boss who is in sight."""
        world = self._world
        if self._last_hit and world.tick - self._last_hit_at < _ENEMY_SHOWN_TICKS:
            return self._last_hit
        for boss in world.boss_ids:
            if abs(world.fighters[boss].x - world.hero.x) < fixed(SCREEN_WIDTH / 2):
                return self._puppets[boss]
        return None


def _gauge(puppet: Puppet, *, cheering: bool = False) -> Gauge:
    fighter = puppet.fighter
    hurt = fighter.state == State.HIT or not fighter.health
    clip = "portrait_cheer" if cheering else "portrait_hurt" if hurt else "portrait"
    return Gauge(
        identity=fighter.id,
        name=puppet.look.name.upper(),
        portrait=puppet.sheet[clip].still,
        health=fighter.health,
        full_health=fighter.kind.health,
        boss=fighter.kind.role is Role.BOSS,
    )
