"""The streak behind whoever flies or dashes. The faster he goes, the stronger it is."""

from collections.abc import Sequence
from math import atan2, degrees, hypot

from scottfu.gfx.sheets import Drawing
from scottfu.gfx.variants import turned, variant
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.fighters.fighter import FLYING
from scottfu.ui.easing import clamped
from scottfu.view.lighting.stage import LitFighter
from scottfu.view.viewport import WorldViewport

_SLOWEST, _STRONGEST_AT, _A_DASH = 3.5, 10, 7
"""Pixels a tick."""
_ANGLE_STEP = 20
_CLEAR_OF_THE_FLOOR = 130
_BEHIND = 56
"""Pixels from his middle to the head of the streak, which his body would otherwise hide."""
_MOST, _MOST_WITH_NO_GPU = 3, 1


def draw_streaks(viewport: WorldViewport, streak: Drawing, lit: Sequence[LitFighter]) -> None:
    """Call it before the fighters. Those in front have first call on the few that there are."""
    left = _MOST_WITH_NO_GPU if viewport.canvas.quality == "low" else _MOST
    for sprite, (x, y), drawing, _, _ in reversed(lit):
        across, down = sprite.velocity
        if not across or (speed := hypot(across, down)) <= _SLOWEST:
            continue
        if sprite.fighter.state in FLYING or (sprite.fighter.attack and abs(across) > _A_DASH):
            angle = round(degrees(atan2(-down, abs(across))) / _ANGLE_STEP) * _ANGLE_STEP
            wake = variant(turned(streak, angle), RIGHT if across > 0 else LEFT)
            middle = drawing.size[1] / 2 - drawing.origin[1]
            strength = min(1, (speed - _SLOWEST) / (_STRONGEST_AT - _SLOWEST))
            if down < 0:
                # It must not reach through the floor that he has just left.
                strength *= clamped((sprite.underfoot[1] - y) / _CLEAR_OF_THE_FLOOR)
            back = _BEHIND / speed
            viewport.draw(wake, (x - across * back, y + middle - down * back), int(255 * strength))
            if not (left := left - 1):
                return
