"""The Bruiser overheating, rocked, and stranded on his own boiler."""

from tools.art.cast.bruiser.physique import BUILD, Plated, tween
from tools.art.cast.bruiser.stance import FAR_FOOT, SQUAT, STAND, venting
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import planted
from tools.art.rig.skeleton import Figure
from tools.art.rig.smears import dizzy_stars, sweat

ROCKED = (
    STAND.but(hip=(-12, -92), lean=-14, bend=-10, head_tilt=-20, expression="hurt")
    .but(far_leg=planted(BUILD, FAR_FOOT, -22), pistons=(12, 16))
    .near_hand(-84, -108)
    .far_hand(62, -152)
)
FLAT_OUT = (
    STAND.but(hip=(24, -27), lean=-58, bend=0, head_tilt=-56, head_shift=(-4, -6))
    .but(expression="ko", visor=1, pistons=(20, 14))
    .near_hand(4, -23, shoulder=(14, 0), length=0.85)
    .far_hand(56, -88, elbow=1)
    .near_foot(104, -20, angle=-76)
    .far_foot(96, -26, angle=-86)
)
TOPPLING = (
    FLAT_OUT.but(hip=(20, -50), lean=-48, head_tilt=-44, expression="hurt", pistons=(26, 30))
    .near_hand(20, -62, shoulder=(10, 0), elbow=-1)
    .far_hand(24, -168, shoulder=(0, 0))
    .near_foot(88, -40, angle=-40)
    .far_foot(84, -82, angle=-70)
)


def overheated() -> list[Plated]:
    """Red hot and panting, with his visor up and his pistons hanging out."""

    def pant(phase: float) -> Plated:
        pose = SQUAT.but(hip=(-10, -80 + 3 * wave(phase)), lean=18 + 3 * wave(phase, 0.15))
        pose = pose.near_hand(-18, -68).far_hand(62, -62)
        pose = pose.but(heat=0.8 + 0.15 * wave(phase), visor=1, pistons=(20, 16), head_size=1.15)
        drops = sweat(Figure(BUILD, pose).head, 46 + 22 * phase, (-50, -15, 20), 1.3)
        return venting(pose.but(expression="hot", in_front=(drops,)), 62, phase)

    return [pant(phase) for phase in phases(6)]


def hit() -> list[Plated]:
    return [ROCKED.but(visor=0.3), ROCKED, tween(ROCKED, STAND, 0.55)]


def fly() -> list[Plated]:
    struck = ROCKED.but(visor=1).near_foot(-16, -26, angle=20).far_foot(44, -40, angle=-30)
    return [tween(struck, TOPPLING, amount) for amount in (0, 0.5, 1)]


def crash() -> list[Plated]:
    slammed = FLAT_OUT.near_foot(96, -62).far_foot(84, -78).but(squash=0.92, cue="land")
    return [slammed, tween(FLAT_OUT, TOPPLING, 0.35), FLAT_OUT]


def down() -> list[Plated]:
    x, y = Figure(BUILD, FLAT_OUT).head
    return [FLAT_OUT.but(in_front=(dizzy_stars((x, y - 56), phase, 34),)) for phase in phases(5)]
