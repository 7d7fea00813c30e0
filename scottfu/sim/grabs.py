"""Holding an enemy by the collar, and throwing him."""

from scottfu.content.moves import Attack, State
from scottfu.sim import damage
from scottfu.sim.command import toward
from scottfu.sim.fighter import STUNNED, Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


def try_grab(hero: Fighter, enemy: Fighter, ticks: int) -> bool:
    if hero.weapon or not hero.can(State.HOLD):
        return False
    if enemy.state not in STUNNED or not enemy.can(State.HELD) or enemy.y != hero.y:
        return False
    hero.enter(State.HOLD)
    enemy.enter(State.HELD)
    hero.partner, enemy.partner = enemy.id, hero.id
    enemy.facing, enemy.vx, enemy.count = -hero.facing, 0, ticks
    return True


def keep_hold(world: WorldState, hero: Fighter) -> None:
    """Parts the two as soon as either is doing anything else, or the enemy has struggled free."""
    if hero.partner is None:
        if hero.state == State.HOLD:
            hero.enter(State.STAND)
        return
    enemy, attack = world.fighters[hero.partner], hero.attack
    throwing = attack is not None and attack.release is not None
    holding = throwing or hero.state == State.HOLD or hero.animation.then == State.HOLD
    if enemy.state == State.HELD:
        enemy.count -= 1
        striking = attack is not None and hero.frame < attack.recovery_frame
        if holding and (enemy.count > 0 or striking):
            return
        enemy.enter(State.STAND)
    hero.partner, enemy.partner, enemy.count = None, None, 0


def throw(world: WorldState, hero: Fighter, attack: Attack) -> None:
    if hero.partner is None or attack.release is None:
        return
    enemy, spot = world.fighters[hero.partner], attack.release.at
    way = hero.facing * toward(spot.x)
    enemy.y = hero.y + fixed(spot.y)
    enemy.x = hero.x + way * world.room(hero.x, enemy.y, way, fixed(abs(spot.x)))
    damage.land(world, damage.Blow(hero, enemy, attack, way, hero.state))
