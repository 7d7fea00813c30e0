"""What is on screen. It is part of the simulation because the rules depend on it."""

from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import approach, clamp, fixed, share

_LEAD_STEP = fixed(1.5)
_FASTEST_PAN = fixed(9)


def follow(world: WorldState, *, at_once: bool = False) -> None:
    camera, tuning, section = world.camera, world.tuning.camera, world.section
    heroes = [hero for hero in world.heroes if hero.health] or world.heroes
    heading = sum(player.command.move for player in world.players)
    if heading or at_once:
        lead = fixed(tuning.lead) * (-1 if heading < 0 else 1)
        camera.lead = lead if at_once else approach(camera.lead, lead, _LEAD_STEP)
    middle = sum(hero.x for hero in heroes) // len(heroes)
    left = clamp(middle + camera.lead - SCREEN // 2, section.left, section.right - SCREEN)
    if arena := world.arena:
        left = arena.left
    footing = min(hero.footing for hero in heroes)
    rise = clamp(footing - fixed(tuning.rises_above), 0, fixed(tuning.most_rise))
    if at_once or tuning.ease == 100:
        camera.left, camera.rise = left, rise
    else:
        camera.left = _eased(camera.left, left, tuning.ease)
        camera.rise = _eased(camera.rise, rise, tuning.ease)


def _eased(now: int, wanted: int, ease: int) -> int:
    return approach(now, wanted, clamp(share(abs(wanted - now), ease), fixed(0.25), _FASTEST_PAN))
