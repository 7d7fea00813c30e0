"""What a blow does once it has landed: health, score, reaction and hit-stop."""

from typing import NamedTuple

from scottfu.data.moves import Attack, State, Trait
from scottfu.data.rules import percent
from scottfu.sim.events import (
    Blocked,
    FellIn,
    GuardRaised,
    KnockedOut,
    MeterFilled,
    MultiplierRose,
    Struck,
)
from scottfu.sim.fighters import weapons
from scottfu.sim.fighters.fighter import FLYING, FREE, STUNNED, Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

AT_EASE = FREE | {State.TAUNT, State.LAND}
PINNED = STUNNED | {State.HELD}


class Blow(NamedTuple):
    attacker: Fighter | None
    defender: Fighter
    attack: Attack
    way: int
    move: str = ""
    """The attacker's state, if the blow is his own fist's or foot's."""
    height: int | None = None


def can_be_hit(world: WorldState, fighter: Fighter) -> bool:
    if fighter.untouchable or fighter.y < 0:
        return False
    if world.is_hero(fighter):
        powers = (world.things.items[name].power for name in world.players[fighter.id].powers)
        return not (world.heroes_are_spared or any(each and each.untouchable for each in powers))
    physics = world.tuning.physics
    spent = fighter.juggles >= physics.most_juggles or physics.is_enough(fighter.battered)
    return not (spent and fighter.state in FLYING)


def land(world: WorldState, blow: Blow) -> None:
    attacker, defender, attack = blow[:3]
    credit = attacker.id if attacker else None
    stop = world.tuning.hit_stop
    if _blocks(blow):
        world.events.append(Blocked(credit, defender.id))
        world.freeze = max(world.freeze, stop.light)
        return
    if not defender.health:
        return
    if attack.seizes and attacker:
        # Two blows on one tick both count, but a hold needs him to be still reaching.
        if attacker.state == blow.move:
            _seize(world, attacker, defender, attack.seizes)
        return
    armor = defender.kind.armor
    amount = attack.damage * (armor.dizzy_damage if armor and defender.state == State.DIZZY else 1)
    world.events.append(Struck(credit, defender.id, amount, attack, blow.way, blow.height))
    _hurt(world, defender, amount, earned=attacker is not None)
    _react(world, blow)
    if attacker and defender.kind.mind and not armor:
        defender.battered = defender.battered + 1 if defender.health else 0
    if blow.move:
        repeats = defender.lesson[1] if defender.lesson[0] == blow.move else 0
        defender.lesson = (blow.move, repeats + 1)
    if attacker and world.is_hero(attacker) and not attacker.does(Trait.SPENDS_METER):
        _fill_meter(world, attacker)
    ticks = stop.final if not defender.health else stop.heavy if attack.heavy else stop.light
    world.freeze = max(world.freeze, ticks)


def bounce(world: WorldState, fighter: Fighter) -> None:
    """A thrown body has met a wall. It comes back open to more."""
    ticks = world.tuning.hit_stop.light
    if fighter.health:
        _hurt(world, fighter, world.tuning.bounce_damage)
        ticks = ticks if fighter.health else world.tuning.hit_stop.final
    fighter.juggles, fighter.thrown_by = 0, None
    fighter.enter(State.TUMBLE if fighter.can(State.TUMBLE) else State.FLY)
    world.freeze = max(world.freeze, ticks)


def collapse(world: WorldState, fighter: Fighter) -> None:
    """Knocks him out where he stands, whatever protects him."""
    if fighter.health:
        _hurt(world, fighter, fighter.health)
        _launch(world, Blow(None, fighter, Attack(0), -fighter.facing))


def fall_in(world: WorldState, fighter: Fighter) -> None:
    world.events.append(FellIn(fighter.id))
    if fighter.health:
        _hurt(world, fighter, fighter.health)
    fighter.vx, fighter.vy, fighter.count, fighter.plan = 0, 0, 0, None
    world.dismiss(fighter)


def _seize(world: WorldState, enemy: Fighter, hero: Fighter, squeeze: str) -> None:
    if hero.grounded and hero.partner is None and hero.can(State.SEIZED):
        enemy.swing(squeeze, world.events)
        hero.enter(State.SEIZED)
        pull = max(0, abs(enemy.x - hero.x) - fixed(world.tuning.body_gap + enemy.kind.bulk))
        x = hero.x - enemy.facing * world.room(hero.x, hero.y, -enemy.facing, pull)
        if world.terrain.holds(x, hero.y):
            hero.x = x
        hero.partner, hero.facing, hero.vx, enemy.vx = enemy.id, -enemy.facing, 0, 0
        world.players[hero.id].struggles = world.tuning.physics.struggles


def _is_shielded(blow: Blow) -> bool:
    defender, swing = blow.defender, blow.defender.attack
    raised = defender.frame < swing.recovery_frame if swing else defender.state in AT_EASE
    from_in_front = blow.attacker is not None and blow.way == -defender.facing
    return defender.kind.shield and raised and from_in_front


def _blocks(blow: Blow) -> bool:
    defender = blow.defender
    if defender.guarding:
        return True
    move, times = defender.lesson
    ready = defender.state in FREE or defender.attack is not None
    expected = defender.riled or (move == blow.move and 0 < defender.kind.learns_after <= times)
    blocked = bool(blow.move and ready and expected) or _is_shielded(blow)
    return blocked and Trait.UNBLOCKABLE not in blow.attack.traits


def _hurt(world: WorldState, fighter: Fighter, amount: int, *, earned: bool = True) -> None:
    """Only what a hero has `earned` adds to his run of hits."""
    fighter.health = max(0, fighter.health - amount)
    score, points = world.score, 0
    if world.is_hero(fighter):
        score.take_hit(amount)
    elif not fighter.falls:
        before = world.multiplier
        if earned:
            score.land_hit()
        if world.multiplier > before:
            world.events.append(MultiplierRose(world.multiplier))
        points = 0 if fighter.health else score.knock_out(fighter.kind.points, world.multiplier)
    if not fighter.health:
        world.events.append(KnockedOut(fighter.id, points))


def _fill_meter(world: WorldState, hero: Fighter) -> None:
    player = world.players[hero.id]
    if player.meter < world.tuning.full_meter:
        player.meter += 1
        if player.meter == world.tuning.full_meter:
            world.events.append(MeterFilled(hero.id))


def _react(world: WorldState, blow: Blow) -> None:
    defender, attack = blow.defender, blow.attack
    launched = not defender.health or not defender.grounded or attack.reaction == State.FLY
    launched = launched or defender.kind.light
    if defender.health and _stands_firm(world, blow, launched=launched):
        return
    if defender.plan is not None or defender.riled:
        defender.end_turn()
    if not defender.can(State.FLY):
        defender.enter(State.HIT if defender.health else State.FALL)
        return
    defender.facing = -blow.way
    if launched and not (defender.kind.armor and defender.health):
        _launch(world, blow)
    else:
        wanted = attack.reaction if attack.reaction != State.FLY else State.HIT
        defender.enter(wanted if defender.can(wanted) and not defender.kind.armor else State.HIT)
        defender.vx = 0 if defender.kind.armor else blow.way * fixed(attack.push)


def _stands_firm(world: WorldState, blow: Blow, *, launched: bool) -> bool:
    defender, kind = blow.defender, blow.defender.kind
    phases = kind.phases[defender.phase :]
    if (
        phases
        and defender.grounded
        and defender.health <= percent(defender.full_health, phases[0].health)
    ):
        defender.phase += 1
        defender.vx, defender.plan = 0, None
        defender.enter(State.RAGE)
        return True
    if kind.armor:
        if defender.poise or defender.state not in FREE or not blow.attack.heavy:
            return True
        defender.poise = kind.armor.poise
        return False
    # One who stood firm in a hazard would be hit by it on every tick.
    fed_up = blow.attacker is not None and world.tuning.physics.is_enough(defender.battered)
    if fed_up and can_be_shrugged_off(blow.attack):
        _break_free(world, defender)
        return True
    if defender.riled and defender.grounded and blow.move:
        return Trait.SPENDS_METER not in blow.attack.traits
    if launched:
        return False
    if defender.state == State.HELD:
        defender.age = 0
        return True
    swing = defender.attack
    return swing is not None and 0 <= swing.contact_frame - defender.frame < kind.commits


def can_be_shrugged_off(attack: Attack) -> bool:
    """A throw or a special always tells, since neither can be repeated at will."""
    return not attack.release and Trait.SPENDS_METER not in attack.traits


def _break_free(world: WorldState, enemy: Fighter) -> None:
    if enemy.state in PINNED:
        enemy.enter(State.STAND)
        enemy.vx = 0
    if not enemy.riled:
        enemy.rest, enemy.riled = 0, True
        world.events.append(GuardRaised(enemy.id))


def _launch(world: WorldState, blow: Blow) -> None:
    defender, attack, physics = blow.defender, blow.attack, world.tuning.physics
    push, lift = abs(attack.push), attack.lift or physics.juggle_lift
    if not defender.health:
        push, lift = max(push, physics.knock_out_push), max(lift, physics.knock_out_lift)
    if defender.kind.light and defender.upright and defender.hurtbox:
        defender.y += fixed(defender.hurtbox.bottom)
    defender.juggles += defender.state in FLYING
    bowls = Trait.BOWLS in attack.traits and blow.attacker is not None
    defender.thrown_by = blow.attacker.id if blow.attacker and bowls else None
    defender.enter(State.TUMBLE if attack.release and defender.can(State.TUMBLE) else State.FLY)
    defender.take_off(blow.way * fixed(push), fixed(lift))
    if world.is_hero(defender) or not defender.health:
        weapons.drop(world, defender)
