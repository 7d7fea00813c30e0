"""What a bot expects a blow to do."""

from scottfu.bots.agile.sketch import Body, Sketch
from scottfu.data.moves import Attack, Box, State, Trait
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.ai.behaviours.breaks_free import PINNED
from scottfu.sim.ai.behaviours.commits import Commits
from scottfu.sim.ai.behaviours.learns import Learns
from scottfu.sim.ai.behaviours.shield import AT_EASE, Shield
from scottfu.sim.combat.effects.seize import Seize
from scottfu.sim.combat.hits import can_be_shrugged_off
from scottfu.sim.command import toward
from scottfu.sim.fighters.fighter import FLYING

MARGIN = 2
"""By how much to doubt its own reach, and to respect an enemy's."""


def sweep_foes(scene: Sketch, source: Body, attack: Attack, box: Box, facing: int) -> None:
    """Lands a hero's attack, or a flying body, on whoever it meets."""
    own = source is scene.hero
    for foe in scene.foes:
        if foe is source or foe.id in source.struck or not (own or foe.pose.upright):
            continue
        if foe.is_in(box, source.x, source.y, facing, -MARGIN) and is_open(scene, foe):
            way = toward(foe.x - source.x) if foe.x != source.x else facing
            if way == facing or not own or Trait.AROUND in attack.traits:
                source.struck += (foe.id,)
                strike(scene, foe, attack, way if own else facing, source.pose.state if own else "")


def is_open(scene: Sketch, foe: Body) -> bool:
    physics = scene.tuning.physics
    if physics.is_enough(foe.battered) and foe.pose.state in FLYING:
        return False
    return foe.health > 0 and not foe.safe and foe.juggles < physics.most_juggles


def blocks(foe: Body, attack: Attack, way: int, move: str) -> bool:
    if Trait.UNBLOCKABLE in attack.traits:
        return False
    if Shield.of(foe.kind) and way == -foe.facing and _is_braced(foe):
        return True
    if not move:
        return False
    learns = Learns.of(foe.kind)
    learnt = learns is not None and foe.lesson[0] == move and learns.after <= foe.lesson[1]
    return foe.guarding or (learnt and (foe.pose.free or foe.pose.attack is not None))


def strike(scene: Sketch, foe: Body, attack: Attack, way: int, move: str = "") -> None:
    stop, armor = scene.tuning.hit_stop, Armor.of(foe.kind)
    if blocks(foe, attack, way, move):
        scene.freeze = stop.light
        return
    times = armor.dizzy_damage if armor and foe.pose.state == State.DIZZY else 1
    foe.health = max(0, foe.health - attack.damage * times)
    scene.freeze = stop.final if not foe.health else stop.heavy if attack.heavy else stop.light
    if move:
        foe.lesson = (move, foe.lesson[1] + 1 if foe.lesson[0] == move else 1)
    fed_up = scene.tuning.physics.is_enough(foe.battered)
    foe.battered += not armor
    if foe.health and fed_up and can_be_shrugged_off(attack):
        _break_free(foe)
        return
    launched = not foe.health or not foe.grounded or attack.reaction == State.FLY or foe.kind.light
    riled = foe.guarding and move and Trait.SPENDS_METER not in attack.traits
    if foe.health and (armor or riled or (not launched and _shrugs_off(foe))):
        return
    if foe.pose.attack:
        foe.idle = -foe.kind.rest
    foe.idle = min(0, foe.idle)
    _react(scene, foe, attack, way, launched=launched)


def threaten(scene: Sketch, attack: Attack, x: float, y: float, facing: int) -> bool:
    """Lands an enemy's attack, a missile or a hazard on the hero, if it meets him."""
    hero = scene.hero
    if hero.safe or not attack.hitbox or not hero.is_in(attack.hitbox, x, y, facing, MARGIN):
        return False
    scene.hurt += max(1, attack.damage)
    scene.freeze = scene.tuning.hit_stop.heavy if attack.heavy else scene.tuning.hit_stop.light
    if Seize.of(attack) and hero.grounded:
        hero.enter(State.SEIZED)
        hero.vx, scene.player.struggles = 0, scene.tuning.physics.struggles
        return True
    launched = not hero.grounded or attack.reaction == State.FLY
    _react(scene, hero, attack, 1 if hero.x > x else -1, launched=launched)
    return True


def _break_free(foe: Body) -> None:
    if foe.pose.state in PINNED:
        foe.enter(State.STAND)
        foe.vx = 0
    foe.guarding, foe.idle = True, max(0, foe.idle)


def _is_braced(foe: Body) -> bool:
    return foe.age < foe.pose.recovery if foe.pose.attack else foe.pose.state in AT_EASE


def _shrugs_off(foe: Body) -> bool:
    commits = Commits.of(foe.kind)
    ticks = commits.ticks if commits else 0
    return foe.pose.state == State.HELD or 0 <= foe.pose.contact - foe.age < ticks


def _react(scene: Sketch, body: Body, attack: Attack, way: int, *, launched: bool) -> None:
    physics = scene.tuning.physics
    body.facing, body.guarding = -way, False
    if not launched:
        body.enter(attack.reaction if body.can(attack.reaction) else State.HIT)
        body.vx = way * attack.push
        return
    push, lift = abs(attack.push), attack.lift or physics.juggle_lift
    if not body.health:
        push, lift = max(push, physics.knock_out_push), max(lift, physics.knock_out_lift)
    if body.kind.light and body.pose.upright and body.pose.hurtbox:
        body.y += body.pose.hurtbox.bottom
    body.juggles += body.pose.state in FLYING
    body.bowling = Trait.BOWLS in attack.traits
    body.enter(State.FLY)
    body.take_off(way * push, lift)
