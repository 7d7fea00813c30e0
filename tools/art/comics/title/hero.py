"""Scott's flying kick. Only the wind moves, so that his foot stays on its mark in the poster."""

import math
from dataclasses import replace

from tools.art.cast.scott.figure import SCOTT
from tools.art.ink.color import WHITE
from tools.art.ink.pen import Pen
from tools.art.rig.actor import Actor
from tools.art.rig.pose import Arm, Leg, Pose, Trail

RIM = "#fff0b4"

FLYING_KICK = Pose(
    hip=(0, -130),
    lean=-38,
    bend=34,
    head_tilt=6,
    head_size=1.06,
    near_arm=Arm((-86, -143), wrist=14, size=1.1, length=0.92),
    far_arm=Arm((32, -172), wrist=-12, size=1.1, length=0.92),
    near_leg=Leg((-22, -102), angle=118, size=1.05),
    far_leg=Leg((100, -122), angle=-88, size=1.4),
    expression="shout",
)
HERO = Actor(SCOTT, FLYING_KICK, head=(742, 374), scale=2.25)

# Where each line of rushing air starts, and how far back it travels.
WIND = (((745, 535), 90), ((690, 600), 110), ((990, 578), 90), ((680, 340), 60))
WIND_SLOPE = 0.06


def draw_hero(pen: Pen, phase: float) -> None:
    """`phase` loops at 1."""
    for index, ((x, y), travel) in enumerate(WIND):
        age = (phase + index * 0.37) % 1
        length = travel * math.sin(age * math.pi)
        head, tail = (travel * 0.6 * age + side * length / 2 for side in (-1, 1))
        line = [(x - back, y - back * WIND_SLOPE) for back in (head, tail)]
        pen.brush(line, 5 * length / travel, WHITE, 0.85)
    turn = phase * math.tau
    gust = Trail(
        hair=0.7 + 0.45 * math.sin(turn),
        cloth=1,
        lift=0.25 * math.cos(turn) - 0.1,
        phase=phase,
    )
    replace(HERO, pose=FLYING_KICK.but(trail=gust)).draw(pen, RIM)
