"""Twins who take turns at first, and later charge from both sides at once."""

from collections.abc import Iterable

from scottfu.data.moves import Attack, Count, Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.laps import twin_of
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.turns import Riled, Turn, end_turn
from scottfu.sim.ai.vaults import can_vault, vault_over
from scottfu.sim.combat import damage
from scottfu.sim.combat.effects.lunge import Lunge
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import toward
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

_JOINS_WITHIN_TICKS = 2
_MEET_AT = fixed(30)


class DoubleTeams(Behaviour, frozen=True):
    """He waits while his twin attacks or, `from_phase`, gets to the far side and charges with him.

    One answer does for both charges, and then they run into each other.
    """

    from_phase: Count
    near: Count
    far: Positive
    """He joins in only from between these distances."""
    clash: Attack
    """What each takes when they meet. His twin's thrown body does as much damage."""
    callout: Callout

    def needs(self) -> Iterable[Need]:
        return [Need("behaviour", "laps"), Need("animation", State.JUMP)]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        twin = twin_of(world, me) if _is_charging(me) else None
        if twin and _is_charging(twin) and _meet_head_on(world, me, twin):
            self.callout.make(world, me)
            for each in (me, twin):
                damage.land(world, Blow(None, each, self.clash, -each.facing))
        return False

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        twin = twin_of(world, me)
        if twin is None or not (me.alert and twin.upright):
            return None
        if phase_of(me) < self.from_phase:
            if twin.attack and me.remembers(Turn) and not me.remembers(Riled):
                end_turn(me)
            return None
        side = toward(me.x - hero.x)
        if side != toward(twin.x - hero.x):
            return Intent(-side, act=twin.state) if self._can_join(world, me, twin, hero) else None
        crosses = twin.grounded and not (me.remembers(Turn) or twin.attack)
        if crosses and can_vault(world, me, hero, side) and vault_over(world, me, hero, side):
            return Intent(-side, act=State.JUMP)
        return None

    def _can_join(self, world: WorldState, me: Fighter, twin: Fighter, hero: Fighter) -> bool:
        begun = twin.attack and Lunge.of(twin.attack) and twin.age <= _JOINS_WITHIN_TICKS
        placed = me.y == twin.y and world.on_screen(me.x)
        in_range = fixed(self.near) <= abs(hero.x - me.x) <= fixed(self.far)
        return bool(begun and placed and in_range and twin.state in me.kind.attacks)

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        by_his_twin = blow.body is not None and DoubleTeams.of(blow.body.kind)
        return max(amount, self.clash.damage) if by_his_twin else amount


def _is_charging(fighter: Fighter) -> bool:
    attack = fighter.live_attack
    return bool(attack and Lunge.of(attack))


def _meet_head_on(world: WorldState, me: Fighter, twin: Fighter) -> bool:
    """They do not, if either has run into a hero first."""
    near = twin.facing != me.facing and twin.y == me.y and abs(twin.x - me.x) <= _MEET_AT
    return near and not any(hero.id in me.struck + twin.struck for hero in world.heroes)
