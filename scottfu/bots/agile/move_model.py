"""What a bot expects its own commands to make the hero do."""

from scottfu.bots.agile.sketch import Body, Sketch
from scottfu.bots.sight import Thing
from scottfu.data.moves import Button, Stance, State, Trait
from scottfu.data.rules import swing_with
from scottfu.sim.combat.effects.seize import Seize
from scottfu.sim.fighters.fighter import ON_HIS_FEET, STUNNED, Weapon
from scottfu.sim.fighters.heroes import ENEMY_IN_REACH
from scottfu.sim.fighters.motion import CLEARS_A_BODY
from scottfu.sim.units import SUBUNITS

_ENEMY_IN_REACH = ENEMY_IN_REACH // SUBUNITS
_CLEARS_A_BODY = CLEARS_A_BODY // SUBUNITS


def obey(scene: Sketch) -> None:
    hero, player = scene.hero, scene.player
    if player.press_left and player.press:
        if _press(scene, hero, player.press):
            player.press_left = 0
            return
        player.press_left -= 1
    state, way = hero.pose.state, player.command.move
    if state in ON_HIS_FEET:
        _go(scene, hero, way)
    elif state == State.JUMP:
        wanted = way * (hero.kind.run_speed if player.running else hero.kind.air_speed)
        control = scene.tuning.physics.air_control
        hero.facing = way or hero.facing
        hero.vx = max(hero.vx - control, min(hero.vx + control, wanted))
    elif state == State.ROLL:
        hero.vx = -hero.facing * scene.tuning.physics.roll_speed
    elif state == State.USE and not player.command.holding:
        hero.enter(State.STAND)


def move_for(hero: Body, stance: Stance, button: Button) -> str | None:
    if stance == Stance.STAND and hero.weapon:
        if button == Button.PUNCH:
            return swing_with(hero.weapon.kind)
        stance = Stance.ARMED
    return hero.kind.moves.get(stance, {}).get(button)


def can_follow_up(hero: Body) -> bool:
    attack = hero.pose.attack
    return bool(attack and attack.follow_ups and hero.struck and hero.age >= hero.pose.recovery)


def can_grab(hero: Body, foe: Body) -> bool:
    able = hero.can(State.HOLD) and not hero.weapon
    return able and foe.pose.state in STUNNED and foe.can(State.HELD) and foe.y == hero.y


def is_charged(scene: Sketch) -> bool:
    return 0 < scene.tuning.full_meter <= scene.player.meter


def blocked(scene: Sketch, step: float) -> tuple[float, Body | None]:
    """How much of a signed step the hero can go before an enemy, and who stops him."""
    hero, way, wanted, stopper = scene.hero, 1 if step > 0 else -1, abs(step), None
    if not hero.grounded and scene.ground.floor(hero.x, hero.y) < 0:
        return step, None
    for foe in scene.foes:
        ahead = (foe.x - hero.x) * way
        room = ahead - scene.tuning.body_gap - foe.kind.bulk
        standing = foe.pose.upright and foe.grounded and abs(foe.y - hero.y) < _CLEARS_A_BODY
        if ahead > 0 and room < wanted and standing and not foe.kind.light:
            wanted, stopper = max(0, room), foe
    return way * wanted, stopper


def _press(scene: Sketch, hero: Body, button: Button) -> bool:
    player, state = scene.player, hero.pose.state
    way = player.press_move or player.command.move
    if state == State.SEIZED:
        _struggle(scene, hero)
        return True
    if button == Button.SPECIAL:
        return _special(scene, hero)
    if button == Button.JUMP:
        return _jump(scene, hero)
    if hero.pose.attack:
        return can_follow_up(hero) and _swing(hero, hero.pose.attack.follow_ups.get(button), 0)
    if state == State.HOLD:
        stance, way = Stance.HOLD_BACK if way == -hero.facing else Stance.HOLD, 0
    elif state == State.JUMP:
        stance = Stance.AIR
    elif state == State.RUN:
        stance = Stance.RUN
    elif state not in ON_HIS_FEET:
        return False
    elif button == Button.PUNCH and _use(scene, hero):
        return True
    else:
        stance = Stance.CROUCH if player.command.down else Stance.STAND
    return _swing(hero, move_for(hero, stance, button), way)


def _struggle(scene: Sketch, hero: Body) -> None:
    scene.player.struggles -= 1
    if scene.player.struggles <= 0:
        hero.enter(State.STAND)
        hero.safe = scene.tuning.forgiveness.after_hit
        for foe in scene.foes:
            if any(Seize.of(each) == Seize(foe.pose.state) for each in foe.kind.attacks.values()):
                foe.enter(State.DIZZY if foe.can(State.DIZZY) else State.HIT)


def _swing(hero: Body, move: str | None, way: int) -> bool:
    if move is None:
        return False
    hero.facing = way or hero.facing
    if hero.grounded:
        hero.vx = hero.facing * hero.kind.run_speed if hero.pose.state == State.RUN else 0
    hero.enter(move)
    return True


def _special(scene: Sketch, hero: Body) -> bool:
    state, move = hero.pose.state, hero.kind.moves.get(Stance.STAND, {}).get(Button.SPECIAL)
    able = state in ON_HIS_FEET or state in STUNNED or state == State.HOLD or hero.pose.attack
    if not (able and hero.grounded and is_charged(scene) and _swing(hero, move, 0)):
        return False
    if hero.pose.attack and Trait.SPENDS_METER in hero.pose.attack.traits:
        scene.player.meter = hero.vx = 0
    return True


def _jump(scene: Sketch, hero: Body) -> bool:
    state, way = hero.pose.state, scene.player.command.move
    if state == State.CRASH and hero.can(State.ROLL):
        hero.enter(State.ROLL)
        return True
    if state not in ON_HIS_FEET and state != State.HOLD:
        return False
    speed = hero.kind.run_speed if scene.player.running else hero.kind.air_speed
    hero.facing = way or hero.facing
    hero.take_off(way * speed, scene.leap.lift)
    hero.enter(State.JUMP)
    return True


def _use(scene: Sketch, hero: Body) -> bool:
    def near(thing: Thing, reach: int) -> bool:
        return thing.y == hero.y and abs(thing.x - hero.x) <= reach

    if not (scene.weapons or scene.shops):
        return False
    if any(foe.pose.upright and abs(foe.x - hero.x) <= _ENEMY_IN_REACH for foe in scene.foes):
        return False
    lying = next((e for e in scene.weapons if near(e, scene.tuning.reach_for_things)), None)
    if lying and not hero.weapon:
        hero.weapon = Weapon(lying.kind, scene.things.weapons[lying.kind].uses)
        hero.enter(State.PICK_UP)
    elif any(near(shop, scene.things.props[shop.kind].box.front) for shop in scene.shops):
        hero.enter(State.USE)
    else:
        return False
    hero.vx = 0
    return True


def _go(scene: Sketch, hero: Body, way: int) -> None:
    poses, running = hero.facts.poses, scene.player.running and hero.kind.run_speed
    hero.facing = way or hero.facing
    if scene.player.command.down:
        hero.pose = poses[State.CROUCH]
    elif not way:
        if hero.pose.state == State.RUN:
            hero.vx = hero.facing * hero.kind.walk_speed
        hero.pose = poses[State.STAND]
    else:
        step = way * (running or hero.kind.walk_speed) * scene.haste
        step, foe = blocked(scene, scene.ground.room(hero.x, hero.y, step))
        hero.x, hero.vx = hero.x + step, 0
        hero.pose = poses[State.STAND if not step else State.RUN if running else State.WALK]
        if foe and can_grab(hero, foe):
            hero.enter(State.HOLD)
            foe.enter(State.HELD)
            scene.held, foe.facing, foe.vx = foe.id, -way, 0
            scene.hold_ends = scene.clock + scene.tuning.physics.holding
