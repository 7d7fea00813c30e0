"""The manager plods, presents figures, rings for meetings, and rejects things with a huge stamp."""

from tools.art.cast.zombies.hugs import Hug
from tools.art.cast.zombies.manager import BUILD
from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import GOLD, RED
from tools.art.ink.pen import Pen
from tools.art.reactions.body import Body, Reach, Touch
from tools.art.rig.acting import settling, thinking, winding_up
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Drawing, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent, speed_lines

PLOD = Gait(stride=112, drawings=10, lift=8, bob=4, heel_strike=12, toe_off=24)
HUG = Hug(reach=104, hop=0, step=14, height=124)
OAK = Tone("#d89848", "#96542c", "#ffd488")
_RINGS_AT = 20

STANCE = Pose(
    hip=(-8, -76),
    lean=-1,
    bend=14,
    head_tilt=4,
    expression="blank",
    near_arm=Arm((-38, -78), "relaxed", -10),
    far_arm=Arm((70, -128), "relaxed", 50),
    near_leg=planted(BUILD, -28, facing=0.8),
    far_leg=planted(BUILD, 14),
    order=CHIN_OVER_ARM,
)
BODY = Body(BUILD, STANCE)


def _lolling(pose: Pose, phase: float, roll: float) -> Pose:
    late = wave(phase, 0.2)
    return (
        pose.near_hand(-38 + 2 * roll * late, pose.hip[1] - 2)
        .far_hand(70, -128 + roll * late, wrist=50 + 14 * wave(phase, 0.35))
        .but(
            lean=pose.lean + roll * wave(phase) / 1.5,
            head_tilt=4 + 6 * late,
            trail=Trail(0.3 * late, 0.6 * late, phase=phase),
        )
    )


def standing() -> list[Pose]:
    return [_lolling(STANCE.swayed(0, 1.5 * wave(p)), p, 2.5) for p in phases(8)]


def walking() -> list[Pose]:
    steps = walk(BUILD, STANCE.but(hip=(-8, -74), lean=2), PLOD)
    return [_lolling(pose, p, 6) for p, pose in zip(phases(len(steps)), steps, strict=True)]


def _chart(months: int) -> Drawing:
    def draw(pen: Pen) -> None:
        figures = [(-15, 4), (-8, -4), (-3, 0), (4, -12), (12, 16), (14, 38)]
        pen.stroke([(-17, -12), (-17, 11), (17, 11)], 1.4, closed=False)
        pen.stroke(figures[:months], 3.2, RED.base, closed=False)

    return draw


def presenting() -> list[Pose]:
    """The line goes up, and then out through the bottom of the chart."""
    proud = BODY.key((-8, -6, -14), "laugh", (Touch(-0.9, 0.2), Reach(-38, 0.8, "point", -20)))
    aghast = BODY.key(
        (-2, 16, 12), "worried", (Touch(-0.9, 0.2), Reach(24, 0.8, "point")), trail=Trail(lift=1)
    )
    rising, falling = (
        pose.but(in_front=(thinking((92, -226), _chart(months), 1.1),))
        for pose, months in ((proud, 4), (aghast, 6))
    )
    return [blend(STANCE, proud, 0.6), *[rising] * 3, *[falling] * 3, blend(aghast, STANCE, 0.6)]


def gloating() -> list[Pose]:
    """A slow clap for himself."""
    apart = BODY.key((-6, 0, -14), "laugh", (Touch(0.3, 0.5, "open"), Reach(10, 0.8, wrist=-50)))
    met = apart.near_hand(44, -122, wrist=-40).far_hand(54, -126).but(head_tilt=-4, lean=-3)
    return [apart, blend(apart, met, 0.4), met, met]


def _with_bell(pose: Pose, swing: float) -> Pose:
    """The bell stands on the far fist, `swing` degrees from upright. At either end it rings."""
    pose = pose.but(far_arm=pose.far_arm.but(hand="grip"))
    fist = BODY.figure(pose).hand(near=False)

    def draw(pen: Pen) -> None:
        with pen.at(fist, swing):
            pen.shape("M-4,14 L4,14 3,-20 -3,-20Z", OAK, 2, 1.3)
            pen.shape(ellipse(-swing / 4, -60, 6), OAK, 2, 1.2)
            cup = "M-7,-16 L7,-16 Q17,-18 18,-36 Q19,-48 27,-56 L-27,-56 Q-19,-48 -18,-36"
            pen.shape(f"{cup} Q-17,-18 -7,-16Z", GOLD, 5, 1.3, highlights=[ellipse(7, -34, 3, 11)])
            for side in (-1, 1) if abs(swing) > _RINGS_AT else ():
                for gap in (34, 46):
                    arc = f"M{side * gap},-62 Q{side * (gap + 10)},-42 {side * (gap - 2)},-22"
                    pen.brush(arc, 4, GOLD.light)

    return pose.but(behind=(*pose.behind, draw))


def ringing() -> list[Pose]:
    """He swings a handbell overhead, and then bellows."""

    def aloft(swing: float) -> Pose:
        arms = (Touch(-0.9, 0.2), Reach(-52 + swing / 3, 1))
        pose = BODY.key((-6 + swing / 10, -8, -12), "grit", arms, trail=Trail(swing / 60))
        return _with_bell(pose, swing)

    bellowing = BODY.key(
        (14, 6, -14), "shout", (Reach(190, 0.9), Reach(-30, 1)),
        (BODY.back_foot(30), BODY.front_foot()), shift=(8, 4), head_size=1.15, trail=Trail(1, 1),
    )  # fmt: skip
    peal = [aloft(swing) for swing in (-24, 10, 48, 10)]
    lifting = _with_bell(blend(STANCE, peal[1], 0.5), 20)
    return [lifting, *peal * 4, *[_with_bell(bellowing, 40)] * 3]


def _stamping(pose: Pose, turn: float) -> Pose:
    """The stamp hangs from the far fist, `turn` degrees from face down."""
    pose = pose.but(far_arm=pose.far_arm.but(hand="grip"))
    fist = BODY.figure(pose).hand(near=False)

    def draw(pen: Pen) -> None:
        with pen.at(fist, turn):
            pen.shape("M-5,0 L5,0 9,24 -9,24Z", OAK, 3, 1.3)
            pen.shape(ellipse(0, -10, 12, 10), OAK, 3, 1.3)
            pen.shape(rectangle(-31, 38, 62, 8), RED, 2, 1.3)
            block = "M-34,39 L-34,26 Q-34,21 -28,21 L28,21 Q34,21 34,26 L34,39Z"
            pen.shape(block, OAK, 4, 1.3, highlights=[rectangle(-20, 23, 48, 3)])
            for side in (-1, 1):
                pen.brush([(-6 * side, 26), (6 * side, 36)], 3, RED.shadow, ends=(1, 1))

    return pose.but(behind=(*pose.behind, draw))


def stamp() -> list[Pose]:
    """He squats to take aim at the hero's toes."""
    aiming = BODY.key(
        (22, 20, 18), "grit", (Reach(176, 0.8), Reach(-4, 1.05)),
        (BODY.back_foot(30), BODY.front_foot()), shift=(-14, 42), trail=Trail(-0.6, phase=0.4),
    )  # fmt: skip
    slammed = BODY.key(
        (52, 22, 14), "shout", (Reach(206, 0.9), Reach(0)),
        (BODY.back_foot(52), BODY.front_foot()), shift=(12, 32), trail=Trail(1, 1, 1),
    ).far_hand(112, -54)  # fmt: skip
    wake = crescent((50, -60), 100, (-70, 10), 30, SMEAR, 0.7)
    splash = speed_lines("M84,-6 L66,-20", "M154,-8 L162,-28", width=4, color=RED.base)
    stuck = slammed.but(expression="worried", lean=44, trail=Trail(-0.6))
    return [
        *(_stamping(pose, -24) for pose in winding_up(STANCE, aiming, "far_arm")),
        _stamping(slammed.but(strike=(122, -16), behind=(wake, splash), cue="land"), 0),
        *(_stamping(pose, 0) for pose in settling(stuck, STANCE)),
    ]
