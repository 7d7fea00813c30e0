"""Things that hurt by turns. Each is idle, then gives warning, and then is active."""

from math import pi, sin, tau
from random import Random

from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import Point, ellipse, rectangle, rotated, rounded, union, vector
from tools.art.ink.palette import CHARCOAL, GOLD, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.emblems import burst, twinkle
from tools.art.props.effects.materials import BLUE, ORANGE, SHADE, Sketch, tube, warning_tape
from tools.art.props.effects.timing import Cycle, film_cycle
from tools.art.rig.finish import finished
from tools.art.sheet import Reel

LOOP_TICKS = 16
WATER = Tone("#62d4ff", "#2a84ec", "#e0fbff")
FOAM = Tone(WHITE, "#9cdcff", WHITE)
WATER_INK = "#14307c"
VOLT = "#ffee58"


def _nozzle(pen: Pen, lift: float = 0, shake: float = 0, lamp: Tone = CHARCOAL) -> None:
    pen.fill(union(ellipse(0, 3, 44, 10), ellipse(24, 9, 26, 6)), WATER.shadow, 0.55)
    pen.brush([(14, 12), (40, 10)], 1.8, WATER.light, 0.8)
    with finished(pen):
        warning_tape(pen, rounded(-25, -7, 50, 12, 4), 14)
        with pen.at((0, -7), shake):
            pen.shape(rectangle(-6, -12 - lift, 12, 12 + lift), STEEL, 4)
            pen.shape(rounded(-15, -8, 30, 8), RED, 2.5)
            pen.shape(rounded(-11, -21 - lift, 22, 10), GOLD, 3, 1.1)
            pen.shape(ellipse(0, -16 - lift, 3.2), lamp, 0, 0.6)


def _drops(pen: Pen, phase: float, source: Point, reach: float, rise: float, count: int) -> None:
    for index in range(count):
        age = (phase + index * 0.382) % 1
        x = (-1) ** index * reach * (0.5 + index % 3 / 4) * age
        y = rise * (5 * age**2 - 4 * age)
        size = 3.8 * sin(pi * (0.2 + 0.75 * age))
        drop = ellipse(source[0] + x, source[1] + y, size, size * 1.3)
        pen.stroke(drop, 1.6, WATER_INK)
        pen.shape(drop, FOAM, 1.4, 0)


def _sputter(pen: Pen, phase: float) -> None:
    beat = (1 + sin(phase * tau)) / 2
    pen.glow((0, -22), 48, RED.base, 0.3 + 0.65 * beat, blend="SrcOver")
    spurt = burst([(-125, 14), (-90, 18 + 16 * beat), (-55, 14), (90, 4)], 6) + vector(0, -34)
    pen.stroke(spurt, 2.4, WATER_INK)
    pen.shape(spurt, WATER, 2, 0)
    _nozzle(pen, 7, 7 * sin(phase * 2 * tau), RED if beat > 0.5 else GOLD)
    _drops(pen, phase, (0, -38), 34, 26, 7)


def _geyser(pen: Pen, phase: float) -> None:
    water_jet(pen, phase, lambda pen: _nozzle(pen, 7, 2 * sin(phase * 4 * tau), RED))


def water_jet(pen: Pen, phase: float, spout: Sketch) -> None:
    def bank(side: int) -> list[Point]:
        heights = range(26, 172, 2)
        surge = (7 * ((height / 24 - 3 * phase + side / 4) % 1) ** 2 for height in heights)
        return [
            (side * (min(19, 5 + (height - 26) * 0.5) + bulge), -height)
            for height, bulge in zip(heights, surge, strict=True)
        ]

    jet = bank(-1) + bank(1)[::-1]
    pen.stroke(jet, 3.4, WATER_INK)
    pen.shape(jet, WATER, 9, 0)
    with pen.inside(jet):
        pen.brush([(2, -20), (3, -190)], 13, WATER.light)
        for index, x in enumerate((-15, 9, -6, 17, -11, 13)):
            y = 10 - 200 * ((phase + index * 0.37) % 1)
            pen.brush([(x, y), (x, y - 52)], 4, WHITE if index % 2 else WATER.shadow)
        for index in range(8):
            y = -26 - 150 * ((phase + index / 8) % 1)
            pen.stroke(ellipse(14 * sin(index * 2.4), y, 2 + index % 3), 1.4, WHITE)
    crown = [
        ellipse(x, y, size + 2.2 * sin((phase * 2 + x / 17) * tau))
        for x, y, size in (
            (0, -175, 14),
            (-14, -172, 11),
            (15, -171, 11),
            (-20, -160, 7),
            (21, -159, 7),
            (0, -163, 10),
        )
    ]
    pen.stroke(union(*crown), 3.4, WATER_INK)
    for ball in crown:
        pen.shape(ball, FOAM, 3.5, 0)
    spout(pen)
    _drops(pen, phase, (0, -168), 50, 30, 10)


def _cable(pen: Pen, twitch: float = 0) -> None:
    pen.fill(ellipse(0, 2, 56, 10), SHADE, 0.5, blur=3)
    with finished(pen):
        loop = f"M-44,-8 C-20,-6 -26,6 -6,3 C20,0 8,{-20 - twitch} -4,-12"
        tube(pen, f"{loop} C-14,-2 22,10 36,{-8 - twitch}", 5.5, ORANGE)
        with pen.at((36, -8 - twitch), -40):
            for turn, tone in ((-32, RED), (0, GOLD), (34, BLUE)):
                tube(pen, [(0, 0), rotated((13, 0), turn)], 1.8, tone)
                pen.brush([rotated((12, 0), turn), rotated((19, 0), turn)], 2, GOLD.light)
            pen.shape(rounded(-6, -4, 8, 8, 1.5), CHARCOAL, 2)
        with pen.at((-42, -12), -10):
            pen.shape(rounded(-13, -15, 27, 29), GOLD, 3, 1.2)
            pen.fill("M4,-12 L-7,2 -1,2 -4,11 8,-3 2,-3Z", CHARCOAL.shadow)


def _bolt(pen: Pen, chance: Random, start: Point, end: Point, bow: float, width: float) -> None:
    line = [vector(*start)]
    for step in range(1, 7):
        share = step / 7
        zig = (-1) ** step * chance.uniform(2, 7) - bow * sin(pi * share)
        line.append(
            vector(*start) * (1 - share) + vector(*end) * share + vector(chance.uniform(-4, 4), zig)
        )
    line.append(vector(*end))
    for extra, color in ((4.4, BLUE.shadow), (2.2, VOLT), (0, WHITE)):
        pen.stroke(line, width + extra, color, closed=False)


def _fizz(pen: Pen, phase: float) -> None:
    beat = (1 + sin(phase * 2 * tau)) / 2
    pen.glow((0, -4), 70, RED.base, 0.35 + 0.5 * beat, flatten=0.4, blend="SrcOver")
    _cable(pen, 5 * beat)
    pen.glow((47, -20), 24, VOLT, beat)
    twinkle(pen, (47, -20), 7 + 11 * beat, VOLT)
    twinkle(pen, (47, -20), 4 + 7 * beat)
    for index in range(5):
        age = (phase + index / 5) % 1
        ray = [
            rotated((reach + 16 * age, 0), -190 + index * 42) + vector(47, -20) for reach in (6, 14)
        ]
        pen.brush(ray, 3 * (1 - age) + 0.6, VOLT)


def _arcing(pen: Pen, phase: float) -> None:
    chance = Random(phase)
    pen.glow((0, -14), 78, WATER.base, chance.uniform(0.75, 1), flatten=0.52, blend="SrcOver")
    _cable(pen, chance.uniform(0, 9))
    _bolt(pen, chance, (-53, -6), (53, -10), 25, 2)
    _bolt(pen, chance, (-53, -30), (chance.uniform(0, 30), 0), 2, 0.8)
    _bolt(pen, chance, (chance.uniform(-40, -10), 0), (53, -32), 2, 0.8)
    for x in (44, chance.uniform(-44, 10)):
        spikes = [
            (turn + chance.uniform(-15, 15), chance.uniform(11, 21)) for turn in range(0, 360, 45)
        ]
        flash = burst(spikes, 6)
        with pen.at((x, -18)):
            pen.stroke(flash, 2.4, BLUE.shadow)
            pen.fill(flash, VOLT)
            pen.fill(flash * 0.65, WHITE)


def _states(name: str, idle: Sketch, warning: Cycle, active: Cycle) -> dict[str, Reel | Picture]:
    room = Bounds(-84, -204, 84, 32)
    return {
        name: render(idle, room),
        f"{name}_warning": film_cycle(warning, room, LOOP_TICKS, hold=2),
        f"{name}_active": film_cycle(active, room, LOOP_TICKS, hold=2),
    }


def clips() -> dict[str, Reel | Picture]:
    return {
        **_states("sprinkler", _nozzle, _sputter, _geyser),
        **_states("live_wire", _cable, _fizz, _arcing),
    }
