"""Holds: a hero's on an enemy's collar, and an enemy's on a hero."""

from scottfu.data.fighters import Role
from scottfu.data.moves import State
from scottfu.sim.ai.behaviours.breaks_free import Battered, BreaksFree
from scottfu.sim.ai.behaviours.shield import Shield
from scottfu.sim.ai.turns import Riled, Turn, end_turn
from scottfu.sim.combat.hits import is_throw
from scottfu.sim.fighters.fighter import FREE, HOLDING, STUNNED, Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

_GRAPPLING = HOLDING | {State.SEIZED}
_IDLE = FREE | {State.TAUNT, State.LAND}


def can_hold(hero: Fighter, enemy: Fighter) -> bool:
    return not hero.weapon and hero.can(State.HOLD) and enemy.can(State.HELD)


def can_grab(world: WorldState, hero: Fighter, enemy: Fighter) -> bool:
    """Whether walking into him now would take hold of him."""
    if not can_hold(hero, enemy) or enemy.y != hero.y:
        return False
    if enemy.state in STUNNED:
        return True
    return hero.kind.wrestling is not None and _is_off_his_guard(world, hero, enemy)


def try_grab(world: WorldState, hero: Fighter, enemy: Fighter) -> bool:
    if grabs := can_grab(world, hero, enemy):
        hero.enter(State.HOLD)
        take_hold(world, hero, enemy)
    return grabs


def take_hold(world: WorldState, hero: Fighter, enemy: Fighter) -> None:
    wrestling = hero.kind.wrestling
    if wrestling and enemy.remembers(Turn):
        end_turn(enemy)
    enemy.enter(State.HELD)
    hero.partner, enemy.partner = enemy.id, hero.id
    enemy.facing, enemy.vx = -hero.facing, 0
    enemy.count = wrestling.holding if wrestling else world.tuning.physics.holding
    if wrestling:
        enemy.vy, enemy.spiked, enemy.thrown_by = 0, False, None
        _bring_along(hero, enemy)


def keep_hold(world: WorldState, hero: Fighter) -> None:
    """Parts the two as soon as either is doing anything else, or the enemy has struggled free."""
    if hero.partner is None:
        if hero.state in _GRAPPLING:
            hero.enter(State.JUMP if hero.state == State.CARRY_JUMP else State.STAND)
        return
    enemy, attack = world.fighters[hero.partner], hero.attack
    if hero.state == State.SEIZED:
        _stay_seized(world, hero, enemy)
        return
    throwing = attack is not None and is_throw(attack)
    holding = throwing or hero.state in HOLDING or hero.animation.then == State.HOLD
    if enemy.partner != hero.id:
        hero.partner = None
        return
    if enemy.state == State.HELD:
        enemy.count -= 1
        striking = attack is not None and hero.frame < attack.recovery_frame
        if holding and (enemy.count > 0 or striking or hero.state == State.CARRY_JUMP):
            if hero.carries:
                _bring_along(hero, enemy)
            return
        if holding and hero.kind.wrestling:
            _wriggle_out(world, enemy, hero.kind.wrestling.slippery)
    let_go(world, hero)


def let_go(world: WorldState, hero: Fighter) -> None:
    """Of any enemy whom he holds. One who was carried is put down in front, if there is ground."""
    if hero.partner is None or (enemy := world.fighters[hero.partner]).partner != hero.id:
        return
    if enemy.state == State.HELD:
        enemy.enter(State.STAND)
    if hero.carries and enemy.state == State.STAND:
        way = -enemy.facing
        x = enemy.x + way * world.room(enemy.x, enemy.y, way, fixed(world.tuning.body_gap))
        enemy.x = x if world.terrain.holds(x, enemy.y) else enemy.x
    hero.partner, enemy.partner, enemy.count = None, None, 0


def _is_off_his_guard(world: WorldState, hero: Fighter, enemy: Fighter) -> bool:
    """One who has taken too much without a blow in return is on it, or he might never get one."""
    if enemy.kind.role is not Role.ENEMY or enemy.state not in _IDLE or enemy.safe:
        return False
    battered = 0 < world.tuning.combos.most_blows <= enemy.recall(Battered).blows
    shielded = Shield.of(enemy.kind) and enemy.facing == enemy.way_to(hero.x)
    return enemy.grounded and not (battered or shielded or enemy.remembers(Riled))


def _bring_along(hero: Fighter, enemy: Fighter) -> None:
    """He shares his carrier's place, so he is never in a wall. Only his drawing is held aloft."""
    enemy.x, enemy.y, enemy.facing = hero.x, hero.y, -hero.facing
    enemy.grounded, enemy.footing, enemy.foothold = hero.grounded, hero.footing, hero.foothold


def _wriggle_out(world: WorldState, enemy: Fighter, slippery: int) -> None:
    enemy.safe = slippery
    if temper := BreaksFree.of(enemy.kind):
        temper.rile(world, enemy)


def _stay_seized(world: WorldState, hero: Fighter, enemy: Fighter) -> None:
    squeeze = enemy.attack
    if squeeze and enemy.frame < squeeze.recovery_frame:
        if world.players[hero.id].struggles > 0:
            return
        end_turn(enemy)
        enemy.enter(State.DIZZY if enemy.can(State.DIZZY) else State.HIT)
    hero.enter(State.STAND)
    hero.partner, hero.safe = None, world.tuning.forgiveness.after_hit
