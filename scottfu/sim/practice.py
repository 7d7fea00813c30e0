"""A world for practice: opponents who stand where they are put, and nothing that runs out."""

from scottfu.data.dojo_format import Setup
from scottfu.data.levels import Stage
from scottfu.data.progress import Progress
from scottfu.sim import camera
from scottfu.sim.ai import crowd, enemies
from scottfu.sim.ai.behaviours.breaks_free import Battered
from scottfu.sim.ai.behaviours.learns import LastMove
from scottfu.sim.ai.turns import Riled
from scottfu.sim.fighters import specials
from scottfu.sim.fighters.fighter import FREE, Fighter
from scottfu.sim.level import arrivals
from scottfu.sim.state import SCREEN
from scottfu.sim.units import clamp, fixed
from scottfu.sim.world import World

ENDLESS_HEALTH = 60
"""The least that fills the bar of one who cannot be knocked out."""

_TOPPED_UP_AT = 20
"""More than any blow takes."""
_HEALS_AFTER_TICKS = 40
"""Of standing or walking, so that what a blow cost can be seen."""
_UNTIL_NEXT_TICK = 2


class PracticeWorld(World):
    """The stage has one fight of one wave, whose arrivals are the setup's foes in order."""

    __slots__ = ("_endless", "_idle", "setup")

    def __init__(self, stage: Stage, seed: int, start: Progress, setup: Setup) -> None:
        super().__init__(stage, seed, start)
        self.setup = setup
        foes = dict(zip(self.plan.arenas[0].fighters, setup.foes, strict=True))
        self._idle = frozenset(id for id, foe in foes.items() if not foe.fights)
        self._endless = tuple(id for id, foe in foes.items() if foe.health is None)
        self.progress.wave = 0
        for id, foe in foes.items():
            fighter = self.fighters[id]
            arrivals.bring_on(self, fighter, "right")
            fighter.x = clamp(self.hero.x + fixed(foe.at), *self.edges)
            fighter.facing, fighter.alert = fighter.way_to(self.hero.x), True
            fighter.health = fighter.full_health = foe.health or max(fighter.health, ENDLESS_HEALTH)
            fighter.rest = fighter.kind.rest
        self.players[0].meter = self.tuning.full_meter if setup.meter else 0
        self.camera.left = self.hero.x - SCREEN // 2
        camera.follow(self, at_once=True)

    def _play_enemies(self, moving: list[Fighter]) -> None:
        for id in self._idle:
            # So that the crowd gives its turns to those who will take them.
            self.fighters[id].rest = _UNTIL_NEXT_TICK
        if len(self._idle) < len(self.setup.foes):
            crowd.direct(self)
        for fighter in moving:
            if fighter.id in self._idle and fighter.state in FREE:
                self._stand(fighter)
            else:
                enemies.play(self, fighter)

    def _stand(self, dummy: Fighter) -> None:
        """He bears no grudge, since he never gets to work one off."""
        dummy.facing = dummy.way_to(self.hero.x)
        for sort in (Riled, Battered, LastMove):
            dummy.forget(sort)

    def _settle(self) -> None:
        super()._settle()
        hero, player = self.hero, self.players[0]
        for foe in (self.fighters[id] for id in self._endless):
            if foe.health and (foe.health < _TOPPED_UP_AT or not (foe.combo or foe.stopped)):
                foe.health = foe.full_health
        rested = hero.state in FREE and hero.age >= _HEALS_AFTER_TICKS
        if self.setup.heals and hero.health and (rested or 2 * hero.health <= hero.full_health):
            specials.heal(self, hero, hero.full_health)
        if self.setup.meter and not (hero.attack and specials.is_a_special(hero.attack)):
            player.meter = self.tuning.full_meter
