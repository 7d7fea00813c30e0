"""Being proof against all but his own cargo, from behind."""

from collections.abc import Iterable

from scottfu.data.moves import Attack, Positive, State
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.behaviours.ships_cargo import cargo_of
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.turns import interrupt
from scottfu.sim.combat import damage
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import toward
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import FREE, Fighter, Memory
from scottfu.sim.level import props, tilt
from scottfu.sim.snapshot import PropState
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

FEND, SWAMPED = "fend", "swamped"
DAZED = frozenset({SWAMPED, State.DIZZY})
_ROLLING = fixed(1)


class HoldsBack(Memory, frozen=True):
    """The way that cargo was going when he stopped it. He minds it until the tilt is over."""

    way: int = 0


class BlindSide(Behaviour, frozen=True):
    """He stops cargo that he sees coming. What comes at his back does its `crash`, and dazes him.

    Until then light blows do nothing to him, and heavy ones only `chip`.
    """

    chip: Positive
    reach: Positive
    """At which cargo meets him."""
    crash: Attack
    callout: Callout

    def needs(self) -> Iterable[Need]:
        clips = (Need("animation", state) for state in (FEND, SWAMPED))
        return [*clips, Need("behaviour", "ships_cargo")]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.recall(HoldsBack).way * world.tilt.now <= 0:
            me.forget(HoldsBack)
        for piece in cargo_of(world, me) if me.health else ():
            ahead = (me.x - piece.x) * toward(piece.vx)
            if piece.vx and piece.y == me.y and 0 <= ahead <= fixed(self.reach):
                self._meet(world, me, piece)
        return False

    def blocks(self, me: Fighter, blow: Blow) -> bool:
        return self._is_shrugged_off(me, blow) and not blow.attack.heavy

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        return min(amount, self.chip) if self._is_shrugged_off(me, blow) else amount

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool:
        if blow.attack is self.crash:
            interrupt(me, SWAMPED)
            me.facing, me.vx = -blow.way, 0
        return True

    def _meet(self, world: WorldState, me: Fighter, piece: PropState) -> None:
        way, rolling = toward(piece.vx), abs(piece.vx) >= _ROLLING
        if way != me.facing or me.remembers(HoldsBack) or me.state in DAZED or me.untouchable:
            piece.vx = 0
            me.remember(HoldsBack(way))
            if rolling and me.state in FREE:
                me.enter(FEND)
        elif rolling:
            for each in cargo_of(world, me):
                props.wreck(world, each)
            tilt.heave(world, 0, 0)
            damage.land(world, Blow(world.nearest_hero(me.x), me, self.crash, way))
            self.callout.make(world, me)

    def _is_shrugged_off(self, me: Fighter, blow: Blow) -> bool:
        return not (blow.attack is self.crash or me.state in DAZED or blow.attack.is_super)


def is_in_the_way(world: WorldState, fighter: Fighter, hero: Fighter) -> bool:
    """Whether he stands between the hero and all his cargo, where the next heave will catch him."""
    cargo = cargo_of(world, fighter) if BlindSide.of(fighter.kind) else []
    behind = toward(fighter.x - hero.x)
    return bool(cargo) and all(toward(each.x - fighter.x) == behind for each in cargo)
