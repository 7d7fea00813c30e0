"""Being hard to hurt, except by a blow from above."""

from collections.abc import Iterable

from scottfu.data.moves import Positive, Speed, State
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.behaviours.perches import Perched, come_down
from scottfu.sim.ai.turns import interrupt
from scottfu.sim.combat.hits import Blow
from scottfu.sim.components import Need
from scottfu.sim.events import HitGround, Toppled
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

TOPPLE = "topple"


class HardHat(Behaviour, frozen=True):
    """While he `perches`, a jumping blow on his hat topples him, and he lands dizzy.

    Up there, any other light blow glances off. Unless he is dizzy, the rest only chip.
    """

    damage: Positive
    """From a blow on the hat."""
    from_height: Positive
    """How far above his feet the hero's must be."""
    chip: Positive
    """The most that another blow does."""
    lift: Speed
    """The hop with which he topples."""

    def needs(self) -> Iterable[Need]:
        return [Need("animation", TOPPLE), Need("animation", State.DIZZY)]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.state == TOPPLE and me.grounded:
            me.enter(State.DIZZY)
            world.events.append(HitGround(me.id))
        return False

    def blocks(self, me: Fighter, blow: Blow) -> bool:
        light = bool(blow.move) and not blow.attack.heavy
        return light and me.remembers(Perched) and not self._is_on_the_hat(me, blow)

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        if self._is_on_the_hat(me, blow):
            return self.damage
        in_full = me.state == State.DIZZY or blow.attack.is_super
        return amount if in_full else min(amount, self.chip)

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool | None:
        if not self._is_on_the_hat(me, blow):
            return None
        come_down(world, me)
        interrupt(me, TOPPLE)
        me.take_off(0, fixed(self.lift))
        world.events.append(Toppled(me.id))
        return True

    def _is_on_the_hat(self, me: Fighter, blow: Blow) -> bool:
        hero = blow.attacker
        if not (hero and blow.move and me.remembers(Perched)):
            return False
        return not hero.grounded and hero.y - me.y >= fixed(self.from_height)
