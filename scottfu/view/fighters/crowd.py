"""Keeps a crowd readable: neighbours take different lanes, and those who wait stand in shade."""

from collections.abc import Iterable

from scottfu.data.fighters import Role
from scottfu.sim.ai.turns import Turn
from scottfu.sim.fighters.fighter import FALLEN, FLYING, HELPLESS, Fighter
from scottfu.view.fighters.sprites import FighterSprite, is_finished

_FRONT_LANES = (3, 13, -6)
_BACK_LANES = (-12, -32, -22)
_FLOOR_LANES = (3, 20, -14)
"""Pixels nearer the viewer, best first."""
_EVERY_TICKS = 4
_LANE_STEP = 6
"""The most that a lane moves each time. The sprite smooths the steps out."""
_NEIGHBOURS_WITHIN = 96
_A_CROWD = 3
"""Enemies on their feet. It stays one until a single enemy is left, so the shade cannot flicker."""


class CrowdLayout:
    """Gives each enemy's sprite its lane and its shade. It changes only the picture."""

    def __init__(self) -> None:
        self._lanes: dict[int, int] = {}
        self._crowded = False
        self._due_in = 0

    def reset(self) -> None:
        self._lanes.clear()
        self._due_in = 0

    def update(self, sprites: Iterable[FighterSprite], *, dark: bool) -> None:
        """In the dark nobody is shaded, since he would be lost."""
        self._due_in -= 1
        if self._due_in <= 0:
            self._due_in = _EVERY_TICKS
            self._lay_out(sprites, dark=dark)

    def _lay_out(self, sprites: Iterable[FighterSprite], *, dark: bool) -> None:
        enemies = [each for each in sprites if each.fighter.kind.role is Role.ENEMY]
        standing = [each for each in enemies if each.fighter.upright]
        self._crowded = len(standing) >= (2 if self._crowded else _A_CROWD)
        lanes, placed = {}, list[tuple[float, int]]()
        for sprite in enemies:
            fighter = sprite.fighter
            idle = self._is_idle(fighter) and not sprite.scripted
            sprite.shaded = idle and not dark
            if not (choices := _lanes_for(fighter, idle=idle)):
                continue
            taken = [lane for x, lane in placed if abs(x - sprite.x) < _NEIGHBOURS_WITHIN]
            lane = lanes[fighter.id] = _free_lane(choices, self._lanes.get(fighter.id), taken)
            placed.append((sprite.x, lane))
            sprite.own_lane += max(-_LANE_STEP, min(_LANE_STEP, lane - sprite.own_lane))
        self._lanes = lanes

    def _is_idle(self, enemy: Fighter) -> bool:
        if is_finished(enemy):
            return enemy.state in FALLEN
        return self._crowded and enemy.upright and _is_waiting(enemy)


def _lanes_for(fighter: Fighter, *, idle: bool) -> tuple[int, ...]:
    """Bodies fan out in the air, so that they land side by side. The fallen stay put."""
    if fighter.state in FLYING:
        return _BACK_LANES if is_finished(fighter) else _FLOOR_LANES
    if fighter.upright:
        return _BACK_LANES if idle else _FRONT_LANES
    return ()


def _is_waiting(enemy: Fighter) -> bool:
    busy = enemy.attack or enemy.state in HELPLESS or enemy.partner is not None
    return not (busy or enemy.remembers(Turn))


def _free_lane(choices: tuple[int, ...], own: int | None, taken: list[int]) -> int:
    """His own while no neighbour has it, or else the first of the least used."""
    if own is not None and own in choices and own not in taken:
        return own
    return min(choices, key=taken.count)
