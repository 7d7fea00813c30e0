"""Two heroes: joining and leaving, keeping together, sharing lives, and their joint move."""

from scottfu.data.moves import Button, Stance, State
from scottfu.sim.events import Joined, Left, LifeLost
from scottfu.sim.fighters import weapons
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import Player, WorldState
from scottfu.sim.units import clamp, fixed

_DROPS_FROM = fixed(240)
_SPRINGBOARD = (fixed(30), fixed(40), fixed(75))
"""How near across, and between which heights, a hero comes down on the other's back."""


def update(world: WorldState) -> None:
    first = world.hero
    for player, hero in zip(world.players[1:], world.fighters[1:], strict=False):
        if player.command.seated != player.seated and _can_join(first):
            player.seated = player.command.seated
            (_join if player.seated else _leave)(world, hero)
    heroes = world.heroes
    if len(heroes) > 1:
        for hero, other in (heroes, heroes[::-1]):
            _look_after(world, world.players[hero.id], hero, other)


def _can_join(other: Fighter) -> bool:
    return other.health > 0 and other.y >= 0


def _join(world: WorldState, hero: Fighter) -> None:
    # He is as he left, so that leaving is no way to heal, or to get up without spending a life.
    if hero.health:
        _drop_beside(world, hero, world.hero)


def _leave(world: WorldState, hero: Fighter) -> None:
    world.events.append(Left(hero.id))
    weapons.drop(world, hero)
    if hero.partner is not None and world.fighters[hero.partner].state == State.HELD:
        held = world.fighters[hero.partner]
        held.partner, held.count = None, 0
        held.enter(State.STAND)
    hero.partner = None
    world.dismiss(hero)


def _look_after(world: WorldState, player: Player, hero: Fighter, other: Fighter) -> None:
    left, right = world.edges
    if hero.is_out:
        player.out_for += 1
        spare = world.lives > 1 or player.command.immortal
        due = player.out_for > world.tuning.respawn_after and not world.is_decided
        if due and spare and _can_join(other):
            world.spend_life()
            world.events.append(LifeLost())
            hero.health = hero.full_health
            _drop_beside(world, hero, other)
    elif hero.health and not left <= hero.x <= right and left <= other.x <= right:
        # A fight has locked with him outside it.
        _drop_beside(world, hero, other)
    elif hero.state == State.JUMP and hero.vy < 0 and other.state == State.CROUCH:
        across, low, high = _SPRINGBOARD
        move = hero.kind.moves.get(Stance.AIR, {}).get(Button.SPECIAL)
        if move and abs(hero.x - other.x) <= across and low <= hero.y - other.y <= high:
            hero.vy = 0
            hero.swing(move, world.events)


def _drop_beside(world: WorldState, hero: Fighter, other: Fighter) -> None:
    hero.x = hero.foothold = clamp(other.foothold or other.x, *world.edges)
    hero.footing, hero.facing, hero.partner = other.footing, other.facing, None
    hero.y = world.terrain.resting_height(hero.x, other.footing) + _DROPS_FROM
    hero.take_off(0, 0)
    hero.enter(State.ARRIVE)
    world.players[hero.id].out_for = 0
    world.wake(hero)
    world.events.append(Joined(hero.id))
