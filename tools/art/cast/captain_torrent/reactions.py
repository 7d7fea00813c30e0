"""Captain Torrent stopping his cargo, and failing to."""

from tools.art.cast.captain_torrent.figure import BUILD, Skipper, tween
from tools.art.cast.captain_torrent.stance import FAR_FOOT, STAND
from tools.art.rig.cycles import phases, wave
from tools.art.rig.fumes import thump
from tools.art.rig.gait import planted
from tools.art.rig.pose import Leg, Trail
from tools.art.rig.skeleton import Figure
from tools.art.rig.smears import dizzy_stars, sweat

REELING = STAND.but(
    hip=(-18, -68), lean=-14, bend=-10, head_tilt=-22, expression="hurt", hat_pop=20,
    far_leg=planted(BUILD, FAR_FOOT, -28), anchor=(68, -150), anchor_turn=-12, trail=Trail(-1),
).near_hand(-104, -130, hand="open").gripping()  # fmt: skip
SEATED = (
    STAND.but(
        hip=(-10, -30), lean=-8, bend=16, expression="dizzy", hat_pop=8, anchor=(96, -122),
        anchor_turn=-8, near_leg=Leg((40, -16), -64), far_leg=Leg((66, -20), -76),
        order=("over_torso", "far_arm", "far_leg", "torso", "near_leg", "near_arm", "head"),
    )
    .near_hand(-84, -34, hand="open", wrist=40)
    .gripping()
)  # fmt: skip
FLAT_OUT = (
    STAND.but(
        hip=(48, -56), lean=-86, head_tilt=-74, head_shift=(-4, 14), expression="ko", hat_pop=14,
        near_leg=Leg((104, -18), -70), far_leg=Leg((106, -38), -84), anchor=(20, -150),
        anchor_turn=-24,
    )
    .near_hand(-126, -22, hand="relaxed", elbow=1, shoulder=(18, 0))
    .far_hand(-30, -122, hand="relaxed", shoulder=(-14, 0), wrist=-40)
)  # fmt: skip
TOPPLING = (
    FLAT_OUT.but(
        hip=(34, -66), lean=-58, head_tilt=-48, head_shift=(0, 0), expression="hurt", hat_pop=40,
        near_leg=Leg((90, -52), -50), far_leg=Leg((82, -98), -80), anchor=(20, -204),
        anchor_turn=-70, trail=Trail(-1),
    )
    .near_hand(-134, -66, hand="open")
    .far_hand(-2, -196, hand="open", wrist=0)
)  # fmt: skip


def _starry(pose: Skipper, phase: float) -> Skipper:
    x, y = Figure(BUILD, pose).head
    return pose.but(in_front=(dizzy_stars((x, y - 62), phase, 42, 4),))


def fending() -> list[Skipper]:
    """One boot is enough, if he sees it coming."""
    booted = STAND.but(
        hip=(-22, -70), lean=-12, expression="laugh", far_leg=Leg((48, -52), -74),
        anchor=(70, -176), anchor_turn=-20,
    ).gripping()  # fmt: skip
    return [booted.but(in_front=(thump((74, -58), 20),)), booted, booted, STAND]


def hit() -> list[Skipper]:
    drops = sweat(Figure(BUILD, REELING).head, 62, (-60, -25, 5), 1.4)
    return [REELING.but(in_front=(drops,)), tween(STAND, REELING, 0.5).gripping()]


def swamped() -> list[Skipper]:
    """His legs are taken from under him, and he sits down hard."""
    return [TOPPLING, TOPPLING, SEATED.but(expression="hurt", hat_pop=34, cue="land")]


def dizzy() -> list[Skipper]:
    return [
        _starry(SEATED.but(lean=-8 + 5 * wave(p), head_tilt=9 * wave(p, 0.25)).gripping(), p)
        for p in phases(4)
    ]


def fly() -> list[Skipper]:
    return [hit()[0], TOPPLING]


def crash() -> list[Skipper]:
    landed = FLAT_OUT.but(expression="hurt", hat_pop=32, far_leg=Leg((92, -82), -100), cue="land")
    return [landed, down()[0]]


def down() -> list[Skipper]:
    return [_starry(FLAT_OUT.but(head_tilt=-74 - 3 * phase), phase) for phase in phases(2)]
