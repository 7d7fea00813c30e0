"""Root's attacks."""

from tools.art.cast.root.cables import GLOW, cable
from tools.art.cast.root.exceptions import exception
from tools.art.cast.root.presence import BODY, STANCE, crackling
from tools.art.ink.color import INK
from tools.art.ink.geometry import points
from tools.art.ink.palette import RED
from tools.art.ink.pen import Pen
from tools.art.reactions.body import Reach, Touch
from tools.art.rig.acting import settling, winding_up
from tools.art.rig.pose import Pose, Trail, blend
from tools.art.rig.smears import crescent, streak

WHIP_TIP = 190
_LOOPED_BACK = "M0,0 C-20,-44 -70,-30 -60,4 C-54,24 -84,34 -90,56"
_DRAGGED = "M0,0 C-10,30 -30,40 -50,34 Q-66,30 -72,14"
_SLACK = "M0,0 C20,-6 26,26 44,24 Q60,22 66,40"


def _trailing(pose: Pose, curve: str) -> Pose:
    """With the whip in his far fist, from which `curve` is measured."""
    pose = pose.but(far_arm=pose.far_arm.but(hand="grip"))
    line = points(curve) + BODY.figure(pose).hand(near=False)
    line[:, 1] = line[:, 1].clip(None, -6)

    def draw(pen: Pen) -> None:
        cable(pen, line, GLOW, 5.5)

    return pose.but(behind=(*pose.behind, draw))


def _cracking(pose: Pose, height: float) -> Pose:
    x, y = BODY.figure(pose).hand(near=False)
    across, down = WHIP_TIP - x, -height - y
    curve = f"M0,0 C{across * 0.3},{down - 22} {across * 0.6},{down + 18} {across},{down}"
    return _trailing(pose.but(strike=(WHIP_TIP - 6, -height)), curve)


def whip() -> list[Pose]:
    reared = BODY.key(
        (-12, -16, -4), "grit", (Reach(40, 0.7), Reach(-128, 1.05, elbow=1)),
        (BODY.back_foot(), BODY.front_foot(-20)), shift=(-8, -1), trail=Trail(-0.6, -0.3),
    )  # fmt: skip
    thrown = BODY.key(
        (18, 24, 4), "shout", (Reach(160, 0.9), Reach(0)), (BODY.back_foot(44), BODY.front_foot()),
        shift=(6, 8), trail=Trail(1, 0.9, 0.3, 0.5),
    ).far_hand(92, -164)  # fmt: skip
    wake = crescent((50, -170), 146, (-120, 2), 34, GLOW.base, 0.5, flatten=0.7)
    spent = thrown.far_hand(84, -130).but(expression="grim", trail=Trail(-0.4, 0.2))
    return [
        *(_trailing(pose, _LOOPED_BACK) for pose in winding_up(STANCE, reared, "far_arm")),
        _cracking(thrown.but(behind=(wake,)), 156),
        *(_trailing(pose, _SLACK) for pose in settling(spent, STANCE)),
    ]


def _kneeling(lean: float, face: str, arms: tuple[Reach, Reach], trail: Trail) -> Pose:
    feet = (BODY.back_foot(52), BODY.front_foot())
    return BODY.key((lean, 30, 10), face, arms, feet, shift=(-12, 50), trail=trail)


def lash() -> list[Pose]:
    """The whip again, along the floor."""
    coiled = _kneeling(22, "grit", (Reach(50, 0.7), Reach(166, 1)), Trail(-0.4))
    thrown = _kneeling(48, "shout", (Reach(196), Reach(0)), Trail(1, 1, 0.3)).far_hand(88, -44)
    wake = streak((0, -22), (WHIP_TIP, -20), 30, GLOW.base, 0.5)
    spent = thrown.far_hand(80, -50).but(expression="grim", trail=Trail(0, 0.4))
    return [
        *(_trailing(pose, _DRAGGED) for pose in winding_up(STANCE, coiled, "far_arm")),
        _cracking(thrown.but(behind=(wake,)), 20),
        *(_trailing(pose, _SLACK) for pose in settling(spent, STANCE)),
    ]


def roots() -> list[Pose]:
    """He gathers a charge, and drives it into the floor."""
    gathering = _kneeling(14, "grit", (Reach(190, 0.7), Reach(-10, 0.7)), Trail(0, 0, 0.6))
    earthed = _kneeling(48, "shout", (Reach(0), Reach(0)), Trail(0.6, 0.6, 0.9, 0.5))
    earthed = earthed.near_hand(44, -24, wrist=-75).far_hand(84, -24, wrist=-60)
    charging = winding_up(STANCE, gathering, "far_arm")
    return [
        *(crackling(pose, 36 * (index % 2)) for index, pose in enumerate(charging)),
        crackling(earthed, 0).but(strike="far_arm", cue="land"),
        *settling(earthed.but(expression="laugh", trail=Trail(0, 0.3, 0.3)), STANCE),
    ]


def _conjuring(pose: Pose, size: float) -> Pose:
    x, y = BODY.figure(pose).hand(near=False)

    def draw(pen: Pen) -> None:
        with pen.at((x - 6, y - 30 * size), scale=size):
            exception(pen, 3 * size)

    return pose.but(in_front=(draw,))


def throw() -> list[Pose]:
    """An exception swells in his raised palm, and he bowls it overarm."""
    reared = BODY.key(
        (-14, -14, -8), "laugh", (Reach(10, 0.9, "point"), Reach(-138, 1.05, wrist=-40, elbow=1)),
        (BODY.back_foot(), BODY.front_foot(-20)), shift=(-10, 0), trail=Trail(-0.6, -0.3, 0.5),
    )  # fmt: skip
    thrown = BODY.key(
        (20, 26, 2), "shout", (Reach(170, 0.9), Reach(0, size=1.3)),
        (BODY.back_foot(46), BODY.front_foot()), shift=(4, 10), trail=Trail(1, 0.9, 0.3, 0.5),
    ).far_hand(96, -154, wrist=-40)  # fmt: skip
    wake = crescent((10, -170), 100, (-130, 4), 30, GLOW.base, 0.5)
    spent = thrown.far_hand(78, -118, wrist=20).but(expression="laugh", trail=Trail(-0.4, 0.2))
    swelling = winding_up(STANCE, reared, "near_arm")
    return [
        swelling[0],
        *(_conjuring(pose, min(1, 0.4 + 0.14 * n)) for n, pose in enumerate(swelling[1:])),
        thrown.but(strike="far_arm", behind=(wake,)),
        *settling(spent, STANCE),
    ]


def volley() -> list[Pose]:
    """A backhand, which rocks him onto his heels."""
    met = BODY.key(
        (4, 10, 0), "grit", (Reach(190, 0.9), Reach(0, size=1.4)),
        (BODY.back_foot(30), BODY.front_foot(-14)), shift=(-6, 8), trail=Trail(-0.8, -0.8, 0.4),
    ).far_hand(70, -156, wrist=-70)  # fmt: skip
    through = BODY.key(
        (-12, -8, -10), "laugh", (Reach(200, 0.9), Reach(-58, 1, wrist=-30, size=1.2)),
        (BODY.back_foot(), BODY.front_foot(-24)), shift=(-12, 4), trail=Trail(-1, -1, 0.6, 0.5),
    )  # fmt: skip
    wake = crescent((10, -160), 84, (60, -10), 30, GLOW.base, 0.6)
    return [crackling(met, 0).but(behind=(wake,)), *settling(through, STANCE)]


def _arcing(pose: Pose, reach: float, flip: int) -> Pose:
    """With red lightning that runs `reach` forward from his far hand."""
    x, y = BODY.figure(pose).hand(near=False)
    kinks = (0, -13, 9, -16, 12, -7, 0)
    bolt = [(x + reach * n / (len(kinks) - 1), y + flip * kink) for n, kink in enumerate(kinks)]

    def draw(pen: Pen) -> None:
        pen.glow((x, y), 40, RED.base, 0.7)
        for width, color in ((12, INK), (8, RED.base), (2.5, GLOW.light)):
            pen.stroke(bolt, width, color, closed=False)

    return pose.but(behind=(draw,))


def kill() -> list[Pose]:
    """The signal that cannot be caught: he draws red lightning overhead, and points it."""
    gathering = BODY.key(
        (-10, -18, -16), "shout", (Reach(-150, 0.9, elbow=1), Reach(-84, 1.05, "point")),
        (BODY.back_foot(24), BODY.front_foot(20)), shift=(-6, -4), trail=Trail(0, 0.2, 1),
    )  # fmt: skip
    pointing = BODY.key(
        (16, 20, 6), "grit", (Reach(200, 1), Reach(0, hand="point", size=1.3)),
        (BODY.back_foot(44), BODY.front_foot()), shift=(2, 10), trail=Trail(1.2, 1.2, 0.8, 0.5),
    ).far_hand(84, -158, wrist=36)  # fmt: skip
    reach = WHIP_TIP - BODY.figure(pointing).hand(near=False)[0]
    charging = winding_up(STANCE, gathering, "far_arm")
    return [
        *(_arcing(pose, -96, (-1) ** n) for n, pose in enumerate(charging)),
        *(_arcing(pointing, reach, flip).but(strike=(WHIP_TIP - 6, -158)) for flip in (1, -1)),
        *settling(pointing.but(expression="grim", trail=Trail(-0.4, 0.2)), STANCE),
    ]


def logging_out() -> list[Pose]:
    """He snaps his fingers."""
    arms = (Touch(1, 0.6), Reach(-60, 0.8, "point", -20))
    snapping = BODY.key((-2, 4, -6), "laugh", arms, trail=Trail(0, -0.2, 0.3))
    poses = [blend(STANCE, snapping, 0.55), snapping, crackling(snapping, 0), snapping]
    return [pose.marked(glint="far_arm") for pose in poses]
