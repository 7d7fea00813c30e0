"""Sending back whatever a hero throws."""

from collections.abc import Iterable

from scottfu.data.moves import Count, Positive, Speed, State
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.combat import hit_stop
from scottfu.sim.components import Need
from scottfu.sim.events import Blocked
from scottfu.sim.fighters.fighter import FREE, Fighter
from scottfu.sim.fighters.motion import is_hurtling
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

BAT_BACK = "bat_back"
_READY = FREE | {BAT_BACK}
_HIGHEST = fixed(100)
_DUCKED_UNDER = fixed(78)
_WARNING_TICKS = 36
"""A weapon that would reach the hero sooner than this is not sent back."""


class BatsBack(Behaviour, frozen=True):
    """Unless he is busy, he returns a body or a weapon that flies at him from in front.

    A body comes back in a harmless lob. A weapon comes back as his own, high enough to duck.
    """

    reach: Positive
    speed: Speed
    """Of whatever he returns."""
    lift: Speed
    """Of a body."""
    armed: bool = False
    """Only with a weapon."""
    phases: tuple[Count, ...] = ()
    """Only in these, counted from 0."""

    def needs(self) -> Iterable[Need]:
        return [Need("animation", BAT_BACK)]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.state not in _READY or (self.armed and not me.weapon):
            return False
        if self.phases and phase_of(me) not in self.phases:
            return False
        self._return_bodies(world, me)
        self._return_weapons(world, me)
        return False

    def _return_bodies(self, world: WorldState, me: Fighter) -> None:
        for body in world.active:
            if not (body.vx and is_hurtling(world, body)):
                continue
            if self._is_coming(me, body.x, body.y, body.vx):
                body.thrown_by = None
                body.enter(State.TUMBLE if body.can(State.TUMBLE) else State.FLY)
                body.take_off(me.facing * fixed(self.speed), fixed(self.lift))
                _swing(world, me)
                hit_stop.hold(world.tuning.hit_stop.heavy, body)

    def _return_weapons(self, world: WorldState, me: Fighter) -> None:
        for missile in world.missiles:
            thrower = world.fighters[missile.owner]
            if not (missile.uses and world.is_hero(thrower)):
                continue
            fair = abs(thrower.x - missile.x) >= _WARNING_TICKS * fixed(self.speed)
            if fair and self._is_coming(me, missile.x, missile.y, missile.vx):
                missile.send_back(me, me.facing * fixed(self.speed))
                missile.y = me.y + _DUCKED_UNDER
                _swing(world, me)

    def _is_coming(self, me: Fighter, x: int, y: int, vx: int) -> bool:
        ahead = 0 <= (x - me.x) * me.facing <= fixed(self.reach)
        return ahead and vx * me.facing < 0 and 0 <= y - me.y <= _HIGHEST


def _swing(world: WorldState, me: Fighter) -> None:
    me.enter(BAT_BACK)
    world.events.append(Blocked(None, me.id))
    hit_stop.hold(world.tuning.hit_stop.heavy, me)
