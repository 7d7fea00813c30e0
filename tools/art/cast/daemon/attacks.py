"""A somersault over the hero, a scorpion's sting with the plug, and a sweep of the cable."""

from tools.art.cast.daemon.figure import lashing
from tools.art.cast.daemon.head import HOODIE
from tools.art.cast.daemon.stance import BODY, LURK
from tools.art.ink.geometry import star
from tools.art.ink.pen import Pen
from tools.art.reactions.accents import sweating
from tools.art.reactions.body import Kick, Reach, Touch, turned
from tools.art.rig.pose import Drawing, Pair, Pose, Trail, blend
from tools.art.rig.smears import crescent, speed_lines, streak

SPARK = "#b4f4ff"
BALL_HEIGHT = 64


def _crackle(at: Pair, size: float) -> Drawing:
    def draw(pen: Pen) -> None:
        pen.fill(star(*at, size, size * 0.35, 7, size * 9), SPARK, 0.9)

    return draw


def flip() -> list[Pose]:
    """He makes a ninja's seal, coils his tail like a spring, and goes over in a ball."""

    def coiled(depth: float) -> Pose:
        seal = (Touch(1.5, 0.66, "point", -60), Touch(1.9, 0.72, "point", -50))
        pose = BODY.key((10, 10, -16), "grit", seal, shift=(0, depth), trail=Trail(lift=-0.4))
        tip = (-58, -26 + depth / 3)
        return lashing(pose, (-110, -60 + depth), (0, -24), tip).marked(glint="far_arm")

    sprung = BODY.key(
        (14, -20, -20), "shout", (Reach(140, 0.95), Reach(-60, 0.95)),
        (Kick(110, 1.02, 60), Kick(96, 0.95, 50)),
        trail=Trail(1, 1, -1), tail=((-20, 30), (-40, 40), (-56, 56)),
    )  # fmt: skip
    ball = BODY.key(
        (24, 70, 50), "laugh", (Reach(50, 0.7, "grip"), Reach(40, 0.7, "grip")),
        (Kick(60, 0.42, 40), Kick(44, 0.46, 40)), tail=((-40, 10), (-60, -20), (-44, -52)),
    )  # fmt: skip

    def rolling(turn: float) -> Pose:
        pose = turned(ball, turn)
        x, y = BODY.figure(pose).on_torso(14, -30)
        whirl = crescent((0, -BALL_HEIGHT), 68, (turn - 260, turn - 70), 18, HOODIE.light, 0.6)
        return pose.shifted(-x, -BALL_HEIGHT - y).but(behind=(whirl,))

    airborne = [BODY.grounded(sprung), *[rolling(turn) for turn in range(40, 400, 72)] * 3]
    perched = BODY.key(
        (40, 30, 0), "sneer", (Reach(190, 0.9), Reach(74, 0.95, wrist=-50)),
        (BODY.back_foot(50), BODY.front_foot()), shift=(0, 32), cue="step", trail=Trail(lift=1),
    )  # fmt: skip
    return [
        blend(LURK, coiled(10), 0.6).marked(glint="far_arm"),
        *map(coiled, (8, 18, 24, 28, 31)),
        *(pose.but(strike="far_knee") for pose in airborne),
        perched,
        blend(perched, LURK, 0.4).but(looks_back=True),
    ]


def sting() -> list[Pose]:
    """Up on one leg with the plug crackling overhead, then a bow that whips it at the face."""

    def reared(strain: float) -> Pose:
        pose = BODY.key(
            (-6 - strain / 3, -12, -4), "grit",
            (Reach(200, 0.9, "relaxed", -50, elbow=1), Reach(-30, 0.95, "relaxed", 70)),
            (BODY.back_foot(40), Kick(56, 0.5, 50)), shift=(-18, -14),
        )  # fmt: skip
        x, y = -52 - strain, -204 - strain / 2
        pose = lashing(pose, (-110, -80), (x - 60, y - 10), (x, y))
        return pose.but(behind=(_crackle((x + 20, y), 12 + strain),)).marked(glint=(x + 20, y))

    bowed = BODY.key(
        (58, 14, 6), "shout", (Reach(176, 0.95), Reach(70, 0.9, wrist=-40)),
        (Kick(176, 0.95, 50), BODY.front_foot()), shift=(22, -8), trail=Trail(1, 0),
    )  # fmt: skip
    plug = (136, -156)
    landed = lashing(bowed, (-60, -200), (40, -176), (124, -157)).but(strike=plug)
    wake = crescent((20, -150), 124, (-160, -8), 26, SPARK, 0.85, flatten=0.6)
    slack = lashing(bowed.but(expression="worried"), (-40, -180), (90, -200), (110, -110))
    stumbling = BODY.key(
        (40, 40, 14), "worried", (Reach(200, 0.9), Reach(-10, 0.9)), shift=(8, 10), cue="step"
    )
    limp = lashing(stumbling, (-50, -150), (40, -190), (72, -140))
    return [
        blend(LURK, reared(0), 0.5).marked(glint=(-60, -150)),
        *map(reared, (0, 8, 3, 12, 6, 15)),
        landed.but(behind=(wake, _crackle(plug, 20))),
        landed.but(behind=(_crackle(plug, 14),)),
        slack,
        sweating(BODY, limp),
        sweating(BODY, lashing(stumbling, (-60, -110), (-50, -190), (-6, -172)), 0.6),
        blend(stumbling, LURK, 0.5),
        blend(stumbling, LURK, 0.9),
    ]


def trip() -> list[Pose]:
    """He drops on one hand with the cable drawn back, and cracks it at the ankles."""

    def flattened(strain: float) -> Pose:
        pose = BODY.key(
            (56, 20, -4), "grit", (Reach(196, 0.85, "grip"), Reach(66, 0.85, wrist=-50)),
            (BODY.back_foot(55), BODY.front_foot()), shift=(-12 - strain / 3, 36),
        )  # fmt: skip
        x = -112 - strain
        return lashing(pose, (-60, -70 - strain), (-70, -10), (x, -16)).marked(glint=(x - 14, -16))

    spun = BODY.key(
        (-24, 30, 8), "shout", (Reach(124, 0.98, wrist=50), Reach(-20, 0.9)),
        (Kick(14, 1.05, 40), BODY.front_foot()), shift=(4, 46), trail=Trail(1, 0),
    )  # fmt: skip
    plug = (136, -18)
    landed = lashing(spun, (30, 0), (80, -34), (124, -19)).but(strike=plug)
    wake = streak((-90, -20), (130, -20), 30, SPARK, 0.85)
    seated = spun.but(expression="worried", lean=-8)
    reeling_in = [
        lashing(seated, (20, 0), (60, -4), (100, -10)),
        sweating(BODY, lashing(seated, (-40, 0), (0, -4), (60, -10))),
        sweating(BODY, lashing(seated, (-60, 0), (-90, -10), (-70, -40)), 0.6),
    ]
    return [
        blend(LURK, flattened(0), 0.55).marked(glint=(-90, -50)),
        *map(flattened, (0, 8, 3, 13, 7, 17)),
        landed.but(behind=(wake, _crackle(plug, 17))),
        landed.but(behind=(speed_lines("M20,-38 L130,-38"), _crackle(plug, 12))),
        *reeling_in,
        BODY.feet_above_ground(blend(reeling_in[-1], LURK, 0.45)),
        BODY.feet_above_ground(blend(reeling_in[-1], LURK, 0.88)),
    ]
