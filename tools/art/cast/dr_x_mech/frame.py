"""How the Mainframe's pieces go together, and how they come apart."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from tools.art.cast.dr_x.pilot import Machine, draw_pilot, head_of
from tools.art.cast.dr_x_mech import parts
from tools.art.ink.geometry import Point, Points, rotated, vector
from tools.art.ink.palette import CHARCOAL, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.rig.pose import Pair, Pose
from tools.art.rig.skeleton import reach

ARM_BONES, LEG_BONES = vector(62, 60), vector(48, 46)
ANKLE = -24
FIST_MIDDLE = 30
PILOT_SIZE = 0.8
FAR_SHADE = 0.3
# These are in the cabinet's space.
SHOULDERS = ((-98, -138), (100, -140))
SOCKETS = ((-34, -4), (36, -4))
EYES = ((-17, -137), (45, -137))
SEAT = (6, -180)


@dataclass(frozen=True)
class Mainframe(Pose):
    """A pose of the pilot, and of the machine under him."""

    base: Pair = (-8, -102)
    """The middle of the cabinet's underside."""
    pitch: float = 0
    near_wrist: Pair = (-112, -126)
    far_wrist: Pair = (112, -132)
    punching: bool = False
    """The far elbow is tucked under, so that the fist points forward."""
    near_ankle: Pair = (-52, ANKLE)
    far_ankle: Pair = (40, ANKLE)
    display: parts.Display = "grin"
    scowl: float = 16
    beat: int = 0
    """Turns the reels and blinks the lamps."""
    wreck: float = 0
    """At 1 every piece has come to rest on the ground."""


class Tumble(NamedTuple):
    """Where a piece ends up, and between which values of `Mainframe.wreck` it gets there."""

    during: Pair
    to: Pair
    turn: float
    arc: float = 0


_TUMBLES = {
    "near_eye": Tumble((0, 0.45), (-204, -26), -400, 150),
    "far_eye": Tumble((0.05, 0.5), (196, -26), 400, 150),
    "near_arm": Tumble((0.15, 0.4), (-124, -32), 80),
    "far_arm": Tumble((0.25, 0.5), (110, -34), -84),
    "near_leg": Tumble((0.5, 0.68), (-112, -66), 130, 30),
    "far_leg": Tumble((0.5, 0.68), (116, -76), -150, 30),
    "cabinet": Tumble((0.8, 0.95), (-4, -6), -7),
    "dome": Tumble((0.8, 1), (-140, -52), -34, 70),
}


def locate(pose: Mainframe, point: Point) -> Points:
    """Where a point of the cabinet is."""
    place, turn = _tumbled(pose, "cabinet", pose.base)
    return place + rotated(point, pose.pitch + turn)


def pilots_head(pose: Mainframe) -> Points:
    return locate(pose, head_of(pose) * PILOT_SIZE + SEAT)


def _tumbled(pose: Mainframe, piece: str, start: Point) -> tuple[Points, float]:
    (begins, ends), to, turn, arc = _TUMBLES[piece]
    gone = min(1, max(0, (pose.wreck - begins) / (ends - begins)))
    across, down = vector(*to) - start
    offset = vector(across * gone, down * gone**2 - 4 * arc * gone * (1 - gone))
    return offset + start, turn * gone


@contextmanager
def _loose(pen: Pen, pose: Mainframe, piece: str, pivot: Points) -> Iterator[None]:
    with pen.at(*_tumbled(pose, piece, pivot)), pen.at(-pivot):
        yield


def _mounted(pose: Mainframe, point: Point) -> Points:
    return rotated(point, pose.pitch) + pose.base


def _arm(pose: Mainframe, *, near: bool) -> list[Points]:
    shoulder = _mounted(pose, SHOULDERS[not near])
    wrist = pose.near_wrist if near else pose.far_wrist
    # Elbows point away from the cabinet, whether the fist is raised or hangs.
    side = -1 if near == (wrist[1] > shoulder[1]) else 1
    return reach(shoulder, wrist, ARM_BONES, -1 if pose.punching else side, stretch=1.4)


def _spots(pose: Mainframe) -> dict[str, Point]:
    _, elbow, wrist = _arm(pose, near=False)
    fist = wrist + (wrist - elbow) * FIST_MIDDLE / ARM_BONES[1]
    return {"head": pilots_head(pose), "far_arm": fist}


def _draw(pen: Pen, pose: Mainframe) -> None:
    _draw_arm(pen, pose, near=False)
    for piece, socket, ankle, shade in (
        ("far_leg", SOCKETS[1], pose.far_ankle, FAR_SHADE),
        ("near_leg", SOCKETS[0], pose.near_ankle, 0),
    ):
        joints = reach(_mounted(pose, socket), ankle, LEG_BONES, 1, stretch=1.2)
        with _loose(pen, pose, piece, joints[1]):
            parts.leg(pen, joints, shade)
    with _loose(pen, pose, "cabinet", vector(*pose.base)), pen.at(pose.base, pose.pitch):
        _draw_body(pen, pose)
    top = _mounted(pose, (SEAT[0], SEAT[1] - 14))
    with _loose(pen, pose, "dome", top), pen.at(top, pose.pitch):
        parts.dome(pen)
    lamp = {"angry": RED, "blue": CHARCOAL, "dead": CHARCOAL}.get(pose.display, TOXIC)
    for piece, eye in zip(("near_eye", "far_eye"), EYES, strict=True):
        with pen.at(*_tumbled(pose, piece, _mounted(pose, eye))):
            parts.tape_reel(pen, 0 if lamp is CHARCOAL else 30 * pose.beat, lamp)
    with pen.at(locate(pose, (14, -137)), pose.pitch):
        parts.brows(pen, pose.scowl)
    _draw_arm(pen, pose, near=True)


def _draw_body(pen: Pen, pose: Mainframe) -> None:
    with pen.at(SEAT):
        if pose.wreck >= 1:
            with pen.at((-48, -10)):
                parts.white_flag(pen, (0, 1, 0, -1)[pose.beat % 4])
        with pen.at((0, -6), scale=PILOT_SIZE):
            draw_pilot(pen, pose)
    parts.cabinet(pen, pose.display, round(pose.beat))
    for x, y in EYES if pose.wreck else ():
        coil = [(x + 7 * (-1) ** turn, y - 8 + 4 * turn) for turn in range(8)]
        pen.stroke(coil, 2.4, parts.BEIGE.light, closed=False)
    with pen.at(SEAT):
        parts.cockpit(pen)


def _draw_arm(pen: Pen, pose: Mainframe, *, near: bool) -> None:
    joints = _arm(pose, near=near)
    with _loose(pen, pose, "near_arm" if near else "far_arm", (joints[0] + joints[2]) / 2):
        parts.arm(pen, joints, 0 if near else FAR_SHADE)


MECH = Machine(_draw, _spots, Bounds(-300, -500, 300, 24))
