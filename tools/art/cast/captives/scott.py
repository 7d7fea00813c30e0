"""Scott tied up. He treats the knot as a bug: he studies it, has an idea, and tries force."""

from tools.art.cast.captives.bonds import pinned
from tools.art.cast.scott.figure import BUILD
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import planted
from tools.art.rig.pose import Arm, Leg, Pose, Trail, blend
from tools.art.rig.smears import sweat


def _feet(roll: float = 0) -> dict[str, Leg]:
    return {
        "near_leg": planted(BUILD, -15, roll, facing=0.8, length=0.97),
        "far_leg": planted(BUILD, 17, roll, length=0.97),
    }


SHEEPISH = Pose(
    hip=(0, -95),
    near_arm=Arm((0, 0)),
    far_arm=Arm((0, 0)),
    near_leg=_feet()["near_leg"],
    far_leg=_feet()["far_leg"],
    expression="worried",
)
_STUDYING = SHEEPISH.but(hip=(-5, -93), lean=7, bend=24, head_tilt=26, expression="set")
_INSPIRED = SHEEPISH.but(hip=(1, -96), bend=-12, head_tilt=-9, expression="joy")
_HEAVING = SHEEPISH.but(hip=(3, -84), lean=-7, bend=-22, head_tilt=-17, expression="grit")
_SPENT = SHEEPISH.but(hip=(-2, -89), lean=6, bend=22, head_tilt=14, head_shift=(1, 2))

_READY = SHEEPISH.but(hip=(-5, -82), lean=14, bend=6, head_tilt=2, expression="calm")
_TIPTOE = SHEEPISH.but(hip=(4, -105), lean=6, bend=-18, head_tilt=-9, expression="joy", **_feet(40))
_PEEKING = SHEEPISH.but(hip=(-4, -87), lean=3, bend=14, head_tilt=3, head_shift=(0, 2))
_AGHAST = _PEEKING.but(hip=(-7, -91), lean=-10, bend=-6, head_tilt=-7, expression="shock")


def standing() -> list[Pose]:
    keys = (
        # The pose, how far his forearms flare, and how many drawings it is held for.
        (SHEEPISH, 0, 3),
        (SHEEPISH.swayed(0, 1), 0.05, 2),
        (blend(SHEEPISH, _STUDYING, 0.3), 0.1, 1),
        (blend(SHEEPISH, _STUDYING, 0.8), 0.2, 1),
        (_STUDYING, 0.3, 3),
        (_STUDYING.but(head_tilt=31, lean=8), 0.1, 3),
        (blend(_STUDYING, _INSPIRED, 0.6).but(trail=Trail(0.4, lift=-0.4)), 0.3, 1),
        (_INSPIRED.but(trail=Trail(lift=0.6)), 0.5, 1),
        (_INSPIRED, 0.4, 3),
        (blend(_INSPIRED, _HEAVING, 0.6), 0.7, 1),
        *((_HEAVING.swayed(shake, 0), 0.9 + shake / 12, 1) for shake in (1.2, -1.2) * 3),
        (blend(_HEAVING, _SPENT, 0.55).but(trail=Trail(0.5, lift=0.4)), 0.4, 1),
        (_SPENT.but(trail=Trail(-0.5, -0.3)), 0, 1),
        (_SPENT.swayed(0, 1), 0, 3),
        (blend(_SPENT, SHEEPISH, 0.4), 0, 1),
        (blend(_SPENT, SHEEPISH, 0.8), 0, 1),
    )
    return [pinned(pose, flare) for pose, flare, held in keys for _ in range(held)]


def hoping() -> list[Pose]:
    """He bobs up on his toes for a better view, and waves what he can."""
    poses = []
    for phase in phases(8):
        rise = (1 + wave(phase)) / 2
        pose = blend(_READY, _TIPTOE, rise).but(
            trail=Trail(lift=0.6 * wave(phase, 0.25), phase=phase), **_feet(max(0, 80 * rise - 40))
        )
        poses.append(pinned(pose, rise, "open"))
    return poses


def worrying() -> list[Pose]:
    """His knees knock, and now and then he starts back."""
    poses = []
    for index, fright in enumerate((0, 0, 0, 0, 0, 0, 0, 0, 0.6, 1.1, 1, 1, 1, 1, 0.6, 0.2)):
        pose = blend(_PEEKING, _AGHAST, fright).swayed(0.9 * (-1) ** index, 0)
        drops = (sweat((-14, -172), 36 + 5 * (index % 2)),) if fright >= 1 else ()
        poses.append(pinned(pose.but(in_front=drops), 0.2 + 0.7 * fright, "open"))
    return poses
