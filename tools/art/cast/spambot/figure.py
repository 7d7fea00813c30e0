"""The Spambot's tin, key, pincers and feet. `Trail.phase` turns the key."""

import math

import numpy as np

from tools.art.cast.spambot.monitor import TIN, draw_monitor
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, heading, rounded, union
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.hose import Hose
from tools.art.rig.skeleton import Build, Figure, Limb

BUILD = Build(
    torso=38,
    shoulders=((-16, -28), (18, -28)),
    hip_spread=9,
    arm=(17, 17),
    leg=(18, 18),
    neck=(0, -38),
    neck_radius=4,
    head_offset=(2, -27),
    head_scale=0.58,
    chest_radius=21,
    leg_girth=0.4,
    hand_size=0.2,
)


class TinFoot:
    """A pressed-tin dome on a rubber sole."""

    def draw(self, pen: Pen, shin: float) -> None:
        dome = "M-10,7 L-10,-1 Q-10,-5 -5,-5 L6,-5 Q22,-4 23,7Z"
        pen.shape(dome, TIN, 3, highlights=["M6,-3 Q16,-2 19,3 Q13,0 6,-1Z"])
        pen.shape(rounded(-11, 5.5, 35, 4.5, 2), RED, 1.2, 0.8)


def _pincer(pen: Pen, limb: Limb) -> None:
    with pen.at(limb.end, limb.lower.heading):
        jaws = "M14,-8 C2,-15 -5,-4 -2,0 C-5,4 2,15 14,8 L12,3 C3,7 3,-7 12,-3Z"
        pen.shape(jaws, RED, 2, 0.9)


def _key(pen: Pen, figure: Figure) -> None:
    turn = math.cos(math.pi * figure.pose.trail.phase)
    x, y = figure.on_torso(-20, -20)
    # It folds flat under him when he lies on his back.
    with pen.at((x, y), figure.pose.lean, stretch=(min(1, max(0.2, -y / 34)), 1)):
        pen.shape(rounded(-16, -3, 20, 6, 1), GOLD, 2, 0.8)
        with pen.at((-23, 0), stretch=(1, 0.25 + 0.75 * abs(turn))):
            wings = union(ellipse(0, -10, 10, 11), ellipse(0, 10, 10, 11), ellipse(5, 0, 6))
            pen.shape(wings, GOLD, 3)
            for hole in (-11, 11):
                pen.fill(ellipse(-1, hole, 4), INK)


def _spring(pen: Pen, figure: Figure) -> None:
    neck = figure.on_torso(*BUILD.neck)
    length = math.dist(neck, figure.head)
    turns = np.linspace(0, 7 * math.tau, 90)
    coil = np.column_stack((turns / turns[-1] * length + 2.5 * np.cos(turns), 7 * np.sin(turns)))
    with pen.at(neck, heading(figure.head - neck)):
        pen.stroke(coil, 4.4, closed=False)
        pen.stroke(coil, 2, STEEL.base, closed=False)


def _tin(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    _spring(pen, figure)
    can = "M-22,-36 Q0,-41 23,-36 L23,4 Q0,10 -22,4Z"
    pen.shape(torso(can), TIN, 8, highlights=[torso("M17,-34 L20,-34 20,2 17,2Z")])
    for y in (-39, 1):
        rim = f"M-24,{y} Q0,{y + 4} 25,{y} L25,{y + 5} Q0,{y + 10} -24,{y + 5}Z"
        pen.shape(torso(rim), STEEL, 2, 0.7)
    pen.shape(torso("M-7,-24 L17,-25 17,-7 -7,-6Z"), IVORY, 1.5, 0.7)
    pen.brush(torso("M-7,-24 L5,-14 17,-25"), 1.1, ends=(1, 1))
    pen.shape(torso(ellipse(5, -14, 3)), RED, 0, 0.4)
    for y in (-17, -10, -3):
        pen.shape(torso(ellipse(-16, y, 1.4)), Tone.flat(TIN.light), 0, 0.35)


SPAMBOT = Character(
    BUILD,
    STEEL,
    arms=Hose(STEEL, 4, ribs=5),
    legs=Hose(STEEL, 5, ribs=6),
    shoe=TinFoot(),
    head=draw_monitor,
    torso=_tin,
    gloves=RED,
    behind_body=_key,
    arm_trim=_pincer,
)
