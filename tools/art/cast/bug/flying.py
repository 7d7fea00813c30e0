"""The Bug in the air: hovering, showing off, swooping and laying."""

from tools.art.cast.bug.beetle import JAWS, WING, Beetle
from tools.art.cast.bug.wrecked import smoking
from tools.art.ink.geometry import ellipse, rotated, star
from tools.art.ink.palette import IVORY, TOXIC
from tools.art.ink.pen import Pen
from tools.art.reactions.accents import quiver
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import Drawing, Pair
from tools.art.rig.smears import crescent, speed_lines, streak

HOVER = Beetle((0, -194))
SWOOPS_AT = -160
STALLS_AT = -104
EGG_LANDS_AT = 0


def _beating(beetles: list[Beetle]) -> list[Beetle]:
    return [beetle.but(wings=stroke) for stroke, beetle in enumerate(beetles)]


def _bobbing(phase: float) -> Beetle:
    x, y = HOVER.at
    return HOVER.but(
        at=(x, y + 5 * wave(phase)),
        tilt=3 * wave(phase, 0.2),
        shell=HOVER.shell + 4 * wave(phase, 0.1),
        jaws=8 + 7 * wave(2 * phase),
        wriggle=phase,
    )


def hovering() -> list[Beetle]:
    return _beating([_bobbing(phase) for phase in phases(12)])


def cruising() -> list[Beetle]:
    return _beating([_bobbing(phase).but(tilt=13, legs=26) for phase in phases(9)])


def looping() -> list[Beetle]:
    """A loop the loop, and a snap of the jaws."""

    def round_the_loop(turn: float) -> Beetle:
        centre = (0, HOVER.at[1] - 18)
        x, y = rotated((0, 18), turn) + centre
        wake = crescent(centre, 74, (turn + 220, turn + 120), 10, WING, 0.6)
        return HOVER.but(at=(x, y), tilt=turn, eye="happy", legs=30, behind=(wake,))

    snaps = [HOVER.but(eye="happy", jaws=jaws, tilt=-jaws / 3) for jaws in (34, 0, 34, 0, 20, 4)]
    return _beating([HOVER.but(tilt=12), *map(round_the_loop, range(-30, -360, -36)), *snaps])


def gloating() -> list[Beetle]:
    return _beating(
        [
            _bobbing(phase).but(
                eye="happy", tilt=-20 + 10 * wave(phase), jaws=18 + 16 * wave(phase)
            )
            for phase in phases(9)
        ]
    )


def swoop() -> list[Beetle]:
    """It rears back with its jaws wide, then shoots across at head height."""
    reared = HOVER.but(eye="angry", jaws=38, shell=52, legs=-24, marks=(("glint", JAWS),))
    rearing = [
        reared.but(at=(-4 - 2 * step, -200 - step % 2 * 4), tilt=-tilt, wriggle=step / 3)
        for step, tilt in enumerate((12, 34, 46, 42, 48, 44, 50, 46))
    ]
    diving = reared.but(at=(-12, -182), tilt=22, legs=40, shell=20)
    wake = streak((-170, SWOOPS_AT), (0, SWOOPS_AT), 50, WING, 0.6)
    darting = [
        Beetle(
            (4, SWOOPS_AT), stretch=1.14, shell=10, eye="angry", jaws=jaws, legs=74,
            behind=(wake, speed_lines(f"M{-150 + jaws},-194 L-40,-196", "M-130,-134 L-50,-134")),
            marks=(("strike", JAWS),),
        )
        for jaws in (30, 4, 26, 0, 30, 4)
    ]  # fmt: skip
    braking = [
        HOVER.but(at=(0, y), tilt=tilt, legs=-30, shell=50, eye="busy")
        for y, tilt in ((-158, -22), (-148, -34), (-134, -20))
    ]
    return _beating([*rearing, diving, *darting, *braking])


def stalling() -> list[Beetle]:
    """It has hung: it sags within reach, smoking, until its spinner comes round."""
    hung = [
        smoking(
            Beetle(
                (0, STALLS_AT + 5 * wave(3 * phase)), tilt=14 + 7 * wave(2 * phase), shell=16,
                wings=None if step % 3 else step // 3, eye="busy", jaws=20, wriggle=3 * phase,
            ),
            3 * phase % 1,
        )
        for step, phase in enumerate(phases(18))
    ]  # fmt: skip
    return [*hung, *_beating([HOVER.but(at=(0, y), tilt=-14) for y in (-132, -176)])]


def _egg(at: Pair, stretch: float) -> Drawing:
    def draw(pen: Pen) -> None:
        shell = ellipse(0, 0, 14, 17)
        with pen.at(at, stretch=(1 / stretch, stretch)), pen.inside(pen.shape(shell, IVORY, 4)):
            pen.brush("M-15,2 L-7,-3 0,3 7,-3 15,2", 3.4, TOXIC.shadow, ends=(1, 1))

    return draw


def _hatching(spread: float) -> Drawing:
    def draw(pen: Pen) -> None:
        pen.fill(star(EGG_LANDS_AT, -20, 20 / spread, 9 / spread, 7), TOXIC.light)
        for side in (-1, 1):
            with pen.at((EGG_LANDS_AT + side * 20 * spread, -20 - 6 * spread), side * 50 * spread):
                pen.shape("M-12,0 L-6,-5 0,1 6,-5 12,0 Q0,20 -12,0Z", IVORY, 3)

    return draw


def laying() -> list[Beetle]:
    """Its belly swells and curls under, and drops an egg that hatches on the roof."""
    squatting = HOVER.but(at=(6, -196), eye="angry", legs=-30)
    straining = [
        squatting.but(
            tilt=-tilt, belly=belly, wriggle=step / 2,
            in_front=(quiver((-4, -164), 44 + step % 2 * 5, (20, 160)),),
        )
        for step, (tilt, belly) in enumerate(
            ((24, 1), (56, 1.1), (72, 1.2), (68, 1.26), (74, 1.32), (70, 1.36), (76, 1.42))
        )
    ]  # fmt: skip
    relieved = HOVER.but(at=(4, -204), tilt=-70, belly=0.8, eye="happy", jaws=30)
    dropping = [
        relieved.but(behind=(_egg((EGG_LANDS_AT, y), stretch),))
        for y, stretch in ((-128, 1), (-84, 1.2), (-26, 1.3))
    ]
    proud = HOVER.but(eye="happy", belly=0.9)
    levelling = [
        proud.but(tilt=tilt, in_front=(_egg((EGG_LANDS_AT, -17 * stretch), stretch),))
        for tilt, stretch in ((-52, 0.75), (-30, 1.1), (-4, 0.9), (12, 1.2))
    ]
    hatching = [
        proud.but(tilt=tilt, in_front=(_hatching(spread),)) for tilt, spread in ((8, 1), (2, 1.8))
    ]
    return _beating([*straining, *straining[-2:], *dropping, *levelling, *hatching])
