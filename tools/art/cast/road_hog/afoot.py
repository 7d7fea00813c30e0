"""The Road Hog on his own two feet, which he resents."""

from tools.art.cast.road_hog.figure import BUILD
from tools.art.reactions.accents import sweating
from tools.art.reactions.body import Body, Kick, Reach
from tools.art.rig.acting import settling, winding_up
from tools.art.rig.cycles import phases, wave
from tools.art.rig.fumes import DUST, plume, thump
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent, speed_lines

SWAGGER = Gait(stride=96, drawings=8, lift=12, bob=4, heel_strike=24, toe_off=28, centre=-8)
STAMPEDE = Gait(stride=110, drawings=4, lift=18, bob=3, centre=-52)

STANCE = Pose(
    hip=(-10, -58),
    lean=3,
    bend=5,
    expression="sneer",
    near_arm=Arm((-48, -66), wrist=-20),
    far_arm=Arm((68, -94), "grip"),
    near_leg=planted(BUILD, -38, facing=0.85),
    far_leg=planted(BUILD, 14),
    aim=-80,
    order=CHIN_OVER_ARM,
)
BODY = Body(BUILD, STANCE)


def standing() -> list[Pose]:
    return [
        STANCE.swayed(0, 2 * wave(p)).but(
            bend=5 + 3 * wave(p, 0.1),
            head_tilt=-3 * wave(p, 0.2),
            aim=-80 + 2 * wave(p, 0.2),
            trail=Trail(lift=0.6 * wave(p, 0.3)),
        )
        for p in phases(4)
    ]


def walking() -> list[Pose]:
    steps = walk(BUILD, STANCE, SWAGGER)
    return [
        pose.near_hand(-40 + 20 * wave(p, -0.25), -68).but(
            lean=3 * wave(p), aim=-76 + 6 * wave(p, 0.1), trail=Trail(0.3, lift=wave(2 * p, 0.3))
        )
        for p, pose in zip(phases(len(steps)), steps, strict=True)
    ]


def gloating() -> list[Pose]:
    laughing = STANCE.but(lean=-8, bend=-8, expression="laugh").near_hand(-6, -74, hand="open")
    return [
        laughing.swayed(0, 3 * wave(p)).but(head_tilt=-18 + 5 * wave(p), trail=Trail(lift=wave(p)))
        for p in phases(3)
    ]


def _snorting(pose: Pose, phase: float) -> Pose:
    x, y = BODY.figure(pose).head
    return pose.but(in_front=tuple(plume((x + 46, y), way, 70, phase) for way in (-40, 20)))


def rage() -> list[Pose]:
    """Road rage: he stamps one foot and then the other, with steam coming out of his snout."""
    fists = Reach(-130, 0.85, "fist", elbow=1), Reach(-50, 0.9, "fist")
    left, right = (
        BODY.key((-6 + 4 * way, -8, -14), "shout", fists, legs, trail=Trail(lift=way))
        for way, legs in (
            (-1, (BODY.back_foot(), Kick(30, 0.7, 0))),
            (1, (Kick(120, 0.6, 0), BODY.front_foot())),
        )
    )
    hunched = BODY.key((14, 14, 12), "grit", (Reach(100, 0.8, "fist"), Reach(70, 0.8, "fist")))
    stamping = _snorting(left, 0.2), _snorting(right, 0.7).but(cue="step")
    return [hunched, hunched.but(head_size=1.12), *stamping * 4, hunched]


def swat() -> list[Pose]:
    """The sign goes back over his head, and comes round at the height of the hero's."""
    raised = STANCE.but(hip=(-20, -60), lean=-12, bend=-10, expression="grit", aim=-150)
    raised = raised.far_hand(34, -204).near_hand(-70, -84).but(far_leg=BODY.front_foot(-24))
    swung = STANCE.but(lean=8, bend=6, expression="shout", aim=-2, near_leg=BODY.back_foot(40))
    swung = swung.far_hand(76, -160).near_hand(-62, -88).but(trail=Trail(1, 1, 0.6))
    spent = swung.far_hand(72, -92).but(lean=18, head_tilt=10, aim=26, expression="winded")
    wake = crescent((30, -160), 166, (-110, -4), 44, SMEAR, 0.8, flatten=0.7)
    return [
        *winding_up(STANCE, raised, (-50, -256)),
        swung.but(strike=(170, -166), behind=(wake,)),
        *settling(sweating(BODY, spent), STANCE),
    ]


def charge() -> list[Pose]:
    """He paws the ground, drops on all fours and comes on tusks first."""
    low = STANCE.but(hip=(-52, -52), lean=62, bend=16, head_tilt=8, expression="grit", aim=None)
    low = low.near_hand(6, -27).far_hand(50, -22, hand="fist").but(far_leg=planted(BUILD, -26))
    pawing = [
        low.near_foot(x, y, angle=turn).but(behind=(plume((-96, -8), -160, 60, phase, DUST),))
        for x, y, turn, phase in ((-62, -15, 0, 0.1), (-96, -30, 60, 0.6))
    ]
    running = low.but(lean=68, head_tilt=20, head_shift=(4, 10), expression="shout")
    wake = speed_lines("M-190,-96 L-110,-96", "M-200,-62 L-130,-62", "M-180,-30 L-120,-30", width=3)
    strides = [
        pose.near_hand(14 + 26 * wave(p), -34 - 6 * wave(p, 0.25))
        .far_hand(40 - 26 * wave(p), -30)
        .but(strike=(84, -30), behind=(wake,), trail=Trail(1, 1, wave(p)))
        for p, pose in zip(phases(4), walk(BUILD, running, STAMPEDE), strict=True)
    ]
    puffed = BODY.key((26, 18, 14), "winded", (Reach(80, 0.9), Reach(70, 0.9)), shift=(0, 8))
    wind_up = (blend(STANCE.but(aim=None), low, 0.55), *pawing * 3)
    return [
        *(pose.marked(glint=(96, -34)) for pose in wind_up),
        *strides,
        *settling(sweating(BODY, puffed), STANCE),
    ]


def stomp() -> list[Pose]:
    """He brings one boot down so hard that cargo falls out of the sky."""
    arms = Reach(-150, 0.9, "fist", elbow=1), Reach(-40, 0.9, "fist")
    poised = BODY.key(
        (-16, -8, -6), "grit", arms, (BODY.back_foot(), Kick(-10, 1, -10)), shift=(-16, -4)
    )
    landed = BODY.key(
        (14, 12, 4), "shout", (Reach(120, 0.9, "fist"), Reach(50, 0.9, "fist")),
        (BODY.back_foot(20), planted(BUILD, 34)), shift=(10, 22), trail=Trail(lift=-1),
    )  # fmt: skip
    watching = BODY.key((-6, -8, -26), "laugh", (Reach(100, 0.7, "fist"), Reach(-62, 1, "point")))
    return [
        *winding_up(STANCE, poised, "far_leg"),
        landed.but(strike="far_leg", behind=(thump((50, -6), 32),), cue="land"),
        landed,
        *settling(watching, STANCE),
    ]
