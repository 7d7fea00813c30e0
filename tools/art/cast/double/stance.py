"""The Double between attacks: waiting, striding, bowing, raging and taking a copy."""

from tools.art.cast.double.figure import BUILD
from tools.art.cast.double.head import CYAN, MAGENTA
from tools.art.ink.color import WHITE
from tools.art.ink.geometry import rectangle, rotated
from tools.art.ink.pen import Pen
from tools.art.reactions.body import Body, Reach, Touch
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import Arm, Drawing, Pose, Trail, blend

GLIDE = Gait(stride=190, drawings=8, lift=16, bob=3)

POISE = Pose(
    hip=(-4, -102),
    lean=2,
    bend=6,
    head_tilt=4,
    expression="sneer",
    near_arm=Arm((-34, -106), "open", 20, length=0.9),
    far_arm=Arm((62, -136), "open", -50, length=0.92),
    near_leg=planted(BUILD, -36, roll=18, facing=0.9, length=0.95),
    far_leg=planted(BUILD, 26, length=0.95),
)
BODY = Body(BUILD, POISE)


def hovering() -> list[Pose]:
    return [
        POISE.swayed(0, 3 * wave(phase))
        .far_hand(62, -136 + 5 * wave(phase, 0.2), wrist=-50 + 14 * wave(phase, 0.3))
        .but(trail=Trail(0.3 * wave(phase), phase=phase), head_tilt=4 + 3 * wave(phase, 0.15))
        for phase in phases(6)
    ]


def striding() -> list[Pose]:
    steps = walk(BUILD, POISE.but(lean=8), GLIDE)
    return [
        pose.near_hand(-22 + 20 * wave(phase, 0.75), -104).but(trail=Trail(0.5, 0.6, phase=phase))
        for pose, phase in zip(steps, phases(len(steps)), strict=True)
    ]


def laughing() -> list[Pose]:
    return [
        BODY.key(
            (-10, -14, -22 + 7 * wave(phase)), "laugh",
            (Reach(-165, 0.8, elbow=1), Reach(-20, 0.8, wrist=-30)), shift=(0, 3 * wave(phase)),
            trail=Trail(lift=0.6, phase=phase),
        )
        for phase in phases(3)
    ]  # fmt: skip


def bowing() -> list[Pose]:
    """To his author."""
    bow = BODY.key(
        (38, 26, 30), "sneer", (Reach(-160, 0.95, elbow=1), Touch(0.9, 0.5, "open")),
        shift=(-14, 6), trail=Trail(cloth=0.8, lift=0.6),
    )  # fmt: skip
    leer = bow.but(head_tilt=-4, expression="laugh")
    return [POISE, blend(POISE, bow, 0.5), bow, bow, bow, leer, leer, *laughing() * 2, POISE]


def _scattering(spread: float) -> Drawing:
    """Pixels that fly off him."""

    def draw(pen: Pen) -> None:
        for index in range(14):
            x, y = rotated((spread * (0.7 + index % 3 * 0.15), 0), index * 26 + spread)
            block = rectangle(x - 5, y * 0.9 - 160, 10 + index % 2 * 10, 9)
            pen.shape(block, CYAN if index % 2 else MAGENTA, 0, 0.6)

    return draw


def raging() -> list[Pose]:
    clutching = BODY.key(
        (16, 34, 24), "hurt", (Touch(0.2, 1.35, "open"), Touch(2, 1.3, "open")), shift=(-4, 16)
    )
    roars = [
        BODY.key(
            (-12, -20, -24 + step % 2 * 6), "shout",
            (Reach(-140, 1, elbow=1, size=1.2), Reach(-36, 1, size=1.2)), shift=(4, 2),
            trail=Trail(1, 1, 1, step / 3), behind=(_scattering(90 + 25 * step),),
        )
        for step in range(3)
    ]  # fmt: skip
    return [clutching, clutching, *roars * 3, blend(roars[0], POISE, 0.6)]


def _selection(width: float, march: int) -> Drawing:
    """The marching dashes of a box that is being dragged out round the hero."""

    def draw(pen: Pen) -> None:
        left, top, height = 84, -226, width * 1.9
        pen.fill(rectangle(left, top, width, height), CYAN.base, 0.25)
        for offset in range(march * 7, int(height), 16):
            for x in (left, left + width):
                pen.fill(rectangle(x - 1.5, top + offset, 3, 9), WHITE)
        for offset in range(march * 7, int(width), 16):
            for y in (top, top + height):
                pen.fill(rectangle(left + offset, y - 1.5, 9, 3), WHITE)

    return draw


def copying() -> list[Pose]:
    """He sizes the hero up in a box, snaps his fingers, and comes apart."""
    framing = [
        BODY.key(
            (6 + 3 * step, 8, 2 + 3 * step), "sneer",
            (Touch(-0.6, 0.1, "back", -30), Reach(-34 + 20 * step, 1.05, "point")),
            behind=(_selection(26 + 28 * step, step % 2),), trail=Trail(phase=step / 4),
        )
        for step in range(4)
    ]  # fmt: skip
    snap = BODY.key(
        (-6, -10, -10), "laugh", (Touch(-0.6, 0.1, "back", -30), Reach(-70, 0.95, "point")),
        trail=Trail(lift=1),
    )  # fmt: skip
    return [*framing, framing[-1], snap, snap]
