"""Reads from the world why a blow missed or a catch failed, and says so."""

from scottfu.data.moves import Attack
from scottfu.sim.aids.aided import catch_window
from scottfu.sim.combat.boxes import area_of
from scottfu.sim.events import Struck
from scottfu.sim.fighters.fighter import FALLEN, Fighter
from scottfu.sim.state import WorldState

_FORGOTTEN_AFTER_TICKS = 30
"""A tap so long before a blow was not meant for it."""


def nearest_foe(world: WorldState) -> Fighter | None:
    """First those who have health, then who are not carried, then whom the hero faces."""
    hero = world.hero
    return min(
        (each for each in world.active if each.kind.role.hostile),
        key=lambda each: (
            not each.health,
            hero.carries and each.id == hero.partner,
            hero.way_to(each.x) != hero.facing,
            abs(each.x - hero.x),
        ),
        default=None,
    )


def why_it_missed(world: WorldState, attack: Attack) -> str:
    """Ask as the hero's attack makes contact. If it lands after all, the answer means nothing."""
    foe = nearest_foe(world)
    if not (foe and foe.hurtbox and attack.hitbox):
        return ""
    blow, body = area_of(world.hero, attack.hitbox), area_of(foe, foe.hurtbox)
    if blow.right < body.left or body.right < blow.left:
        behind = world.hero.way_to(foe.x) != world.hero.facing
        return "he was behind you." if behind else "he was out of reach, so get closer."
    if foe.state in FALLEN:
        return "he was already down, so be quicker."
    if body.bottom > blow.top:
        return "he was too high, so wait a little."
    return "it went over him." if body.top < blow.bottom else "he could not be hit just then."


def why_not_caught(world: WorldState) -> str:
    """Ask on the tick that the hero is hit."""
    player, hero = world.players[0], world.hero
    way = next(e.way for e in world.events if isinstance(e, Struck) and e.defender == hero.id)
    (tapped, tick), window = player.tapped, catch_window(world, hero.id)
    if world.tick - tick > _FORGOTTEN_AFTER_TICKS:
        return "Too late. Tap toward the blow just before it lands."
    if tapped == way:
        return "Wrong way. Tap toward the blow, not away from it."
    if player.catch_until < tick:
        return "Too many taps. One that catches nothing locks the next out."
    if (early := world.tick - tick - window + 1) > 0:
        return f"Too early, by {early} frame{'s' * (early > 1)}. Wait until it is about to land."
    return "You were busy. To catch, you must be standing, walking or crouching."
