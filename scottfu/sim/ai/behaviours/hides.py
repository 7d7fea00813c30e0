"""Keeping others between himself and the hero."""

from scottfu.data.moves import Count, Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import toward
from scottfu.sim.fighters.fighter import STUNNED, Fighter, Memory
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

_ROOM_TO_RUN = fixed(40)


class Bolted(Memory, frozen=True):
    """The tick on which he last began to run."""

    at: int = 0


class Hides(Behaviour, frozen=True):
    """With the hero `within` so far and nobody between them, he turns his back and runs.

    He stands his ground when he is alone, cornered or out of breath. Whatever is thrown at him,
    or sent back, does `thrown_damage` more and leaves him dizzy.
    """

    within: Positive
    runs_for: Positive
    again_after: Positive
    """Ticks from the start of one run to the next."""
    thrown_damage: Count

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        since = world.tick - me.recall(Bolted).at if me.remembers(Bolted) else self.again_after
        if since >= self.again_after and self._is_exposed(world, me, hero):
            me.remember(Bolted(world.tick))
        elif since >= self.runs_for:
            return None
        away = toward(me.x - hero.x, -me.facing)
        return Intent(away, away) if _has_room(world, me, away) else None

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        return amount + self.thrown_damage * _was_thrown(blow)

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        if _was_thrown(blow) and me.state in STUNNED:
            me.enter(State.DIZZY)

    def _is_exposed(self, world: WorldState, me: Fighter, hero: Fighter) -> bool:
        if not me.alert or abs(me.x - hero.x) > fixed(self.within) or me.y != hero.footing:
            return False
        friends = [e.x for e in world.active if e.alert and e.upright and e is not me]
        return bool(friends) and not any((x - me.x) * (x - hero.x) < 0 for x in friends)


def _has_room(world: WorldState, me: Fighter, way: int) -> bool:
    x = me.x + way * _ROOM_TO_RUN
    clear = world.room(me.x, me.y, way, _ROOM_TO_RUN) == _ROOM_TO_RUN
    return clear and world.terrain.holds(x, me.y) and world.on_screen(x, world.margin)


def _was_thrown(blow: Blow) -> bool:
    return blow.attacker is not None and not blow.move
