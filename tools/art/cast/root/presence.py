"""Root between spells: brooding, stalking, raging, and stopping to type."""

from tools.art.cast.root.cables import GLOW
from tools.art.cast.root.figure import BUILD
from tools.art.ink.geometry import Point, rectangle, rotated
from tools.art.ink.palette import CHARCOAL, IVORY
from tools.art.ink.pen import Pen
from tools.art.reactions.body import Body, Reach, Touch
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Drawing, Pose, Trail, blend

STALK = Gait(stride=170, drawings=12, lift=12, bob=3, centre=-8)

STANCE = Pose(
    hip=(-10, -117),
    lean=6,
    bend=30,
    head_tilt=4,
    expression="grim",
    near_arm=Arm((-8, -128), "relaxed", -10),
    far_arm=Arm((58, -150), "open", -40),
    near_leg=planted(BUILD, -34, roll=6, facing=0.85),
    far_leg=planted(BUILD, 16),
    order=CHIN_OVER_ARM,
)
BODY = Body(BUILD, STANCE)


def sparks(centre: Point, radius: float, turn: float) -> Drawing:
    def draw(pen: Pen) -> None:
        for angle in range(0, 360, 72):
            with pen.at(rotated((radius, 0), angle + turn) + centre, angle + turn):
                pen.stroke("M-6,0 L0,-4 3,3 11,-1", 2.4, GLOW.base, closed=False)

    return draw


def crackling(pose: Pose, turn: float) -> Pose:
    figure = BODY.figure(pose)
    return pose.but(in_front=tuple(sparks(figure.hand(near=n), 22, turn) for n in (True, False)))


def _brooding(pose: Pose, phase: float, wake: float) -> Pose:
    late = wave(phase, 0.2)
    return pose.far_hand(58, -150 + 4 * late, wrist=-40 + 14 * wave(phase, 0.3)).but(
        bend=30 + 4 * wave(phase, 0.1),
        trail=Trail(wake + 0.3 * late, wake + 0.12 * late, phase=phase),
    )


def standing() -> list[Pose]:
    return [_brooding(STANCE.swayed(0, 1.5 * wave(p)), p, 0) for p in phases(10)]


def walking() -> list[Pose]:
    steps = walk(BUILD, STANCE.but(hip=(-10, -113), lean=10), STALK)
    return [_brooding(pose, p, 0.4) for p, pose in zip(phases(len(steps)), steps, strict=True)]


def _towering(face: str, phase: float) -> Pose:
    arms = (Reach(-150, 0.9, wrist=30, elbow=1, size=1.2), Reach(-36, 0.9, wrist=-30, size=1.2))
    trail = Trail(0.5 * wave(phase), 0.3, 1, phase)
    pose = BODY.key((-4, -14, -18 + 4 * wave(phase)), face, arms, trail=trail)
    return crackling(pose, 72 * phase)


def entrance() -> list[Pose]:
    """He pushes his glasses up, and every cable rises."""
    x, y = BODY.figure(STANCE).head
    peering = STANCE.far_hand(x + 34, y + 26, hand="point", wrist=-24).but(head_tilt=14)
    gleaming = peering.but(head_tilt=0, in_front=(sparks((x + 10, y), 30, 0),))
    risen = [_towering("laugh", p) for p in phases(3)]
    between = blend(STANCE, risen[0], 0.5)
    return [peering, peering, gleaming, gleaming, between, *risen * 3, between]


def rage() -> list[Pose]:
    fists = (Touch(0.4, 0.6, "fist"), Touch(2, 0.7, "fist"))
    seething = BODY.key((20, 50, 22), "grit", fists, shift=(-4, 12))
    risen = [_towering("shout", p) for p in phases(3)]
    return [seething, seething, *risen * 3, blend(risen[0], STANCE, 0.6)]


def gloating() -> list[Pose]:
    return [_towering("laugh", p) for p in phases(3)]


def _console(lines: int) -> Drawing:
    def draw(pen: Pen) -> None:
        pen.shape("M34,-92 L104,-98 108,-88 36,-82Z", IVORY, 2.5, 1.2)
        for x in range(42, 102, 7):
            pen.fill(rectangle(x, -91 - (x - 42) / 12, 4.5, 3.5), CHARCOAL.base)
        pen.shape("M92,-168 L138,-178 138,-116 92,-112Z", CHARCOAL, 0, 1.2)
        pen.stroke("M92,-168 L138,-178 138,-116 92,-112Z", 1.6, GLOW.base)
        for row, length in enumerate((26, 16, 32, 22)[:lines]):
            y = -158 + 11 * row
            pen.stroke([(99, y), (99 + length, y - length / 7)], 3, GLOW.base, closed=False)

    return draw


def typing() -> list[Pose]:
    """Hunched over a floating console, pecking with two fingers and seeing nothing else."""
    hunched = STANCE.but(hip=(-22, -100), lean=24, bend=56)
    return [
        hunched.near_hand(44, -122 - 9 * wave(p, 0.1), hand="point", wrist=50)
        .far_hand(74, -126 + 9 * wave(p, 0.1), hand="point", wrist=50)
        .but(head_tilt=12 + 3 * wave(2 * p, 0.1), trail=Trail(phase=p), behind=(_console(n + 1),))
        for n, p in enumerate(phases(4))
    ]
