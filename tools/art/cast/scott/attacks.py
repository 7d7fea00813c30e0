"""Scott's lunging straight punch and skipping side kick, a key for every drawing."""

from tools.art.cast.scott.figure import BUILD
from tools.art.cast.scott.stance import GUARD, lead_leg, rear_leg
from tools.art.rig.gait import planted
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Leg, Pose, Trail, blend
from tools.art.rig.smears import crescent, speed_lines, streak

WAKE = "#7feaff"

_COILED = Pose(
    hip=(-15, -73),
    lean=-9,
    bend=16,
    head_tilt=9,
    near_arm=Arm((-44, -94), wrist=-25, size=1.15, length=0.92, shoulder=(-2, -1)),
    far_arm=Arm((42, -122), "open", wrist=-45),
    near_leg=rear_leg(12, 0.82),
    far_leg=lead_leg(-14),
    expression="grit",
    trail=Trail(-0.3, -0.35, 0.2),
)
_LUNGE = Pose(
    hip=(5, -71),
    lean=22,
    bend=4,
    head_tilt=2,
    head_shift=(-3, -2),
    near_arm=Arm((92, -112), size=1.42, shoulder=(17, 3), length=1.05),
    far_arm=Arm((-38, -90), "back", shoulder=(-28, 3), wrist=-14, length=0.95),
    near_leg=rear_leg(38, 0.8),
    far_leg=planted(BUILD, 52),
    expression="shout",
    trail=Trail(1, 1, 0, 0.2),
    order=CHIN_OVER_ARM,
)


def punch() -> list[Pose]:
    loading = blend(GUARD, _COILED, 0.65).near_hand(-22, -99).far_hand(48, -127, wrist=-20)
    launching = (
        blend(_COILED, _LUNGE, 0.25)
        .near_hand(-24, -95, shoulder=(0, 0), wrist=-8)
        .far_hand(44, -122, shoulder=(-2, 0))
        .far_foot(42, -20, angle=-16)
        .but(hip=(-7, -77), near_leg=rear_leg(22, 0.86), trail=Trail(0.3, 0.1))
    )
    driving = (
        blend(_COILED, _LUNGE, 0.65)
        .near_hand(44, -106, size=1.25, wrist=0, length=0.75)
        .far_hand(10, -96, shoulder=(-14, 0))
        .but(
            hip=(1, -74),
            near_leg=rear_leg(30, 0.82),
            far_leg=planted(BUILD, 52, -14),
            trail=Trail(0.8, 0.45),
            behind=(streak((-58, -100), (60, -107), 26, WAKE, 0.8),),
        )
    )
    contact = _LUNGE.but(
        strike="near_arm",
        behind=(streak((30, -110), (116, -112), 42, WAKE),),
        in_front=(speed_lines("M62,-132 L110,-137", "M56,-91 L108,-88"),),
    )
    held = _LUNGE.near_hand(94, -111, size=1.3).but(
        hip=(7, -69),
        lean=23,
        head_tilt=5,
        strike="near_arm",
        trail=Trail(0.4, 0.97, -0.2, 0.45),
        behind=(streak((62, -110), (114, -111), 34, WAKE, 0.45),),
    )
    easing = (
        blend(held, GUARD, 0.15)
        .near_hand(72, -108, size=1.18, length=0.88)
        .far_hand(-27, -84)
        .but(near_leg=rear_leg(32, 0.82), far_leg=_LUNGE.far_leg, expression="grit")
        .but(trail=Trail(-0.3, 0.8, 0.2, 0.85))
    )
    withdrawing = (
        blend(held, GUARD, 0.52)
        .near_hand(40, -108, size=1.08, length=0.8)
        .far_hand(26, -94, shoulder=(-12, 0))
        .but(near_leg=rear_leg(26, 0.86), far_leg=planted(BUILD, 52, -16), expression="grit")
        .but(trail=Trail(-0.5, 0.1, 0.2, 1.1))
    )
    stepping_back = (
        blend(held, GUARD, 0.88)
        .near_hand(13, -106)
        .far_hand(54, -119)
        .far_foot(41, -18, angle=6)
        .but(near_leg=rear_leg(20), trail=Trail(-0.3, -0.3, 0, 1.4))
    )
    settling = GUARD.swayed(-2, 2).but(lean=5, trail=Trail(0.1, -0.15, -0.2, 1.7))
    return [
        loading, _COILED, launching, driving, contact,
        held, easing, withdrawing, stepping_back, settling,
    ]  # fmt: skip


_PIVOT = planted(BUILD, -2, facing=0.75, length=0.96)
_CROUCHED = GUARD.but(
    hip=(2, -68),
    lean=17,
    bend=22,
    head_tilt=4,
    near_arm=Arm((2, -92), wrist=-8, length=0.9),
    far_arm=Arm((54, -106), wrist=6),
    near_leg=rear_leg(26, 0.84),
    expression="grit",
    trail=Trail(0, -0.1, 0.7),
)
_CHAMBERED = Pose(
    hip=(2, -94),
    lean=-20,
    bend=26,
    head_tilt=4,
    near_arm=Arm((-16, -120), wrist=-12, length=0.9),
    far_arm=Arm((38, -150), wrist=-6, length=0.92),
    near_leg=_PIVOT,
    far_leg=Leg((40, -82), angle=8),
    expression="grit",
    trail=Trail(0.3, 0.3, 0.4, 0.3),
)
_THRUST = Pose(
    hip=(14, -98),
    lean=-48,
    bend=24,
    head_tilt=-6,
    near_arm=Arm((-30, -106), wrist=-20, length=0.9),
    far_arm=Arm((30, -152), wrist=10, length=0.9),
    near_leg=_PIVOT,
    far_leg=Leg((105, -118), angle=-98, size=1.25, length=0.96),
    expression="shout",
    trail=Trail(1, 0.8, 0, 0.7),
)


def kick() -> list[Pose]:
    dipping = blend(GUARD, _CROUCHED, 0.7)
    springing = (
        blend(_CROUCHED, _CHAMBERED, 0.4)
        .near_foot(-42, -26, angle=40)
        .but(hip=(3, -92), far_leg=lead_leg(30), trail=Trail(0.4, 0.2, -0.8))
    )
    skipping = (
        blend(_CROUCHED, _CHAMBERED, 0.8)
        .near_foot(-14, -22, angle=28)
        .far_foot(38, -66, angle=36)
        .but(hip=(2, -103), behind=(crescent((0, -66), 50, (85, 14), 18, WAKE, 0.5),))
    )
    unfolding = (
        blend(_CHAMBERED, _THRUST, 0.5)
        .far_foot(62, -104, angle=-58, size=1.1)
        .but(behind=(crescent((10, -96), 68, (80, -6), 26, WAKE, 0.7),))
    )
    contact = _THRUST.but(
        strike="far_leg",
        behind=(
            crescent((14, -98), 107, (72, -18), 42, WAKE, 0.8),
            crescent((14, -98), 107, (58, -18), 17),
        ),
        in_front=(speed_lines("M52,-126 L96,-136", "M66,-137 L94,-144"),),
    )
    held = _THRUST.far_foot(106, -121, angle=-95, size=1.15).but(
        hip=(15, -98),
        lean=-51,
        strike="far_leg",
        trail=Trail(0.5, 0.85, 0, 1.05),
        behind=(
            crescent((14, -98), 107, (38, -18), 22, WAKE, 0.55),
            crescent((14, -98), 107, (26, -18), 7),
        ),
    )
    easing = (
        blend(held, _CHAMBERED, 0.2)
        .far_foot(84, -116, angle=-62, size=1.05)
        .but(
            expression="grit",
            trail=Trail(-0.2, 0.65, 0.3, 1.4),
        )
    )
    folded = (
        blend(held, _CHAMBERED, 0.75)
        .far_foot(50, -90, angle=0)
        .but(hip=(3, -92), trail=Trail(-0.4, 0.3, 0, 1.7))
    )
    hopping_back = (
        blend(_CHAMBERED, GUARD, 0.45)
        .near_foot(-22, -22, angle=26)
        .far_foot(38, -52, angle=24)
        .but(hip=(-3, -99), trail=Trail(-0.4, -0.2, -0.2, 2))
    )
    touching_down = (
        blend(_CHAMBERED, GUARD, 0.85)
        .far_foot(32, -22, angle=16)
        .but(hip=(-7, -87), near_leg=rear_leg(22), trail=Trail(-0.2, -0.35, 0.8, 2.3))
    )
    landing = GUARD.swayed(-2, 8).but(bend=24, trail=Trail(0, -0.15, -0.6, 2.6))
    settling = GUARD.swayed(-1, 3).but(bend=20, trail=Trail(0, 0.05, -0.2, 2.85))
    return [
        dipping, _CROUCHED, springing, skipping, _CHAMBERED, unfolding, contact,
        held, easing, folded, hopping_back, touching_down, landing, settling,
    ]  # fmt: skip
