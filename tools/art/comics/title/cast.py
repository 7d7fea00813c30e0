"""Where everyone but Scott is on the poster, and how they are posed."""

from tools.art.cast.dr_x.figure import DR_X, held_diskette
from tools.art.cast.malgosia.captive import pinned
from tools.art.cast.malgosia.figure import BOUND_MALGOSIA
from tools.art.cast.thug.spike import SPIKE
from tools.art.rig.actor import Actor
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Leg, Pose, Trail

LOOMING = Pose(
    hip=(0, -198),
    lean=4,
    bend=18,
    head_tilt=8,
    head_size=1.28,
    head_shift=(0, -1),
    near_arm=Arm((-60, -288), wrist=8, size=1.3, elbow=1, length=0.85),
    far_arm=Arm((66, -266), "grip", wrist=-22, size=0.85, length=0.8, prop=held_diskette),
    near_leg=Leg((-24, -104)),
    far_leg=Leg((24, -104)),
    expression="grin",
    trail=Trail(cloth=0.2),
    order=CHIN_OVER_ARM,
)
VILLAIN = Actor(DR_X, LOOMING, head=(920, 189), scale=3.45, mirrored=True)

DANGLING = Pose(
    hip=(0, -120),
    lean=18,
    bend=-34,
    head_tilt=-2,
    head_size=1.08,
    near_arm=Arm((0, 0)),
    far_arm=Arm((0, 0)),
    near_leg=Leg((-38, -68), angle=112),
    far_leg=Leg((70, -84), angle=-8),
    expression="shout",
    trail=Trail(hair=0.9, cloth=0.6, lift=0.35, phase=0.3),
)
CAPTIVE = Actor(BOUND_MALGOSIA, pinned(DANGLING, 1), head=(1170, 292), scale=1.1, mirrored=True)

KICKED = Pose(
    hip=(0, -120),
    lean=-38,
    bend=-4,
    head_tilt=-30,
    head_size=1.1,
    near_arm=Arm((-68, -108), "open", elbow=1),
    far_arm=Arm((-84, -196), "open", 24, elbow=1, shoulder=(-10, 0)),
    near_leg=Leg((68, -98), angle=-14),
    far_leg=Leg((78, -118), angle=-44),
    expression="hurt",
    trail=Trail(hair=-0.8, cloth=-0.8),
)
VICTIM = Actor(SPIKE, KICKED, head=(1156, 554), scale=1.5, mirrored=True)
