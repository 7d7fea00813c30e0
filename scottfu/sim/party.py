"""Several heroes: joining and leaving, keeping together, sharing lives, and their joint move."""

from scottfu.data.moves import Button, Stance, State
from scottfu.sim.events import Joined, Left, LifeLost
from scottfu.sim.fighters import spawning, weapons
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import Player, WorldState
from scottfu.sim.units import clamp, fixed

_DROPS_FROM = fixed(240)
_SPRINGBOARD = (fixed(30), fixed(40), fixed(75))
"""How near across, and between which heights, a hero comes down on another's back."""


def update(world: WorldState) -> None:
    # The first seat is never empty.
    for seat in range(1, len(world.players)):
        player, hero = world.players[seat], world.fighters[seat]
        if player.command.seated != player.seated and (host := _host_for(world, hero)):
            if player.seated:
                _leave(world, hero)
            else:
                _join(world, hero, host)
    if len(world.heroes) > 1:
        for hero in world.heroes:
            _look_after(world, world.players[hero.id], hero)


def _partners(world: WorldState, hero: Fighter) -> list[Fighter]:
    """The other heroes, with those who are safest to land beside first."""
    others = (each for each in world.heroes if each is not hero)
    return sorted(others, key=lambda each: (not each.health, not each.grounded))


def _host_for(world: WorldState, hero: Fighter) -> Fighter | None:
    """A partner who is fit to play on. Without one, nobody joins, leaves or gets up."""
    return next((each for each in _partners(world, hero) if each.health and each.y >= 0), None)


def _join(world: WorldState, hero: Fighter, host: Fighter) -> None:
    world.seat(hero, seated=True)
    # He is as he left, so that leaving is no way to heal, or to get up without spending a life.
    if hero.health:
        _drop_beside(world, hero, host)


def _leave(world: WorldState, hero: Fighter) -> None:
    world.seat(hero, seated=False)
    world.events.append(Left(hero.id))
    weapons.drop(world, hero)
    spawning.remove(world, hero)


def _look_after(world: WorldState, player: Player, hero: Fighter) -> None:
    left, right = world.edges
    if hero.is_out:
        _spend_life_on(world, player, hero)
        return
    if hero.health and not left <= hero.x <= right:
        # A fight has locked with him outside it.
        for other in _partners(world, hero):
            if left <= other.x <= right:
                _drop_beside(world, hero, other)
                return
    if hero.state == State.JUMP and hero.vy < 0:
        _spring_off_a_partner(world, hero)


def _spend_life_on(world: WorldState, player: Player, hero: Fighter) -> None:
    player.out_for += 1
    spare = world.lives > 1 or world.has_endless_lives
    due = player.out_for > world.tuning.respawn_after and not world.is_decided
    if due and spare and (host := _host_for(world, hero)):
        world.spend_life()
        world.events.append(LifeLost())
        hero.health = hero.full_health
        _drop_beside(world, hero, host)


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


def _drop_beside(world: WorldState, hero: Fighter, other: Fighter) -> None:
    hero.footing, hero.facing, hero.partner = other.footing, other.facing, None
    if world.tuning.physics.gravity:
        hero.x = hero.foothold = clamp(other.foothold or other.x, *world.edges)
        hero.y = world.terrain.resting_height(hero.x, other.footing) + _DROPS_FROM
        hero.take_off(0, 0)
        hero.enter(State.ARRIVE)
    else:
        hero.x, hero.y = other.x, other.y
        hero.enter(State.STAND)
    world.players[hero.id].out_for = 0
    world.wake(hero)
    world.events.append(Joined(hero.id))
