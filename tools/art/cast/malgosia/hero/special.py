"""The Pan-ic Attack: she rings the ground like a gong, and a wave runs off either way."""

import numpy as np

from tools.art.cast.malgosia.hero.keys import LEAD, WAKE, hand, key, pan, reaching, swung
from tools.art.cast.malgosia.hero.moving import PLIE
from tools.art.cast.malgosia.hero.swats import shouldering
from tools.art.cast.scott.story.keys import between, on
from tools.art.ink.color import WHITE
from tools.art.ink.geometry import star
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Drawing, Pose, Trail
from tools.art.rig.smears import speed_lines


def special() -> list[Pose]:
    aloft = key(
        (-4, -122),
        (-10, -34, -10),
        (pan(-34, -208, -160, 0.6, 1.3), hand(46, -190, "open")),
        ((-56, -92), (-26, -62)),
        "grit",
        (0, 0.2, -0.4),
    )
    falling = key(
        (-8, -92),
        (20, 6, 10),
        (pan(42, -166, -50, 0.5, 1.45), hand(-26, -140, "open")),
        ((-52, -50), (14, -36)),
        "shout",
        (0.6, 0.6, 1.5),
    )
    slam = key(
        (-26, -42),
        (48, 12, 14),
        (pan(28, -32, 12, 0.4, 1.55), hand(-34, -106, "open")),
        (on(-76, 58, 0.9, 0.85), LEAD.but(length=0.8, at=(10, LEAD.at[1]))),
        "shout",
        (0.8, 1, 1.6),
        aim=-140,
    )
    # The ringing runs up her arm and rattles her too.
    ringing = [
        slam.swayed(shake, 0).but(
            strike="near_arm",
            expression="wince" if step else "shout",
            head_tilt=14 + 2 * shake,
            trail=Trail(0.8, 1, 1.6 - 0.5 * step, step / 3),
            behind=(_peal(step / 3),),
        )
        for step, shake in enumerate((0, -2, 2))
    ]
    buzz = speed_lines("M62,-142 Q56,-122 64,-102", "M128,-150 Q136,-130 130,-110")
    rattled = reaching(PLIE.swayed(0, -10), pan(38, -106, -18, 0.66), hand(-34, -116, "open"))
    rattled = rattled.but(expression="eye_roll", in_front=(buzz,))
    return [
        PLIE,
        between(PLIE, aloft, 0.65),
        aloft,
        aloft,
        swung(falling, 90),
        *ringing,
        ringing[2].but(strike=None),
        ringing[2].but(strike=None, behind=()),
        rattled,
        rattled,
        *shouldering(),
    ]


def _peal(spread: float) -> Drawing:
    """A flash under the pan, and rings of sound over her."""

    def draw(pen: Pen) -> None:
        with pen.at((96, -14), stretch=(1, 0.55)):
            pen.fill(star(0, 0, 66 - 30 * spread, 32, 11, 40 * spread), WAKE)
            pen.fill(star(0, 0, 50 - 30 * spread, 24, 11, 40 * spread), WHITE)
        angles = np.linspace(np.pi, 2 * np.pi, 40)
        for radius, width in ((132, 7), (108, 4)):
            dome = np.column_stack((np.cos(angles), np.sin(angles))) * (radius + 24 * spread)
            pen.brush(dome, width * (1 - spread / 2), WAKE)
            pen.brush(dome, width * 0.4 * (1 - spread), WHITE)

    return draw
