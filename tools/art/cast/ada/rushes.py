"""Ada's blows on the move: out of a run and through the air."""

from tools.art.cast.ada.floorwork import DROPPED
from tools.art.cast.ada.keys import amber, palm, recovering, touching_down
from tools.art.cast.ada.moving import CROUCH, OPENING, TUCKED
from tools.art.cast.scott.story.keys import bent, between, fist, key, leg, turned
from tools.art.cast.scott.story.wakes import arc, dart
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail
from tools.art.rig.smears import speed_lines


def shoulder() -> list[Pose]:
    """A cartwheel, which comes down heel first."""
    star = key(
        (0, -84),
        (0, 0, 0),
        (bent(-128, -120, "open", length=1.15), bent(-52, -60, "open", length=1.15)),
        (leg(-56, -20, -30, facing=-0.8, knee=-1), leg(58, -20, 30, size=1.1)),
        "shout",
        (0.8, 0.5, 0),
    )

    def wheeling(degrees: float) -> Pose:
        wake = amber(arc((0, -100), 100, (-170, 40 + degrees / 20), 30, 0.65))
        return touching_down(turned(star, degrees, (0, -96))).but(behind=wake)

    return [
        wheeling(50).but(behind=()),
        wheeling(115).but(strike="near_arm"),
        wheeling(180).but(strike="near_leg"),
        wheeling(235).but(strike="near_leg"),
        wheeling(290).but(strike="far_leg"),
        wheeling(340).but(behind=(), expression="set"),
        *recovering(CROUCH),
    ]


def slide() -> list[Pose]:
    """Stretched out at her ease, with one knee up."""
    gliding = key(
        (4, -19),
        (-78, 18, -34),
        (palm(-84), bent(-28, -40, "point")),
        (leg(98, -16, -56, 1, size=1.25), leg(52, -14, -6)),
        "joy",
        (1, 0.8, -0.8),
        head_shift=(-4, 9),
    )
    sparks = speed_lines("M-130,-3 L-10,-2", "M-140,-30 L-100,-28", "M112,-4 L124,-12")
    rushing = [
        gliding.swayed(0, -jolt).but(
            strike="near_leg",
            trail=Trail(1, 0.8, -0.8 + 0.3 * jolt),
            behind=(*amber(dart((tail, -26), (104, -22), 36, 0.7)), sparks),
        )
        for jolt, tail in ((0, -150), (1.5, -120))
    ]
    return [DROPPED, *rushing * 2, DROPPED, *recovering(DROPPED)]


def jump_punch() -> list[Pose]:
    """Both fists come down together from over her head."""
    raised = key(
        (0, -78),
        (-6, -26, -12),
        (bent(-120, -150), bent(-70, -130)),
        (leg(-46, -44, 100), leg(-22, -30, 80)),
        "grit",
        (-0.6, -0.4, 0.4),
        order=CHIN_OVER_ARM,
    )
    contact = key(
        (-12, -76),
        (48, 26, 22),
        (fist(72, -56, size=1.4, shoulder=(14, 0)), fist(84, -64, size=1.45)),
        (leg(-62, -52, 110), leg(-12, -28, 60)),
        "shout",
        (1.2, 1, 1),
        order=CHIN_OVER_ARM,
    )
    held = contact.near_hand(60, -58).but(trail=Trail(0.2, 0.6, 1.2))
    return [
        raised,
        contact.but(strike="far_arm", behind=amber(arc((14, -96), 88, (-80, 30), 38))),
        held.but(strike="far_arm"),
        between(held, TUCKED, 0.6),
    ]


def flying_kick() -> list[Pose]:
    """The splits."""
    splits = key(
        (10, -52),
        (10, -10, 4),
        (bent(195, 215, "open"), bent(-25, -45, "point")),
        (leg(-84, -56, 160, 1), leg(106, -44, -50, 1, size=1.3)),
        "shout",
        (1.2, 1, 0.3),
    )
    return [
        TUCKED,
        between(TUCKED, splits, 0.5),
        *(
            splits.but(
                strike="far_leg",
                trail=Trail(1.2, 1, lift),
                behind=amber(dart((tail, -52), (120, -48), 46, 0.8)),
            )
            for lift, tail in ((0.2, -110), (0.8, -70), (0.4, -30))
        ),
        between(splits, OPENING, 0.45),
        OPENING,
    ]
