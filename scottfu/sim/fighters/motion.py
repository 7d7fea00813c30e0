"""Moves fighters: steps, slides, jumps and flights, against terrain, edges and each other."""

from scottfu.data.moves import COUNTS_PER_FRAME, Attack, State, Trait
from scottfu.data.tuning import Physics
from scottfu.sim.ai.turns import interrupt
from scottfu.sim.combat import damage
from scottfu.sim.combat.hits import is_throw
from scottfu.sim.command import toward
from scottfu.sim.events import HitGround, HitWall
from scottfu.sim.fighters.fighter import FLYING, FREE, HOLDING, ON_HIS_FEET, REELING, Fighter
from scottfu.sim.fighters.gliding import glide_of
from scottfu.sim.level import bends, footholds
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import SUBUNITS, approach, clamp, fixed, share

CLEARS_A_BODY = fixed(40)
"""How far above an enemy's feet the hero's must be to go over him."""
_TETHER = SCREEN - fixed(170)
_TETHER_OVER_A_PIT = SCREEN - fixed(60)
"""Longer, so that another player cannot turn a jump into a fall."""
_PIT_STEP = fixed(4)
_PASSES_THROUGH = REELING | {State.ROLL, State.DODGE, State.DART}


def step(world: WorldState, fighter: Fighter, way: int, wanted: int) -> int:
    """Moves him up to `wanted` that way, and returns how far he got."""
    if world.progress.bent and bends.carry_round(world, fighter, way, wanted):
        return wanted
    room = world.room(fighter.x, fighter.y, way, wanted, fighter.kind.bulk)
    if world.is_hero(fighter):
        if len(world.heroes) > 1:
            room = _slack(world, fighter, way, room)
        if in_the_way := body_ahead(world, fighter, way, room):
            room = max(0, abs(in_the_way.x - fighter.x) - _gap(world, in_the_way))
    if world.terrain.under(fighter.x + way * room, fighter.y) is None:
        room = _short_of_the_pit(world, fighter, way, room)
    fighter.x += way * room
    return room


def _short_of_the_pit(world: WorldState, fighter: Fighter, way: int, wanted: int) -> int:
    if _keeps_out_of_pits(world, fighter) and _over_ground(world, fighter, fighter.x):
        while wanted and not _over_ground(world, fighter, fighter.x + way * wanted):
            wanted = max(0, wanted - _PIT_STEP)
    return wanted


def _slack(world: WorldState, hero: Fighter, way: int, wanted: int) -> int:
    """How much of `wanted` he can go and still be on screen with the others."""
    tether = _TETHER if _over_ground(world, hero, hero.x) else _TETHER_OVER_A_PIT
    for other in world.heroes:
        if other is not hero and other.health:
            wanted = clamp(tether - (hero.x - other.x) * way, 0, wanted)
    return wanted


def body_ahead(world: WorldState, fighter: Fighter, way: int, distance: int) -> Fighter | None:
    """The nearest enemy who would stop a hero from going that far."""
    passes = fighter.state in _PASSES_THROUGH or fighter.does(Trait.PASSES)
    if passes or not world.is_hero(fighter):
        return None
    # Someone on the far edge of a pit, or on a ledge, must not turn a good jump into a fall.
    below = world.terrain.under(fighter.x, fighter.y)
    if below is None and not fighter.grounded:
        return None
    highest = fighter.y + CLEARS_A_BODY if fighter.grounded or below is None else below.top
    nearest, limit = None, distance
    for other in world.active:
        ahead = (other.x - fighter.x) * way
        if ahead <= 0 or (room := ahead - _gap(world, other)) >= limit:
            continue
        level = (
            abs(other.y - fighter.y) < CLEARS_A_BODY and other.grounded and not other.kind.hovers
        )
        solid = level and other.kind.role.hostile and other.upright and not other.does(Trait.PASSES)
        if solid and other.y <= highest:
            nearest, limit = other, room
    return nearest


def _gap(world: WorldState, enemy: Fighter) -> int:
    return (world.tuning.body_gap + enemy.kind.bulk) * SUBUNITS


def move(world: WorldState, fighter: Fighter) -> None:
    if fighter.state == State.HELD or not world.tuning.physics.gravity:
        return
    if fighter.vx:
        _slide(world, fighter)
    if world.terrain.has_stairs and fighter.grounded:
        _take_the_stairs(world, fighter)
    if not fighter.grounded:
        _fall(world, fighter)
    elif world.terrain.holds(fighter.x, fighter.y):
        fighter.foothold = fighter.x
    else:
        lose_footing(world, fighter)
        _fall(world, fighter)


def _take_the_stairs(world: WorldState, fighter: Fighter) -> None:
    if (height := world.terrain.stair_at(fighter.x, fighter.y)) is not None:
        fighter.y = fighter.footing = height


def _slide(world: WorldState, fighter: Fighter) -> None:
    way, speed = toward(fighter.vx), abs(fighter.vx)
    if step(world, fighter, way, speed) < speed:
        _meet_obstacle(world, fighter, way)
    if fighter.grounded:
        fighter.vx = approach(fighter.vx, 0, fixed(world.tuning.physics.friction))


def _meet_obstacle(world: WorldState, fighter: Fighter, way: int) -> None:
    physics, attack = world.tuning.physics, fighter.live_attack
    at_pit = not _over_ground(world, fighter, fighter.x + way * _PIT_STEP)
    if attack and attack.on_wall and at_pit:
        _cut_short(fighter, attack)
    elif attack and attack.on_wall:
        world.events.append(HitWall(fighter.id, way))
        interrupt(fighter, attack.on_wall)
        fighter.vx = -share(fighter.vx, physics.bounce)
    elif is_bowling(world, fighter) and fighter.y >= 0:
        world.events.append(HitWall(fighter.id, way))
        fighter.take_off(-share(fighter.vx, physics.bounce), fixed(physics.bounce_lift))
        damage.bounce(world, fighter)
    elif fighter.state in REELING and at_pit:
        fighter.vx = 0
        if fighter.grounded and fighter.can(State.TEETER):
            fighter.facing = -way
            fighter.enter(State.TEETER)
    elif fighter.grounded or fighter.state in FLYING:
        fighter.vx = 0


def is_bowling(world: WorldState, fighter: Fighter) -> bool:
    return fighter.thrown_by is not None and abs(fighter.vx) >= fixed(
        world.tuning.physics.bowling_speed
    )


def is_hurtling(world: WorldState, fighter: Fighter) -> bool:
    """Whether he is an enemy who flies at least as fast as a knock-out sends him."""
    if fighter.state not in FLYING or world.is_hero(fighter):
        return False
    return abs(fighter.vx) >= fixed(world.tuning.physics.knock_out_push)


def lose_footing(world: WorldState, fighter: Fighter) -> None:
    fighter.grounded, fighter.vy = False, 0
    if fighter.state in ON_HIS_FEET and fighter.can(State.JUMP):
        fighter.enter(State.JUMP)
    elif fighter.state in HOLDING and fighter.carries:
        fighter.enter(State.CARRY_JUMP)
    elif world.is_hero(fighter) and _is_helpless(fighter):
        # He drops straight down, where there is ground, in case he comes round on the way.
        fighter.vx = 0


def falling(vy: int, physics: Physics) -> int:
    """A body's upward speed one tick later."""
    return max(vy - fixed(physics.gravity), -fixed(physics.fastest_fall))


def _fall(world: WorldState, fighter: Fighter) -> None:
    physics = world.tuning.physics
    under = world.terrain.under(fighter.x, _lands_from(world, fighter))
    fighter.vy = falling(fighter.vy, physics)
    if glide := glide_of(world, fighter):
        fighter.vy = max(fighter.vy, -glide)
    saved = under is None and fighter.y >= 0 and _is_saved_from_pits(world, fighter)
    if saved and _find_a_foothold(world, fighter):
        _blow_back_to_land(world, fighter)
        return
    fighter.y += fighter.vy
    if under and fighter.vy <= 0 and fighter.y <= under.top:
        fighter.y = fighter.footing = under.top
        if fighter.spiked and fighter.state in FLYING:
            _bounce_off_the_ground(world, fighter)
        else:
            _land(fighter, physics)
    elif fighter.y < -fixed(physics.pit_depth):
        damage.fall_in(world, fighter)


def _lands_from(world: WorldState, fighter: Fighter) -> int:
    """One who drops in passes any platform over his place, but not a wall that he is blown onto."""
    if fighter.state != State.ARRIVE:
        return fighter.y
    tops = [slab.top for slab in world.terrain.solid_between(fighter.x, fighter.x)]
    return min(fighter.y, max([fighter.footing, *tops]))


def _bounce_off_the_ground(world: WorldState, fighter: Fighter) -> None:
    world.events.append(HitGround(fighter.id))
    fighter.spiked = False
    fighter.enter(State.FLY)
    physics = world.tuning.physics
    fighter.take_off(share(fighter.vx, physics.skid), fixed(physics.ground_bounce_lift))


def _land(fighter: Fighter, physics: Physics) -> None:
    fighter.grounded, fighter.vy, fighter.spiked, fighter.thrown_by = True, 0, False, None
    fighter.foothold, attack = fighter.x, fighter.attack
    if fighter.state in FLYING:
        fighter.vx = share(fighter.vx, physics.skid)
        fighter.enter(State.CRASH)
    elif fighter.state == State.CARRY_JUMP:
        fighter.vx = 0
        fighter.enter(State.HOLD)
    elif attack and fighter.carries and is_throw(attack):
        # A throw begun too near the ground is finished there.
        fighter.vx = 0
    elif attack and not attack.on_landing:
        _cut_short(fighter, attack)
    elif attack or fighter.state in (State.JUMP, State.DART, State.ARRIVE):
        fighter.vx = 0
        fighter.enter((attack and attack.on_landing) or State.LAND)
    elif fighter.state in FREE:
        fighter.vx = 0


def _cut_short(fighter: Fighter, attack: Attack) -> None:
    fighter.vx = 0
    fighter.counter = max(fighter.counter, attack.recovery_frame * COUNTS_PER_FRAME)


def _find_a_foothold(world: WorldState, hero: Fighter) -> bool:
    """The ground that he left may have moved off or gone. Returns whether there is any other."""
    if world.terrain.under(hero.foothold, hero.footing):
        return True
    if (spot := footholds.nearest(world, hero.x, hero.footing)) is not None:
        hero.foothold = spot
    return spot is not None


def _blow_back_to_land(world: WorldState, hero: Fighter) -> None:
    """A blow that catches a hero over a pit carries him back toward where he jumped from."""
    hero.vx, hero.y = 0, max(hero.y + hero.vy, min(hero.footing, hero.y + _PIT_STEP))
    way, wanted = toward(hero.foothold - hero.x), min(_PIT_STEP, abs(hero.foothold - hero.x))
    gone = world.terrain.room(hero.x, hero.y, way, wanted)
    hero.x += way * gone
    if gone < wanted:
        hero.vy = _PIT_STEP


def _is_helpless(fighter: Fighter) -> bool:
    return fighter.state in REELING or fighter.state in (State.CRASH, State.ROLL)


def _is_saved_from_pits(world: WorldState, fighter: Fighter) -> bool:
    if not world.is_hero(fighter):
        return False
    return _is_helpless(fighter) or fighter.state == State.CANNONBALL or world.heroes_are_spared


def _keeps_out_of_pits(world: WorldState, fighter: Fighter) -> bool:
    """A hero falls in only by his own doing, and an enemy only by someone else's."""
    if world.is_hero(fighter):
        return _is_saved_from_pits(world, fighter) or (fighter.grounded and fighter.vx != 0)
    return not _is_helpless(fighter) and (fighter.grounded or fighter.attack is not None)


def _over_ground(world: WorldState, fighter: Fighter, x: int) -> bool:
    return world.terrain.under(x, fighter.y) is not None
