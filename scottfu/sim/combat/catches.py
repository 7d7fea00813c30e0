"""The catch: a tap toward a blow, just before it lands, parries it."""

from scottfu.data.moves import Attack, State, Trait
from scottfu.sim.ai.behaviour import behaviours_of
from scottfu.sim.ai.turns import end_turn
from scottfu.sim.combat import hit_stop
from scottfu.sim.combat.effects.counter import counter_of
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import toward
from scottfu.sim.events import Caught, WorldPoint
from scottfu.sim.fighters import specials
from scottfu.sim.fighters.fighter import ON_HIS_FEET, Fighter
from scottfu.sim.level import review
from scottfu.sim.snapshot import Missile
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed, share


def can_be_caught(attack: Attack) -> bool:
    return Trait.UNCATCHABLE not in attack.traits and "seize" not in attack.effects


def catch_blow(world: WorldState, blow: Blow) -> bool:
    """Returns whether the defender has caught it. Its attacker then reels."""
    attacker, hero, box = blow.attacker, blow.defender, blow.attack.hitbox
    if not (attacker and box and _is_ready(world, hero, blow.attack, blow.way)):
        return False
    height = attacker.y + fixed((box.bottom + box.top) // 2)
    _catch(world, hero, attacker, blow.way, height)
    hit_stop.hold(world.tuning.hit_stop.catch, attacker)
    # Two blows on one tick both count, so he may be reeling already.
    if attacker.attack:
        end_turn(attacker)
        attacker.vx = 0
        if not any(
            each.on_caught(world, attacker) for each in behaviours_of(attacker.kind).on_caught
        ):
            _reel(world, attacker)
    return True


def catch_missile(world: WorldState, hero: Fighter, missile: Missile, attack: Attack) -> bool:
    """Returns whether he has caught it. It then flies back as his own."""
    way = toward(missile.vx)
    if not (missile.vx and _is_ready(world, hero, attack, way)):
        return False
    _catch(world, hero, world.fighters[missile.owner], way, missile.y)
    missile.send_back(hero, -share(missile.vx, world.tuning.catch.missile_speed))
    missile.vy = abs(missile.vy)
    if not missile.uses:
        missile.age = world.things.missiles[missile.kind].delay
    return True


def _is_ready(world: WorldState, hero: Fighter, attack: Attack, way: int) -> bool:
    if not (world.is_hero(hero) and can_be_caught(attack)):
        return False
    if hero.state not in ON_HIS_FEET:
        return counter_of(hero) is not None
    player = world.players[hero.id]
    return world.tick < player.catch_until and player.tapped[0] == -way


def _catch(world: WorldState, hero: Fighter, attacker: Fighter, way: int, height: int) -> None:
    tuning = world.tuning
    if counter := counter_of(hero):
        hero.swing(counter.becomes, world.events)
    else:
        hero.enter(State.CATCH)
    hero.facing, hero.vx, hero.safe = -way, 0, tuning.catch.safe
    world.players[hero.id].catch_ready_at = world.tick
    hit_stop.hold(tuning.hit_stop.catch, hero)
    place = WorldPoint(hero.x - way * fixed(tuning.body_gap) // 2, height)
    world.events.append(Caught(hero.id, attacker.id, place))
    specials.fill_meter(world, hero, tuning.catch.meter)
    review.note_move(world, State.CATCH)


def _reel(world: WorldState, attacker: Fighter) -> None:
    if attacker.grounded and not attacker.kind.hovers:
        attacker.enter(State.DIZZY if attacker.can(State.DIZZY) else State.HIT)
    else:
        attacker.leave_the_hover()
        attacker.enter(State.FLY)
        attacker.take_off(0, fixed(world.tuning.physics.juggle_lift))
