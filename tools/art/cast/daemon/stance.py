"""The Daemon between attacks: lurking, creeping on tiptoe and twirling his tail."""

from tools.art.cast.daemon.figure import BUILD, CABLE, Imp, lashing
from tools.art.ink.geometry import ellipse, rotated, union
from tools.art.ink.palette import IVORY
from tools.art.ink.pen import Pen
from tools.art.reactions.accents import sweating
from tools.art.reactions.body import Body, Kick, Reach, Touch
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Drawing, Leg, Pair, Pose, Trail, blend
from tools.art.rig.smears import crescent

SNEAK = Gait(stride=140, drawings=10, lift=24, bob=5, heel_strike=-18, toe_off=50, centre=-6)

LURK = Imp(
    hip=(-8, -68),
    lean=16,
    bend=18,
    head_tilt=2,
    expression="sneer",
    near_arm=Arm((6, -84), "open", -50, length=0.92),
    far_arm=Arm((52, -96), "open", -45, length=0.92),
    near_leg=planted(BUILD, -38, roll=24, facing=0.9, length=0.92),
    far_leg=planted(BUILD, 24, length=0.95),
    order=CHIN_OVER_ARM,
)
BODY = Body(BUILD, LURK)


def _swishing(pose: Pose, phase: float) -> Pose:
    first, second, (x, y) = LURK.tail
    second = (second[0] + 12 * wave(phase), second[1])
    tip = (x + 12 * wave(phase, 0.25), y + 4 * wave(phase, 0.1))
    return pose.but(tail=(first, second, tip), trail=Trail(0.5 * wave(phase, 0.2)))


def lurking() -> list[Pose]:
    return [
        _swishing(LURK.swayed(3 * wave(phase), 2.5 * wave(2 * phase)), phase).but(
            head_tilt=2 + 3 * wave(2 * phase, 0.15)
        )
        for phase in phases(10)
    ]


def sneaking() -> list[Pose]:
    """Knees high and paws up, like a burglar on a landing."""
    leg = Leg((0, 0), length=0.95)
    steps = walk(BUILD, LURK.but(hip=(-8, -72), near_leg=leg, far_leg=leg), SNEAK)
    return [
        _swishing(pose, phase)
        .near_hand(20 + 6 * wave(phase), pose.hip[1] - 24, hand="relaxed", wrist=70)
        .far_hand(46 - 6 * wave(phase), pose.hip[1] - 32, hand="relaxed", wrist=70)
        .but(lean=18 + 5 * wave(2 * phase), head_shift=(3 * wave(2 * phase, 0.1), 0))
        for phase, pose in zip(phases(len(steps)), steps, strict=True)
    ]


def taunting() -> list[Pose]:
    """He beckons, and whirls his plug like a watch on a chain."""

    def twirling(turn: float) -> Pose:
        pose = BODY.key(
            (-6, -10, -10), "jeer",
            (Touch(-1, 0.1, "back", -30), Reach(6, 0.85, "open", -50 - 35 * wave(turn / 360))),
            shift=(0, -9),
        )  # fmt: skip
        hub = (-58, -112)
        x, y = rotated((26, 0), turn) + hub
        blur = crescent(hub, 44, (turn - 170, turn), 14, CABLE.light, 0.6)
        return lashing(pose, (-70, -60), hub, (x, y)).but(behind=(blur,))

    whirl = [twirling(turn) for turn in range(0, 360, 72)]
    return [blend(LURK, whirl[0], 0.5), *whirl * 3, blend(LURK, whirl[0], 0.4)]


def _note(at: Pair, size: float) -> Drawing:
    def draw(pen: Pen) -> None:
        with pen.at(at, 12, size):
            quaver = "M3,0 L3,-26 7,-26 Q20,-18 15,-6 Q14,-15 7,-17 L7,0Z"
            pen.shape(union(ellipse(0, 0, 7.5, 5.5), quaver), IVORY, 0, 0.7)

    return draw


def freezing() -> list[Pose]:
    """Caught on tiptoe with a knee up, he hides his plug behind his back and whistles."""
    startled = BODY.key(
        (-14, -16, -8), "hurt", (Reach(-140, 0.85, elbow=1), Reach(-50, 0.85)),
        (BODY.back_foot(52), Kick(50, 0.5, 50)), shift=(-14, -18), head_size=1.12,
        trail=Trail(-1, lift=1.2),
    )  # fmt: skip
    startled = lashing(startled, (-50, -90), (-70, -150), (-62, -190))

    def innocent(phase: float) -> Pose:
        pose = BODY.key(
            (-6, -14, -24), "worried",
            (Touch(-1.1, 0.2, "back", 40), Reach(50, 0.5, "relaxed", 70)),
            (BODY.back_foot(52), Kick(52, 0.52 + 0.02 * wave(2 * phase), 55)), shift=(-14, -16),
        )  # fmt: skip
        x, y = BODY.figure(pose).head
        ages = (phase / 2, phase / 2 + 0.5)
        notes = (
            _note((x + 40 + 34 * age, y - 46 * age), 0.5 + 2 * age * (1 - age)) for age in ages
        )
        pose = lashing(pose, (-60, -60), (-90, -70), (-58, -92))
        return sweating(BODY, pose.but(in_front=tuple(notes)), phase)

    whistling = [innocent(phase) for phase in phases(5)]
    return [startled, sweating(BODY, startled), *whistling * 2, blend(whistling[0], LURK, 0.6)]


def gloating() -> list[Pose]:
    """He sits on nothing with his legs crossed, sniggering."""
    return [
        _swishing(
            BODY.key(
                (-4 + 5 * wave(2 * phase), 14, -14 + 8 * wave(2 * phase, 0.1)), "laugh",
                (Touch(0.3, 0.3), Reach(4, 0.95, "point")),
                (Kick(70, 0.36, 50), Kick(52, 0.42, 40)),
                shift=(0, -6 + 7 * wave(phase)),
            ),
            phase,
        )
        for phase in phases(6)
    ]  # fmt: skip
