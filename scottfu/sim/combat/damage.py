"""What a blow does once it has landed: health, score, reaction and hit-stop."""

from scottfu.data.moves import Attack, State, Trait
from scottfu.sim.ai.behaviour import behaviours_of
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.ai.behaviours.gets_up import can_be_lengthened, lengthen
from scottfu.sim.ai.turns import Riled, Turn, end_turn
from scottfu.sim.combat import combos, hit_stop
from scottfu.sim.combat.effect import effects_of
from scottfu.sim.combat.hits import Blow, is_throw
from scottfu.sim.events import Blocked, FellIn, KnockedOut, MultiplierRose, Struck
from scottfu.sim.fighters import specials, weapons
from scottfu.sim.fighters.fighter import FLYING, HELPLESS, ON_THE_FLOOR, Fighter
from scottfu.sim.level import review
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed, share


def can_be_hit(world: WorldState, fighter: Fighter) -> bool:
    if fighter.untouchable or fighter.y < 0:
        return False
    if world.is_hero(fighter):
        powers = (world.things.items[name].power for name in world.players[fighter.id].powers)
        return not (world.heroes_are_spared or any(each and each.untouchable for each in powers))
    return fighter.state not in FLYING or not combos.is_spent(world, fighter)


def land(world: WorldState, blow: Blow) -> None:
    attacker, defender, attack = blow[:3]
    credit = attacker.id if attacker else None
    stop, behaviours = world.tuning.hit_stop, behaviours_of(defender.kind)
    if not defender.health:
        if defender.state == State.DOWN and can_be_lengthened(world, defender):
            lengthen(world, defender)
            hit_stop.hold(stop.light, blow.striker)
        return
    if is_blocked(blow):
        world.events.append(Blocked(credit, defender.id))
        hit_stop.hold(stop.light, defender, blow.striker)
        return
    if any(effect.replaces_damage(world, blow) for effect in effects_of(attack)):
        return
    amount = attack.damage
    for each in behaviours.damage_taken:
        amount = each.damage_taken(defender, blow, amount)
    world.events.append(Struck(credit, defender.id, amount, attack, blow.way, blow.height))
    hero = attacker if attacker and world.is_hero(attacker) else None
    if hero:
        _credit(world, hero, blow, min(amount, defender.health))
    _hurt(world, defender, amount, earned=hero is not None)
    _react(world, blow)
    combos.add(blow)
    for each in behaviours.on_hurt:
        each.on_hurt(world, defender, blow)
    if not defender.health:
        _note_beaten(world, defender)
    if attacker and blow.move and defender.state in HELPLESS:
        for effect in effects_of(attack):
            effect.on_hit(world, attacker, defender)
    felled = not defender.health and not defender.kind.minion
    ticks = stop.final if felled else stop.heavy if attack.heavy else stop.light
    hit_stop.hold(ticks, defender, blow.striker)


def bounce(world: WorldState, fighter: Fighter) -> None:
    """A thrown body has met a wall. It comes back open to more."""
    ticks = world.tuning.hit_stop.light
    if fighter.health:
        _hurt(world, fighter, world.tuning.bounce_damage)
        if not fighter.health:
            ticks = world.tuning.hit_stop.final
            _note_beaten(world, fighter)
    fighter.thrown_by = None
    fighter.enter(State.TUMBLE if fighter.can(State.TUMBLE) else State.FLY)
    hit_stop.hold(ticks, fighter)


def collapse(world: WorldState, fighter: Fighter) -> None:
    """Knocks him out where he stands, whatever protects him."""
    if fighter.health:
        _hurt(world, fighter, fighter.health, earned=False)
        _launch(world, Blow(None, fighter, Attack(0), -fighter.facing))


def fall_in(world: WorldState, fighter: Fighter) -> None:
    world.events.append(FellIn(fighter.id))
    if fighter.health:
        softened = world.is_hero(fighter) and world.stage.rules.pressure.pit_damage
        _hurt(world, fighter, min(softened or fighter.health, fighter.health))
    fighter.vx = fighter.vy = fighter.count = 0
    fighter.forget(Turn)
    world.dismiss(fighter)


def is_blocked(blow: Blow) -> bool:
    blockers = behaviours_of(blow.defender.kind).blocks
    blockable = Trait.UNBLOCKABLE not in blow.attack.traits
    return blockable and any(each.blocks(blow.defender, blow) for each in blockers)


def _credit(world: WorldState, hero: Fighter, blow: Blow, amount: int) -> None:
    combos.count(world, hero, blow.defender, amount)
    review.note_blow(world, blow.move, amount)
    review.note_habit(world, hero, blow.move)
    specials.reward(world, hero, blow.attack)
    world.players[hero.id].darted = False


def _hurt(world: WorldState, fighter: Fighter, amount: int, *, earned: bool = True) -> None:
    """Only what a hero has `earned` adds to his run of hits."""
    fighter.health = max(0, fighter.health - amount)
    score, points = world.score, 0
    if world.is_hero(fighter):
        score.take_hit(amount)
        world.progress.tally.taken += amount
        combos.end(world, fighter)
        specials.lose_debt(world, fighter)
    elif not fighter.falls:
        before = world.multiplier
        if earned:
            score.land_hit()
        if world.multiplier > before:
            world.events.append(MultiplierRose(world.multiplier))
        points = 0 if fighter.health else score.knock_out(fighter.kind.points, world.multiplier)
    if not fighter.health:
        world.events.append(KnockedOut(fighter.id, points))


def _note_beaten(world: WorldState, fighter: Fighter) -> None:
    for each in behaviours_of(fighter.kind).on_beaten:
        each.on_beaten(world, fighter)


def _react(world: WorldState, blow: Blow) -> None:
    defender, attack = blow.defender, blow.attack
    if defender.health and _stands_firm(world, blow):
        return
    if defender.remembers(Turn) or defender.remembers(Riled):
        end_turn(defender)
    if not defender.can(State.FLY):
        defender.enter(State.HIT if defender.health else State.FALL)
        return
    defender.facing, armored = -blow.way, Armor.of(defender.kind)
    if blow.launches and not (armored and defender.health):
        _launch(world, blow)
    else:
        wanted = attack.reaction if attack.reaction != State.FLY else State.HIT
        defender.enter(wanted if defender.can(wanted) and not armored else State.HIT)
        defender.haste = combos.stun_haste(world, blow)
        defender.vx = 0 if armored else blow.way * fixed(attack.push)


def _stands_firm(world: WorldState, blow: Blow) -> bool:
    defender = blow.defender
    for each in behaviours_of(defender.kind).stands_firm:
        if (firm := each.stands_firm(world, defender, blow)) is not None:
            return firm
    if defender.state == State.HELD and not blow.launches:
        defender.age = 0
        return True
    return False


def _launch(world: WorldState, blow: Blow) -> None:
    defender, attack, physics = blow.defender, blow.attack, world.tuning.physics
    push = share(fixed(abs(attack.push)), 100 if attack.lift else physics.juggle_push)
    if blow.body:
        push = share(push, physics.scatter[defender.id % len(physics.scatter)])
    lift = share(fixed(attack.lift or physics.juggle_lift), combos.lift_kept(world, blow))
    defender.spiked = Trait.SPIKES in attack.traits and not defender.grounded
    if defender.spiked:
        lift = -fixed(physics.spike_speed)
    elif not defender.health:
        push, lift = (
            max(push, fixed(physics.knock_out_push)),
            max(lift, fixed(physics.knock_out_lift)),
        )
    defender.leave_the_hover()
    defender.picked_up |= defender.state in ON_THE_FLOOR
    bowls = Trait.BOWLS in attack.traits and blow.attacker is not None
    defender.thrown_by = blow.attacker.id if blow.attacker and bowls else None
    defender.enter(State.TUMBLE if is_throw(attack) and defender.can(State.TUMBLE) else State.FLY)
    defender.take_off(blow.way * push, lift)
    if world.is_hero(defender) or not defender.health:
        weapons.drop(world, defender)
