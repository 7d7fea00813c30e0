"""Holds: a hero's on an enemy's collar, and an enemy's on a hero."""

from scottfu.data.moves import State
from scottfu.sim.ai.turns import end_turn
from scottfu.sim.combat.hits import is_throw
from scottfu.sim.fighters.fighter import STUNNED, Fighter
from scottfu.sim.state import WorldState

_GRAPPLING = frozenset({State.HOLD, State.SEIZED})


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
        if hero.state in _GRAPPLING:
            hero.enter(State.STAND)
        return
    enemy, attack = world.fighters[hero.partner], hero.attack
    if hero.state == State.SEIZED:
        _stay_seized(world, hero, enemy)
        return
    throwing = attack is not None and is_throw(attack)
    holding = throwing or hero.state == State.HOLD or hero.animation.then == State.HOLD
    if enemy.partner != hero.id:
        hero.partner = None
        return
    if enemy.state == State.HELD:
        enemy.count -= 1
        striking = attack is not None and hero.frame < attack.recovery_frame
        if holding and (enemy.count > 0 or striking):
            return
        enemy.enter(State.STAND)
    hero.partner, enemy.partner, enemy.count = None, None, 0


def _stay_seized(world: WorldState, hero: Fighter, enemy: Fighter) -> None:
    squeeze = enemy.attack
    if squeeze and enemy.frame < squeeze.recovery_frame:
        if world.players[hero.id].struggles > 0:
            return
        end_turn(enemy)
        enemy.enter(State.DIZZY if enemy.can(State.DIZZY) else State.HIT)
    hero.enter(State.STAND)
    hero.partner, hero.safe = None, world.tuning.forgiveness.after_hit
