"""What floats round a character: healing, love and alarm."""

from math import sin

from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import rectangle, rotated, union
from tools.art.ink.palette import TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.emblems import ROSE, arc, exclamation, heart, rim, twinkle
from tools.art.props.effects.timing import around, film, keyed, slowing
from tools.art.sheet import Reel

MINT = Tone("#6dff8a", "#1fb865", WHITE)

# Each is the tick it appears on, its x, the height it starts at, and its size.
_PLUSES = (
    (0, -42, 24, 1),
    (2, 46, 48, 1.25),
    (5, -54, 88, 1.3),
    (8, 18, 16, 0.8),
    (10, 52, 116, 0.9),
    (13, -16, 64, 0.85),
    (15, -44, 138, 0.9),
)
_GLINTS = ((1, 28, 30), (4, -26, 70), (8, 62, 84), (12, -64, 50), (16, 30, 170), (20, -30, 190))


def _heal(pen: Pen, tick: float) -> None:
    for delay in (0, 7):
        age = (tick - delay) / 22
        if 0 <= age < 1:
            with pen.at((0, -150 * age**1.5), stretch=(1, 0.22)):
                hoop = arc(36 + 30 * slowing(age * 2), 50, 310)
                pen.brush(hoop, 26 * (1 - age), MINT.base, 0.85)
                pen.brush(hoop, 11 * (1 - age), WHITE)
    plus = union(rectangle(-10, -3.6, 20, 7.2), rectangle(-3.6, -10, 7.2, 20))
    for born, x, height, size in _PLUSES:
        age = tick - born
        if 0 < age < 25:
            pop = keyed(age, {0: 0.2, 4: 1.25, 7: 1, 18: 1, 25: 0.1})
            with pen.at((x, -height - 1.6 * age - 0.05 * age**2), scale=size * pop):
                pen.brush([(0, 8), (0, 18 + age)], 4 * pop, TOXIC.light, 0.6)
                rim(pen, plus, 1.9, "#0c3a34")
                pen.shape(plus, MINT, 2.4, 0, highlights=[rectangle(-1, -8, 3, 6)])
    for born, x, height in _GLINTS:
        age = tick - born
        twinkle(pen, (x, -height - 2.2 * age), keyed(age, {0: 0, 5: 12, 9: 6, 12: 9, 19: 0}))


def _floating_heart(pen: Pen, tick: float) -> None:
    sway = sin(tick / 8)
    beat = keyed(tick, {0: 0.25, 6: 1.2, 10: 0.92, 14: 1, 22: 1, 26: 1.15, 30: 1, 54: 0.8})
    with pen.layer(keyed(tick, {36: 1, 54: 0})), pen.at((7 * sway, -1.4 * tick), 10 * sway, beat):
        heart(pen)
        twinkle(pen, (20, -17), keyed(tick, {6: 0, 12: 8, 22: 0}))
        twinkle(pen, (-21, 6), keyed(tick, {18: 0, 24: 6, 34: 0}), ROSE.light)


def _alert(pen: Pen, tick: float) -> None:
    height = keyed(
        tick, {0: 0.5, 2: 1.4, 4: 1.2, 6: 0.85, 8: 1.05, 10: 1, 24: 1, 26: 1.15, 28: 0.4}
    )
    width = keyed(tick, {0: 0.6, 2: 0.8, 6: 1.2, 10: 1, 26: 0.9, 28: 0.6})
    for turn in (-72, -38, 38, 72) if 2 <= tick <= 14 else ():
        near, far = keyed(tick, {2: 16, 14: 37}), keyed(tick, {2: 28, 6: 38, 14: 41})
        ray = [rotated((0, -near), turn), rotated((0, -far), turn)]
        pen.stroke(ray, 6, closed=False)
        pen.stroke(ray, 2.8, WHITE, closed=False)
    wobble = keyed(tick, {0: -12, 6: 9, 10: -4, 14: 2})
    with pen.at((0, 22 * (1 - height)), wobble, stretch=(width, height)):
        exclamation(pen, ROSE)


def clips() -> dict[str, Reel]:
    return {
        "heal": film(_heal, Bounds(-84, -250, 84, 24), 40, hold=2),
        "heart": film(_floating_heart, Bounds(-44, -100, 44, 30), 54, hold=2),
        "alert": film(_alert, around(50), 30, hold=2),
    }
