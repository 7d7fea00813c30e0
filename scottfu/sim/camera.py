"""What is on screen. It is part of the simulation because the rules depend on it."""

from scottfu.data.tuning import CameraTuning
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import approach, clamp, fixed, share

_IN_VIEW = fixed(70)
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
    left = middle + camera.lead - SCREEN // 2
    # Looking ahead gives way to keeping everyone in view.
    left = clamp(
        left,
        max(hero.x for hero in heroes) - SCREEN + _IN_VIEW,
        min(hero.x for hero in heroes) - _IN_VIEW,
    )
    left = clamp(left, section.left, section.right - SCREEN)
    if arena := world.arena:
        left = arena.left
    # It comes down with a hero who drops, so that he sees where he will land.
    rise = _rise_for(min(min(hero.footing, hero.y) for hero in heroes), tuning)
    if at_once or tuning.ease == 100:
        camera.left, camera.rise = left, rise
    else:
        camera.left = _eased(camera.left, left, tuning.ease)
        camera.rise = _eased(camera.rise, rise, tuning.ease)
        # Easing gives way too, since a dash is faster than it.
        xs, margin = [hero.x for hero in heroes], fixed(world.tuning.edge_margin)
        camera.left = clamp(camera.left, max(xs) - SCREEN + margin, min(xs) - margin)


def _rise_for(height: int, tuning: CameraTuning) -> int:
    with_floor = clamp(height - fixed(tuning.rises_above), 0, fixed(tuning.rise_with_floor))
    beyond = max(0, height - fixed(tuning.keeps_floor_until))
    return min(with_floor + beyond, fixed(tuning.most_rise))


def _eased(now: int, wanted: int, ease: int) -> int:
    return approach(now, wanted, clamp(share(abs(wanted - now), ease), fixed(0.25), _FASTEST_PAN))
