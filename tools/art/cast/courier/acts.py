"""The Courier jogs on the spot, tosses a parcel, stops his ears, and swats with a clipboard."""

from tools.art.cast.courier.figure import BUILD
from tools.art.cast.courier.parcel import parcel
from tools.art.ink.color import INK
from tools.art.ink.geometry import rectangle, rounded
from tools.art.ink.palette import IVORY, STEEL
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import WOOD
from tools.art.reactions.accents import quiver, sweating
from tools.art.reactions.body import Body, Kick, Reach
from tools.art.rig.acting import settling, winding_up
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import Arm, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent

SCURRY = Gait(stride=150, drawings=8, lift=26, bob=4, toe_off=55, support=0.45, centre=-8)

STANCE = Pose(
    hip=(-8, -86),
    lean=12,
    bend=12,
    expression="sneer",
    near_arm=Arm((4, -96)),
    far_arm=Arm((50, -112)),
    near_leg=planted(BUILD, -32, roll=14, facing=0.9),
    far_leg=planted(BUILD, 16),
)
BODY = Body(BUILD, STANCE)


def _clipboard(pen: Pen) -> None:
    pen.shape(rounded(10, -19, 52, 38, 3), WOOD, 2.5)
    pen.shape(rectangle(16, -15, 38, 30), IVORY, 0, 0.5)
    for x in range(24, 50, 6):
        pen.fill(rectangle(x, -11, 1.6, 22), INK, 0.5)
    pen.shape(rounded(52, -8, 11, 16, 2), STEEL, 1.5, 0.7)


def _carrying(pose: Pose) -> Pose:
    """With a parcel on the far palm."""
    x, y = BODY.figure(pose).hand(near=False)

    def draw(pen: Pen) -> None:
        with pen.at((x + 4, y - 4)):
            parcel(pen)

    return pose.but(in_front=(draw,))


def standing() -> list[Pose]:
    """He cannot keep still: he is paid by the parcel."""
    return [
        STANCE.swayed(0, 3 * wave(2 * p, 0.25)).but(
            near_leg=BODY.back_foot(24 + 22 * wave(p)),
            far_leg=BODY.front_foot(20 - 20 * wave(p)),
            head_tilt=3 * wave(p, 0.2),
            trail=Trail(hair=0.6 * wave(p, 0.3), lift=wave(2 * p, 0.4)),
        )
        for p in phases(6)
    ]


def walking() -> list[Pose]:
    steps = walk(BUILD, STANCE.but(lean=20, hip=(-8, -82)), SCURRY)
    return [
        pose.near_hand(14 + 28 * wave(p, -0.25), -98 - 8 * wave(p, -0.25))
        .far_hand(44 - 24 * wave(p, -0.25), -104 + 8 * wave(p, -0.25))
        .but(trail=Trail(0.8, 0.6, wave(2 * p, 0.3)))
        for p, pose in zip(phases(len(steps)), steps, strict=True)
    ]


def tapping_his_watch() -> list[Pose]:
    looking = STANCE.far_hand(58, -122, wrist=-10).but(lean=2, head_tilt=16, expression="grit")
    up = looking.near_hand(30, -140, hand="point", wrist=50).but(far_leg=BODY.front_foot(-24))
    down = looking.near_hand(34, -130, hand="point", wrist=40)
    glaring = down.but(head_tilt=-8, expression="shout")
    return [STANCE, *(up, down) * 3, glaring, glaring, STANCE]


def gloating() -> list[Pose]:
    """He holds up the clipboard: delivered."""
    proud = BODY.key((-4, -8, -14), "laugh", (Reach(110, 0.6, "fist"), Reach(-66, 0.9, "grip")))
    proud = proud.but(far_arm=proud.far_arm.but(prop=_clipboard))
    return [proud.swayed(0, drop).but(head_tilt=drop * 2 - 14) for drop in (0, 2, 5)]


def cowering() -> list[Pose]:
    """He squats with his hands where his ears would be."""
    ducked = STANCE.but(hip=(-14, -62), lean=14, bend=22, head_tilt=14, expression="worried")
    x, y = BODY.figure(ducked).head
    ducked = ducked.near_hand(x - 10, y + 22, hand="open", wrist=-20)
    ducked = ducked.far_hand(x + 32, y + 14, hand="open", wrist=-24)
    return [
        ducked.swayed(shake, 0).but(
            trail=Trail(hair=shake / 2), in_front=(quiver((x, y - 4), 42 + shake, (-120, -40)),)
        )
        for shake in (-1.5, 1.5)
    ]


def deliver() -> list[Pose]:
    """He fishes a parcel from the box, holds it well away from himself, and tosses it."""
    fishing = BODY.key((4, -4, -10), "sneer", (Reach(-150, 0.7, elbow=1), Reach(50, 0.8)))

    def offering(strain: float) -> Pose:
        arms = Reach(150, 0.7), Reach(34 + strain, 1.05, wrist=-34 - strain)
        pose = BODY.key((-8, -12, -12), "worried", arms, shift=(-12, 10 + strain))
        return _carrying(pose.but(trail=Trail(hair=strain / 4 - 0.5)))

    tossed = BODY.key(
        (14, 2, -10), "shout", (Reach(160, 0.9), Reach(-28, 1.25, size=1.25, wrist=-20)),
        (Kick(150, 0.9, 40), BODY.front_foot(20)), shift=(12, -4), trail=Trail(1, 1, 1),
    )  # fmt: skip
    saluting = BODY.key((0, -4, -6), "jeer", (Reach(110, 0.6, "fist"), Reach(-56, 0.7, wrist=-70)))
    wake = crescent((30, -136), 76, (70, -24), 20, SMEAR, 0.8)
    coiled = [offering(strain) for strain in (0, 5)]
    return [
        *(pose.marked(glint="far_arm") for pose in (fishing, fishing, *coiled * 3)),
        tossed.but(strike="far_arm", behind=(wake,)),
        blend(tossed, saluting, 0.5),
        saluting,
        blend(saluting, STANCE, 0.7),
    ]


def sign_here() -> list[Pose]:
    """The clipboard goes back over his shoulder, and into the hero's face."""
    raised = BODY.key(
        (-10, -12, -4), "grit", (Reach(-128, 1.1, "grip", elbow=1), Reach(-6, 1, "point")),
        (BODY.back_foot(), BODY.front_foot(-20)), shift=(-10, 0), trail=Trail(-0.6),
    )  # fmt: skip
    raised = raised.but(near_arm=raised.near_arm.but(prop=_clipboard))
    swat = BODY.key(
        (16, 8, 0), "shout", (Reach(-20, 1.15, "grip", 14, shoulder=(16, -3)), Reach(140, 0.8)),
        (BODY.back_foot(56), BODY.front_foot()), shift=(8, 0), trail=Trail(1, 1, 0.6),
    )  # fmt: skip
    swat = swat.but(near_arm=swat.near_arm.but(prop=_clipboard))
    spent = swat.near_hand(66, -92, wrist=30).but(lean=26, head_tilt=12, expression="winded")
    wake = crescent((24, -140), 112, (-110, -8), 26, SMEAR, 0.8, flatten=0.8)
    return [
        *winding_up(STANCE, raised, "near_arm"),
        swat.but(strike=(120, -158), behind=(wake,)),
        *settling(sweating(BODY, spent), STANCE),
    ]
