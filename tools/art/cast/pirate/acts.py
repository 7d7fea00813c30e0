"""The Pirate stumps about, burns a disc, kicks with his peg, and swabs the deck with you."""

from tools.art.cast.pirate.figure import BUILD, MOP_LENGTH, disc
from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse, star
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.reactions.body import Body, Kick, Reach, Touch
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Drawing, Leg, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, speed_lines, streak

STUMP = Gait(stride=96, drawings=8, lift=13, bob=2.5, heel_strike=14, toe_off=24, centre=-4)
SCURRY = Gait(stride=110, drawings=4, lift=14, bob=2, toe_off=24, centre=-46)
SUDS = Tone("#e4faff", "#8cc8f0", WHITE)

STANCE = Pose(
    hip=(-6, -68),
    lean=2,
    bend=4,
    expression="sneer",
    near_arm=Arm((-28, -76), "fist", 30, elbow=-1),
    far_arm=Arm((44, -92), "grip"),
    near_leg=planted(BUILD, -28, facing=0.85),
    far_leg=planted(BUILD, 18),
    order=CHIN_OVER_ARM,
    aim=-78,
    trail=Trail(hair=1.4),
)
BODY = Body(BUILD, STANCE)


def keeping_the_mop(pose: Pose) -> Pose:
    return BODY.keeping_hold(pose, MOP_LENGTH + 14)


def standing() -> list[Pose]:
    """He sways, as if he had never left the sea."""
    return [
        STANCE.swayed(3 * wave(p), 1.5 * wave(p, 0.25)).but(
            lean=2 - 3 * wave(p), head_tilt=3 * wave(p, 0.2), trail=Trail(1.4 + 0.5 * wave(p, 0.2))
        )
        for p in phases(4)
    ]


def walking() -> list[Pose]:
    """He lurches over the peg on every other step."""
    steps = walk(BUILD, STANCE.but(hip=(-4, -66)), STUMP)
    return [
        pose.swayed(0, 3 * wave(p))
        .near_hand(-24 + 14 * wave(p, -0.25), -76)
        .but(lean=5 + 7 * wave(p), aim=-74 + 6 * wave(p, 0.1), trail=Trail(wave(p, 0.3), 0.5))
        for p, pose in zip(phases(len(steps)), steps, strict=True)
    ]


def jig() -> list[Pose]:
    """A hornpipe, on the good leg."""
    return [
        BODY.key(
            (-8 + 5 * way, -6, -14 + 6 * way), "laugh",
            (Touch(0.3, 0.3), Reach(-40 + 12 * way, 0.9, "grip")),
            (BODY.back_foot(14 - 14 * way), Kick(44 + 26 * way, 0.95)),
            shift=(-16, 3 * way), aim=-84 + 14 * way, trail=Trail(-way, 0, way),
        )
        for way in (-1, 1)
    ]  # fmt: skip


def burning() -> list[Pose]:
    """He holds up a disc, which spins until it flashes."""

    def spinning(turn: float, flash: float) -> Drawing:
        def draw(pen: Pen) -> None:
            with pen.at((-44, -196), turn):
                pen.shape(star(0, 0, 26 + flash, 19, 8), GOLD, 0, 0.5)
                disc(pen, 19)

        return draw

    aloft = STANCE.near_hand(-44, -152, hand="point", wrist=0, elbow=1).but(lean=-4, head_tilt=-12)
    one, other = (aloft.but(in_front=(spinning(turn, 0),)) for turn in (0, 70))
    done = aloft.swayed(0, -3).but(expression="laugh", in_front=(spinning(30, 16),))
    return [*(one, other) * 4, done, done]


def peg() -> list[Pose]:
    """He leans on the mop, and plugs the stick in at head height."""
    chambered = BODY.key(
        (-20, 6, -2), "grit", (Reach(150, 0.8, "fist"), Reach(10, 0.5, "grip")),
        (BODY.back_foot(), Kick(-4, 0.55)), shift=(-22, 0), aim=-110,
    )  # fmt: skip
    kicked = BODY.key(
        (-62, 14, -20), "shout", (Reach(130, 0.95), Reach(-150, 0.6, "grip")),
        (Leg((10, -52), 50), Leg((104, -150), -100, length=1.25)), aim=-160, trail=Trail(1, 1),
    )  # fmt: skip
    kicked = kicked.swayed(34, -48)
    wake = streak((20, -128), (132, -156), 30, SMEAR, 0.7)
    early, strained = (blend(STANCE, chambered, amount) for amount in (0.55, 1.1))
    return [
        *(pose.marked(glint="far_leg") for pose in (early, *(chambered, strained) * 3)),
        kicked.but(strike=(106, -152), behind=(wake,)),
        blend(kicked, chambered, 0.6),
        chambered,
        early,
    ]


def _suds(phase: float) -> Drawing:
    def draw(pen: Pen) -> None:
        for number, (x, y) in enumerate(((118, -12), (104, -30), (84, -34), (122, -30))):
            pen.shape(ellipse(x, y, 5 + 2.5 * wave(phase, number * 0.3)), SUDS, 1.5, 0.5)

    return draw


def swab() -> list[Pose]:
    """Head down behind the mop, he runs it along the deck."""
    braced = STANCE.but(
        hip=(-36, -46), lean=26, bend=14, expression="grit", near_leg=BODY.back_foot(44), aim=16
    )
    braced = braced.far_hand(-4, -66).near_hand(-28, -72, hand="grip")
    running = braced.but(hip=(-40, -50), lean=48, expression="laugh", aim=27, trail=Trail(-0.8, 1))
    running = running.far_hand(24, -58).near_hand(2, -62)
    wake = speed_lines("M-150,-90 L-70,-90", "M-160,-58 L-90,-58", "M-140,-28 L-100,-28", width=3)
    early, strained = (blend(STANCE, braced, amount) for amount in (0.6, 1.06))
    strides = walk(BUILD, running, SCURRY)
    return [
        *(pose.marked(glint=(84, -16)) for pose in (early, *(braced, strained) * 3)),
        *(
            pose.but(strike=(106, -20), behind=(wake,), in_front=(_suds(phase),))
            for phase, pose in zip(phases(len(strides)), strides, strict=True)
        ),
        *[braced.but(expression="winded", head_tilt=16)] * 2,
        early,
    ]
