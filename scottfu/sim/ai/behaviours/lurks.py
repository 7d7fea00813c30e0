"""Running in the background: working behind the hero's back, and freezing when looked at."""

from collections.abc import Iterable

from scottfu.data.moves import Count, Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.turns import Riled, Turn, interrupt
from scottfu.sim.ai.vaults import can_vault, vault_over
from scottfu.sim.command import toward
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

FROZEN = "frozen"


class Spotted(Memory, frozen=True):
    """Held from when he freezes until he next strikes, so that looks cannot hold him for ever."""


class Sneaking(Memory, frozen=True):
    """Held while he counts on not being seen."""


class Lurks(Behaviour, frozen=True):
    """He freezes when a hero `within` range faces him, and then goes over his head.

    He attacks from in front only if there is no room behind.
    """

    within: Positive
    flip: str
    """The attack that takes him over on his turn. Between turns he just vaults."""
    flips_from: Positive
    too_late: Count
    """In the last so many ticks of a wind-up, a look no longer stops him."""

    def needs(self) -> Iterable[Need]:
        return [Need("attack", self.flip), Need("animation", FROZEN), Need("animation", State.JUMP)]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        attack = me.attack
        if me.state == FROZEN:
            if not self._is_watched(me, world.nearest_hero(me.x)):
                me.enter(State.STAND)
        elif attack and attack.hitbox and attack.contact_frame - me.frame > self.too_late:
            sneaking = me.remembers(Sneaking) and _can_freeze(me)
            if sneaking and self._is_watched(me, world.nearest_hero(me.x)):
                _freeze(me)
        return False

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        side = toward(me.x - hero.x)
        if not (me.alert and self._is_watched(me, hero)) or world.is_shut_out(me):
            me.remember(Sneaking())
            return None
        me.forget(Sneaking)
        if _can_freeze(me):
            _freeze(me)
            return Intent(-side, act=FROZEN)
        if hero.footing != me.y or not can_vault(world, me, hero, side):
            return None
        if not me.remembers(Turn):
            return Intent(-side, act=State.JUMP) if vault_over(world, me, hero, side) else None
        if abs(me.x - hero.x) > fixed(self.flips_from):
            return None
        return Intent(-side, act=self.flip)

    def on_contact(self, world: WorldState, me: Fighter) -> None:
        if me.state != self.flip:
            me.forget(Spotted)

    def _is_watched(self, me: Fighter, hero: Fighter) -> bool:
        return 0 < (me.x - hero.x) * hero.facing <= fixed(self.within)


def _can_freeze(me: Fighter) -> bool:
    return not (me.remembers(Spotted) or me.remembers(Riled))


def _freeze(me: Fighter) -> None:
    interrupt(me, FROZEN)
    me.remember(Spotted())
