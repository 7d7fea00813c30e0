"""The Spambot ticks over, marches, kicks, runs down and comes apart."""

from tools.art.cast.spambot.figure import BUILD
from tools.art.cast.spammer.mail import flurry
from tools.art.ink.geometry import ellipse, rotated, star
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.reactions.accents import quiver
from tools.art.reactions.body import Body, Reach
from tools.art.reactions.spare import key_reactions
from tools.art.rig.acting import winding_up
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import Arm, Drawing, Leg, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, streak

MARCH = Gait(stride=76, drawings=8, lift=13, bob=2, heel_strike=34, toe_off=20, centre=-3)
WOUND = Pose(
    hip=(0, -43),
    near_arm=Arm((-20, -42)),
    far_arm=Arm((42, -60)),
    near_leg=planted(BUILD, -15, facing=0.85),
    far_leg=planted(BUILD, 13),
)
BODY = Body(BUILD, WOUND)
_HEAD_SPRUNG = {"hit": (14, 22, -3), "hit_hard": (16, 24), "fly": (18, 34, 40, 30, 20)}
"""How far his head is out on its spring, in the first drawings of a reaction."""
_LOOSE_HEAD = {"tumble": 12, "crash": 16, "down": 16}


def standing() -> list[Pose]:
    return [
        WOUND.swayed(0, 1.2 * wave(phase, 0.25))
        .far_hand(42, -60 + 4 * wave(phase))
        .but(head_tilt=4 * wave(phase), trail=Trail(0.4 * wave(phase, 0.2), phase=phase))
        for phase in phases(4)
    ]


def marching() -> list[Pose]:
    """He rocks like a toy, and swings his arms from the shoulder."""
    poses = []
    for phase, step in zip(phases(MARCH.drawings), walk(BUILD, WOUND, MARCH), strict=True):
        swing = wave(phase, -0.25)
        trunk = BODY.key(
            (-3 + 5 * wave(phase), 0, -4 + 5 * wave(phase, 0.12)), "set",
            (Reach(80 - 60 * swing, 1), Reach(50 + 55 * swing, 1)),
            trail=Trail(0.3 + 0.5 * wave(2 * phase), phase=phase),
        ).swayed(0, step.hip[1] - WOUND.hip[1])  # fmt: skip
        poses.append(trunk.but(near_leg=step.near_leg, far_leg=step.far_leg, cue=step.cue))
    return poses


def sending() -> list[Pose]:
    """He cheers, and letters fly out of him."""
    return [
        BODY.key(
            (-4, 0, -8 + 6 * wave(phase)), "laugh",
            (Reach(-150 + 16 * wave(phase), 1.1, elbow=1), Reach(-30 + 16 * wave(phase), 1.1)),
            shift=(0, 6 + 6 * wave(phase, 0.25)), trail=Trail(wave(phase), phase=phase),
            in_front=(flurry((40 + 44 * phase, -56 - 30 * wave(phase / 2), 120 * phase)),),
        )
        for phase in phases(4)
    ]  # fmt: skip


def shin_kick() -> list[Pose]:
    """He sinks and cocks a foot, and the leg shoots out to twice its length."""
    cocked = BODY.key(
        (26, 0, 12), "alarm", (Reach(190, 1), Reach(-6, 1)),
        (BODY.back_foot(), Leg((-36, -30), 100, length=1.25)),
        shift=(-14, 22), trail=Trail(-0.8, phase=0.3),
    )  # fmt: skip

    def kicking(reach: float, face: str, hair: float) -> Pose:
        foot = Leg((reach, -15), -58, length=reach / 40, size=1.2)
        return BODY.key(
            (-24, 0, -12), face, (Reach(170, 1), Reach(-34, 1)), (BODY.back_foot(), foot),
            shift=(8, 20), trail=Trail(hair, phase=0.6),
        )  # fmt: skip

    wake = streak((0, -20), (92, -22), 34, SMEAR, 0.7)
    slack = kicking(62, "worried", -0.8).far_foot(62, -14, length=1.9)
    return [
        *winding_up(WOUND, cocked, "far_leg"),
        kicking(72, "alarm", 1).but(strike="far_leg", behind=(wake,)),
        slack,
        kicking(48, "worried", 0.6),
        blend(kicking(48, "set", 0), WOUND, 0.5),
        blend(kicking(48, "set", 0), WOUND, 0.9),
    ]


def running_down() -> list[Pose]:
    """The key stops and he sags, showing a flat battery, until it whirls and jerks him upright."""
    hanging = (Reach(92, 1.1), Reach(86, 1.1))
    slumped = BODY.key((26, 10, 30), "flat", hanging, shift=(-8, 14), head_shift=(3, -2))
    nodding = [
        blend(WOUND, slumped, amount).but(expression="drowsy", trail=Trail(phase=key))
        for amount, key in ((0.3, 0.4), (0.7, 0.75))
    ]
    blinking = slumped.but(expression="drowsy", head_tilt=32)
    whirl = (quiver(BODY.figure(slumped).on_torso(-42, -20), 28, (150, 210, 270)),)
    winding = [
        blend(slumped, WOUND, amount).but(
            expression="worried", trail=Trail(phase=key), behind=whirl
        )
        for amount, key in ((0.2, 0.5), (0.4, 0))
    ]
    jerked = blend(slumped, WOUND, 1.2).but(head_shift=(0, -9), trail=Trail(1, phase=0.5))
    return [*nodding, *[slumped, slumped, slumped, blinking] * 2, slumped, *winding, jerked]


def reactions() -> dict[str, list[Pose]]:
    """His head shoots out on its spring, and he sheds cogs where others sweat."""
    clips = key_reactions(BODY)
    del clips["dizzy"]
    for name, poses in clips.items():
        lengths = _HEAD_SPRUNG.get(name, ())
        for index, pose in enumerate(poses):
            length = lengths[index] if index < len(lengths) else _LOOSE_HEAD.get(name, 0)
            x, y = rotated((0, -length), pose.head_tilt)
            spilled = (_cogs(pose, index),) if index < len(lengths) else ()
            poses[index] = pose.but(
                head_shift=(x, y),
                in_front=pose.in_front if name == "down" else spilled,
                trail=pose.trail.but(phase=index * 0.4),
            )
    return clips


def _cogs(pose: Pose, age: int) -> Drawing:
    neck = BODY.figure(pose).on_torso(*BUILD.neck)

    def draw(pen: Pen) -> None:
        for angle, size in ((8, 7), (44, 5.5)):
            x, y = neck + rotated((54 + 7 * age, 0), pose.head_tilt / 2 + angle - 20)
            pen.shape(star(x, y, size, size * 0.66, tips=7, turn=20 * age), GOLD, 1.5, 0.6)
            pen.fill(ellipse(x, y, size * 0.28), GOLD.shadow)

    return draw
