"""Where everyone but Scott is on the poster, and how they are posed."""

from tools.art.cast.dr_x.figure import DR_X, held_diskette
from tools.art.cast.malgosia.captive import EAGER, pinned
from tools.art.cast.malgosia.figure import BOUND_MALGOSIA
from tools.art.cast.thug.byte import BYTE
from tools.art.cast.thug.crash import CRASH
from tools.art.cast.thug.glitch import GLITCH
from tools.art.cast.thug.spike import SPIKE
from tools.art.comics.title.actor import Actor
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
VILLAIN = Actor(DR_X, LOOMING, hip_at=(972, 482), scale=3.45, mirrored=True)

CALLING = EAGER.but(expression="shout", head_tilt=8, lean=10, trail=Trail(hair=0.6, cloth=0.5))
CAPTIVE = Actor(BOUND_MALGOSIA, pinned(CALLING, 0.7), hip_at=(1204, 350), scale=1.05, mirrored=True)

KICKED = Pose(
    hip=(0, -120),
    lean=-38,
    bend=-4,
    head_tilt=-30,
    head_size=1.1,
    near_arm=Arm((-68, -108), "open", elbow=1),
    far_arm=Arm((40, -140), "open"),
    near_leg=Leg((36, -46), angle=20),
    far_leg=Leg((70, -84), angle=-30),
    expression="hurt",
    trail=Trail(hair=-0.8, cloth=-0.8),
)
VICTIM = Actor(SPIKE, KICKED, hip_at=(1104, 650), scale=1.5, mirrored=True)

JEERING = Pose(
    hip=(0, -120),
    lean=8,
    bend=8,
    head_tilt=-16,
    near_arm=Arm((-8, -124)),
    far_arm=Arm((54, -206), size=1.15),
    near_leg=Leg((-24, -40)),
    far_leg=Leg((24, -40)),
    expression="shout",
)
GAWPING = JEERING.far_hand(56, -184, hand="open").but(lean=-8, head_tilt=-28, expression="hurt")
MOB = (
    Actor(CRASH, JEERING.but(expression="grit"), hip_at=(556, 762), scale=1.25),
    Actor(GLITCH, JEERING.far_hand(46, -150), hip_at=(662, 782), scale=1.25),
    Actor(BYTE, GAWPING, hip_at=(904, 776), scale=1.25, mirrored=True),
)
