"""Plays a scene forward. Enemies finish what they were seen doing, and start nothing new."""

from math import inf

from msgspec.structs import replace

from scottfu.bots.agile import blows, move_model
from scottfu.bots.agile.sketch import Body, Sketch
from scottfu.bots.sight import Flying
from scottfu.data.moves import Attack, State, Trait
from scottfu.data.things import MissileKind
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.ai.behaviours.retaliates import Retaliates
from scottfu.sim.combat.effects.hurl import Hurl
from scottfu.sim.combat.effects.lunge import Lunge
from scottfu.sim.combat.effects.pounce import Pounce
from scottfu.sim.combat.effects.shoot import shots_of
from scottfu.sim.combat.effects.take_off import TakeOff
from scottfu.sim.combat.effects.teleport import Teleport
from scottfu.sim.combat.effects.throw import Throw
from scottfu.sim.combat.missiles import HURLED_FOR_TICKS
from scottfu.sim.command import Command, toward
from scottfu.sim.fighters.fighter import FLYING, ON_HIS_FEET, REELING
from scottfu.sim.fighters.heroes import listen
from scottfu.sim.fighters.weapons import HAND_HEIGHT
from scottfu.sim.level.zones import BRACED
from scottfu.sim.units import SUBUNITS

_TIME_TO_ANSWER = 4
"""Ticks that a duck or a jump needs."""
_FAR_FROM_HARM = 200
_ODDS_OF_A_SURPRISE = 0.14
_RISK_OVER_A_PIT = 0.1
"""For each tick on which he cannot steer."""


def step(scene: Sketch, command: Command) -> None:
    scene.tick += 1
    listen(scene.player, command, scene.tick, scene.tuning)
    if scene.freeze:
        scene.freeze -= 1
        return
    scene.clock += 1
    hero = scene.hero
    _age_hero(scene, hero)
    move_model.obey(scene)
    _act(scene, hero)
    for foe in scene.foes:
        if foe.pose.free and foe.grounded and not foe.vx:
            foe.idle += 1
            if foe.pace and (abs(foe.x - hero.x) > foe.stop or foe.pace * foe.facing < 0):
                foe.x += foe.pace
        else:
            foe.age += 1
            if foe.age >= foe.pose.ticks and foe.health:
                _finish(foe)
            _act(scene, foe)
    if hero.pose.contact <= hero.age < hero.pose.recovery:
        attack = hero.pose.attack
        if attack and attack.hitbox:
            blows.sweep_foes(scene, hero, attack, attack.hitbox, hero.facing)
    if scene.missiles:
        scene.missiles = tuple(filter(None, [_fly(scene, each) for each in scene.missiles]))
    for attack, x, y, vx, timer in scene.hazards:
        x += vx * scene.clock
        if abs(x - hero.x) < _FAR_FROM_HARM and timer.is_on(scene.clock):
            blows.threaten(scene, attack, x, y, 1)
    for wind, timer in scene.gusts:
        if timer.is_on(scene.clock):
            for body in (hero, *scene.foes):
                _blow(scene, body, wind)


def _blow(scene: Sketch, body: Body, wind: float) -> None:
    if body.pose.upright and body.pose.state not in BRACED and not Armor.of(body.kind):
        if not body.grounded:
            body.x += scene.ground.room(body.x, body.y, wind / 2)
        elif scene.ground.floor(body.x + wind, body.y) == body.y:
            body.x += scene.ground.room(body.x, body.y, wind)


def _age_hero(scene: Sketch, hero: Body) -> None:
    pose, forgiveness = hero.pose, scene.tuning.forgiveness
    hero.age += scene.haste if pose.attack else 1
    if pose.hurtbox is None and not pose.attack:
        after = forgiveness.after_hit if pose.state in REELING else forgiveness.after_rising
        hero.safe = max(hero.safe, after)
    elif hero.safe:
        hero.safe -= 1
    if hero.age >= pose.ticks:
        if pose.hurtbox and not hero.safe:
            scene.risk += _surprises(scene, hero.age)
        _finish(hero)


def _surprises(scene: Sketch, busy_for: float) -> float:
    """The damage to expect from attacks begun too late to be seen before he committed himself."""
    risk = 0.0
    for foe in scene.foes:
        if foe.idle > 0 and foe.pose.free:
            unseen = min(foe.idle, scene.delay + busy_for) + _TIME_TO_ANSWER
            distance, worst = abs(foe.x - scene.hero.x), 0
            for far, wind_up, damage, speed, reach in foe.facts.menaces:
                walk = max(0, distance - far) / (foe.kind.walk_speed or 1)
                flight = max(0, min(distance, far) - reach) / speed if speed else 0
                if walk + wind_up + flight <= unseen:
                    worst = max(worst, damage)
            risk += worst * _ODDS_OF_A_SURPRISE
    return risk


def _finish(body: Body) -> None:
    if attack := body.pose.attack:
        body.idle = -body.kind.rest
        if Trait.TURNS in attack.traits:
            body.facing = -body.facing
    body.guarding = body.pose.state == State.RISE and Retaliates.of(body.kind) is not None
    body.enter(body.pose.then if body.grounded or not body.can(State.JUMP) else State.JUMP)


def _act(scene: Sketch, body: Body) -> None:
    attack = body.pose.attack if body.pose.contact <= body.age < body.pose.recovery else None
    if attack:
        if not body.fired:
            body.fired, body.guarding, body.battered = True, False, 0
            _unleash(scene, body, attack)
        if lunge := Lunge.of(attack):
            body.vx = body.facing * lunge.speed
    if body.vx:
        _slide(scene, body, attack)
    moving = body.vx or body is scene.hero
    if moving and body.grounded and scene.ground.floor(body.x, body.y) < body.y:
        body.take_off(body.vx, 0)
        if body.pose.state in ON_HIS_FEET:
            body.enter(State.JUMP)
    if not body.grounded:
        _fall(scene, body)
    if body is scene.hero:
        return
    if attack and body.pose.attack and not (body.vy > 0 and Pounce.of(attack)):
        ahead = (scene.hero.x - body.x) * body.facing >= 0 or Trait.AROUND in attack.traits
        if ahead and not body.struck and blows.threaten(scene, attack, body.x, body.y, body.facing):
            body.struck = (scene.hero.id,)
    elif _is_bowling(scene, body) and (bowling := scene.tuning.bowling) and bowling.hitbox:
        blows.sweep_foes(scene, body, bowling, bowling.hitbox, toward(body.vx))


def _is_bowling(scene: Sketch, body: Body) -> bool:
    return body.bowling and abs(body.vx) >= scene.tuning.physics.bowling_speed


def _unleash(scene: Sketch, body: Body, attack: Attack) -> None:
    hero, way = scene.hero, body.facing
    if take_off := TakeOff.of(attack):
        body.take_off(0, take_off.lift)
    if pounce := Pounce.of(attack):
        ticks = 2 * pounce.lift / scene.leap.gravity
        distance = (hero.x - body.x) * way + pounce.overshoot
        body.take_off(way * max(0, min(pounce.speed, distance / ticks)), pounce.lift)
    if teleport := Teleport.of(attack):
        _blink(scene, body, teleport.distance)
        way = body.facing
    for foe in scene.foes:
        if body is hero and foe.id == scene.held and (throw := Throw.of(attack)):
            spot = throw.at
            foe.x, foe.y = hero.x + scene.ground.room(hero.x, hero.y, way * spot.x), hero.y + spot.y
            blows.strike(scene, foe, attack, way * toward(spot.x), hero.pose.state)
    if Hurl.of(attack) and body.weapon and scene.tuning.hurled:
        weapon, body.weapon = scene.things.weapons[body.weapon.kind], None
        kind = MissileKind(
            replace(scene.tuning.hurled, damage=weapon.thrown_damage), HURLED_FOR_TICKS
        )
        y, speed = body.y + HAND_HEIGHT / SUBUNITS, way * weapon.thrown_speed
        scene.missiles += (Flying(kind, body.x + speed, y, speed, 0, body is hero),)
    for shot in shots_of(attack):
        source = hero if shot.at_hero else body
        x, y, kind = source.x + way * shot.start.x, shot.start.y, scene.things.missiles[shot.kind]
        y += max(0, scene.ground.floor(source.x, source.y))
        scene.missiles += (Flying(kind, x, y, way * shot.speed, shot.lift, body is hero),)


def _blink(scene: Sketch, body: Body, distance: int) -> None:
    hero = scene.hero
    for way in (-hero.facing, hero.facing):
        if abs(scene.ground.room(hero.x, hero.y, way * (distance + body.kind.bulk))) >= distance:
            body.x, body.facing = hero.x + way * distance, -way
            return


def _slide(scene: Sketch, body: Body, attack: Attack | None) -> None:
    physics, own = scene.tuning.physics, body.pose.attack
    gone = scene.ground.room(body.x, body.y, body.vx)
    stopped = abs(gone - body.vx) > 0.01
    if body is scene.hero and gone:
        helpless = body.pose.hurtbox is None and not own
        if not (helpless or (own and Trait.PASSES in own.traits)):
            gone = move_model.blocked(scene, gone)[0]
        kept_out = helpless or body.grounded
        if kept_out and scene.ground.floor(body.x + gone, body.y) == -inf:
            gone = 0
    body.x += gone
    if stopped and attack and attack.on_wall:
        body.enter(attack.on_wall)
        body.vx *= -physics.bounce / 100
    elif stopped and _is_bowling(scene, body):
        body.take_off(-body.vx * physics.bounce / 100, physics.bounce_lift)
        body.health = max(0, body.health - scene.tuning.bounce_damage)
        body.juggles, body.bowling, scene.freeze = 0, False, scene.tuning.hit_stop.light
    elif body.grounded:
        body.vx -= max(-physics.friction, min(physics.friction, body.vx))


def _fall(scene: Sketch, body: Body) -> None:
    floor, attack = scene.ground.floor(body.x, body.y), body.pose.attack
    body.vy = max(body.vy - scene.leap.gravity, -scene.tuning.physics.fastest_fall)
    body.y += body.vy
    if body.y > floor:
        if attack and floor == -inf and body is scene.hero:
            scene.risk += _RISK_OVER_A_PIT
        if body.y < 0 and body.health:
            scene.hurt += body.kind.health if body is scene.hero else 0
            body.health = 0
        return
    body.y, body.vy, body.grounded, body.juggles, body.bowling = floor, 0, True, 0, False
    if body.pose.state in FLYING:
        body.vx /= 2
        body.enter(State.CRASH)
    elif attack and not attack.on_landing:
        body.vx, body.age = 0, max(body.age, body.pose.recovery)
    elif attack or body.pose.state == State.JUMP:
        body.vx = 0
        body.enter((attack and attack.on_landing) or State.LAND)


def _fly(scene: Sketch, missile: Flying) -> Flying | None:
    kind, x, y, vx, vy, friendly, age = missile
    if age < kind.delay:
        return Flying(kind, x, y, vx, vy, friendly, age + 1)
    if age >= kind.delay + kind.ticks:
        return None
    vy -= scene.leap.gravity if kind.falls else 0
    if (abs(scene.ground.room(x, y, vx)) < abs(vx) / 2 and friendly) or y + vy < 0:
        return None
    x, y, way, box = x + vx, y + vy, toward(vx), kind.attack.hitbox
    if not friendly and blows.threaten(scene, kind.attack, x, y, way):
        return None
    for foe in scene.foes if friendly else ():
        if box and foe.is_in(box, x, y, way, 0) and blows.is_open(scene, foe):
            blows.strike(scene, foe, kind.attack, way)
            return None
    return Flying(kind, x, y, vx, vy, friendly, age + 1)
