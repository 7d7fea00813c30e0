"""Where a moving platform is. That follows from the clock and the flags, so none of it is saved."""

from collections.abc import Mapping

from scottfu.data.level_format import Leg, Motion
from scottfu.sim.level.plan import MoverPlan
from scottfu.sim.level.terrain import Slab
from scottfu.sim.units import SUBUNITS


def slab_at(mover: MoverPlan, clock: int, flags: Mapping[str, int]) -> Slab:
    right, up = _offset(mover, clock, flags)
    left, end, top, solid, surface, stairs, number = mover.slab
    return Slab(left + right, end + right, top + up, solid, surface, stairs, number)


def period_of(motion: Motion) -> int:
    return sum([leg.ticks for leg in motion.legs])


def _offset(mover: MoverPlan, clock: int, flags: Mapping[str, int]) -> tuple[int, int]:
    motion, right, up, began = mover.motion, 0, 0, 0
    if motion.repeats:
        # Only its first leg can wait, and it stands as it will start.
        flag = motion.legs[0].waits_for
        clock = (clock - (flags.get(flag, clock) if flag else 0) + mover.ahead) % period_of(motion)
    else:
        began = -mover.ahead
    for number, leg in enumerate(motion.legs):
        if leg.waits_for and not motion.repeats:
            if leg.waits_for not in flags:
                break
            # A flag from before this checkpoint is older than the clock.
            began = max(began, flags[leg.waits_for]) if number else flags[leg.waits_for]
        if (into := clock - began) < leg.ticks:
            return right + _part(leg.right, leg, into), up + _part(leg.up, leg, into)
        right, up, began = right + leg.right * SUBUNITS, up + leg.up * SUBUNITS, began + leg.ticks
    return right, up


def _part(distance: int, leg: Leg, into: int) -> int:
    if leg.eased:
        return distance * SUBUNITS * into * into * (3 * leg.ticks - 2 * into) // leg.ticks**3
    return distance * SUBUNITS * into // leg.ticks
