"""The team super: while one hero's super holds the world, his partners add their own."""

from msgspec.structs import replace

from scottfu.data.moves import Button
from scottfu.data.party_tuning import TeamSuper, Teamwork
from scottfu.data.rules import percent
from scottfu.sim.combat import damage
from scottfu.sim.combat.hits import Blow
from scottfu.sim.events import JoinedIn, Swung, TeamBlast
from scottfu.sim.fighters import specials
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.party import revival
from scottfu.sim.state import WorldState


def has_the_meter(world: WorldState, hero: Fighter, tuning: TeamSuper) -> bool:
    return world.players[hero.id].meter >= percent(world.tuning.full_meter, tuning.meter)


def invite(world: WorldState, tuning: TeamSuper) -> None:
    """Call on the tick on which a freeze begins."""
    swings = (each for each in world.events if isinstance(each, Swung) and each.attack.is_super)
    began = {each.fighter for each in swings}
    world.in_the_super = tuple(hero.id for hero in world.heroes if hero.id in began)
    for hero in world.heroes:
        able = hero.id not in began and specials.is_free_for_a_super(hero)
        world.players[hero.id].invited = able and has_the_meter(world, hero, tuning)
    if len(world.in_the_super) > 1 or any(each.invited for each in world.players):
        world.freeze += tuning.waits


def hold(world: WorldState, team: Teamwork) -> None:
    """Call on each tick of the freeze, once it has been counted."""
    for hero in world.heroes:
        player = world.players[hero.id]
        if player.invited and player.press_left and player.press == Button.SUPER:
            player.invited, player.press_left = False, 0
            specials.begin_super(world, hero)
            world.in_the_super += (hero.id,)
            world.freeze = team.super.freeze
            world.events.append(JoinedIn(hero.id))
    if not world.freeze:
        heroes, world.in_the_super = world.in_the_super, ()
        for player in world.players:
            player.invited = False
        if len(heroes) > 1:
            _blast(world, heroes, team)


def _blast(world: WorldState, heroes: tuple[int, ...], team: Teamwork) -> None:
    """It is nobody's own blow, so its points are the team's. It gets the fallen up too."""
    world.events.append(TeamBlast(heroes))
    leader = world.fighters[heroes[0]]
    attack = replace(team.super.blast, damage=team.super.blast.damage * len(heroes))
    for each in world.active:
        seen = world.on_screen(each.x) and world.at_screen_height(each.y)
        if seen and each.kind.role.hostile and each.hurtbox and damage.can_be_hit(world, each):
            damage.land(world, Blow(None, each, attack, leader.way_to(each.x)))
    for hero in world.heroes:
        if revival.can_be_revived(world, hero):
            revival.revive(world, hero, leader, team.revival)
