"""The Skater's two dashes, and the long brake that ends both."""

from tools.art.cast.skater.colors import MINT, WHEEL
from tools.art.cast.skater.figure import BUILD
from tools.art.cast.skater.stance import BODY, SLOUCH
from tools.art.ink.geometry import Point, rotated
from tools.art.reactions.accents import sweating
from tools.art.reactions.body import Kick, Reach
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import planted
from tools.art.rig.pose import Drawing, Leg, Pose, Trail, blend
from tools.art.rig.smears import speed_lines, streak


def _sparks(wheel: Point, heading: float, phase: float) -> Drawing:
    rays = (
        [
            rotated((reach + 7 * wave(phase, index / 3), 0), heading + 13 * index) + wheel
            for reach in (14, 36)
        ]
        for index in (-1, 0, 1)
    )
    return speed_lines(*rays, width=3, color=WHEEL.base, alpha=1)


def _rushing(pose: Pose, heights: tuple[float, ...], phase: float) -> Pose:
    lines = (
        [(-96 + 14 * wave(phase, index / 3), -y), (-34, -y)] for index, y in enumerate(heights)
    )
    wake = streak((-104, -9), (0, -9), 14, MINT.base, 0.8)
    return pose.but(behind=(wake, speed_lines(*lines, width=2.6)))


def low_dash() -> list[Pose]:
    """He sinks into a sprinter's crouch, then shoots along on one skate with the other out."""

    def revving(phase: float) -> Pose:
        return BODY.key(
            (62, 30, 0), "grit", (Reach(200, 0.95, "back"), Reach(74, 0.8, "fist")),
            (planted(BUILD, -58 + 12 * wave(phase), 30), planted(BUILD, 12)),
            shift=(-20, 42 + wave(phase)), trail=Trail(-0.3, -0.3),
            in_front=(_sparks((-40, -4), -156, phase),),
        ).marked(glint="far_leg")  # fmt: skip

    def tucked(phase: float) -> Pose:
        pose = BODY.key(
            (24, 44, 4), "shout", (Reach(176, 0.95, wrist=20), Reach(26, 0.9, "fist")),
            (planted(BUILD, -10, length=0.8), Leg((58, -20), -62, size=1.15)),
            shift=(-24, 70 + wave(phase)), trail=Trail(1.2 + 0.3 * wave(phase), 1.3, 0.4),
        )  # fmt: skip
        return _rushing(pose, (34, 52, 92), phase).but(strike=(58, -30))

    sinking = blend(SLOUCH, revving(0), 0.55).marked(glint="far_leg")
    return [sinking, *[*map(revving, phases(3))] * 3, *map(tucked, phases(3)), *_braking()]


def high_dash() -> list[Pose]:
    """He stands tall with a fist wound up over his head, then sails by with it out."""

    def winding(phase: float) -> Pose:
        return BODY.key(
            (-10, -18, -4), "grit",
            (Reach(140, 0.9, "back"), Reach(-84 + 9 * wave(phase), 1.05, "fist", size=1.2)),
            (planted(BUILD, -26 + 12 * wave(phase), 24), planted(BUILD, 10, 24)),
            shift=(0, -9), trail=Trail(-0.4, -0.4),
            in_front=(_sparks((-10, -4), -156, phase),),
        ).marked(glint="far_arm")  # fmt: skip

    def sailing(phase: float) -> Pose:
        pose = BODY.key(
            (14, -8, 0), "shout",
            (Reach(170, 0.95, wrist=15), Reach(-11, 1.15, "back", 8, size=1.45)),
            (Kick(156 + 3 * wave(phase), 0.9, 40), planted(BUILD, -8)),
            shift=(-8, -5 + wave(phase)), trail=Trail(1.2 + 0.3 * wave(phase), 1.3, 0.4),
        )  # fmt: skip
        return _rushing(pose, (104, 128, 164), phase).but(strike="far_arm")

    rising = blend(SLOUCH, winding(0), 0.55).marked(glint="far_arm")
    return [rising, *[*map(winding, phases(3))] * 3, *map(sailing, phases(3)), *_braking()]


def _braking() -> list[Pose]:
    """He digs a heel in, then windmills to keep his feet."""
    skids = [
        BODY.key(
            (-20, 10, 4), "grit", (Reach(170 + 16 * phase, 0.95), Reach(-20 - 30 * phase, 0.9)),
            (planted(BUILD, -14), planted(BUILD, 44, -32)),
            shift=(-16, 20), trail=Trail(-1.2, -1), in_front=(_sparks((38, -4), -26, phase),),
        )
        for phase in phases(2)
    ]  # fmt: skip
    wobbles = [
        BODY.key(
            (lean, bend, tilt), "worried", (Reach(near, 0.95), Reach(far, 0.95)),
            (planted(BUILD, back, 20), planted(BUILD, front)),
            shift=(0, 10), trail=Trail(lean / 40, lean / 40),
        )
        for lean, bend, tilt, near, far, back, front in (
            (40, 30, 10, 220, 50, -52, 4),
            (22, 10, -8, 150, -40, -20, 26),
            (-10, -14, -16, 200, -10, -34, 34),
        )
    ]  # fmt: skip
    return [
        *skids * 2,
        *(sweating(BODY, pose, age / 2) for age, pose in enumerate(wobbles)),
        blend(wobbles[-1], SLOUCH, 0.7),
    ]
