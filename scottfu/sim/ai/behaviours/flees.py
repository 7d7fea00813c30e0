"""Running away, once he is beaten."""

from collections.abc import Iterable
from typing import Literal

from scottfu.data.moves import Count, Speed, State
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.enemies import leap_obstacle
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.components import Need
from scottfu.sim.events import Vanished
from scottfu.sim.fighters.fighter import ON_HIS_FEET, Fighter
from scottfu.sim.level.arrivals import WINGS
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import fixed


class Flees(Behaviour, frozen=True):
    """Beaten for good, he gets up and runs off the screen, and nothing can touch him.

    He is drawn with his `run` animation if he has one. He leaps what is in his way, and vanishes
    where he cannot.
    """

    after: Count = 40
    """Ticks for which he lies there."""
    to: Literal["left", "right"] = "right"
    speed: Speed = 5.5
    callout: Callout | None = None
    """His parting words."""

    def needs(self) -> Iterable[Need]:
        return [Need("animation", State.RISE), Need("animation", State.WALK)]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.health or me.count:
            return False
        if me.state == State.DOWN and me.age >= self.after:
            me.enter(State.RISE)
            if self.callout:
                self.callout.make(world, me)
        elif me.state in ON_HIS_FEET and me.grounded:
            self._run(world, me)
        return True

    def _run(self, world: WorldState, me: Fighter) -> None:
        way, speed = LEFT if self.to == "left" else RIGHT, fixed(self.speed)
        me.facing = way
        # The ends of a fight's ground do not stop him.
        clear = world.terrain.room(me.x, me.y, way, speed) == speed
        # One who has been left behind runs past the hero.
        if (me.x - world.camera.left - SCREEN // 2) * way > SCREEN // 2 + WINGS:
            world.dismiss(me)
        elif clear and world.terrain.under(me.x + way * speed, me.y):
            me.x += way * speed
            me.keep(State.RUN if me.can(State.RUN) else State.WALK)
        elif not leap_obstacle(world, me, way):
            world.events.append(Vanished(me.id))
            world.dismiss(me)
