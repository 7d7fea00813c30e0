"""Grace with an enemy over her head: taking him, walking and jumping with him, and swinging him.

The game draws the enemy, between the marks that `bearing` gives.
"""

from tools.art.cast.grace.keys import (
    GUARD,
    arc,
    bearing,
    bent,
    fist,
    lead,
    rear,
    tremor,
)
from tools.art.cast.grace.keys import whirl as ring
from tools.art.cast.grace.moving import CROUCH, plodding
from tools.art.cast.scott.story.keys import ArmKey, between, key, leg, on, with_arms
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail

HOLD_TICKS, CARRY_STRIDE = 48, 132
_ABOVE_HER_PALMS = 26


def aloft(body: Pose, x: float = 0, y: float = 0, tip: float = 0) -> Pose:
    """With him lying on her raised hands, that far from their usual place."""
    x, y = body.hip[0] + x, body.hip[1] - 138 + y
    near = fist(x - 44, y + 4 - tip * 0.7, "open", elbow=1, wrist=-55, shoulder=(0, -5))
    far = fist(x + 50, y + tip * 0.7, "open", wrist=55, shoulder=(2, -5))
    return bearing(with_arms(body, near, far), x + 40, y - _ABOVE_HER_PALMS, 180 + tip)


def two_handed(x: float, y: float) -> tuple[ArmKey, ArmKey]:
    return fist(x - 12, y + 10, "grip", shoulder=(20, 0)), fist(x, y, "grip", size=1.1)


BRACED = GUARD.but(hip=(-4, -78), lean=-2, bend=-4, head_tilt=0, near_leg=rear(0))
HOLDING = aloft(BRACED)
HOISTING = bearing(
    key(
        (-6, -78),
        (-6, -4, -10),
        (fist(-10, -206, "grip", elbow=1), fist(46, -204, "grip")),
        (rear(), lead()),
        "grit",
        (-0.6, -0.4, 0),
    ),
    44,
    -214,
    240,
)
_HEAVING = bearing(
    key(
        (-8, -68),
        (2, 10, -4),
        two_handed(72, -146),
        (rear(), lead()),
        "grit",
        (-0.4, 0, -0.6),
        order=CHIN_OVER_ARM,
    ),
    84,
    -150,
    312,
)


def hold() -> list[Pose]:
    """She does a few presses with him."""
    return [
        aloft(
            BRACED.swayed(0, 2 * wave(phase)).but(trail=Trail(0, 0, 0.6 * wave(phase, 0.25))),
            y=5 * wave(phase, 0.1),
        )
        for phase in phases(6)
    ]


def carry() -> list[Pose]:
    cycle = plodding(BRACED.swayed(0, -3).but(lean=2), CARRY_STRIDE, 12)
    return [
        aloft(
            pose.but(trail=Trail(0.2, 0.3, -0.8 * wave(2 * phase, -0.08))),
            3 * wave(phase),
            3 * wave(2 * phase, -0.05),
        )
        for phase, pose in zip(phases(len(cycle)), cycle, strict=True)
    ]


LEAPING = BRACED.but(
    hip=(-4, -72), near_leg=leg(-28, -24, 46, 0.9), far_leg=leg(30, -32, 20, 0.9), expression="joy"
)


def carry_jump() -> list[Pose]:
    leaving = BRACED.but(hip=(-2, -96), near_leg=leg(-28, -25, 62), far_leg=leg(14, -27, 56))
    dropping = BRACED.but(hip=(-4, -86), near_leg=leg(-38, -18, 30), far_leg=leg(34, -22, 6))
    return [
        aloft(leaving.but(expression="grit", trail=Trail(0.2, 0, -1.3)), y=16),
        aloft(LEAPING),
        aloft(LEAPING.but(trail=Trail(0, 0.4, 1.2)), y=-4),
        aloft(dropping.but(trail=Trail(0, 0.6, 1.6)), y=-4),
    ]


def club() -> list[Pose]:
    """Over the top and down, like beating a carpet."""
    wound = BRACED.swayed(-10, 4).but(lean=-16, bend=-14, expression="grit", far_leg=lead(-18))
    contact = key(
        (8, -70),
        (20, 14, 4),
        two_handed(90, -112),
        (rear(44), lead()),
        "shout",
        (1.1, 1, 0.8),
        order=CHIN_OVER_ARM,
    )
    slammed = with_arms(
        contact.swayed(0, 10).but(lean=32, trail=Trail(-0.4, 0.4, -1)), *two_handed(90, -58)
    )
    return [
        aloft(between(BRACED, wound, 0.6), -16, 4, -12),
        aloft(wound, -34, 12, -24),
        aloft(wound.swayed(-2, 1), -36, 14, -24),
        HOISTING.but(behind=arc((10, -150), 170, (-170, -100), 50, 0.5)),
        bearing(contact, 100, -112, 0).but(
            strike=(180, -108), behind=arc((20, -104), 196, (-52, 6), 96)
        ),
        bearing(slammed, 100, -48, 0).but(
            strike=(180, -50), behind=(*arc((20, -90), 194, (-20, 22), 60, 0.5), tremor(150, 62))
        ),
        bearing(slammed.but(expression="grit"), 100, -40, 0),
        _HEAVING,
        HOISTING,
        HOLDING,
    ]


def whirl() -> list[Pose]:
    """A giant swing: she leans back against his weight, and he goes round twice."""
    out = key(
        (4, -72),
        (-20, 6, -6),
        two_handed(70, -116),
        (on(-30, 16), on(34, -16)),
        "joy",
        (-1.2, -1.2, 0.6),
        order=CHIN_OVER_ARM,
    )
    away = key(
        (0, -72),
        (0, 0, 0),
        (bent(60, 20, length=0.6), bent(120, 160, length=0.6)),
        (on(26), on(-26, facing=-0.7)),
        "joy",
        (0, 1, 0.8),
        "back",
    )

    def swung(pose: Pose, x: float, heading: float, wake: float) -> Pose:
        behind = ring((0, -108), 204, (wake + 170, wake), 0.8, 64)
        return bearing(pose, x, -116, heading).but(strike=(x + 60, -110), behind=behind)

    turn = [
        swung(out, 82, 0, 0),
        swung(away, 20, 324, 290),
        swung(out.but(mirrored=True), 82, 0, 180),
        swung(away.but(mirrored=True), 20, 324, 110),
    ]
    dropped = bearing(out.but(expression="grit"), 82, -112, 24)
    return [HOISTING, _HEAVING, dropped, *turn * 2, dropped, _HEAVING, HOISTING, HOLDING]


def pluck() -> list[Pose]:
    """She fields him as he comes down."""
    reaching = key(
        (4, -86),
        (4, -10, -24),
        (fist(34, -204, "open", size=1.2, shoulder=(16, -4)), fist(84, -186, "open", size=1.3)),
        (rear(40), lead()),
        "shout",
        (0.6, 0.4, -1),
        order=CHIN_OVER_ARM,
    )
    sagging = aloft(BRACED.swayed(0, 12).but(expression="grit", trail=Trail(0, 0, -1.2)), y=12)
    return [
        between(GUARD, reaching, 0.5),
        bearing(reaching, 84, -204, 156).but(
            strike="far_arm", behind=arc((10, -150), 92, (30, -40), 30, 0.6)
        ),
        sagging,
        HOLDING,
    ]


def scoop() -> list[Pose]:
    """Off the floor, with her knees bent and her back straight."""
    reaching = with_arms(
        CROUCH.swayed(12, -8).but(lean=56, expression="grit", order=CHIN_OVER_ARM),
        *two_handed(84, -26),
    )
    lifting = with_arms(between(reaching, _HEAVING, 0.5), *two_handed(80, -84))
    return [
        between(CROUCH, reaching, 0.5),
        bearing(reaching, 70, -24, 0).but(strike="far_arm"),
        bearing(lifting, 86, -84, 12),
        _HEAVING,
        HOISTING,
        HOLDING,
    ]
