"""A fallen hero whom a partner gets up, by crouching over him, costs no life."""

from scottfu.data.moves import Button, State
from scottfu.data.party_tuning import Revival
from scottfu.sim.events import Revived
from scottfu.sim.fighters import states
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.party import landing
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


def update(world: WorldState, revival: Revival) -> None:
    for hero in world.heroes:
        player = world.players[hero.id]
        if not can_be_revived(world, hero):
            player.revived, player.lain = 0, 0 if hero.health else player.lain
        elif helpers := [each for each in world.heroes if _crouches_over(each, hero, revival)]:
            player.revived += len(helpers)
            if player.revived >= revival.ticks:
                helper = max(helpers, key=lambda each: each.health)
                helper.health = max(1, helper.health - revival.cost)
                revive(world, hero, helper, revival)
        else:
            player.revived, player.lain = max(0, player.revived - 1), player.lain + 1
            if player.command.press == Button.JUMP and player.lain > revival.gives_up_after:
                player.lain = max(player.lain, revival.waits)


def revive(world: WorldState, hero: Fighter, helper: Fighter, revival: Revival) -> None:
    player = world.players[hero.id]
    hero.health, player.revived, player.lain = min(revival.health, hero.full_health), 0, 0
    states.get_up(world, hero)
    world.events.append(Revived(hero.id, helper.id))


def can_be_revived(world: WorldState, hero: Fighter) -> bool:
    """Whether he lies where a partner could get to him, with no life yet spent on him."""
    if hero.health or hero.state != State.DOWN or world.players[hero.id].returning:
        return False
    left, right = world.edges
    in_reach = left <= hero.x <= right and world.on_screen(hero.x)
    return in_reach and world.at_screen_height(hero.y) and any(e.health for e in world.heroes)


def time_left(world: WorldState, hero: Fighter) -> int:
    """For how long a fallen hero will still wait for help, before a life is spent on him."""
    team = world.tuning.teamwork
    if team is None or not can_be_revived(world, hero):
        return 0
    return max(0, team.revival.waits - world.players[hero.id].lain)


def is_helping(world: WorldState, helper: Fighter) -> bool:
    team = world.tuning.teamwork
    return team is not None and any(
        can_be_revived(world, each) and _crouches_over(helper, each, team.revival)
        for each in world.heroes
    )


def bring_within_reach(world: WorldState, hero: Fighter) -> None:
    """For one who has no life to come back on, and is down a pit or has been left behind."""
    host = landing.host_for(world, hero) if world.tuning.teamwork else None
    if host and host.grounded and world.on_screen(host.x) and not can_be_revived(world, hero):
        landing.drop_beside(world, hero, host)


def _crouches_over(helper: Fighter, hero: Fighter, revival: Revival) -> bool:
    reach = fixed(revival.reach)
    near = abs(helper.x - hero.x) <= reach and abs(helper.y - hero.y) <= reach
    return near and helper.state == State.CROUCH
