"""How far a hero jumps, and how far an enemy sees and strikes, in world units."""

from scottfu.data.fighters import FighterKind
from scottfu.data.rules import Rules
from scottfu.sim.ai.behaviour import ranges_of
from scottfu.sim.fighters.motion import falling
from scottfu.sim.units import SUBUNITS, fixed


def jump_arc(rules: Rules, *, running: bool, drop: int = 0) -> list[tuple[float, float]]:
    """Tick by tick from take-off until he is `drop` below it. Empty if he cannot jump."""
    hero, physics = rules.fighters[rules.tuning.heroes[0]], rules.tuning.physics
    if not (hero.jump_speed and physics.gravity):
        return []
    across, up = fixed(hero.run_speed if running else hero.air_speed), fixed(hero.jump_speed)
    arc, floor = [(0, 0)], -fixed(drop)
    while up > 0 or arc[-1][1] > floor:
        up = falling(up, physics)
        arc.append((arc[-1][0] + across, max(floor, arc[-1][1] + up)))
    return [(x / SUBUNITS, y / SUBUNITS) for x, y in arc]


def labelled_ranges(kind: FighterKind) -> dict[str, int]:
    sight, _, reach = ranges_of(kind) or (0, 0, 0)
    return {name: far for name, far in (("Sees", sight), ("Attacks", reach)) if far}
