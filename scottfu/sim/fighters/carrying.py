"""A wrestler walking, turning and jumping with an enemy in his hands."""

from scottfu.data.fighters import Wrestling
from scottfu.data.moves import State
from scottfu.sim.fighters import motion
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.snapshot import Player
from scottfu.sim.state import WorldState
from scottfu.sim.units import approach, fixed


def go(world: WorldState, player: Player, hero: Fighter, wrestling: Wrestling) -> None:
    way = player.command.move
    if way and world.tick - player.tapped[1] >= wrestling.turning:
        hero.facing = way
    if hero.state == State.CARRY_JUMP:
        control = fixed(world.tuning.physics.air_control)
        hero.vx = approach(hero.vx, way * fixed(wrestling.air_speed), control)
    else:
        gone = way == hero.facing and motion.step(world, hero, way, fixed(wrestling.walk_speed))
        hero.keep(State.CARRY if gone else State.HOLD)


def jump(player: Player, hero: Fighter, wrestling: Wrestling) -> None:
    way = player.command.move
    hero.facing = way or hero.facing
    hero.take_off(way * fixed(wrestling.air_speed), fixed(wrestling.jump_speed))
    hero.enter(State.CARRY_JUMP)
