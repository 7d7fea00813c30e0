"""Carries out what enemies' behaviours decide, finding a way over the terrain."""

from scottfu.data.moves import State
from scottfu.sim.ai.behaviour import BehaviourSet, Intent, behaviours_of
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.ai.leaps import HIGHEST_LEAP, leap
from scottfu.sim.events import Vanished
from scottfu.sim.fighters import motion
from scottfu.sim.fighters.fighter import FREE, Fighter
from scottfu.sim.level import hazards
from scottfu.sim.level.terrain import HALF_BODY
from scottfu.sim.state import WorldState
from scottfu.sim.units import clamp, fixed, share

_CLIMBS_FROM = fixed(110)
LONGEST_LEAP = fixed(250)
_LEAPS = range(fixed(40), LONGEST_LEAP + 1, fixed(10))
_WARY_OF = fixed(24)


def play(world: WorldState, fighter: Fighter) -> None:
    if carry_on(world, fighter):
        return
    behaviours = behaviours_of(fighter.kind)
    if behaviours.decide and fighter.state in FREE and fighter.grounded:
        hero = world.nearest_hero(fighter.x)
        _obey(world, fighter, hero, _decide(world, fighter, hero, behaviours))
    elif fighter.state == State.DOWN and not fighter.count:
        _vanish(world, fighter)


def carry_on(world: WorldState, fighter: Fighter) -> bool:
    """Runs what goes on whatever he decides. Returns whether that has taken up his tick."""
    for each in behaviours_of(fighter.kind).tick:  # noqa: SIM110 (a generator is slower)
        if each.tick(world, fighter):
            return True
    return False


def _decide(world: WorldState, me: Fighter, hero: Fighter, behaviours: BehaviourSet) -> Intent:
    for each in behaviours.decide:
        if intent := each.decide(world, me, hero):
            break
    else:
        intent = Intent(me.way_to(hero.x))
    for each in behaviours.amend:
        intent = each.amend(me, intent)
    return intent


def _obey(world: WorldState, fighter: Fighter, hero: Fighter, intent: Intent) -> None:
    fighter.facing = intent.face or fighter.facing
    if intent.move and _walk(world, fighter, hero, intent.move, intent.pace):
        return
    if intent.act in fighter.kind.attacks:
        fighter.swing(intent.act, world.events)
    else:
        fighter.keep(intent.act or State.STAND)


def _walk(world: WorldState, fighter: Fighter, hero: Fighter, way: int, pace: int) -> bool:
    speed, forward = fixed(fighter.kind.walk_speed) * pace // 100, way == fighter.facing
    roams = forward and bool(world.tuning.physics.gravity)
    if roams and hero.footing != fighter.y and _change_level(world, fighter, hero):
        return True
    if _would_be_hurt(world, fighter, way):
        return False
    speed = speed if forward else share(speed, world.tuning.crowd.retreat_speed)
    if not forward and not world.terrain.holds(fighter.x + way * speed, fighter.y):
        return False
    if motion.step(world, fighter, way, speed):
        fighter.keep(State.WALK)
        return True
    return roams and bool(speed) and leap_obstacle(world, fighter, way)


def _change_level(world: WorldState, fighter: Fighter, hero: Fighter) -> bool:
    """Jumps up to a hero who stands above, or drops through a platform to one below."""
    if abs(hero.x - fighter.x) > _CLIMBS_FROM:
        return False
    if hero.footing > fighter.y:
        perch = world.terrain.under(hero.x, hero.footing)
        if perch is None or perch.top != hero.footing or perch.top > fighter.y + HIGHEST_LEAP:
            return False
        beside = hero.x - fighter.facing * fixed(world.tuning.body_gap)
        x = clamp(clamp(beside, perch.left, perch.right), *world.edges)
        return leap(world, fighter, x, perch.top)
    under = world.terrain.under(fighter.x, fighter.y)
    below = world.terrain.under(fighter.x, fighter.y - 1)
    # Stairs would only lift him back, so he walks down them.
    if under and not (under.solid or under.stairs) and below and below.top >= hero.footing:
        fighter.y -= 1
        return True
    return False


def leap_obstacle(world: WorldState, fighter: Fighter, way: int) -> bool:
    terrain = world.terrain
    for distance in _LEAPS:
        x = clamp(fighter.x + way * distance, *world.edges)
        if (x - fighter.x) * way <= 0:
            break
        for height in (terrain.resting_height(x, fighter.y), fighter.y + HIGHEST_LEAP):
            spot = terrain.under(x, height)
            # Well onto it, so that he is not left on the very brink.
            roomy = spot == terrain.under(x - way * 2 * HALF_BODY, height) or x in world.edges
            if (
                spot
                and roomy
                and spot.top <= fighter.y + HIGHEST_LEAP
                and leap(world, fighter, x, spot.top)
            ):
                return True
    return False


def _would_be_hurt(world: WorldState, fighter: Fighter, way: int) -> bool:
    """Whether a step would take him up to a hazard that is going off, or about to."""
    for danger in hazards.in_view(world):
        gap = danger.area.left - fighter.x if way > 0 else fighter.x - danger.area.right
        level = danger.y <= fighter.y <= danger.area.top
        if danger.phase != "idle" and not danger.vx and level and 0 < gap < _WARY_OF:
            return not Armor.of(fighter.kind)
    return False


def _vanish(world: WorldState, fighter: Fighter) -> None:
    after = world.tuning.crowd.vanish_after
    # The bosses who end the level stay for the finale.
    stays = fighter.id in world.boss_ids and (world.arena is None or fighter.in_fight)
    if after and fighter.age >= after and not stays:
        world.events.append(Vanished(fighter.id))
        world.dismiss(fighter)
