"""Whether the way on is up. The HUD's arrow shows it, and so the bots know it."""

from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level.fights import locks_at
from scottfu.sim.state import SCREEN, WorldState


def height_to_climb(world: WorldState, hero: Fighter) -> tuple[int, int] | None:
    """In a tall section, the nearest place ahead that is above him: a fight's, or a wall's top."""
    section, progress, arenas = world.section, world.progress, world.plan.arenas
    if not section.tall or progress.wave is not None:
        return None
    ahead = min(section.right, hero.x + SCREEN)
    walls = world.terrain.solid_between(hero.x, ahead)
    places = [(each.left, each.top) for each in walls if each.left > hero.x]
    for arena in arenas[progress.fight : progress.fight + 1]:
        if arena.left < ahead:
            places.append((max(hero.x, locks_at(arena.left, arena.right)), arena.floor))
    return min((each for each in places if each[1] > hero.footing), default=None)
