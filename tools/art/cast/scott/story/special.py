"""The Stack Overflow: two turns of a hovering kick, inside a whirlwind of unclosed brackets."""

import math

from tools.art.cast.scott.story.keys import bent, between, key, lead, leg, rear, settling
from tools.art.cast.scott.story.kicks import LEG_OVER_BODY
from tools.art.cast.scott.story.moving import DROPPING, LANDED
from tools.art.cast.scott.story.wakes import LEVEL, whirl
from tools.art.ink.color import INK
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Drawing, Pose

RADIUS = 145
TURNS = 2
RISE_PER_DRAWING = 0.9
_KICK_HEIGHT = -98
# From the bottom of the stack to the top: a ring's height and radius.
_RINGS = ((-34, 56), (-62, 104), (-126, 128), (-154, 96))
_BRACKETS = (
    "M5,-11 Q-1,-11 -1,-5 Q-1,0 -6,0 Q-1,0 -1,5 Q-1,11 5,11",
    "M4,-10 L-3,-10 -3,10 4,10",
    "M3,-11 Q-8,0 3,11",
    "M5,-8 L-5,0 5,8",
)


def _turn() -> list[Pose]:
    """Eight views, an eighth of a turn apart, with the kicking leg forward in the first."""
    hanging = leg(-6, -52, 78, 0.88)
    wide = bent(185, 150), bent(-15, -70)
    across = bent(5, -45), bent(180, 225)
    trail = (1.1, 1, 0.2)
    out = leg(109, -102, -10, size=1.25)
    forward = key((14, -108), (-24, 18, 0), wide, (hanging, out), "shout", trail)
    return [
        forward,
        key(
            (10, -108),
            (-16, 12, 0),
            (bent(130, 40), bent(-10, -60)),
            (hanging, leg(88, -112, -16, 0.8)),
            "shout",
            trail,
            "profile",
        ),
        key(
            (2, -108),
            (-4, 0, 0),
            across,
            (hanging.but(facing=0.6), leg(38, -114, -30, 0.45, size=0.85)),
            "shout",
            trail,
            "back",
        ),
        key(
            (8, -108),
            (-14, 8, 0),
            across,
            (leg(84, -112, -16, 0.75), hanging),
            "shout",
            trail,
            "back",
            mirrored=True,
        ),
        key(
            (14, -108),
            (-24, 18, 0),
            (bent(170, 130), bent(-20, -75)),
            (out.but(length=1), hanging),
            "shout",
            trail,
            "profile",
            mirrored=True,
        ),
        key(
            (10, -108),
            (-16, 12, 0),
            wide,
            (hanging, leg(84, -90, -8, 0.8, size=1.45)),
            "shout",
            trail,
            mirrored=True,
        ),
        key(
            (0, -108),
            (-2, 0, 0),
            (bent(175, 230), bent(5, -50)),
            (leg(2, -84, -78, 0.3, size=1.5), hanging.but(at=(12, -52), facing=0.6)),
            "shout",
            trail,
            "front",
            order=LEG_OVER_BODY,
        ),
        key(
            (8, -108),
            (-14, 8, 0),
            wide,
            (hanging, leg(78, -88, -14, 0.75, size=1.5)),
            "shout",
            trail,
            "front",
            head_view="quarter",
        ),
    ]


def _brackets(turn: float, count: int, *, near: bool) -> Drawing:
    """Those of `count` orbiting brackets that are on the near side of him, or on the far."""

    def draw(pen: Pen) -> None:
        for index in range(count):
            angle = math.radians(turn * 0.5 + index * 137)
            height, radius = _RINGS[1 + index % 3]
            if (math.sin(angle) > 0) != near:
                continue
            place = radius * math.cos(angle), height + radius * LEVEL * math.sin(angle)
            # None may cover his face.
            if near and abs(place[0]) < 40 and height < _KICK_HEIGHT:
                continue
            with pen.at(place, -18 * math.cos(angle), 1 + 0.25 * math.sin(angle)):
                bracket = _BRACKETS[index % len(_BRACKETS)]
                pen.stroke(bracket, 6, INK, closed=False)
                pen.stroke(bracket, 3.2, GOLD.base, closed=False)

    return draw


def _in_whirlwind(pose: Pose, index: int) -> Pose:
    """The stack of rings and the crowd of brackets both grow as he turns."""
    foot = -45 * index
    behind = [*whirl((0, _KICK_HEIGHT), RADIUS, (foot + 250, foot), 0.85)]
    in_front: list[Drawing] = []
    for level, (height, radius) in enumerate(_RINGS[: 3 + index // 4]):
        head = foot + 150 + 110 * level
        behind += whirl((0, height), radius, (head + 220, head), 0.55, 13)
        if height > _KICK_HEIGHT:
            start = 175 - 20 * ((index + level) % 3)
            in_front += whirl((0, height), radius, (start, start - 125), 0.6, 9)
    count = 4 + index // 2
    return pose.shifted(0, 4 - RISE_PER_DRAWING * index).but(
        behind=(*behind, _brackets(foot, count, near=False)),
        in_front=(*in_front, _brackets(foot, count, near=True)),
        strike="far_leg" if pose.near_leg.at[1] > pose.far_leg.at[1] else "near_leg",
    )


def special() -> list[Pose]:
    coiled = key(
        (-6, -52),
        (28, 28, 4),
        (bent(20, -60, shoulder=(8, 0)), bent(170, 110)),
        (rear(38, 0.8), lead()),
        "grit",
        (-0.5, -0.4, 0.8),
        "profile",
        head_view="quarter",
    )
    springing = key(
        (4, -100),
        (-6, 4, -6),
        (bent(160, 120), bent(-20, -70)),
        (leg(-16, -28, 62), leg(36, -70, 24)),
        "shout",
        (0.6, 0.7, -1),
        "front",
    )
    views = _turn()
    spinning = [_in_whirlwind(pose, index) for index, pose in enumerate(views * TURNS)]
    unwinding = between(views[0].shifted(0, -8), DROPPING, 0.4)
    return [
        between(LANDED, coiled, 0.3),
        coiled.but(behind=whirl((0, -26), 76, (300, 60), 0.5, 12)),
        springing.but(behind=whirl((0, -40), 96, (260, 20), 0.7, 18)),
        *spinning,
        unwinding.but(behind=whirl((0, _KICK_HEIGHT), RADIUS, (120, -20), 0.35)),
        DROPPING.shifted(0, -6),
        LANDED.but(cue="land"),
        LANDED.swayed(0, 2).but(expression="set"),
        *settling(LANDED),
    ]
