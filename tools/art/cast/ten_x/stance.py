"""Ten-X between attacks, on stage and off it."""

from tools.art.cast.ten_x.colors import BASS, TREBLE
from tools.art.cast.ten_x.figure import BUILD
from tools.art.cast.ten_x.keytar import flying_note, on_keytar
from tools.art.ink.geometry import star
from tools.art.ink.palette import IVORY
from tools.art.reactions.accents import sweating
from tools.art.reactions.body import Body, Kick, Reach
from tools.art.rig import gait
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted
from tools.art.rig.pose import Arm, Drawing, Leg, Pair, Pose, Trail, blend
from tools.art.rig.skeleton import Figure

STRUT = Gait(stride=170, drawings=8, lift=18, bob=4)
RUN_STRIDE = 250


def playing(pose: Pose, wrist: Pair, aim: float, fingers: float = 0) -> Pose:
    """With the neck in his far hand, and the near one so far up the keys from their middle."""
    pose = pose.but(far_arm=Arm(wrist, "grip", -20, length=0.9), aim=aim)
    keys = on_keytar(Figure(BUILD, pose), fingers - 70, -13)
    return pose.but(near_arm=Arm(keys, "open", 10, length=0.86))


def kneeling(x: float, hip: float) -> tuple[Leg, Leg]:
    """Both knees on the ground, under a hip that is over `x` and that high."""
    knee = x + (BUILD.leg[0] ** 2 - (hip - 12) ** 2) ** 0.5
    return Leg((knee - 56, -20), 150), Leg((knee - 46, -21), 150)


STANCE = playing(
    Pose(
        hip=(-2, -104),
        lean=-5,
        bend=8,
        expression="sneer",
        near_arm=Arm((0, 0)),
        far_arm=Arm((0, 0)),
        near_leg=planted(BUILD, -36, facing=0.85),
        far_leg=planted(BUILD, 28),
    ),
    (36, -124),
    -28,
)
BODY = Body(BUILD, STANCE)


def standing() -> list[Pose]:
    """He nods, taps a toe and never stops noodling."""
    return [
        playing(
            STANCE.swayed(0, 2 + 2.5 * wave(phase)).but(
                far_leg=planted(BUILD, 28, -11 + 11 * wave(phase)),
                head_tilt=7 * wave(phase, 0.1),
                trail=Trail(0.35 * wave(phase, 0.3), 0.2 * wave(phase), phase=phase),
            ),
            (36, -123 + 3 * wave(phase, 0.1)), -28 + 2 * wave(phase), 7 * wave(phase, 0.25),
        )
        for phase in phases(6)
    ]  # fmt: skip


def strutting() -> list[Pose]:
    steps = gait.walk(BUILD, STANCE.swayed(2, -2).but(lean=-9, bend=10), STRUT)
    return [
        playing(
            pose.but(head_tilt=6 * wave(2 * phase), trail=Trail(0.5, 0.5, phase=phase)),
            (36, pose.hip[1] - 25), -30 + 4 * wave(phase), 6 * wave(phase),
        )
        for pose, phase in zip(steps, phases(STRUT.drawings), strict=True)
    ]  # fmt: skip


def _pointing_up(stretch: float) -> Pose:
    pose = playing(
        STANCE.swayed(4, 8 - 4 * stretch).but(
            lean=-14, bend=-14, head_tilt=-20, expression="shout",
            near_leg=planted(BUILD, -48, facing=0.85), far_leg=planted(BUILD, 40),
            trail=Trail(0.5 * stretch, 0.6, 0.5, stretch / 2),
        ),
        (38, -124), -34,
    )  # fmt: skip
    pose = pose.but(near_arm=Arm((-50, -192 - 6 * stretch), "point", elbow=1, size=1.25))
    gleam = star(-62, -236 - 4 * stretch, 9 + 7 * stretch, 3, tips=4)
    return pose.but(in_front=(lambda pen: pen.shape(gleam, IVORY, 0, 0.5),))


def taunting() -> list[Pose]:
    """A windmill, a chord, and a finger to the sky."""
    wound = STANCE.but(near_arm=Arm((-72, -150), "open"), lean=-12, trail=Trail(-0.5))
    chord = head_banging(1)
    pointing = [_pointing_up(0), _pointing_up(1)]
    return [wound, wound, chord, chord, *pointing * 3, standing()[0]]


def head_banging(down: float) -> Pose:
    """From thrown back at -1 to doubled over the keys at 1."""
    pose = STANCE.swayed(-2, 14 + 4 * down).but(
        lean=4 + 22 * down, bend=26 * down, head_tilt=4 + 34 * down,
        expression="grit" if down > 0 else "laugh",
        near_leg=planted(BUILD, -52, facing=0.85), far_leg=planted(BUILD, 40),
        trail=Trail(-1.2 * down, -down, 0.8 * down),
    )  # fmt: skip
    return playing(pose, (42 + 8 * down, -116 + 12 * down), -32 + 10 * down, 12 * down)


def soloing() -> list[Pose]:
    def notes(phase: float) -> tuple[Drawing, ...]:
        return (
            flying_note((84 + 20 * phase, -150 - 50 * phase), TREBLE, 0.6, 16),
            flying_note(
                (-70 - 20 * ((phase + 0.5) % 1), -140 - 50 * ((phase + 0.5) % 1)), BASS, 0.6, -16
            ),
        )

    downs = (-1, 0.1, 1, 0.3)
    return [
        head_banging(down).but(in_front=notes(at))
        for down, at in zip(downs, phases(4), strict=True)
    ]


def climaxing() -> list[Pose]:
    """On his knees, with the neck at the sky."""
    poses = []
    for shake in (-1, 1):
        near, far = kneeling(-16, 48)
        pose = STANCE.but(
            hip=(-16, -48), lean=-18 + 3 * shake, bend=-30, head_tilt=-42 + 5 * shake,
            expression="shout", near_leg=near, far_leg=far, trail=Trail(0.3 * shake, 0.5, 0.4),
        )  # fmt: skip
        notes = (
            flying_note((66, -150 - 12 * shake), TREBLE, 0.75, 14 * shake),
            flying_note((-44, -186 + 10 * shake), BASS, 0.75, -14 * shake),
        )
        poses.append(playing(pose, (18, -116), -62 + 3 * shake, 8 * shake).but(in_front=notes))
    return poses


def running() -> list[Pose]:
    """Knees up and arms out ahead, with no dignity at all."""

    def leg(phase: float) -> Kick:
        return Kick(88 + 50 * wave(phase), 0.82 - 0.2 * wave(phase, 0.25), 25)

    poses = []
    for phase in phases(6):
        pose = BODY.key(
            (10, -16, -10), "worried",
            (Reach(-150 + 20 * wave(phase), 0.9, elbow=1), Reach(-34 - 22 * wave(phase), 0.95)),
            (leg(phase + 0.5), leg(phase)),
            trail=Trail(1.2, 1.2, 0.4, phase), cue="" if phase % 0.5 else "step",
        )  # fmt: skip
        poses.append(sweating(BODY, BODY.grounded(pose, 0, 7 * abs(wave(phase))), phase * 2 % 1))
    return poses


def sulking() -> list[Pose]:
    """He sits on the floor and picks out a tune with one finger."""
    poses = []
    for sigh in (0, 1):
        pose = STANCE.but(
            hip=(-26, -13), lean=-4, bend=22 + 8 * sigh, head_tilt=12 + 8 * sigh, expression="glum",
            near_leg=Leg((66, -12), -62), far_leg=planted(BUILD, 44), trail=Trail(-0.3, 0, -0.8),
        )  # fmt: skip
        pose = playing(pose, (44, -32), -10)
        poses.append(pose.near_hand(-22, -30 + 3 * sigh, hand="point", wrist=10))
    return poses


def saluting() -> list[Pose]:
    """Shades up, a wink, and two fingers flicked from the brow."""
    easy = STANCE.but(expression="friendly", lean=-7, bend=0, head_tilt=-5, aim=None)
    easy = easy.near_hand(-22, -104, hand="relaxed")
    brow = easy.but(far_arm=Arm((40, -170), "point", -50))
    flicked = easy.but(far_arm=Arm((62, -178), "point", -6, size=1.15), head_tilt=-10)
    return [brow, brow, blend(brow, flicked, 0.6), *[flicked] * 5]
