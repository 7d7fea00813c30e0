"""The two ways to be launched by a partner: off his back, and out of his hands."""

from scottfu.data.moves import Button, Stance, State
from scottfu.data.party_tuning import PartnerThrow
from scottfu.sim.fighters.fighter import FREE, Fighter
from scottfu.sim.party import revival
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

_SPRINGBOARD = (fixed(30), fixed(40), fixed(75))
"""How near across, and between which heights, a hero comes down on another's back."""


def update(world: WorldState, throw: PartnerThrow) -> None:
    for hero in world.heroes:
        if hero.state == State.JUMP and hero.vy < 0:
            _spring_off_a_partner(world, hero)
        player = world.players[hero.id]
        willing = _willing(world, hero, throw) if player.command.holding else None
        player.heaving = player.heaving + 1 if willing else 0
        if willing and player.heaving >= throw.ticks:
            player.heaving = 0
            _toss(world, hero, willing, throw)


def _spring_off_a_partner(world: WorldState, hero: Fighter) -> None:
    across, low, high = _SPRINGBOARD
    move = hero.kind.moves.get(Stance.AIR, {}).get(Button.SPECIAL)
    if move and any(
        other.state == State.CROUCH
        and abs(hero.x - other.x) <= across
        and low <= hero.y - other.y <= high
        for other in world.heroes
    ):
        hero.vy = 0
        hero.swing(move, world.events)


def _willing(world: WorldState, thrower: Fighter, throw: PartnerThrow) -> Fighter | None:
    """A partner who crouches beside him, and is not doing it to revive a third."""
    for other in world.heroes if thrower.state in FREE else ():
        beside = other.y == thrower.y and abs(other.x - thrower.x) <= fixed(throw.reach)
        if beside and other.state == State.CROUCH and not revival.is_helping(world, other):
            return other
    return None


def _toss(world: WorldState, thrower: Fighter, other: Fighter, throw: PartnerThrow) -> None:
    thrower.vx = 0
    thrower.swing(State.TOSS, world.events)
    other.x, other.foothold, other.facing = thrower.x, thrower.x, thrower.facing
    other.take_off(0, fixed(throw.hoist))
    other.swing(State.CANNONBALL, world.events)
