"""Turns a player's command into what his hero does."""

from scottfu.data.moves import Button, Stance, State, Trait
from scottfu.data.rules import swing_with
from scottfu.data.tuning import Tuning
from scottfu.sim.command import Command
from scottfu.sim.fighters import grabs, motion, weapons
from scottfu.sim.fighters.fighter import ON_HIS_FEET, REELING, STUNNED, Fighter
from scottfu.sim.level import props
from scottfu.sim.level.pickups import powers_of
from scottfu.sim.state import LONG_AGO, Player, WorldState
from scottfu.sim.units import approach, fixed, share

_BRIEF = frozenset({State.SKID, State.LAND})
"""These play out if nothing else is asked for."""
_GETTING_UP = frozenset({State.RISE, State.ROLL, State.ARRIVE})
ENEMY_IN_REACH = fixed(85)
"""With one this near, punch does not pick up or buy."""


def listen(player: Player, command: Command, now: int, tuning: Tuning) -> None:
    """Runs even in hit-stop, so that nothing pressed then is lost."""
    window, before = tuning.forgiveness.double_tap, player.command
    if command.move != before.move:
        way, tick = player.tapped
        player.running = way == command.move and now - tick <= window
        if command.move:
            player.tapped = (command.move, now)
    if command.down:
        player.crouched_at = now
    if press := command.press:
        charged = 0 < tuning.full_meter <= player.meter
        if press == Button.JUMP and charged and now - player.crouched_at <= window:
            press, player.crouched_at = Button.SPECIAL, LONG_AGO
        player.press, player.press_move = press, command.move
        player.press_left = tuning.input_buffer
    player.command = command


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
    elif hero.state == State.USE:
        props.go_on_buying(world, hero, holding=player.command.holding)
    elif hero.state == State.ROLL:
        hero.vx = -hero.facing * fixed(world.tuning.physics.roll_speed)


def _forgive(world: WorldState, player: Player, hero: Fighter) -> None:
    forgiveness = world.tuning.forgiveness
    player.late_jump = forgiveness.late_jump + 1 if hero.grounded else max(0, player.late_jump - 1)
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
        return _special(world, player, hero)
    if press == Button.JUMP:
        return _jump(world, player, hero)
    if attack := hero.attack:
        ready = bool(hero.struck) and hero.frame >= attack.recovery_frame
        return ready and _swing(world, hero, attack.follow_ups.get(press), 0)
    stance = _stance(player, hero, way)
    if stance is None:
        return False
    if stance in (Stance.STAND, Stance.ARMED, Stance.CROUCH) and _use(world, hero, press):
        return True
    move = hero.kind.moves.get(stance, {}).get(press)
    if stance == Stance.ARMED and press == Button.PUNCH and hero.weapon:
        move = swing_with(hero.weapon.kind)
    return _swing(world, hero, move, 0 if hero.state == State.HOLD else way)


def _stance(player: Player, hero: Fighter, way: int) -> Stance | None:
    if hero.state == State.HOLD and hero.partner is not None:
        return Stance.HOLD_BACK if way == -hero.facing else Stance.HOLD
    if hero.state == State.JUMP:
        return Stance.AIR
    if hero.state not in ON_HIS_FEET:
        return None
    if hero.state == State.RUN:
        return Stance.RUN
    if player.command.down and hero.can(State.CROUCH):
        return Stance.CROUCH
    return Stance.ARMED if hero.weapon else Stance.STAND


def _swing(world: WorldState, hero: Fighter, move: str | None, way: int) -> bool:
    if move is None:
        return False
    hero.facing = way or hero.facing
    if hero.grounded:
        hero.vx = hero.facing * fixed(hero.kind.run_speed) if hero.state == State.RUN else 0
    hero.swing(move, world.events)
    return True


def _special(world: WorldState, player: Player, hero: Fighter) -> bool:
    """It is also the way out of a tight spot, so it works while he is stunned or mid-attack."""
    able = hero.state in ON_HIS_FEET | STUNNED | {State.HOLD} or hero.attack is not None
    if not able or not hero.grounded or player.meter < world.tuning.full_meter:
        return False
    done = _swing(world, hero, hero.kind.moves.get(Stance.STAND, {}).get(Button.SPECIAL), 0)
    if hero.does(Trait.SPENDS_METER):
        player.meter = hero.vx = 0
    return done


def _jump(world: WorldState, player: Player, hero: Fighter) -> bool:
    if hero.state == State.CRASH and hero.health and hero.can(State.ROLL):
        hero.enter(State.ROLL)
        return True
    able = hero.state in ON_HIS_FEET or hero.state in (State.JUMP, State.HOLD)
    if not (able and player.late_jump and hero.kind.jump_speed):
        return False
    spring = max((power.spring for power in powers_of(world, hero)), default=100)
    speed = hero.kind.run_speed if player.running else hero.kind.air_speed
    hero.facing = player.command.move or hero.facing
    hero.take_off(player.command.move * fixed(speed), share(fixed(hero.kind.jump_speed), spring))
    hero.enter(State.JUMP)
    player.late_jump = 0
    return True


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
    enemy = motion.body_ahead(world, hero, way, wanted)
    gone = motion.step(world, hero, way, wanted)
    if not (enemy and grabs.try_grab(hero, enemy, world.tuning.physics.holding)):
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
