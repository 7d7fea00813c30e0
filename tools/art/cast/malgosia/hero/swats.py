"""Blows with the pan."""

from tools.art.cast.malgosia.hero.keys import (
    LEAD,
    REAR,
    STANCE,
    hand,
    key,
    pan,
    reaching,
    recovering,
    ring,
    rush,
    swung,
)
from tools.art.cast.malgosia.hero.moving import CROUCH, DROPPING, FLOATING, LOW_HEAD, PLIE
from tools.art.cast.scott.story.keys import between, on
from tools.art.rig.pose import Pose, Trail
from tools.art.rig.smears import speed_lines

LUNGING = (on(-46, 44, length=0.9), LEAD)
_CARRIED = key(
    (2, -85),
    (5, -10, 3),
    (pan(2, -100, -28, 0.6), hand(44, -128)),
    (REAR, LEAD),
    "set",
    (-0.3, 0.2, 0.2),
)


def shouldering() -> list[Pose]:
    """From a finished blow, the pan twirls under her arm and back up."""
    twirling = reaching(between(_CARRIED, STANCE, 0.6), pan(-30, -96, 140, 0.66))
    return [_CARRIED, swung(twirling, 50), recovering(_CARRIED)[-1]]


def jab() -> list[Pose]:
    """A flat slap."""
    contact = key(
        (8, -84),
        (10, -8, 2),
        (pan(48, -124, -3, 0.8, 1.08), hand(-38, -112)),
        (on(-46, 32, length=0.9), LEAD),
        "grit",
        (0.8, 0.7, 0),
    )
    held = reaching(contact, pan(48, -125, -7, 0.66)).but(trail=Trail(0.5, 0.8, 0.2, 0.3))
    return [
        _CARRIED.but(behind=ring((0, -122), 90, (220, 70))),
        contact.but(strike="near_arm", behind=rush((-10, -122), (116, -127), 58)),
        held.but(strike="near_arm"),
        held,
        *shouldering(),
    ]


def cross() -> list[Pose]:
    """A bonk on the crown, from as far off as she can reach."""
    raised = key(
        (-8, -92),
        (-12, -22, -6),
        (pan(-40, -172, -165, 0.5), hand(44, -146, "point")),
        (on(-30, 10), (20, -46)),
        "grit",
        (-0.2, -0.3, 0.3),
    )
    over = key(
        (4, -90),
        (6, -14, 0),
        (pan(22, -186, -78, 0.4), hand(36, -108)),
        (on(-46, 30, length=0.9), on(30, -14)),
        "shout",
        (0.6, 0.5, 0.3),
    )
    contact = key(
        (16, -80),
        (20, -6, 4),
        (pan(76, -142, -6, 0.45, 1.2), hand(-30, -112, "open")),
        LUNGING,
        "shout",
        (1, 1, 0.6),
    )
    through = reaching(contact.swayed(0, 4), pan(78, -116, 10, 0.5, 1.1)).but(
        lean=25, trail=Trail(0.5, 0.8, 0.8, 0.4)
    )
    return [
        raised,
        raised,
        swung(over, 70),
        swung(contact, 85, strike="near_arm"),
        swung(through, 36, strike="near_arm"),
        between(through, _CARRIED, 0.2, expression="wink"),
        *shouldering(),
    ]


def uppercut() -> list[Pose]:
    """She gets the pan under him and tosses him like a pancake."""
    dipping = key(
        (-8, -60),
        (32, 4, 0),
        (pan(-36, -72, 172, -0.5), hand(58, -92)),
        (on(-46, 30, length=0.85), LEAD),
        "grit",
        (0.2, 0, 0.7),
    )
    scooping = reaching(dipping.swayed(14, -4), pan(36, -58, 28, 0.4), hand(-16, -96))
    contact = key(
        (16, -90),
        (4, -20, -10),
        (pan(68, -128, -22, 0.4, 1.2), hand(-38, -108, "open")),
        LUNGING,
        "shout",
        (0.6, 0.8, -0.5),
    )
    tossed = key(
        (18, -103),
        (-4, -26, -20),
        (pan(48, -180, -62, 0.5, 1.1), hand(-38, -124, "open")),
        ((-42, -62), on(22, 44)),
        "joy",
        (0.2, 0.6, -0.4),
    )
    admiring = reaching(tossed, pan(36, -186, -84, 0.66)).but(trail=Trail(0, 0.2, 0.6, 0.5))
    return [
        dipping,
        dipping,
        swung(scooping, -45),
        swung(contact, -85, strike="near_arm"),
        swung(tossed, -60, strike="near_arm"),
        admiring,
        admiring,
        *recovering(admiring),
    ]


def low_punch() -> list[Pose]:
    """A forehand to the kneecap."""
    loaded = reaching(CROUCH.swayed(-5, 0), pan(-44, -56, -176, 0.66), hand(48, -60, "point"))
    passing = reaching(CROUCH.swayed(4, 0), pan(22, -42, -14, 0.5), hand(10, -56))
    contact = key(
        (-6, -28),
        (46, 2, 0),
        (pan(72, -56, -4, 0.8, 1.12), hand(-22, -66, "open")),
        (on(-40, 62, 0.9, 0.7), on(26, length=0.8)),
        "shout",
        (1, 1, -0.3),
        head_shift=LOW_HEAD,
        aim=-160,
    )
    held = reaching(contact, pan(72, -58, -8, 0.75)).but(trail=Trail(0.6, 0.8, -0.3, 0.4))
    return [
        loaded.but(expression="grit"),
        loaded.but(expression="grit"),
        passing,
        contact.but(strike="near_arm", behind=rush((4, -52), (140, -60), 60)),
        held.but(strike="near_arm"),
        held,
        passing,
        crouched(),
    ]


def crouched() -> Pose:
    return CROUCH.swayed(-1, 2).but(trail=Trail(-0.2, -0.1, -0.4))


def jump_punch() -> list[Pose]:
    """A tennis smash."""
    cocked = key(
        (-8, -70),
        (-8, -30, 6),
        (pan(-40, -150, -170, 0.5), hand(46, -132, "point")),
        ((-60, -56), (-34, -30)),
        "grit",
        (0, 0.3, 0.5),
    )
    contact = key(
        (-14, -66),
        (38, 14, 20),
        (pan(52, -70, 24, 0.5, 1.2), hand(-28, -118, "open")),
        ((-78, -58), (-14, -24)),
        "shout",
        (1, 1, 0.9),
        aim=-150,
    )
    held = reaching(contact, pan(50, -64, 30, 0.5, 1.1)).but(trail=Trail(0.7, 1, 1.2, 0.4))
    return [
        cocked,
        swung(reaching(between(cocked, contact, 0.4), pan(30, -156, -66, 0.4)), 70),
        swung(contact, 90, strike="near_arm"),
        swung(held, 40, strike="near_arm"),
        FLOATING,
        DROPPING,
    ]


def shoulder() -> list[Pose]:
    """A fencer's running lunge."""
    contact = key(
        (-4, -76),
        (34, -16, 0),
        (pan(58, -106, -2, 0.8, 1.2), hand(-40, -136)),
        ((-84, -52), on(26, 8)),
        "shout",
        (1.1, 1, 0.2),
        aim=-150,
    )
    driving = [
        contact.swayed(0, -2 * step).but(
            strike="near_arm",
            trail=Trail(1.1, 1, 0.2, step / 2),
            behind=rush((-90 + 40 * step, -100), (124, -108), 76 - 14 * step),
        )
        for step in range(2)
    ]
    braking = reaching(PLIE.swayed(8, -6), pan(34, -96, -14, 0.7), hand(-30, -112))
    braking = braking.but(expression="grit", trail=Trail(-0.6, -0.6, 0.6), cue="step")
    return [between(_CARRIED, contact, 0.4), *driving, *driving, braking, *shouldering()]


def slide() -> list[Pose]:
    """On her front like a penguin, with the pan for a snowplough."""
    contact = key(
        (-44, -19),
        (76, -30, -6),
        (pan(44, -20, 0, 0.55, 1.1), hand(36, -40, "fist")),
        ((-126, -24), (-104, -56)),
        "grit",
        (1.2, 0.6, 0),
        aim=-12,
    )
    sliding = [
        contact.swayed(0, -step).but(
            strike="near_arm",
            trail=Trail(1.2, 0.6, 0, step / 2),
            behind=(
                *rush((-20 + 20 * step, -20), (112, -20), 36),
                speed_lines(f"M{-160 + 14 * step},-2 L-30,-1", f"M40,-2 L{78 + 8 * step},-1"),
            ),
        )
        for step in range(2)
    ]
    diving = key(
        (-22, -54),
        (58, -20, -2),
        (pan(44, -62, 6, 0.6), hand(52, -84)),
        ((-94, -42), on(-34, 50)),
        "grit",
        (1, 0.8, 0.8),
    )
    kneeling = reaching(CROUCH, pan(30, -30, -10, 0.6), hand(40, -18, "open"))
    return [diving, *sliding, *sliding, kneeling, *shouldering()]
