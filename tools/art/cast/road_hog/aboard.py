"""The Road Hog in the open side of his van, which he steers by a wheel that has come off."""

from tools.art.cast.road_hog.afoot import BODY, STANCE
from tools.art.cast.road_hog.cargo import ticking_crate, tyre
from tools.art.ink.geometry import ellipse, rotated
from tools.art.ink.palette import GOLD, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import tube
from tools.art.reactions.accents import quiver
from tools.art.reactions.body import Kick, Reach, turned
from tools.art.rig.acting import settling, winding_up
from tools.art.rig.cycles import phases, wave
from tools.art.rig.fumes import thump
from tools.art.rig.pose import Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent, speed_lines, streak

FLOOR = 64
"""How far the van's floor is above the ground."""


def _steering_wheel(pen: Pen) -> None:
    with pen.at((36, 0)):
        for spoke in (60, 180, 300):
            tube(pen, [(0, 0), rotated((22, 0), spoke)], 3, STEEL)
        tube(pen, [*ellipse(0, 0, 22), (22, 0)], 5, RED)
        pen.shape(ellipse(0, 0, 7), GOLD, 1.5, 0.7)


_AT_THE_WHEEL = STANCE.near_hand(-18, -76, hand="grip", wrist=-40, prop=_steering_wheel)
_WINDSWEPT = Trail(1, 1, 0.5)


def _raised(poses: list[Pose]) -> list[Pose]:
    """Smears and marks stay where they are, so they are given at their true height."""
    return [pose.shifted(0, -FLOOR) for pose in poses]


def driving() -> list[Pose]:
    return _raised(
        [
            _AT_THE_WHEEL.swayed(2 * wave(p), 2 * wave(2 * p))
            .near_hand(-18, -76, wrist=-40 + 14 * wave(p))
            .but(lean=3 + 3 * wave(p), trail=Trail(0.6, lift=wave(2 * p, 0.2)))
            for p in phases(4)
        ]
    )


def honking() -> list[Pose]:
    """He holds the wheel out, and thumps its horn."""
    holding = _AT_THE_WHEEL.near_hand(-4, -84, wrist=-24).but(aim=None)
    up = holding.far_hand(78, -166, hand="fist").but(lean=-6, head_tilt=-12, expression="laugh")
    down = holding.far_hand(66, -112, hand="open", wrist=80).but(lean=8, expression="shout")
    blare = tuple(quiver((56, -150), radius, (0,)) for radius in (56, 72, 88))
    return _raised([_AT_THE_WHEEL, *(up, down.but(in_front=blare)) * 4, _AT_THE_WHEEL])


def _with_crate(pose: Pose) -> Pose:
    figure = BODY.figure(pose)
    x, y = (figure.hand(near=True) + figure.hand(near=False)) / 2

    def draw(pen: Pen) -> None:
        with pen.at((x, y - FLOOR), pose.lean):
            ticking_crate(pen)

    return pose.but(in_front=(draw,)).marked(glint=(x, y - 24 - FLOOR))


def unload() -> list[Pose]:
    """He heaves a crate over his head, and pitches it out."""
    stooping = BODY.key((24, 16, 12), "grit", (Reach(60, 0.9), Reach(70, 0.9)), shift=(-10, 14))
    overhead = Reach(-108, 1, elbow=1), Reach(-92, 1)
    heaving = [
        _with_crate(BODY.key((-lean, -8, -8), "grit", overhead, shift=(-6, 22))) for lean in (8, 13)
    ]
    thrown = BODY.key(
        (20, 10, 0), "shout", (Reach(-6, 1.2, shoulder=(30, 0)), Reach(-22, 1.2, size=1.2)),
        (BODY.back_foot(44), BODY.front_foot()), shift=(12, 0), trail=_WINDSWEPT,
    )  # fmt: skip
    wake = crescent((20, -190), 110, (-110, -14), 30, SMEAR, 0.8)
    return _raised(
        [
            *(_with_crate(stooping),) * 2,
            *heaving * 3,
            thrown.but(strike="far_arm", behind=(wake,)),
            *settling(thrown.swayed(-4, 4).but(expression="laugh"), _AT_THE_WHEEL),
        ]
    )


def bowl() -> list[Pose]:
    """He swings the spare tyre back, and rolls it out of the door."""
    arms = Reach(140, 1.05, "grip"), Reach(10, 1, "point")
    swung = BODY.key((22, 14, 4), "grit", arms, shift=(-12, 22))
    x, y = BODY.figure(swung).hand(near=True)

    def spare(pen: Pen) -> None:
        with pen.at((x - 6, y + 14 - FLOOR)):
            tyre(pen, 28)

    bowled = BODY.key(
        (26, 10, 0), "shout", (Reach(40, 1.25, shoulder=(40, 6)), Reach(-30, 0.9)),
        (BODY.back_foot(44), BODY.front_foot()), shift=(10, 14), trail=_WINDSWEPT,
    )  # fmt: skip
    coiled = [
        pose.but(behind=(spare,)) for pose in winding_up(swung, swung.swayed(-3, 2), (x, -40))
    ]
    wake = crescent((10, -130), 110, (130, 40), 26, SMEAR, 0.8)
    return _raised(
        [*coiled, bowled.but(strike="near_arm", behind=(wake,)), *settling(bowled, _AT_THE_WHEEL)]
    )


def _rushing(pose: Pose, strike: tuple[float, float]) -> list[Pose]:
    wake = streak((10, strike[1]), strike, 50, SMEAR, 0.7)
    lines = speed_lines("M-170,-220 L-90,-220", "M-190,-170 L-100,-170", width=3)
    return [
        pose.swayed(0, bump).but(strike=strike, behind=(wake, lines), trail=Trail(1, 1, bump / 2))
        for bump in (-1.5, 1.5)
    ]


def sideswipe() -> list[Pose]:
    """He holds the sign out like a lance, at the height of the hero's head."""
    raised = _AT_THE_WHEEL.far_hand(56, -128).but(lean=-10, bend=-8, expression="grit", aim=-46)
    tilting = _AT_THE_WHEEL.far_hand(62, -102).but(lean=6, expression="laugh", aim=0)
    return _raised(
        [
            *winding_up(_AT_THE_WHEEL, raised, (124, -262)),
            *_rushing(tilting, (164, -166)),
            *settling(tilting, _AT_THE_WHEEL),
        ]
    )


def undertake() -> list[Pose]:
    """He leans out and scrapes the sign along the ground."""
    crouched = _AT_THE_WHEEL.but(hip=(-24, -44), lean=26, bend=12, expression="grit", aim=36)
    crouched = crouched.far_hand(52, -60).near_hand(-66, -78, wrist=0)
    scraping = crouched.but(hip=(-16, -44), lean=42, expression="shout", aim=42).far_hand(76, -34)
    sparks = [
        pose.but(in_front=(thump((126, -8), size),))
        for pose, size in zip(_rushing(scraping, (156, -24)), (16, 23), strict=True)
    ]
    return _raised(
        [
            *winding_up(_AT_THE_WHEEL, crouched, (132, -56)),
            *sparks,
            *settling(crouched.but(expression="laugh"), _AT_THE_WHEEL),
        ]
    )


def _tumbling(face: str) -> Pose:
    arms = Reach(-160, 1), Reach(-30, 1)
    return BODY.key((0, 6, -8), face, arms, (Kick(130, 0.9), Kick(40, 0.9)), trail=Trail(lift=1))


def spill() -> list[Pose]:
    """The overflow pitches him out, head over heels."""
    flung = _tumbling("hurt")
    flight = ((-20, 84), (-100, 104), (-190, 96), (-280, 60))
    sitting = BODY.key(
        (-14, 10, 10), "ko", (Reach(120, 0.9), Reach(40, 0.9)), (Kick(10, 1), Kick(-10, 1))
    )
    sitting = BODY.grounded(sitting, -10).but(squash=0.9, cue="land")
    return [*(turned(flung, turn).shifted(0, -up) for turn, up in flight), sitting, sitting]


def board() -> list[Pose]:
    """He thumbs a lift from his own van, and hops in."""
    hailing = BODY.key((-6, -6, -8), "shout", (Reach(110, 0.7, "fist"), Reach(-50, 1.1, "open")))
    waving = hailing.far_hand(hailing.far_arm.at[0] + 14, hailing.far_arm.at[1] + 14)
    crouched = BODY.key((16, 12, 0), "grit", (Reach(140, 0.9), Reach(100, 0.9)), shift=(0, 26))
    leaping = _tumbling("laugh")
    landed = blend(crouched, _AT_THE_WHEEL, 0.6).shifted(0, -FLOOR).but(cue="land")
    return [
        *(hailing, waving) * 3,
        crouched,
        leaping.shifted(0, -50),
        leaping.shifted(0, -78),
        landed,
    ]
