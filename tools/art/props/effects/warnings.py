"""Signs of harm on its way, and the wave of it that runs along the ground."""

from collections.abc import Callable
from functools import partial
from math import sin, tau

from tools.art.ink.color import INK, WHITE, Color, Tone
from tools.art.ink.geometry import ellipse, points, star
from tools.art.ink.palette import GOLD, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.emblems import arc, burst, exclamation, rim
from tools.art.props.effects.ground import DUST
from tools.art.props.effects.sparks import FIRE
from tools.art.props.effects.timing import around, film, keyed
from tools.art.sheet import Reel

HIGH, LOW = "#ffe14e", "#3ce4ff"
_CHEVRON = "M0,-9 L16,5 L10,11 L0,2 L-10,11 L-16,5Z"
_WAVE_TICKS = 12
_PULSE_TICKS = 24


def _flare(pen: Pen, color: Color) -> None:
    pen.glow((0, 0), 38, color, 0.8, blend="SrcOver")
    flare = burst([(0, 27), (90, 21), (180, 27), (270, 21)], 8.5)
    pen.stroke(flare, 3.6, INK)
    pen.fill(flare, color)
    pen.fill(flare * 0.66, WHITE)


def _no_entry(pen: Pen, color: Color) -> None:
    """A blunt cross on a stop sign, for a blow that cannot be caught."""
    pen.glow((0, 0), 44, color, 0.8, blend="SrcOver")
    sign = star(0, 0, 24, 24, 4, 22.5)
    pen.stroke(sign, 9, INK)
    pen.stroke(sign, 4, WHITE)
    pen.fill(sign, RED.base)
    for lean in (-10, 10):
        pen.stroke([(lean, -10), (-lean, 10)], 7, WHITE, closed=False)


def _glint(
    pen: Pen, tick: float, emblem: Callable[[Pen, Color], None], color: Color, upward: int
) -> None:
    """`upward` is the way that its chevron points, or 0 for none."""
    size = keyed(tick, {0: 0.6, 2: 1.25, 6: 0.9, 10: 1.05, 16: 0.85, 22: 0.25})
    with pen.at((0, 0), keyed(tick, {0: -40, 6: 0}), size):
        emblem(pen, color)
    if not upward:
        return
    rise = keyed(tick, {0: 22, 4: 35, 22: 43})
    with pen.at((0, -upward * rise), scale=min(size, 1.1), stretch=(1, upward)):
        pen.stroke(_CHEVRON, 5, INK)
        pen.fill(_CHEVRON, color)
        pen.stroke([(-11, 4), (0, -5), (11, 4)], 1.8, WHITE, closed=False)


def _edge_marker(pen: Pen, tick: float) -> None:
    """The origin is at the arrow's point when it is farthest right."""
    beat = (1 + sin(tick / _PULSE_TICKS * tau)) / 2
    with pen.at((-34 - 9 * beat, 0)):
        arrow = "M-24,-19 L0,-19 0,-31 31,0 0,31 0,19 -24,19Z"
        pen.glow((0, 0), 50, RED.base, 0.8 - 0.5 * beat, blend="SrcOver")
        rim(pen, arrow, 4.6)
        pen.stroke(arrow, 4, WHITE)
        pen.shape(arrow, RED if beat > 0.4 else RED.toward(GOLD.base, 0.35), 4, 0)
        with pen.at((-3, 0), scale=0.66):
            exclamation(pen, Tone(WHITE, GOLD.light, WHITE))


def _target(pen: Pen, tick: float) -> None:
    beat = tick / _PULSE_TICKS
    with pen.at((0, 0), stretch=(1, 0.3)):
        pen.fill(ellipse(0, 0, 56), RED.base, 0.32)
        pen.stroke(ellipse(0, 0, 56 * (1 - beat)), 6, WHITE, 0.9 * sin(beat * tau / 2))
        for width, color in ((14, INK), (8, RED.base)):
            pen.stroke(ellipse(0, 0, 56), width, color)
        for quarter in range(4):
            turn = (quarter + beat) * 90
            pen.stroke(arc(56, turn, turn + 36), 8, GOLD.light, closed=False)
        for turn in (45, 135):
            with pen.at((0, 0), turn):
                pen.stroke([(-30, 0), (30, 0)], 10, RED.light, closed=False)


def _shockwave(pen: Pen, tick: float) -> None:
    phase = tick / _WAVE_TICKS
    pen.glow((0, 0), 60, FIRE.edge, 0.8, flatten=0.25, blend="SrcOver")
    crest = points("M-18,2 Q-2,-6 -4,-20 L3,-15 Q6,-28 -4,-42 C22,-36 34,-16 35,2Z")
    for x, size, lag in ((-25, 0.42, 0.6), (-15, 0.68, 0.3), (0, 1, 0)):
        heave = 0.92 + 0.08 * sin((phase - lag) * tau)
        with pen.at((x, 0), scale=size, stretch=(1, heave)):
            pen.stroke(crest, 3.4 / size, FIRE.ink)
            pen.fill(crest, FIRE.edge)
            pen.fill(crest * 0.78 + (6, 0), FIRE.body)
            pen.fill(crest * 0.5 + (14, 0), WHITE)
    for index in range(4):
        age = (phase + index / 4) % 1
        chip = ellipse(10 - 52 * age, -(110 + 14 * index) * age * (1 - age), 3.2 - 2 * age)
        pen.shape(chip, DUST, 0, 0.8)


def clips() -> dict[str, Reel]:
    glints = {
        "glint_high": partial(_glint, emblem=_flare, color=HIGH, upward=1),
        "glint_low": partial(_glint, emblem=_flare, color=LOW, upward=-1),
        "uncatchable_high": partial(_glint, emblem=_no_entry, color=HIGH, upward=1),
        "uncatchable_low": partial(_glint, emblem=_no_entry, color=LOW, upward=-1),
        "uncatchable": partial(_glint, emblem=_no_entry, color=RED.light, upward=0),
    }
    return {
        **{name: film(glint, around(56), 24, hold=2) for name, glint in glints.items()},
        "edge_marker": film(_edge_marker, Bounds(-96, -52, 18, 52), _PULSE_TICKS, hold=2),
        "target": film(_target, Bounds(-68, -24, 68, 24), _PULSE_TICKS, hold=2),
        "shockwave": film(_shockwave, Bounds(-62, -50, 62, 16), _WAVE_TICKS, hold=2),
    }
