"""Standing between the hero and a colleague who is hurt."""

from scottfu.data.fighters import Percent
from scottfu.data.moves import Positive, State
from scottfu.data.rules import percent
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.cooldowns import Cooldown
from scottfu.sim.ai.leaps import leap
from scottfu.sim.ai.turns import Turn, end_turn
from scottfu.sim.command import toward
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

_SLACK = fixed(10)
_LEAPS_FROM = fixed(70)
"""How far off his post must be for a leap to be better than a walk."""
_OVER_HEADS = fixed(80)


class NextLeap(Cooldown, frozen=True):
    """The wait before he will leap again."""


class Bodyguards(Behaviour, frozen=True):
    """He leaps in front of whoever is worst off, and attacks only a hero who comes to him there."""

    below: Percent
    """The share of health at which a colleague needs him."""
    ahead: Positive
    """How far in front of that colleague he stands."""
    reach: Positive
    """He takes his turn against a hero who is this near."""
    leaps_every: Positive
    callout: Callout

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if not (me.alert and world.on_screen(me.x)) or world.is_shut_out(me):
            return None
        ward = min(self._wards(world, me, hero), key=lambda each: each.health, default=None)
        if ward is None:
            return None
        if me.remembers(Turn):
            if abs(hero.x - me.x) <= fixed(self.reach):
                return None
            end_turn(me)
        outward = toward(hero.x - ward.x)
        post = ward.x + outward * fixed(self.ahead)
        if self._leap(world, me, post):
            me.facing = outward
            return Intent(act=State.JUMP)
        way = toward(post - me.x) if abs(post - me.x) > _SLACK else 0
        return Intent(me.way_to(hero.x), way)

    def _wards(self, world: WorldState, me: Fighter, hero: Fighter) -> list[Fighter]:
        """Those who need him, and whom there is room to stand in front of."""
        room = fixed(self.ahead + world.tuning.body_gap)
        return [
            each
            for each in world.active
            if each.kind.role.hostile
            and not (each.kind.minion or each.kind is me.kind)
            and (each.health or each.count)
            and each.health <= percent(each.full_health, self.below)
            and each.grounded
            and each.y == me.y
            and abs(each.x - hero.x) >= room
            and world.on_screen(each.x)
        ]

    def _leap(self, world: WorldState, me: Fighter, post: int) -> bool:
        if abs(post - me.x) < _LEAPS_FROM or NextLeap.is_running(world, me):
            return False
        NextLeap.start(world, me, self.leaps_every)
        if leapt := leap(world, me, post, me.y, over=me.y + _OVER_HEADS):
            self.callout.make(world, me)
        return leapt
