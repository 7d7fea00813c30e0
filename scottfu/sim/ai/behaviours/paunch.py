"""A gut that fists bounce off, and that only a flying body can wind."""

from collections.abc import Iterable

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.turns import interrupt
from scottfu.sim.combat import damage
from scottfu.sim.combat.boxes import area_of
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import toward
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.fighters.motion import is_hurtling
from scottfu.sim.state import WorldState

WINDED = "winded"
DAZED = frozenset({WINDED, State.DIZZY})


class Paunch(Behaviour, frozen=True):
    """Light blows do nothing to him and heavy ones only `chip`, until a flying body dazes him.

    He is a big target: one who is knocked flying into him counts, as well as one who is bowled.
    """

    chip: Positive
    body_damage: Positive

    def needs(self) -> Iterable[Need]:
        return [Need("animation", WINDED)]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        bowling, hurtbox = world.tuning.bowling, me.hurtbox
        if not (bowling and bowling.hitbox and hurtbox) or me.untouchable:
            return False
        for body in world.active:
            way = toward(me.x - body.x)
            if body.vx * way <= 0 or me.id in body.struck or not is_hurtling(world, body):
                continue
            if (area := area_of(body, bowling.hitbox)).meets(area_of(me, hurtbox)):
                body.struck += (me.id,)
                hero = world.nearest_hero(body.x)
                damage.land(world, Blow(hero, me, bowling, way, height=area.top, body=body))
        return False

    def blocks(self, me: Fighter, blow: Blow) -> bool:
        return _is_cushioned(me, blow) and not blow.attack.heavy

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        if blow.body and me.state not in DAZED:
            return self.body_damage
        return min(amount, self.chip) if _is_cushioned(me, blow) else amount

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool:
        # A second body adds no time, or he could be kept dazed for ever.
        if blow.body and me.grounded and me.state not in DAZED:
            interrupt(me, WINDED)
            me.facing, me.vx = -blow.way, 0
        return True


def _is_cushioned(me: Fighter, blow: Blow) -> bool:
    return not (blow.body or me.state in DAZED or blow.attack.is_super)
