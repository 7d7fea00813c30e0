"""Four things to do with an anchor."""

from tools.art.cast.captain_torrent.anchor import LENGTH
from tools.art.cast.captain_torrent.figure import ANCHOR_IN_FRONT, BUILD, Skipper, tween
from tools.art.cast.captain_torrent.head import SURF
from tools.art.cast.captain_torrent.stance import FAR_FOOT, NEAR_FOOT, STAND
from tools.art.rig.fumes import plume, thump
from tools.art.rig.gait import planted
from tools.art.rig.pose import Leg, Trail
from tools.art.rig.smears import SMEAR, crescent, speed_lines

_FAR_FIST, _NEAR_FIST = 38, 2
_ON_HIS_TOES = planted(BUILD, NEAR_FOOT, 34, facing=0.85)


def _two_handed(pose: Skipper) -> Skipper:
    return pose.gripping(_FAR_FIST, _NEAR_FIST)


def _wind_up(coiled: Skipper) -> list[Skipper]:
    """He snaps into the pose and strains there."""
    start, *strains = (_two_handed(tween(STAND, coiled, amount)) for amount in (0.6, 1, 1.04))
    return [pose.marked(glint=pose.on_anchor(LENGTH - 20)) for pose in (start, *strains * 3)]


def swing() -> list[Skipper]:
    """Back over his shoulder, and round at head height."""
    hoisted = STAND.but(
        hip=(-22, -70), lean=-14, bend=-10, expression="grit", anchor=(-26, -176),
        anchor_turn=-236, far_leg=planted(BUILD, FAR_FOOT, -26), trail=Trail(-0.6, -0.5),
    )  # fmt: skip
    level = STAND.but(
        hip=(0, -70), lean=8, head_shift=(-10, -4), expression="shout", hat_pop=8,
        anchor=(62, -172), anchor_turn=-94, order=ANCHOR_IN_FRONT, near_leg=_ON_HIS_TOES,
        trail=Trail(1, 1),
    )  # fmt: skip
    dragged = level.but(
        hip=(6, -62), lean=24, bend=12, head_tilt=12, expression="winded", hat_pop=14,
        anchor=(64, -124), anchor_turn=-46, trail=Trail(-0.5),
    )  # fmt: skip
    wake = crescent((30, -176), 180, (-150, -4), 60, SMEAR, 0.8, flatten=0.6)
    return [
        *_wind_up(hoisted),
        _two_handed(level).but(strike=level.on_anchor(LENGTH - 16), behind=(wake,)),
        _two_handed(dragged).but(cue="step"),
        *[_two_handed(dragged)] * 2,
        _half_way_back(),
    ]


def _half_way_back() -> Skipper:
    return STAND.but(hip=(-6, -64), lean=12, anchor=(86, -146), anchor_turn=-16).gripping()


def trawl() -> list[Skipper]:
    """He ploughs the deck with it, and raises a wave."""
    back = STAND.but(
        hip=(-22, -46), lean=18, bend=14, expression="grit", anchor=(-14, -92), anchor_turn=62,
        order=ANCHOR_IN_FRONT,
    )  # fmt: skip
    ploughed = back.but(
        hip=(0, -46), lean=32, expression="shout", anchor=(62, -92), anchor_turn=-46,
        near_leg=_ON_HIS_TOES, trail=Trail(1, 1), hat_pop=8,
    )  # fmt: skip
    wake = crescent((30, -30), 170, (160, 4), 50, SMEAR, 0.8, flatten=0.16)
    spray = plume((150, -8), -62, 70, 0.4, SURF)
    spent = _two_handed(ploughed.but(expression="winded", trail=Trail(-0.4), hat_pop=0))
    return [
        *_wind_up(back),
        _two_handed(ploughed).but(strike=(160, -20), behind=(wake,), in_front=(spray,)),
        spent,
        spent,
        _half_way_back(),
    ]


def heave() -> list[Skipper]:
    """He drives it into the deck, and hauls until the whole ship goes over."""
    overhead = STAND.but(
        hip=(-14, -74), lean=-10, bend=-12, head_tilt=-16, expression="grit", anchor=(6, -232),
        anchor_turn=-204, near_leg=_ON_HIS_TOES, trail=Trail(-0.5),
    )  # fmt: skip
    driven = STAND.but(
        hip=(-6, -50), lean=26, bend=14, head_tilt=10, expression="shout", hat_pop=22,
        anchor=(70, -112), anchor_turn=-14, order=ANCHOR_IN_FRONT, near_leg=_ON_HIS_TOES,
    )  # fmt: skip
    one, other = (
        _two_handed(
            driven.but(
                hip=(-30 - 3 * tug, -54), lean=-16 - 5 * tug, bend=4, head_tilt=-14, flush=0.4,
                expression="grit" if tug else "laugh", hat_pop=6, anchor=(36 - 5 * tug, -106),
                anchor_turn=-30 - 2 * tug, near_leg=STAND.near_leg, trail=Trail(-0.6, -0.6),
                far_leg=planted(BUILD, FAR_FOOT + 8, -30),
            )
        )
        for tug in (0, 1)
    )  # fmt: skip
    wake = crescent((10, -150), 170, (-110, 50), 54, SMEAR, 0.8, flatten=1.1)
    crash = (thump((100, -16), 36),)
    return [
        *_wind_up(overhead),
        _two_handed(driven).but(strike=(110, -18), behind=(wake,), in_front=crash, cue="land"),
        *(one, other) * 6,
        _half_way_back(),
    ]


def plunge() -> list[Skipper]:
    """He drops anchor, and goes with it."""
    squatting = STAND.but(
        hip=(-14, -40), lean=16, bend=16, head_tilt=-20, expression="grit", anchor=(52, -150),
        anchor_turn=0, near_leg=_ON_HIS_TOES, order=ANCHOR_IN_FRONT,
    )  # fmt: skip

    def riding(rise: float, face: str) -> Skipper:
        pose = squatting.but(
            hip=(-30, -96 - rise), lean=14, head_tilt=rise, expression=face, hat_pop=8 + 2 * rise,
            near_leg=Leg((-16, -56), 10), far_leg=Leg((6, -60), 10), anchor=(30, -LENGTH),
            trail=Trail(rise / 12, rise / 12),
        )  # fmt: skip
        return _two_handed(pose).but(strike=(30, -14))

    rush = speed_lines("M-76,-60 L-76,-4", "M-44,-40 L-44,0", "M96,-120 L96,-50", width=3)
    landed = _two_handed(squatting.but(head_tilt=12, expression="winded", anchor=(52, -116)))
    return [
        *_wind_up(squatting),
        riding(-4, "shout").but(behind=(rush,)),
        riding(6, "laugh"),
        riding(14, "shout"),
        landed.but(in_front=(thump((56, -14), 36),), hat_pop=26, cue="land"),
        *[landed] * 3,
        _half_way_back(),
    ]
