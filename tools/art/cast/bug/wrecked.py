"""The Bug swatted, on its back and starting up again. The game lifts these off the ground."""

from tools.art.cast.bug.beetle import Beetle
from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rotated, star, union
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.rig.cycles import phases

SMOKE = Tone("#a8a4c4", "#6c668c", "#d8d4ec")
ON_ITS_BACK = Beetle((0, -32), tilt=-184, shell=0, wings=None, eye="dead", jaws=26)
SPINNING = Beetle((0, -54), shell=44, wings=None, eye="dead", jaws=36)


def smoking(beetle: Beetle, phase: float) -> Beetle:
    x, y = beetle.at

    def draw(pen: Pen) -> None:
        for age in (phase / 2, phase / 2 + 0.5):
            with pen.at(
                (x - 12 - 26 * age, y - 22 - 44 * age), 90 * age, 0.4 + 3 * age * (1 - age)
            ):
                puff = union(ellipse(-5, 1, 7), ellipse(3, -4, 8), ellipse(6, 4, 6))
                pen.shape(puff, SMOKE, 3, 0.5)

    return beetle.but(behind=(draw,))


def _sparking(beetle: Beetle, age: float) -> Beetle:
    def draw(pen: Pen) -> None:
        for heading in (-150, -95, -35):
            x, y = rotated((52 + 26 * age, 0), heading) + beetle.at
            pen.shape(star(x, y, 10 - 5 * age, 2.5, 4, heading), GOLD, 0, 0.5)

    return beetle.but(in_front=(draw,))


def swatted() -> list[Beetle]:
    return [
        _sparking(SPINNING.but(tilt=-24 - 25 * step, wriggle=step / 3, legs=-20), step / 6)
        for step in range(7)
    ]


def tumbling() -> list[Beetle]:
    return [SPINNING.but(tilt=-360 * phase, wriggle=2 * phase) for phase in phases(8)]


def crashing() -> list[Beetle]:
    return [
        _sparking(ON_ITS_BACK.but(at=(0, -25), stretch=1.25, cue="land"), 0),
        _sparking(ON_ITS_BACK.but(at=(0, -46), tilt=-200, shell=12, wriggle=0.3), 0.5),
        _sparking(ON_ITS_BACK.but(at=(0, -42), tilt=-170, wriggle=0.6), 1),
        ON_ITS_BACK.but(tilt=-176),
        ON_ITS_BACK,
    ]


def twitching() -> list[Beetle]:
    return [smoking(ON_ITS_BACK.but(wriggle=phase), phase) for phase in phases(6)]


def rebooting() -> list[Beetle]:
    """A flick of the wing cases turns it over, and it climbs back to its height."""
    keys = ((-34, -172), (-48, -140), (-62, -84), (-76, -30), (-104, 10), (-140, -8), (-176, -12))
    return [
        Beetle((0, y), tilt, wings=step if step > 1 else None, shell=min(32, 16 * step),
               eye="busy", wriggle=step / 5)
        for step, (y, tilt) in enumerate((*keys, (-198, -4)))
    ]  # fmt: skip
