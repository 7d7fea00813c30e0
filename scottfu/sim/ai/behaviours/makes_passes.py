"""Dashing to and fro, faster than he can stop."""

from collections.abc import Iterable

from scottfu.data.moves import Attack, Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.brawler import Brawler
from scottfu.sim.ai.turns import Turn
from scottfu.sim.combat import damage
from scottfu.sim.combat.hits import Blow
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState


class Passes(Memory, frozen=True):
    """How many passes he has made running."""

    made: int = 0


class Tripped(Memory, frozen=True):
    """Held from when a blow takes his feet until he has reacted to it."""


class MakesPasses(Behaviour, frozen=True):
    """He keeps his turn for several attacks, taking his options in order, and then shows off.

    Caught or tripped in one, he wipes out: he flies on the way that he was going.
    """

    passes: Positive
    tripped_below: Positive
    """A fist or foot that is wholly below this height trips him."""
    wipe_out: Attack

    def needs(self) -> Iterable[Need]:
        return [Need("animation", State.TAUNT)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if me.recall(Passes).made < self.passes:
            return None
        me.forget(Passes)
        return Intent(act=State.TAUNT)

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        brawler = Brawler.of(me.kind)
        attacks = [each.attack for each in brawler.options] if brawler else []
        if me.state in attacks:
            made = me.recall(Passes).made + 1
            me.remember(Passes(made))
            if made < self.passes:
                me.remember(Turn((attacks.index(me.state) + 1) % len(attacks)))

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool | None:
        box, striker = blow.attack.hitbox, blow.striker
        low = box and box.top < self.tripped_below and striker and world.is_hero(striker)
        if not (low and me.live_attack):
            return None
        me.remember(Tripped())
        return True

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        me.forget(Passes)
        if me.remembers(Tripped):
            me.forget(Tripped)
            self._wipe_out(world, me)

    def on_caught(self, world: WorldState, me: Fighter) -> bool:
        self._wipe_out(world, me)
        return True

    def _wipe_out(self, world: WorldState, me: Fighter) -> None:
        damage.land(world, Blow(world.nearest_hero(me.x), me, self.wipe_out, me.facing))
