"""Malgosia dressed to fight: a ponytail, a short skirt over leggings, and red dancing boots."""

import math
from dataclasses import replace

import numpy as np

from tools.art.cast.malgosia import figure as everyday
from tools.art.cast.malgosia.dress import LACE, TEAL, WAIST, draw_bodice, draw_sash_tails
from tools.art.cast.malgosia.hair import HONEY, STRAND
from tools.art.cast.scott import figure as scott
from tools.art.ink.color import Tone
from tools.art.ink.geometry import Outline, Points, ellipse, points, rectangle, rotated
from tools.art.ink.palette import GOLD, RED
from tools.art.ink.pen import Pen
from tools.art.rig.legs import FAR_SHADE, BareLeg
from tools.art.rig.pose import Pose
from tools.art.rig.shoes import along_shin
from tools.art.rig.skeleton import Figure, Limb

LEGGINGS = Tone("#7d55c0", "#47308a", "#b898f0")

# With Scott's legs and scale, his footwork and his weapons' reach fit her too.
BUILD = replace(
    everyday.BUILD,
    leg=scott.BUILD.leg,
    foot_size=scott.BUILD.foot_size,
    scale=scott.BUILD.scale,
    arm=(28, 26),
    hip_spread=5,
    arm_girth=1.12,
    leg_girth=1.08,
    hand_size=0.76,
)

_ABOVE_GROUND = rectangle(-300, -400, 600, 400)

_SKIRT_RADIUS = 19
_SKIRT_FLARE = 42
_WIDEST_SKIRT = 125
# Skirt space: x runs from -10 at the back to 10 at the front, and y from waist (0) to hem (10).
_SKIRT = "M-10,0 L-10,10 Q-8,11.4 -6,10 Q-3,11.6 0,10 Q3,11.6 6,10 Q8,11.4 10,10 L10,0Z"
_HEM_BAND = "M-11,8.8 L-10,9 Q-8,10.2 -6,9 Q-3,10.4 0,9 Q3,10.4 6,9 Q8,10.2 10,9 L11,8.8"
_PLEATS = (-6, 0, 6)

_MAX_FRINGE_TILT = 40
_TAIL_LENGTH = 62
_TAIL_ROOT = (-36, -44)
# Tail space: x runs from the band (0) to the tip (100), and -y is the underside.
_TAIL = (
    "M0,4 Q20,15 46,12 Q66,10 82,15 Q78,7 70,5 Q86,6 102,0 Q88,-1 80,-4 L90,-10"
    " Q66,-7 48,-10 Q20,-10 0,-4Z"
)


class DancingBoot:
    def draw(self, pen: Pen, shin: float) -> None:
        boot = "M-4,-5 Q-7,2 -6,10 L-1,10 0,7.5 Q4,10 8,10 L20,10 Q20,5 11,3 Q6,1 4,-5Z"
        pen.shape(along_shin(boot, shin), RED, 2.4, highlights=["M8,3.5 L17,7 9,6Z"])


def _trim_leg(pen: Pen, leg: Limb) -> None:
    """A sheen down the thigh, and the laced shaft of the boot."""
    pen.brush(leg.upper("M30,7 Q66,6 98,2.4"), 1.5, LEGGINGS.light, 0.9 if leg.near else 0.5)
    shaft = leg.lower("M50,6 Q76,4.4 101,4.2 L101,-4.2 Q76,-4.6 56,-7.4Z")
    x, y = leg.lower([(104, 0)])[0]
    tone = RED if leg.near else RED.toward(FAR_SHADE, 0.1)
    pen.shape(shaft, tone, 2.4, 0.9, joint=ellipse(x, y, 4))
    pen.brush(leg.lower("M54,5.6 L60,-6.6"), 1.4, GOLD.base, ends=(1, 1))
    for along in (68, 78, 88):
        pen.brush(leg.lower([(along, 4), (along + 1, 1)]), 0.8, LACE, ends=(1, 1))


def _skirt(pen: Pen, figure: Figure) -> None:
    def fanned(outline: Outline) -> Points:
        return _fanned(figure, outline)

    folds = [fanned(f"M{x},2 L{x},11 {x + 2},12Z") for x in _PLEATS]
    form = pen.shape(fanned(_SKIRT), TEAL, 3, shadows=folds, highlights=[fanned("M8,1 L9,7 7,4Z")])
    with pen.inside(form):
        pen.brush(fanned(_HEM_BAND), 2.2, LACE, ends=(1, 1))
    for x in _PLEATS:
        pen.brush(fanned(f"M{x},5 L{x},10"), 0.7, ends=(0, 0.8))


def _fanned(figure: Figure, outline: Outline) -> Points:
    """Carry skirt space into the pose: the hem is a fan that opens to take in both thighs."""
    pose, trail = figure.pose, figure.pose.trail
    down = 90 + pose.lean - pose.bend / 2
    legs = (figure.near_leg, figure.far_leg)
    thighs = [(leg.upper.heading - down + 200) % 360 - 200 for leg in legs]
    flare = _SKIRT_FLARE + 14 * trail.lift
    back = min(max(*thighs, 0) + flare + 14 * trail.cloth, _WIDEST_SKIRT)
    front = max(min(*thighs, 0) - flare, -_WIDEST_SKIRT)
    side, fall = points(outline).T / 10
    angles = np.radians(down + (back + front) / 2 + (front - back) / 2 * side)
    radius = _SKIRT_RADIUS + 8 * side**2 + 1.4 * np.sin(side * 4 + trail.phase * math.tau)
    hem = np.column_stack((np.cos(angles), np.sin(angles))) * radius[:, None] + pose.hip
    over_hips = side * (9 + 4 * np.sin(np.pi * np.clip(fall, 0, 1)))
    waist = figure.torso(np.column_stack((over_hips, np.full_like(side, WAIST - 1))))
    return points(np.minimum(waist + (hem - waist) * fall[:, None], (np.inf, 0)))


def _tunic(pen: Pen, figure: Figure) -> None:
    draw_bodice(pen, figure, _skirt)


def _head(pen: Pen, pose: Pose) -> None:
    # The fringe hangs against the head's tilt, which would tear it off in a somersault.
    tilt = min(max(pose.head_tilt, -_MAX_FRINGE_TILT), _MAX_FRINGE_TILT)
    everyday.MALGOSIA.head(pen, pose.but(head_tilt=tilt))


def _back_of_head(pen: Pen, _: Pose) -> None:
    pen.shape("M30,-44 C4,-82 -54,-62 -51,-12 Q-50,18 -24,32 L30,10Z", HONEY, 3.5)
    for strand in ("M-38,12 Q-47,-12 -42,-36", "M-8,-58 Q-26,-56 -38,-44"):
        pen.brush(strand, 0.8, STRAND)


def _loose_ends(pen: Pen, figure: Figure) -> None:
    with pen.inside(_ABOVE_GROUND):
        draw_sash_tails(pen, figure)
    _ponytail(pen, figure)


def _ponytail(pen: Pen, figure: Figure) -> None:
    pose, trail = figure.pose, figure.pose.trail
    way = -1 if pose.looks_back else 1
    root = figure.head + rotated(
        points([_TAIL_ROOT])[0] * (way, 1) * BUILD.head_scale * pose.head_size, pose.head_tilt
    )
    # It springs from the crown, and then hangs or streams.
    along = np.linspace(0, 1, 24)
    sprung = 212 + way * pose.head_tilt
    hung = min(104 + 62 * trail.hair + 44 * trail.lift, 215)
    sprung = hung + (sprung - hung + 150) % 360 - 150
    ripple = 14 * along * np.sin(along * 6 - trail.phase * math.tau)
    angles = np.radians(hung + (sprung - hung) * (1 - along) ** 3.5 + ripple)
    steps = np.column_stack((np.cos(angles), np.sin(angles)))
    spine = (np.cumsum(steps, axis=0) - steps[0]) * _TAIL_LENGTH / len(along)

    def flowing(outline: Outline) -> Points:
        share, across = points(outline).T * [[0.01], [1]]
        x, y, angle = (np.interp(share, along, each) for each in (*spine.T, angles))
        x, y = x + across * np.sin(angle), y - across * np.cos(angle)
        return np.column_stack((root[0] + way * x, np.minimum(root[1] + y, -1)))

    shine = flowing("M10,5 Q30,11 56,7 Q32,6 10,5Z")
    pen.shape(flowing(_TAIL), HONEY, 3.5, highlights=[shine])
    for strand in ("M24,2 Q50,4 70,5", "M34,-4 Q60,-2 80,-4"):
        pen.brush(flowing(strand), 0.7, STRAND, ends=(0, 0.8))
    pen.shape(flowing("M0,5.5 L8,7.5 8,-7 0,-5.5Z"), RED, 1.2, 0.7)


HEROINE = replace(
    everyday.MALGOSIA,
    build=BUILD,
    legs=BareLeg(LEGGINGS, seat=7),
    shoe=DancingBoot(),
    head=_head,
    torso=_tunic,
    hair_behind=_back_of_head,
    behind_body=_loose_ends,
    leg_trim=_trim_leg,
)
