"""Dr. X's attacks in Story, each a wind-up, a contact and a recovery."""

from tools.art.cast.dr_x.attacks import CONTACT, DIP, RECOIL, SETTLING, SWING, charged, wind_up
from tools.art.cast.dr_x.colors import COAT, LINING
from tools.art.cast.dr_x.energy import flare
from tools.art.cast.dr_x.figure import BUILD
from tools.art.cast.dr_x.stance import TAUNT
from tools.art.ink.geometry import vector
from tools.art.ink.palette import TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.gait import planted
from tools.art.rig.pose import CHIN_OVER_ARM, Drawing, Pose, Trail, blend
from tools.art.rig.skeleton import Figure
from tools.art.rig.smears import crescent, streak

STOOPED = (
    TAUNT.but(hip=(-8, -50), lean=34, bend=24, head_tilt=8, trail=Trail(0.2, 0.5, 0.5))
    .but(near_leg=planted(BUILD, -34, 36), far_leg=planted(BUILD, 32))
    .near_hand(-48, -62, hand="open", elbow=1)
    .far_hand(66, -116)
)


def _threatening(*poses: Pose) -> list[Pose]:
    return [pose.marked(glint="near_arm") for pose in poses]


def gauntlet() -> list[Pose]:
    """Classic's wind-up, but aimed at the head so that it can be ducked."""
    thrown = (
        CONTACT.but(hip=(14, -92), lean=14, head_shift=(-10, -8), head_tilt=-6)
        .near_hand(104, -160, shoulder=(18, 0), length=1)
        .far_hand(-34, -190)
    )
    return [
        *_threatening(DIP, *wind_up(), *wind_up()[2:]),
        thrown.but(behind=(streak((-10, -162), (150, -162), 62, TOXIC.base),)),
        thrown.near_hand(105, -158, size=2.1).but(trail=Trail(0.5, 1.05, 0.5, 0.35)),
        blend(thrown, RECOIL, 0.3),
        RECOIL,
        SETTLING,
    ]


def _beam(gathering: Pose, aimed: Pose) -> list[Pose]:
    palm = Figure(BUILD, aimed).hand(near=True) + vector(14, 0)
    fired = aimed.but(expression="laugh", trail=Trail(1.3, 1.2, 0.4), strike="near_arm")
    return [
        *_threatening(
            blend(TAUNT, gathering, 0.5),
            charged(gathering, 0.4),
            charged(gathering, 0.7),
            *(charged(aimed, power) for power in (0.75, 0.9)),
        ),
        fired.but(behind=(flare(palm, 44),)),
        fired.swayed(-8, 0).but(strike=None, expression="chuckle", trail=Trail(-0.4, 0.7, 0.5)),
        blend(aimed, TAUNT, 0.55),
    ]


def high_beam() -> list[Pose]:
    gathering = TAUNT.but(lean=-10, bend=-12, head_tilt=-16, trail=Trail(-0.5, -0.2, 0.6))
    aimed = SWING.but(hip=(0, -96), lean=0, far_leg=TAUNT.far_leg, expression="grin")
    aimed = aimed.but(order=CHIN_OVER_ARM, head_shift=(-6, -4)).far_hand(-44, -190)
    return _beam(
        gathering.near_hand(-56, -212, hand="open", elbow=1, size=2),
        aimed.near_hand(72, -154, hand="open", wrist=-40, shoulder=(20, 2)),
    )


def low_beam() -> list[Pose]:
    aimed = STOOPED.but(hip=(0, -44), lean=48).far_hand(10, -156, shoulder=(-14, 0))
    return _beam(STOOPED, aimed.near_hand(70, -32, elbow=-1, wrist=-36, shoulder=(18, 4)))


def _cape(reach: float) -> Drawing:
    """The tails of his coat, flung out along the ground."""

    def draw(pen: Pen) -> None:
        with pen.at((0, 0), stretch=(reach / 150, 1)):
            pen.shape("M0,-46 L140,-30 112,-16 116,-5 80,-10 70,-2 -6,-8Z", LINING, 4)
            tails = (
                "M-6,-64 Q40,-38 152,-42 Q126,-32 132,-20 Q98,-28 92,-12 Q56,-28 40,-12 L-12,-30Z"
            )
            folds = ("M0,-48 Q70,-30 132,-20 L110,-16Z", "M-4,-40 L92,-12 70,-12Z")
            pen.shape(tails, COAT, 4, shadows=folds)

    return draw


def cape_sweep() -> list[Pose]:
    wound = STOOPED.but(lean=42, expression="grit", trail=Trail(0.4, 1.1, 0.6, 0.4))
    whirl = (
        STOOPED.but(hip=(0, -46), lean=8, bend=10, expression="laugh", trail=Trail(1, -0.5, 0.2))
        .near_hand(-78, -100)
        .far_hand(70, -126)
    )
    wake = crescent((0, -24), 156, (175, 5), 50, LINING.light, 0.85, flatten=0.13)
    swept = [whirl.but(behind=(wake,), in_front=(_cape(reach),)) for reach in (150, -150)]
    overspun = blend(whirl, TAUNT, 0.6).but(expression="shock", trail=Trail(-1, 0.8, 1))
    return [
        *_threatening(blend(TAUNT, STOOPED, 0.5), STOOPED, wound, wound.swayed(-2, 2), wound),
        swept[0].but(strike=(130, -28)),
        swept[1].but(strike=(-130, -28), mirrored=True),
        overspun,
        overspun.but(mirrored=True),
        overspun,
    ]
