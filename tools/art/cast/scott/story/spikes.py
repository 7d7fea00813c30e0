"""Blows that go straight down: on a body on the floor, and on one in the air."""

from tools.art.cast.scott.attacks import WAKE
from tools.art.cast.scott.stance import GUARD
from tools.art.cast.scott.story.keys import (
    bent,
    between,
    fist,
    key,
    leg,
    on,
    rear,
    settling,
    with_arms,
)
from tools.art.cast.scott.story.moving import DROPPING, TUCKED
from tools.art.cast.scott.story.wakes import arc
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail
from tools.art.rig.smears import speed_lines, streak


def stamp() -> list[Pose]:
    raised = key(
        (-22, -96),
        (-6, 22, 22),
        (bent(175, 120), bent(-8, -48)),
        (rear(14, 0.97), leg(34, -92, -14, size=1.15)),
        "grit",
        (-0.3, -0.3, -0.6),
        aim=-100,
    )
    poised = raised.swayed(3, -3).far_foot(44, -104, angle=-22, size=1.25)
    contact = key(
        (4, -70),
        (14, 24, 24),
        (bent(190, 105, size=1.1), bent(20, -55, size=1.1)),
        (rear(42, 0.9), on(54).but(at=(54, -15), size=1.4)),
        "shout",
        (0.4, 0.7, 1.2),
        aim=-80,
    )
    sunk = contact.swayed(1, 5).far_foot(54, -13, size=1.25).but(trail=Trail(0, 0.3, -0.8))
    splash = speed_lines(
        "M96,-8 L122,-26", "M98,-1 L132,-5", "M30,-10 L10,-30", "M26,-2 L-6,-7", width=4
    )
    return [
        between(GUARD, raised, 0.55),
        raised,
        poised.but(trail=Trail(0, 0, 0.3)),
        between(poised, contact, 0.5, behind=(streak((62, -140), (66, -50), 38, WAKE, 0.6),)),
        contact.but(strike="far_leg", behind=(streak((68, -130), (68, -2), 54, WAKE), splash)),
        sunk.but(strike="far_leg", behind=(streak((68, -76), (68, -2), 44, WAKE, 0.4),)),
        sunk.far_foot(54, -11, size=1.05).but(expression="grit", trail=Trail(-0.3, 0, -0.3)),
        *settling(sunk.far_foot(56, -11, size=1)),
    ]


def hammer() -> list[Pose]:
    raised = key(
        (2, -62),
        (-8, -22, -6),
        (fist(-34, -176, size=1.25, length=1.1), fist(-20, -180, size=1.25, length=1.1)),
        (leg(-44, -36, 100, 0.88), leg(-14, -26, 74, 0.88)),
        "grit",
        (-0.5, -0.4, -0.4),
        order=CHIN_OVER_ARM,
        aim=-160,
    )
    arched = with_arms(
        raised.but(lean=-14, bend=-28, trail=Trail(0.2, -0.2, 0.3)),
        fist(-60, -166, size=1.3, length=1.1),
        fist(-48, -174, size=1.3, length=1.1),
    )
    falling = key(
        (-8, -64),
        (16, 12, 6),
        (fist(66, -140, size=1.35), fist(74, -148, size=1.35)),
        (leg(-44, -28, 84, 0.88), leg(0, -26, 54, 0.88)),
        "shout",
        (0.9, 0.8, 0.5),
        order=CHIN_OVER_ARM,
        aim=-70,
    )
    contact = key(
        (-22, -72),
        (42, 30, 24),
        (fist(68, -42, size=1.55, shoulder=(8, 2)), fist(80, -52, size=1.55)),
        (leg(-52, -34, 80, 0.88), leg(-2, -26, 44, 0.88)),
        "shout",
        (0.9, 1, 1.2),
        "profile",
        head_view="quarter",
        order=CHIN_OVER_ARM,
        aim=20,
    )
    through = with_arms(
        contact.but(lean=50, head_tilt=30, trail=Trail(0.3, 0.9, 1)),
        fist(54, -22, size=1.4, shoulder=(8, 2)),
        fist(68, -28, size=1.4),
    ).but(aim=35)
    pivot = (4, -88)
    return [
        with_arms(between(TUCKED, raised, 0.5), fist(40, -146), fist(52, -152)).but(
            order=CHIN_OVER_ARM
        ),
        raised,
        arched,
        falling.but(behind=arc((0, -112), 98, (-150, -28), 30, 0.6)),
        contact.but(strike="near_arm", behind=arc(pivot, 100, (-110, 30), 50)),
        through.but(strike="near_arm", behind=arc(pivot, 100, (-40, 48), 34, 0.5)),
        through.but(expression="grit", trail=Trail(-0.4, 0.4, 0.6)),
        *(between(through, DROPPING, at) for at in (0.35, 0.75)),
    ]
