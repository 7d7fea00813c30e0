"""What is on screen. It is part of the simulation because the rules depend on it."""

from collections.abc import Sequence

from scottfu.data.tuning import CameraTuning
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.fighters.gliding import glide_of
from scottfu.sim.state import SCREEN, WorldState, span
from scottfu.sim.units import approach, clamp, fixed, share

_IN_VIEW = fixed(70)
_FALLS_TO = fixed(10)
"""How far below its rise a hero may get, since a long fall is faster than easing."""
_LEAD_STEP = fixed(1.5)
_SLOWEST_PAN = fixed(0.25)
_FASTEST_PAN = fixed(9)


def follow(world: WorldState, *, at_once: bool = False) -> None:
    camera, tuning = world.camera, world.tuning.camera
    heroes = [hero for hero in world.heroes if hero.health] or world.heroes
    heading = 0
    for player in world.players:
        heading += player.command.move
    if heading or at_once:
        lead = fixed(tuning.lead) * (-1 if heading < 0 else 1)
        camera.lead = lead if at_once else approach(camera.lead, lead, _LEAD_STEP)
    spread = span(heroes)
    left, tall = _left_for(world, heroes, spread), world.section.tall
    rise = _climb_for(world, heroes) if tall else _rise_for(heroes, tuning)
    if at_once or tuning.ease == 100:
        camera.left, camera.rise = left, rise
    else:
        camera.rise = _eased(camera.rise, rise, tuning.ease)
        # Easing gives way to keeping everyone in view, since a dash is faster than it.
        camera.left = _showing(spread, _eased(camera.left, left, tuning.ease), world.plan.margin)
        if tall:
            camera.rise = clamp(camera.rise, 0, min([hero.y for hero in heroes]) + _FALLS_TO)


def _left_for(world: WorldState, heroes: Sequence[Fighter], spread: tuple[int, int]) -> int:
    if fork := world.progress.fork:
        return fork.left
    arena, middle = world.arena, sum([hero.x for hero in heroes]) // len(heroes)
    # In a fight he turns too often for looking ahead, and is left some slack instead.
    if arena:
        slack, centred = fixed(world.tuning.camera.fight_slack), middle - SCREEN // 2
        left = clamp(world.camera.left, centred - slack, centred + slack)
    else:
        left = middle + world.camera.lead - SCREEN // 2
    bounds = arena or world.section
    return clamp(_showing(spread, left, _IN_VIEW), bounds.left, bounds.right - SCREEN)


def _showing(spread: tuple[int, int], left: int, margin: int) -> int:
    """The nearest left edge to `left` that has them all at least `margin` inside the screen."""
    leftmost, rightmost = spread
    return clamp(left, rightmost - SCREEN + margin, leftmost - margin)


def _rise_for(heroes: Sequence[Fighter], tuning: CameraTuning) -> int:
    # It comes down with a hero who drops, so that he sees where he will land.
    height = min([hero.y if hero.y < hero.footing else hero.footing for hero in heroes])
    if height <= 0:
        return 0
    with_floor = clamp(height - fixed(tuning.rises_above), 0, fixed(tuning.rise_with_floor))
    beyond = max(0, height - fixed(tuning.keeps_floor_until))
    return min(with_floor + beyond, fixed(tuning.most_rise))


def _climb_for(world: WorldState, heroes: Sequence[Fighter]) -> int:
    below = fixed(world.tuning.camera.shows_below) // (2 if world.arena else 1)
    if any(glide_of(world, hero) for hero in heroes):
        below = fixed(world.tuning.camera.shows_below_a_glide)
    return max(0, min([min(hero.y, hero.footing) for hero in heroes]) - below)


def _eased(now: int, wanted: int, ease: int) -> int:
    if now == wanted:
        return now
    return approach(now, wanted, clamp(share(abs(wanted - now), ease), _SLOWEST_PAN, _FASTEST_PAN))
