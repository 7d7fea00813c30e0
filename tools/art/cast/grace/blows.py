"""What Grace does to those whom she has not picked up."""

from tools.art.cast.grace.keys import (
    GUARD,
    SETTLED,
    arc,
    bent,
    dart,
    fist,
    lead,
    rear,
    recovering,
    tremor,
    whirl,
)
from tools.art.cast.grace.moving import CROUCH, LANDED, TUCKED
from tools.art.cast.scott.story.keys import between, key, leg, on, with_arms
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail
from tools.art.rig.smears import speed_lines

_RUSH = speed_lines("M-170,-140 L-70,-138", "M-190,-96 L-80,-96", "M-160,-50 L-76,-52", width=2.6)


def jab() -> list[Pose]:
    """A backhanded chop."""
    coiled = with_arms(GUARD.swayed(-4, 2).but(lean=0), bent(130, 30), bent(20, -120, "open"))
    contact = key(
        (4, -72),
        (15, 4, 4),
        (bent(170, 90), fist(110, -120, "relaxed", size=1.45, length=0.85)),
        (rear(34), lead()),
        "grit",
        (0.8, 0.6, 0),
    )
    wake = arc((34, -122), 94, (-84, -2), 44)
    return [coiled, contact.but(strike="far_arm", behind=wake), contact, *recovering(contact)]


def cross() -> list[Pose]:
    """A haymaker, with all her weight behind it."""
    wound = key(
        (-14, -74),
        (-8, 6, 4),
        (bent(200, 285, size=1.15, shoulder=(-4, -2)), bent(30, -5, "open")),
        (rear(0), lead(-14)),
        "grit",
        (-0.6, -0.5, 0.2),
    )
    contact = key(
        (10, -72),
        (20, 8, 4),
        (fist(112, -120, "back", size=1.45, shoulder=(34, 4)), bent(130, 50, shoulder=(-22, 0))),
        (rear(48), lead()),
        "shout",
        (1.1, 1, 0),
        order=CHIN_OVER_ARM,
    )
    spent = contact.swayed(1, 3).near_hand(88, -98, size=1.2).but(trail=Trail(-0.4, 0.5, 0.4))
    return [
        between(GUARD, wound, 0.6),
        wound,
        contact.but(strike="near_arm", behind=dart((0, -124), (122, -120), 56)),
        spent,
        *recovering(spent),
    ]


def uppercut() -> list[Pose]:
    dipped = key(
        (-6, -56),
        (26, 20, 0),
        (bent(150, 60), bent(100, 30, size=1.15)),
        (rear(24, 0.88), lead(0, 0.92)),
        "grit",
        (0, -0.2, 1),
    )
    contact = key(
        (12, -80),
        (6, -6, -12),
        (bent(150, 80), fist(100, -150, size=1.55)),
        (rear(46), lead()),
        "shout",
        (0.8, 0.6, -1),
    )
    high = key(
        (14, -90),
        (-6, -14, -22),
        (bent(140, 90), fist(72, -222, size=1.4)),
        (on(-44, 56, 0.9, 1), lead(18)),
        "shout",
        (0.5, 0.5, -1.2),
    )
    return [
        between(GUARD, dipped, 0.6),
        dipped,
        contact.but(strike="far_arm", behind=arc((26, -128), 94, (80, -16), 44)),
        high.but(strike="far_arm", behind=arc((14, -146), 104, (40, -52), 34, 0.6)),
        high.but(trail=Trail(0, 0.2, 1)),
        high.swayed(-2, 5).but(expression="set"),
        *recovering(high),
    ]


def roundhouse() -> list[Pose]:
    """The Rollback: she turns round, and lets them have her hip."""
    turning = key(
        (0, -70),
        (-4, 10, 0),
        (bent(150, 100), bent(40, 80)),
        (on(34, 20), on(-30, facing=-0.8)),
        "set",
        (-0.8, -0.6, 0),
        "back",
    )
    bump = key(
        (-76, -86),
        (50, -22, -6),
        (bent(70, -20, shoulder=(10, 0)), bent(10, -40)),
        (leg(-46, -22, 40, 1), leg(4, -40, 10)),
        "wink",
        (-1.2, 0.8, 0.8),
        looks_back=True,
        mirrored=True,
    )
    landed = bump.swayed(26, 16).but(near_leg=on(-46), far_leg=on(16), trail=Trail(0.6, -0.4, -1))
    burst = speed_lines("M112,-134 L128,-156", "M112,-46 L128,-28", width=3.4)
    return [
        between(GUARD, LANDED, 0.5),
        turning,
        landed.swayed(30, 2).but(lean=30, looks_back=False, expression="grit"),
        bump.but(strike=(-104, -88), behind=(*dart((-40, -92), (116, -90), 84), burst)),
        bump.swayed(3, 3).but(strike=(-100, -86)),
        landed,
        landed.swayed(10, 2),
        turning,
        between(LANDED, GUARD, 0.5),
        SETTLED,
    ]


def side_kick() -> list[Pose]:
    """The Cold Boot."""
    chambered = key(
        (-16, -84),
        (-10, 18, 4),
        (bent(150, 70), bent(20, -40)),
        (on(-34), leg(34, -58, -10)),
        "grit",
        (-0.4, -0.3, 0.3),
    )
    contact = key(
        (14, -86),
        (-30, 8, -6),
        (bent(170, 130, "open"), bent(-30, -80)),
        (on(-34, 22, length=1), leg(120, -98, -78, 1, size=1.6)),
        "shout",
        (-1, -0.8, 0.3),
    )
    return [
        between(GUARD, chambered, 0.55),
        chambered,
        chambered.swayed(-2, -1).far_foot(30, -68, angle=-30),
        contact.but(strike="far_leg", behind=dart((20, -102), (130, -106), 62)),
        contact.far_foot(118, -96, size=1.35).but(strike="far_leg"),
        between(contact, chambered, 0.5),
        between(chambered, GUARD, 0.6),
        SETTLED.but(cue="step"),
    ]


def low_punch() -> list[Pose]:
    drawn = with_arms(CROUCH.swayed(-4, 0), fist(6, -16, length=0.8), fist(50, -54, length=0.7))
    contact = with_arms(
        CROUCH.swayed(4, 0).but(expression="shout", trail=Trail(1, 0.8, -0.8)),
        fist(6, -16, length=0.8),
        fist(100, -62, size=1.35, length=0.8),
    )
    wake = dart((30, -62), (110, -62), 44)
    half = between(contact, CROUCH, 0.5)
    return [drawn, contact.but(strike="far_arm", behind=wake), contact, half, CROUCH]


def sweep() -> list[Pose]:
    """She drops onto one hand, and mows with a boot."""
    contact = key(
        (16, -38),
        (-56, 26, -8),
        (fist(-84, -14, "relaxed", elbow=1), bent(10, -10, length=0.85)),
        (on(30, length=0.7), leg(116, -17, -52, 1, size=1.4)),
        "shout",
        (-0.6, -0.8, -1),
        head_shift=(0, 8),
    )
    sinking = key(
        (-8, -34),
        (10, 44, 10),
        (fist(-34, -14, "relaxed"), bent(50, -10, length=0.85)),
        (on(-30, 30, length=0.75), leg(40, -16, -10, 0.8)),
        "grit",
        (0, 0, -1),
        head_shift=(4, 12),
    )
    return [
        between(CROUCH, sinking, 0.5),
        sinking,
        contact.but(strike="far_leg", behind=whirl((10, -22), 128, (170, 4))),
        contact.but(strike="far_leg", behind=whirl((10, -22), 128, (70, 0), 0.45)),
        contact.but(expression="grit"),
        sinking,
        between(sinking, CROUCH, 0.5),
        CROUCH,
    ]


def stamp() -> list[Pose]:
    raised = key(
        (-14, -86),
        (-8, 14, 22),
        (bent(175, 240), bent(-10, -70)),
        (on(-32), leg(48, -80, -20, size=1.2)),
        "grit",
        (-0.3, -0.3, -0.6),
    )
    contact = key(
        (6, -64),
        (16, 16, 24),
        (bent(150, 80), bent(50, 70)),
        (on(-32, 24), on(58).but(size=1.3, at=(58, -15))),
        "shout",
        (0.4, 0.6, 1.5),
    )
    wake = (*dart((60, -120), (64, -14), 52), tremor(60, 56))
    return [
        between(GUARD, raised, 0.6),
        raised,
        contact.but(strike="far_leg", behind=wake),
        contact.swayed(0, 3).but(trail=Trail(0, 0, -1)),
        *recovering(contact),
    ]


def jump_punch() -> list[Pose]:
    """Both fists, from over her head."""
    raised = with_arms(
        TUCKED.but(lean=-10, bend=-10, expression="grit", order=CHIN_OVER_ARM),
        fist(-26, -196, elbow=1),
        fist(-4, -200),
    )
    contact = key(
        (-18, -62),
        (30, 26, 20),
        (fist(62, -52, size=1.35, shoulder=(22, 0)), fist(76, -60, size=1.35)),
        (leg(-58, -24, 70, 0.9), leg(-10, -18, 50, 0.9)),
        "shout",
        (0.8, 1, 1.2),
        order=CHIN_OVER_ARM,
    )
    wake = arc((0, -96), 100, (-70, 26), 40)
    struck = contact.but(strike="far_arm")
    return [raised, struck.but(behind=wake), struck, between(contact, TUCKED, 0.5), TUCKED]


def flying_kick() -> list[Pose]:
    """A dropkick."""
    flat = key(
        (12, -50),
        (-62, 20, -20),
        (bent(130, 170, "open"), bent(-60, -110)),
        (leg(98, -36, -70, 1, size=1.35), leg(100, -64, -80, 1, size=1.35)),
        "shout",
        (-1.2, -1, 0.6),
    )
    flying = [
        flat.but(strike="far_leg", behind=dart((-30, -52), (110, -54), width), trail=trail)
        for width, trail in ((78, flat.trail), (68, Trail(-0.8, -0.6, 1.2)))
    ]
    return [between(TUCKED, flat, 0.3, expression="grit"), *flying]


def shoulder() -> list[Pose]:
    """A running lariat."""
    charging = key(
        (-2, -74),
        (18, 4, 2),
        (bent(165, 100), fist(92, -132, size=1.45, length=0.9)),
        (leg(-70, -30, 80, 1), on(34, -10)),
        "shout",
        (1.3, 1.3, 0.4),
    )
    striding = charging.swayed(0, -4).but(near_leg=leg(28, -26, 10), far_leg=on(-44, 44))
    braking = charging.swayed(-6, 10).but(lean=-4, near_leg=rear(20), far_leg=on(54, -24))
    wake = (_RUSH, *dart((-40, -130), (100, -132), 56))
    strides = [pose.but(strike="far_arm", behind=wake) for pose in (charging, striding)]
    braking = braking.but(expression="grit", trail=Trail(-1, -1, 0), cue="step")
    winding = with_arms(charging.but(expression="grit"), bent(120, 30), bent(150, 200))
    return [winding, *strides * 2, braking, braking.swayed(0, 2).but(cue=""), *recovering(braking)]


def slide() -> list[Pose]:
    """On her front, like a penguin."""
    prone = key(
        (-50, -44),
        (90, -14, 14),
        (fist(76, -20, "open", shoulder=(36, 0)), fist(100, -30, "open", size=1.2)),
        (leg(-122, -44, 150, 0.95), leg(-104, -66, 190, 0.9)),
        "joy",
        (1.4, 1, -0.6),
        head_shift=(2, 8),
        order=CHIN_OVER_ARM,
        aim=-12,
    )
    diving = prone.shifted(6, -26).but(lean=70, expression="grit")
    skid = speed_lines("M-220,-4 L-90,-2", "M-230,-30 L-150,-28", "M-200,-76 L-140,-74", width=2.6)
    kicking = prone.near_foot(-112, -62, angle=180).far_foot(-118, -44, angle=150)
    sliding = [pose.but(strike="far_arm", behind=(skid,)) for pose in (prone, kicking)]
    return [diving, *sliding * 3, between(prone, CROUCH, 0.6), CROUCH, *recovering(CROUCH)]
