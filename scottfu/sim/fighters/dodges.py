"""The dodge: a roll through bodies and, for a hero who has one, a dart through the air."""

from scottfu.data.moves import State
from scottfu.sim.fighters.fighter import HOLDING, ON_HIS_FEET, Fighter
from scottfu.sim.snapshot import Player
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

DODGING = frozenset({State.DODGE, State.DART})
_READY = ON_HIS_FEET | HOLDING | {State.JUMP}


def start(world: WorldState, player: Player, hero: Fighter, way: int) -> bool:
    """It also cuts short the recovery of an attack that has connected."""
    state, tuning = State.DODGE if hero.grounded else State.DART, world.tuning.dodge
    if not hero.can(state) or not (hero.state in _READY or hero.can_cancel):
        return False
    if state == State.DART and player.darted:
        return False
    hero.enter(state)
    hero.facing, player.darted = way or hero.facing, not hero.grounded
    hero.safe = max(hero.safe, tuning.safe if hero.grounded else tuning.dart_safe)
    carry_on(world, hero)
    return True


def carry_on(world: WorldState, hero: Fighter) -> None:
    tuning = world.tuning.dodge
    if hero.state == State.DART:
        hero.take_off(hero.facing * fixed(tuning.dart_speed), fixed(world.tuning.physics.gravity))
    else:
        rolling = hero.age < tuning.rolls_for and hero.grounded
        hero.vx = hero.facing * fixed(tuning.speed) if rolling else 0
