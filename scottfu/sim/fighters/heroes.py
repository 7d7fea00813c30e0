"""Turns a player's command into what his hero does."""

from scottfu.data.moves import Button, Stance, State
from scottfu.data.rules import swing_with
from scottfu.sim.combat import floor
from scottfu.sim.command import toward
from scottfu.sim.events import Played
from scottfu.sim.fighters import carrying, dodges, grabs, motion, specials, weapons
from scottfu.sim.fighters.fighter import HOLDING, ON_HIS_FEET, REELING, Fighter
from scottfu.sim.level import doorways, props
from scottfu.sim.level.pickups import powers_of
from scottfu.sim.snapshot import Player
from scottfu.sim.state import WorldState
from scottfu.sim.units import approach, fixed, share

_BRIEF = frozenset({State.SKID, State.LAND})
"""These play out if nothing else is asked for."""
_GETTING_UP = frozenset({State.RISE, State.ROLL, State.ARRIVE})
_GRIPS = (Stance.HOLD, Stance.HOLD_BACK)
ENEMY_IN_REACH = fixed(85)
"""With one this near, punch does not pick up or buy."""
_STAMPS_WITHIN = fixed(64)


def play(world: WorldState, player: Player, hero: Fighter) -> None:
    _forgive(world, player, hero)
    if player.press_left and player.press:
        acted = _obey_press(world, player, hero, player.press)
        player.press_left = 0 if acted else player.press_left - 1
        if acted:
            hero.haste = _haste(world, hero) if hero.attack else 100
            return
    if hero.state in ON_HIS_FEET:
        _go(world, player, hero)
    elif hero.state == State.JUMP:
        _steer(world, player, hero)
    elif hero.state in HOLDING and hero.kind.wrestling:
        carrying.go(world, player, hero, hero.kind.wrestling)
    elif hero.state == State.USE:
        props.go_on_buying(world, hero, holding=player.command.holding)
    elif hero.state in dodges.DODGING:
        dodges.carry_on(world, hero)
    elif hero.state == State.ROLL:
        hero.vx = -hero.facing * fixed(world.tuning.physics.roll_speed)


def _forgive(world: WorldState, player: Player, hero: Fighter) -> None:
    forgiveness = world.tuning.forgiveness
    player.late_jump = forgiveness.late_jump + 1 if hero.grounded else max(0, player.late_jump - 1)
    player.darted &= not hero.grounded
    # Renewed for as long as he cannot act, so that all of it is left when he can.
    if hero.state in _GETTING_UP and forgiveness.after_rising:
        hero.safe = forgiveness.after_rising + 1
    elif hero.state in REELING and forgiveness.after_hit:
        hero.safe = forgiveness.after_hit + 1


def _obey_press(world: WorldState, player: Player, hero: Fighter, press: Button) -> bool:
    way = player.press_move or player.command.move
    if hero.state == State.SEIZED:
        player.struggles -= 1
        hero.age = 0
        return True
    if press == Button.SPECIAL:
        return specials.start_special(world, hero)
    if press == Button.SUPER:
        return specials.start_super(world, hero)
    if press == Button.DODGE:
        return dodges.start(world, player, hero, way)
    if press in (Button.JUMP, Button.USE) and not way and doorways.try_to_enter(world, hero):
        return True
    if press == Button.JUMP:
        return _jump(world, player, hero)
    if attack := hero.attack:
        return hero.can_cancel and _swing(world, hero, attack.follow_ups.get(press), 0)
    stance, moves = _stance(player, hero, way), hero.kind.moves
    if stance is None:
        return False
    if hero.state == State.CATCH and press in moves.get(Stance.CATCH, ()):
        return _swing(world, hero, moves[Stance.CATCH][press], 0)
    stamps = stance == Stance.CROUCH and press in moves.get(Stance.OVER, ())
    if stamps and (body := body_underfoot(world, hero)):
        return _swing(world, hero, moves[Stance.OVER][press], toward(body.x - hero.x, 0))
    if stance in (Stance.STAND, Stance.ARMED, Stance.CROUCH) and _use(world, hero, press):
        return True
    move = moves.get(stance, {}).get(press)
    if stance == Stance.ARMED and press == Button.PUNCH and hero.weapon:
        move = swing_with(hero.weapon.kind)
    return _swing(world, hero, move, 0 if stance in _GRIPS else way)


def _stance(player: Player, hero: Fighter, way: int) -> Stance | None:
    if hero.state in HOLDING and hero.partner is not None:
        if hero.state == State.CARRY_JUMP:
            return Stance.HOLD_AIR
        return Stance.HOLD_BACK if way == -hero.facing else Stance.HOLD
    if hero.state in (State.JUMP, State.DART):
        return Stance.AIR
    if hero.state not in ON_HIS_FEET:
        return None
    if hero.state == State.RUN:
        return Stance.RUN
    if (player.press_down or player.command.down) and hero.can(State.CROUCH):
        return Stance.CROUCH
    return Stance.ARMED if hero.weapon else Stance.STAND


def body_underfoot(world: WorldState, hero: Fighter) -> Fighter | None:
    """One to stamp on, unless someone who is on his feet is nearer."""
    near = [
        other
        for other in world.active
        if abs(other.x - hero.x) <= _STAMPS_WITHIN
        and other.y == hero.y
        and other.kind.role.hostile
        and (other.upright or floor.can_be_stamped(world, other))
    ]
    nearest = min(near, key=lambda other: abs(other.x - hero.x), default=None)
    return nearest if nearest and not nearest.upright else None


def _swing(world: WorldState, hero: Fighter, move: str | None, way: int) -> bool:
    if move is None:
        return False
    hero.facing = way or hero.facing
    if hero.grounded:
        hero.vx = hero.facing * fixed(hero.kind.run_speed) if hero.state == State.RUN else 0
    hero.swing(move, world.events)
    return True


def _jump(world: WorldState, player: Player, hero: Fighter) -> bool:
    if hero.state == State.CRASH and hero.health and hero.can(State.ROLL):
        hero.enter(State.ROLL)
        return True
    able = hero.state in ON_HIS_FEET or hero.state in HOLDING or hero.state == State.JUMP
    if attack := hero.attack:
        able = hero.can_cancel and Button.JUMP in attack.follow_ups
    if not (able and player.late_jump and hero.kind.jump_speed):
        return False
    player.late_jump = 0
    if hero.carries and hero.kind.wrestling:
        carrying.jump(player, hero, hero.kind.wrestling)
        return True
    spring = max((power.spring for power in powers_of(world, hero)), default=100)
    speed = hero.kind.run_speed if player.running else hero.kind.air_speed
    hero.facing = player.command.move or hero.facing
    hero.take_off(player.command.move * fixed(speed), share(fixed(hero.kind.jump_speed), spring))
    hero.enter(State.JUMP)
    return True


def has_something_to_use(world: WorldState, hero: Fighter) -> bool:
    finds = (weapons.within_reach, props.shop_for, props.game_for)
    return hero.can(State.PICK_UP) and any(find(world, hero) for find in finds)


def punch_would_use(world: WorldState, hero: Fighter) -> bool:
    """Whether a punch would now pick something up, buy or play, and not be a blow."""
    to_hand = not hero.weapon and weapons.within_reach(world, hero)
    usable = to_hand or props.shop_for(world, hero) or props.game_for(world, hero)
    return bool(usable) and not _enemy_in_reach(world, hero)


def _use(world: WorldState, hero: Fighter, press: Button) -> bool:
    if press == Button.KICK or not hero.can(State.PICK_UP):
        return False
    if press == Button.PUNCH and _enemy_in_reach(world, hero):
        return False
    lying = weapons.within_reach(world, hero)
    if lying and (press == Button.USE or not hero.weapon):
        weapons.take(world, hero, lying)
        hero.enter(State.PICK_UP)
    elif props.shop_for(world, hero):
        hero.enter(State.USE)
    elif game := props.game_for(world, hero):
        world.events.append(Played(hero.id, game))
    else:
        return False
    hero.vx = 0
    return True


def _enemy_in_reach(world: WorldState, hero: Fighter) -> bool:
    return any(
        other.kind.role.hostile and other.upright and abs(other.x - hero.x) <= ENEMY_IN_REACH
        for other in world.active
    )


def _go(world: WorldState, player: Player, hero: Fighter) -> None:
    way, was_running = player.command.move, hero.state == State.RUN
    if hero.state == State.CATCH:
        return
    if player.command.down and hero.can(State.CROUCH):
        hero.facing = way or hero.facing
        hero.keep(State.CROUCH)
        return
    if not way:
        if was_running:
            hero.enter(State.SKID)
            hero.vx = hero.facing * fixed(hero.kind.walk_speed)
        elif hero.state not in _BRIEF:
            hero.keep(State.STAND)
        return
    running = player.running and bool(hero.kind.run_speed)
    speed = fixed(hero.kind.run_speed if running else hero.kind.walk_speed)
    hero.facing, hero.vx = way, 0
    wanted = share(speed, _haste(world, hero))
    reach = fixed(hero.kind.wrestling.reach) if hero.kind.wrestling else 0
    enemy = motion.body_ahead(world, hero, way, wanted + reach)
    gone = motion.step(world, hero, way, wanted)
    if not (enemy and grabs.try_grab(world, hero, enemy)):
        hero.keep(State.STAND if not gone else State.RUN if running else State.WALK)


def _steer(world: WorldState, player: Player, hero: Fighter) -> None:
    way = player.command.move
    speed = fixed(hero.kind.run_speed if player.running else hero.kind.air_speed)
    hero.facing = way or hero.facing
    hero.vx = approach(hero.vx, way * speed, fixed(world.tuning.physics.air_control))
    props.bump(world, hero)


def _haste(world: WorldState, hero: Fighter) -> int:
    powers = powers_of(world, hero)
    return max(power.haste for power in powers) if powers else 100
