"""Scott's celebration: hopping on the spot with the prize held high in his far fist."""

import math

import numpy as np

from tools.art.cast.scott.figure import BUILD
from tools.art.rig.gait import planted
from tools.art.rig.pose import Arm, Leg, Pose, Side, Trail

CHEER_TICKS = 48

# Above the standing height, drawing by drawing: a crouch, a hop, a landing and a held pose.
_HIP_RISE = (0, -4, -11, -14, -2, 14, 23, 26, 23, 13, -1, -10, -6, 0, 1.5, 0.5)


def cheer() -> list[Pose]:
    poses = []
    for index, rise in enumerate(_HIP_RISE):
        before = _HIP_RISE[index - 1]
        # From -1 in the crouch to 1 at the top, a drawing behind the hips.
        reach = float(np.interp((rise + before) / 2, (-13, 0, 25), (-1, 0.3, 1)))
        phase = index / len(_HIP_RISE)
        poses.append(
            Pose(
                hip=(0, -92 - rise),
                lean=-3 - 4 * reach,
                bend=-2 - 12 * reach,
                head_tilt=-8 - 7 * reach,
                near_arm=Arm((-20 - 6 * reach, -104 - rise - 5 * reach), wrist=-20, length=0.95),
                far_arm=Arm(
                    (48 - 6 * reach, -187 - rise - 13 * reach),
                    wrist=-6,
                    size=1.15,
                    length=1.05,
                    shoulder=(2, -3),
                ),
                near_leg=_hopping(-28, rise, facing=-0.75, knee=-1),
                far_leg=_hopping(24, rise, facing=1, knee=1),
                expression="joy",
                trail=Trail(
                    hair=0.15 * math.sin(math.tau * phase),
                    cloth=-max(0, before - rise) / 28,
                    lift=(before - rise) / 14,
                    phase=2 * phase,
                ),
            )
        )
    return poses


def _hopping(x: float, rise: float, facing: float, knee: Side) -> Leg:
    leg = planted(BUILD, x, min(max(0, rise - 2) * 3, 32), facing, knee, length=0.96)
    clearance = max(0, rise - 12) * 1.7
    return leg.but(at=(leg.at[0], leg.at[1] - clearance))
