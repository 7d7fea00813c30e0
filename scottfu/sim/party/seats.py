"""Players taking seats and leaving them. A seat keeps all that its hero had."""

from scottfu.data.progress import Loadout, free_colors
from scottfu.sim.combat import combos
from scottfu.sim.events import Left, Seated
from scottfu.sim.fighters import spawning
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.party import landing, shares
from scottfu.sim.state import WorldState


def update(world: WorldState) -> None:
    """Nobody joins or leaves without a partner who is up, so the last to go stays."""
    if world.freeze:
        return
    for seat in reversed(range(len(world.players))):
        player, hero = world.players[seat], world.fighters[seat]
        if player.command.seated != player.seated and (host := landing.host_for(world, hero)):
            shares.settle(world)
            if player.seated:
                _leave(world, hero)
            else:
                _join(world, hero, host)


def dress(world: WorldState, hero: Fighter, chosen: Loadout) -> None:
    """Gives him that special and those colours, as far as he can have them."""
    player = world.players[hero.id]
    twins = (each for each in world.heroes if each is not hero and each.kind is hero.kind)
    worn = {world.players[each.id].colors for each in twins}
    player.colors = free_colors(hero.kind, chosen.colors, worn)
    player.special = chosen.special if chosen.special in hero.kind.specials else None


def _join(world: WorldState, hero: Fighter, host: Fighter) -> None:
    player = world.players[hero.id]
    as_he_was = Loadout(hero.kind_name, special=player.special, colors=player.colors)
    chosen = player.command.joins_as or as_he_was
    if chosen.hero in world.tuning.playable:
        _become(world, hero, chosen.hero)
    dress(world, hero, chosen)
    world.seat(hero, seated=True)
    world.events.append(Seated(hero.id))
    if hero.health:
        landing.drop_beside(world, hero, host)


def _become(world: WorldState, hero: Fighter, name: str) -> None:
    """He is as hurt as he was, so that leaving is no way to heal or to get up."""
    kind, player = world.stage.rules.fighters[name], world.players[hero.id]
    if hero.health:
        hero.health = max(1, hero.health * kind.health // hero.full_health)
    hero.kind_name, hero.kind, hero.full_health = name, kind, kind.health
    player.debt = min(player.debt, hero.full_health - hero.health)


def _leave(world: WorldState, hero: Fighter) -> None:
    world.seat(hero, seated=False)
    world.events.append(Left(hero.id))
    combos.end(world, hero)
    spawning.remove(world, hero)
