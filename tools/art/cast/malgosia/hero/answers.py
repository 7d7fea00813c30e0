"""Her answers to a blow: the pan as a shield, the return stroke, and a cartwheel."""

from tools.art.cast.malgosia.hero.keys import (
    LEAD,
    WAKE,
    arc,
    flash,
    hand,
    key,
    pan,
    reaching,
    recovering,
    ring,
    rush,
    swung,
)
from tools.art.cast.malgosia.hero.moving import PLIE
from tools.art.cast.malgosia.hero.pan import pan_of
from tools.art.cast.malgosia.hero.swats import LUNGING, shouldering
from tools.art.cast.scott.story.keys import between, on, turned
from tools.art.ink.color import WHITE
from tools.art.ink.geometry import rotated
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Drawing, Pose, Trail

_WHEEL = (
    (88, -100, 1.8), (128, -108, -2.4), (168, -116, -1.9),
    (208, -120, -1.6), (248, -112, -0.6), (288, -104, 0.4),
)  # fmt: skip
"""How far round she is in each airborne drawing, the height of her hip, and her hair's trail."""


def catch() -> list[Pose]:
    """She braces behind the pan, and its ring covers her from head to toe."""
    braced = key(
        (-8, -68),
        (14, 4, 4),
        (pan(44, -62, -86, 0.5, 1.9), hand(48, -134, "open")),
        (on(-58, 40, length=0.95), LEAD),
        "grit",
        (1.2, 1, 0.7),
        aim=-130,
    )
    jarred = reaching(braced.swayed(-5, 2), pan(38, -64, -92, 0.5, 1.7), hand(40, -132, "open"))
    jarred = jarred.but(lean=8, trail=Trail(0.7, 0.8, 1, 0.3))
    peeking = reaching(braced.swayed(0, -8), pan(34, -80, -66, 0.6, 1.3), hand(46, -116, "open"))
    peeking = peeking.but(lean=6, bend=-8, expression="wink", trail=Trail(-0.3, 0, 0.3, 0.6))
    return [
        braced.but(behind=(_shield(0),)),
        jarred.but(behind=(_shield(0.5),)),
        peeking,
        *shouldering(),
    ]


def _shield(spread: float) -> Drawing:
    def draw(pen: Pen) -> None:
        flash((70, -130), 66 - 20 * spread, 20 * spread)(pen)
        with pen.at((22 * spread, 0)):
            for line, width in (("M36,-214 Q150,-120 62,-2", 15), ("M84,-186 Q140,-112 98,-28", 5)):
                pen.brush(line, width * (1 - spread), WAKE)
                pen.brush(line, width * 0.4 * (1 - spread), WHITE)

    return draw


def riposte() -> list[Pose]:
    """A forehand return, with her whole weight through it."""
    loaded = key(
        (-14, -70),
        (-8, -14, 4),
        (pan(-70, -110, -166, 0.85, 1.4), hand(46, -120, "point")),
        (on(-54, 20, length=0.9), LEAD),
        "grit",
        (-0.5, -0.4, 0.2),
    )
    whipping = key(
        (4, -70),
        (16, -10, 2),
        (pan(-8, -74, 158, 0.8, 1.5), hand(66, -112, "open")),
        LUNGING,
        "shout",
        (0.6, 0.6, 0.2),
    )
    contact = key(
        (16, -70),
        (26, -14, 0),
        (pan(72, -104, -8, 0.92, 1.75), hand(-38, -128, "open")),
        ((-72, -40), LEAD),
        "shout",
        (1.3, 1.2, 0.4),
        aim=-150,
    )
    through = reaching(contact.swayed(2, -8), pan(74, -138, -34, 0.8, 1.55))
    through = through.near_foot(-70, -56).but(lean=18, trail=Trail(0.9, 1, 0.6, 0.4))
    finished = key(
        (18, -100),
        (2, -28, -8),
        (pan(70, -160, -66, 0.66, 1.3), hand(-34, -146, "open")),
        ((-48, -78), on(24, 40)),
        "wink",
        (-0.4, 0.3, 0.7),
    )
    return [
        loaded,
        whipping.but(behind=ring((0, -84), 132, (215, 110))),
        contact.but(
            strike="near_arm",
            behind=(
                *ring((6, -108), 168, (200, 0)),
                *rush((-30, -108), (170, -116), 108),
                flash((134, -114), 63, 9),
            ),
        ),
        swung(through, -62, strike="near_arm"),
        swung(finished, -60),
        finished.but(trail=Trail(-0.2, 0, 0.2, 0.5)),
        finished.but(trail=Trail(-0.2, 0, 0.2, 0.5)),
        between(finished, shouldering()[0], 0.6),
        *shouldering()[1:],
    ]


def dodge() -> list[Pose]:
    """A cartwheel with no hands, for the first two thirds, and a curtsy that leaves her open."""
    diving = key(
        (-10, -66),
        (52, 0, 24),
        (pan(-30, -104, -168, 0.6), hand(74, -56, "open")),
        ((-84, -62), on(14, 14)),
        "grit",
        (1, 1, 0.2),
    )
    spread = key(
        (0, -100),
        (0, -18, -8),
        (pan(-54, -142, 170, 0.7), hand(56, -150, "open")),
        ((-74, -52), (76, -56)),
        "poised",
        (1, 0, 1),
    )
    wheeling = [_wheeled(spread, *each) for each in _WHEEL]
    arriving = key(
        (4, -84),
        (-34, -16, -24),
        (pan(-76, -126, -168, 0.7), hand(14, -176, "open")),
        (on(-6, 30), (80, -62)),
        "poised",
        (1, 0.8, 0.8),
        behind=arc((0, -96), (98, -62), 110, 26),
    )
    landed = PLIE.swayed(4, 10).but(lean=26, trail=Trail(-0.8, -0.6, 0.8), cue="step")
    curtsy = reaching(PLIE.swayed(0, 6), pan(-54, -84, -172), hand(62, -80, "open"))
    return [
        diving.but(behind=rush((-120, -70), (10, -74), 56)),
        *wheeling,
        arriving,
        between(arriving, landed, 0.6),
        landed,
        curtsy.but(expression="wink", trail=Trail(-0.3, -0.2, -0.4, 0.4)),
        *recovering(curtsy),
    ]


def _wheeled(pose: Pose, degrees: float, height: float, hair: float) -> Pose:
    held = pan_of(pose)
    pose = turned(pose, degrees, pose.hip).shifted(0, height - pose.hip[1])
    boot = rotated((-88, 48), degrees) + pose.hip
    return pose.but(
        near_arm=pose.near_arm.but(prop=held.but(heading=held.heading + degrees)),
        trail=Trail(hair, phase=degrees / 180),
        behind=arc(pose.hip, boot, 110, 30),
    )
