"""The Bruiser's piston punch, his stamp, and the spin that overheats him."""

from tools.art.cast.bruiser.physique import BUILD, Plated, fist, tween
from tools.art.cast.bruiser.stance import FAR_FOOT, NEAR_FOOT, SQUAT, STAND, venting
from tools.art.ink.palette import GOLD, TOXIC
from tools.art.rig.fumes import DUST, plume, thump
from tools.art.rig.gait import planted
from tools.art.rig.smears import crescent, streak


def _threatening(*poses: Plated) -> list[Plated]:
    return [pose.marked(glint=fist(pose)) for pose in poses]


def piston() -> list[Plated]:
    cocked = (
        STAND.but(hip=(-14, -95), lean=-12, bend=-6, expression="keen")
        .but(far_leg=planted(BUILD, FAR_FOOT, -18))
        .near_hand(-98, -222, elbow=1)
        .far_hand(62, -150)
    )
    strained = venting(cocked.swayed(-2, 1).but(pistons=(7, 0)), 40, 0)
    thrown = (
        STAND.but(hip=(4, -92), lean=10, expression="keen", head_shift=(-8, -8))
        .but(near_leg=planted(BUILD, NEAR_FOOT, 24, facing=0.8), pistons=(50, 0))
        .near_hand(92, -163, shoulder=(30, 0))
        .far_hand(-30, -112, shoulder=(-50, 0))
    )
    landed = thrown.but(behind=(streak((-20, -164), (192, -164), 60, TOXIC.light),))
    spent = thrown.but(pistons=(42, 0), lean=12)
    return [
        *_threatening(tween(STAND, cocked, 0.55), cocked, strained, cocked, strained, cocked),
        *(pose.but(strike=fist(pose)) for pose in (landed, spent)),
        venting(spent.but(pistons=(30, 0)), 46, 0.5),
        spent.but(pistons=(6, 0), lean=7),
        tween(thrown, STAND, 0.6).but(pistons=(0, 0)),
    ]


def stamp() -> list[Plated]:
    """He sinks on one leg like a wrestler, with the other boot hanging over the spot."""
    poised = (
        SQUAT.but(hip=(-26, -70), lean=-4, bend=24, head_tilt=22)
        .near_hand(-88, -92)
        .far_hand(58, -150)
        .far_foot(42, -62, angle=-24, size=1.15)
    )
    higher = poised.swayed(-1, 2).far_foot(44, -70, angle=-30)
    down = SQUAT.but(hip=(14, -60), lean=18, head_tilt=20).near_hand(-56, -78).far_hand(70, -112)
    down = down.far_foot(76, -18, size=1.2).but(
        near_leg=planted(BUILD, NEAR_FOOT, 24, facing=0.8, length=0.9)
    )
    dust = (plume((104, -10), -14, 34, 0.3, DUST), plume((56, -10), -166, 40, 0.3, DUST))
    sinking = (tween(STAND, SQUAT, 0.4), SQUAT, poised, higher, poised, higher)
    return [
        *(pose.marked(glint="far_leg") for pose in sinking),
        down.but(strike="far_leg", cue="land", behind=(thump((100, -18), 30),), in_front=dust),
        down.swayed(0, 3).but(strike="far_leg", in_front=dust),
        down,
        down,
        tween(down, STAND, 0.6).far_foot(46, -28),
    ]


def spin() -> list[Plated]:
    wound = (
        STAND.but(hip=(-10, -97), lean=-8, bend=-10, head_tilt=-8, expression="keen")
        .near_hand(-74, -232, elbow=1)
        .far_hand(50, -238)
    )
    whirl = (
        STAND.but(hip=(0, -96), lean=0, bend=0, pistons=(26, 26), heat=0.6, expression="glee")
        .but(near_leg=planted(BUILD, -20, 16, facing=0.8), far_leg=planted(BUILD, 14, 16))
        .near_hand(-114, -166)
        .far_hand(114, -166)
    )
    edge_on = whirl.near_hand(-60, -164, length=0.45).far_hand(60, -166, length=0.45)
    edge_on = edge_on.but(pistons=(0, 0), heat=0.8)
    front = crescent((0, -168), 184, (170, 5), 60, GOLD.light, 0.8, flatten=0.17)
    back = crescent((0, -168), 184, (350, 185), 60, GOLD.light, 0.8, flatten=0.17)
    turns = (whirl, edge_on, whirl.but(mirrored=True), edge_on.but(mirrored=True))
    spent = tween(whirl, SQUAT, 0.55).but(heat=1, expression="hurt", pistons=(14, 14))
    heats = (0.15, 0.35, 0.55)
    return [
        *_threatening(
            tween(STAND, SQUAT, 0.4),
            wound,
            *(
                venting(wound.but(heat=heat, pistons=(24 * heat, 24 * heat)), 50, 2 * heat)
                for heat in heats
            ),
        ),
        *(
            pose.but(strike=fist(pose, near=False), behind=(back,), in_front=(front,))
            for pose in turns
        ),
        venting(spent, 54, 0),
    ]
