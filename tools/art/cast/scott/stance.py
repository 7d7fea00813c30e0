"""Scott on his feet: the guard and the walk."""

from tools.art.cast.scott.figure import BUILD
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import Arm, Pose

STRIDE = 200

GUARD = Pose(
    hip=(-2, -80),
    lean=8,
    bend=18,
    head_tilt=6,
    near_arm=Arm((8, -108), wrist=-8, length=0.9),
    far_arm=Arm((56, -128), wrist=8, length=0.95),
    near_leg=planted(BUILD, -44, facing=-0.72, knee=-1, length=0.9),
    far_leg=planted(BUILD, 34, length=0.98),
)


def walking() -> list[Pose]:
    carriage = GUARD.swayed(2, -10).but(near_leg=planted(BUILD, 0), far_leg=planted(BUILD, 0))
    return walk(BUILD, carriage, Gait(STRIDE))
