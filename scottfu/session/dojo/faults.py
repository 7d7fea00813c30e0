"""Reads from the world why a blow missed or a catch failed, and says so."""

from scottfu.data.moves import Attack
from scottfu.language import N_, later, ngettext
from scottfu.sim.aids.aided import catch_window
from scottfu.sim.combat.boxes import area_of
from scottfu.sim.events import Struck
from scottfu.sim.fighters.fighter import FALLEN, Fighter
from scottfu.sim.state import WorldState

_FORGOTTEN_AFTER_TICKS = 30
"""A tap so long before a blow was not meant for it."""

# Translators: In the dojo. {move} is a move's name, in capitals, and "he" is the opponent.
_BEHIND, _TOO_FAR, _DOWN, _TOO_HIGH, _TOO_LOW, _SAFE = (
    N_("{move} missed: he was behind you."),
    N_("{move} missed: he was out of reach, so get closer."),
    N_("{move} missed: he was already down, so be quicker."),
    N_("{move} missed: he was too high, so wait a little."),
    N_("{move} missed: it went over him."),
    N_("{move} missed: he could not be hit just then."),
)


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
    """A pattern, with a `{move}`. Ask as the attack makes contact: it may yet land."""
    foe = nearest_foe(world)
    if not (foe and foe.hurtbox and attack.hitbox):
        return ""
    blow, body = area_of(world.hero, attack.hitbox), area_of(foe, foe.hurtbox)
    if blow.right < body.left or body.right < blow.left:
        behind = world.hero.way_to(foe.x) != world.hero.facing
        return _BEHIND if behind else _TOO_FAR
    if foe.state in FALLEN:
        return _DOWN
    if body.bottom > blow.top:
        return _TOO_HIGH
    return _TOO_LOW if body.top < blow.bottom else _SAFE


# Translators: In the dojo: why a blow was not caught. To tap is to press a direction briefly, and a
# frame is a sixtieth of a second.
def why_not_caught(world: WorldState) -> str:
    """Ask on the tick that the hero is hit."""
    player, hero = world.players[0], world.hero
    way = next(e.way for e in world.events if isinstance(e, Struck) and e.defender == hero.id)
    (tapped, tick), window = player.tapped, catch_window(world, hero.id)
    if world.tick - tick > _FORGOTTEN_AFTER_TICKS:
        return N_("Too late. Tap toward the blow just before it lands.")
    if tapped == way:
        return N_("Wrong way. Tap toward the blow, not away from it.")
    if player.catch_until < tick:
        return N_("Too many taps. After one that catches nothing, you must wait.")
    if (early := world.tick - tick - window + 1) > 0:
        return later(
            lambda: ngettext(
                "Too early, by {count} frame. Wait until it is about to land.",
                "Too early, by {count} frames. Wait until it is about to land.",
                early,
            )
        )
    return N_("You were busy. To catch, you must be standing, walking or crouching.")
