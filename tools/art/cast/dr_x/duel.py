"""Dr. X's clips for Story, where he walks about and fights in earnest."""

from tools.art.cast.dr_x import duel_attacks as attacks
from tools.art.cast.dr_x import reactions
from tools.art.cast.dr_x.attacks import COCKED, DIP, charged
from tools.art.cast.dr_x.blink import blinking
from tools.art.cast.dr_x.energy import charge
from tools.art.cast.dr_x.figure import BUILD, DR_X
from tools.art.cast.dr_x.stance import TAUNT, gloating
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail, blend
from tools.art.rig.skeleton import Figure
from tools.art.rig.smears import dizzy_stars
from tools.art.rig.sprite import reel
from tools.art.sheet import Reel

STRUT = Gait(stride=132, drawings=12, lift=22, heel_strike=26)


def duel_clips() -> dict[str, Reel]:
    beam, falling = reel(DR_X, attacks.high_beam()), reactions.fall()
    return {
        "walk": reel(DR_X, _strutting(), stride=STRUT.stride),
        "taunt": reel(DR_X, _bowing()),
        "rage": reel(DR_X, _raging()),
        "gauntlet": reel(DR_X, attacks.gauntlet()),
        "blink": blinking(beam),
        "high_beam": beam,
        "low_beam": reel(DR_X, attacks.low_beam()),
        "cape_sweep": reel(DR_X, attacks.cape_sweep()),
        "dizzy": reel(DR_X, _giddy(), ticks=48),
        "flinch": reel(DR_X, reactions.hit()[:5]),
        "fly": reel(DR_X, falling[1:5]),
        "crash": reel(DR_X, falling[5:]),
    }


def _strutting() -> list[Pose]:
    carriage = TAUNT.but(hip=(0, -96), lean=-5, near_leg=planted(BUILD, 0))
    return [
        pose.but(head_tilt=-5 + 3 * wave(2 * phase), trail=Trail(0.3, 0.4, 0.1, 2 * phase))
        .near_hand(-32 + 16 * wave(phase, -0.25), pose.hip[1] - 5)
        .far_hand(64 - 5 * wave(phase, -0.25), pose.hip[1] - 56)
        for pose, phase in zip(walk(BUILD, carriage, STRUT), phases(STRUT.drawings), strict=True)
    ]


def _bowing() -> list[Pose]:
    """A mocking bow, and then the laugh."""
    bow = (
        TAUNT.but(hip=(-16, -92), lean=44, bend=30, head_tilt=26, trail=Trail(-0.6, 0.8, 0.6))
        .near_hand(26, -92, hand="open")
        .far_hand(40, -204, shoulder=(-10, 0))
    )
    halfway = blend(TAUNT, bow, 0.5)
    leering = bow.but(head_tilt=-6, trail=Trail(0.3, 0.4, 0.2))
    return [halfway, bow, bow, leering, leering, halfway, *gloating(), TAUNT]


def _raging() -> list[Pose]:
    """He stamps his foot, and the gauntlet answers."""
    hunched = DIP.but(lean=16, bend=34, head_tilt=20, expression="grit").swayed(0, 8)
    stamping = hunched.but(expression="shout", head_tilt=0).far_foot(36, -50, angle=-10)
    aloft = COCKED.but(expression="shout", head_tilt=-22, far_leg=TAUNT.far_leg)
    aloft = aloft.near_hand(-78, -208).but(order=CHIN_OVER_ARM, trail=Trail(-1, 0.5, 1))
    surges = [charged(aloft, power) for power in (0.9, 1.2)]
    tantrum = [stamping, hunched.but(cue="step")] * 2
    return [hunched, *tantrum, *surges * 3, blend(aloft, TAUNT, 0.6)]


def _giddy() -> list[Pose]:
    def sway(phase: float) -> Pose:
        hips, head = wave(phase), wave(phase, 0.25)
        pose = TAUNT.but(hip=(-2 + 8 * hips, -88), lean=8 + 10 * head, bend=24, expression="ko")
        pose = pose.but(head_tilt=6 + 18 * head, trail=Trail(0.6 * hips, 0.3 * hips))
        pose = pose.near_hand(-14 + 14 * head, -76, hand="open").far_hand(62 + 10 * head, -96)
        figure = Figure(BUILD, pose)
        stars = dizzy_stars(figure.head - (4, 54), 2 * phase % 1, 32)
        fist = figure.hand(near=True)
        shorting = (charge(fist, 34, round(8 * phase), 3),) if hips > 0.5 else ()
        return pose.but(in_front=(stars, *shorting))

    return [sway(phase) for phase in phases(8)]
