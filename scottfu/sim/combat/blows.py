"""Attacks on their contact frames, and which blows land on a tick."""

from collections.abc import Iterator

from scottfu.data.fighters import Role
from scottfu.data.moves import COUNTS_PER_FRAME, Attack, State, Trait
from scottfu.data.rules import swing_with
from scottfu.sim.ai.behaviour import behaviours_of
from scottfu.sim.ai.behaviours.clings import shelters
from scottfu.sim.combat import catches, damage, floor, hit_stop
from scottfu.sim.combat.boxes import Area, area_of
from scottfu.sim.combat.effect import effects_of
from scottfu.sim.combat.effects.wield import Wield
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import toward
from scottfu.sim.events import Unleashed, WorldPoint
from scottfu.sim.fighters import weapons
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.fighters.motion import is_bowling
from scottfu.sim.level import props
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import fixed

_RUN_INTO_EVERY_TICKS = 24


def drive(world: WorldState, fighter: Fighter) -> None:
    """Does whatever his attack does on a contact frame, other than hitting."""
    attack = fighter.live_attack
    if attack is None:
        return
    effects = effects_of(attack)
    if not fighter.unleashed:
        fighter.unleashed = True
        world.events.append(Unleashed(fighter.id, attack))
        for behaviour in behaviours_of(fighter.kind).on_contact:
            behaviour.on_contact(world, fighter)
        for effect in effects:
            effect.start(world, fighter, attack)
    elif attack.repeats_every and _begins_a_repeat(fighter, attack):
        fighter.struck, fighter.struck_earlier = (), fighter.struck_earlier + fighter.struck
    for effect in effects:
        effect.tick(world, fighter)


def land_blows(world: WorldState) -> None:
    # All are found before any lands, so that two on the same tick both count.
    found = [
        (fighter, blows)
        for fighter in world.active
        if not fighter.stopped
        and (fighter.live_attack or fighter.thrown_by is not None)
        and (blows := list(_blows_of(world, fighter)))
    ]
    for fighter, blows in found:
        if all(map(props.is_prop, fighter.struck)):
            _wear_weapon(world, fighter)
        fighter.struck += tuple(blow.defender.id for blow in blows)
    for _, blows in found:
        for blow in blows:
            if not catches.catch_blow(world, blow):
                damage.land(world, blow)


def victims(
    world: WorldState, area: Area, *, hostile: bool | None, spared: tuple[int, ...] = ()
) -> Iterator[Fighter]:
    """Whoever can be hit there: only enemies, only heroes or, with None, anyone."""
    for fighter in world.active:
        if hostile is not None and fighter.kind.role.hostile != hostile:
            continue
        box = fighter.id not in spared and fighter.hurtbox
        touched = box and area.meets(area_of(fighter, box))
        if touched and damage.can_be_hit(world, fighter):
            yield fighter


def run_into(world: WorldState, area: Area, attack: Attack, way: int, hero: Fighter | None) -> None:
    """Something heavy is going that way. If a hero is behind it, it hurts only enemies."""
    for other in list(victims(world, area, hostile=True if hero else None)):
        if world.on_screen(other.x):
            damage.land(world, Blow(hero, other, attack, way, height=area.top))
            other.safe = max(other.safe, _RUN_INTO_EVERY_TICKS)


def _begins_a_repeat(fighter: Fighter, attack: Attack) -> bool:
    into = fighter.counter - attack.contact_frame * COUNTS_PER_FRAME
    step = fighter.animation.speed * fighter.haste // 100
    return into % (attack.repeats_every * COUNTS_PER_FRAME) < step


def _blows_of(world: WorldState, fighter: Fighter) -> Iterator[Blow]:
    attack, bowling = fighter.live_attack, world.tuning.bowling
    if attack and attack.hitbox:
        if not attack.effects or all(each.can_hit(fighter) for each in effects_of(attack)):
            yield from _strikes(world, fighter, attack, area_of(fighter, attack.hitbox))
    elif (
        bowling and bowling.hitbox and fighter.thrown_by is not None and is_bowling(world, fighter)
    ):
        area, thrower = area_of(fighter, bowling.hitbox), world.fighters[fighter.thrown_by]
        _strike_props(world, fighter, area, bowling)
        spared = (fighter.id, *fighter.struck)
        standing = (e for e in victims(world, area, hostile=True, spared=spared) if e.upright)
        counted = (each for each in floor.bodies_in(world, area, spared) if not each.health)
        for other in (*standing, *counted):
            yield Blow(thrower, other, bowling, toward(fighter.vx), height=area.top, body=fighter)


def _strikes(world: WorldState, fighter: Fighter, attack: Attack, area: Area) -> Iterator[Blow]:
    hero, traits = world.is_hero(fighter), attack.traits
    if attack.is_super:
        left = world.camera.left
        area = Area(max(area.left, left), min(area.right, left + SCREEN), 0, area.top)
    if hero:
        _strike_props(world, fighter, area, attack)
    elif not world.on_screen(fighter.x):
        return
    spared = (fighter.id, *fighter.struck)
    met = list(
        victims(world, area, hostile=None if Trait.RECKLESS in traits else hero, spared=spared)
    )
    if Trait.STAMPS in traits:
        met += floor.bodies_in(world, area, spared)
    held = fighter.partner
    body = world.fighters[held] if held is not None and Wield.of(attack) else None
    for other in met:
        way = fighter.way_to(other.x)
        faced = way == fighter.facing or Trait.AROUND in traits
        spare = _is_sheltered(world, other, fighter) or (not hero and other.kind.role is Role.BOSS)
        walled_off = not attack.is_super and world.terrain.walls_off(fighter.x, other.x, area.top)
        if faced and not spare and not walled_off:
            yield Blow(fighter, other, attack, way, fighter.state, body=body)


def _is_sheltered(world: WorldState, defender: Fighter, attacker: Fighter) -> bool:
    """A hero who is held cannot dodge, so as a rule only his captor may touch him."""
    captor = defender.partner if defender.state == State.SEIZED else None
    return captor is not None and captor != attacker.id and shelters(world.fighters[captor])


def _strike_props(world: WorldState, fighter: Fighter, area: Area, attack: Attack) -> None:
    if dented := props.strike(world, area, attack, fighter.struck):
        fighter.struck += dented
        hit_stop.hold(world.tuning.hit_stop.light, fighter)


def _wear_weapon(world: WorldState, fighter: Fighter) -> None:
    weapon, attack = fighter.weapon, fighter.attack
    if weapon and attack and attack.hitbox and fighter.state == swing_with(weapon.kind):
        tip = fighter.x + fighter.facing * fixed(attack.hitbox.front)
        fighter.weapon = weapons.worn(
            world, weapon, WorldPoint(tip, fighter.y + weapons.HAND_HEIGHT)
        )
