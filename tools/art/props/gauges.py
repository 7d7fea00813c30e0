"""What is shown over Dr. X and the Bruiser. Each is centred on its origin."""

from functools import partial

from scottfu.sim.combat.techniques import Technique
from tools.art.cast.dr_x_mech.parts import BLUE_SCREEN
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rotated
from tools.art.ink.lettering import inscribe, letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, render
from tools.art.props.effects.timing import around, film_cycle
from tools.art.rig.cycles import wave
from tools.art.sheet import Reel, write_sheet

PLASTER = Tone("#f6b678", "#cf7f4e", "#ffe0b4")
_STRIP = "M-57,-15 L57,-15 Q70,-15 70,0 Q70,15 57,15 L-57,15 Q-70,15 -70,0 Q-70,-15 -57,-15Z"
_NEEDLE_SWEEP = (-165, -15)
_HEAT_DRAWINGS = 7


def bake() -> None:
    patches = {
        f"patch_{each}": Reel([render(partial(_patch, each, n), Bounds(-77, -24, 77, 24))], 1)
        for n, each in enumerate(Technique)
        if each.can_be_patched
    }
    heats = (n / (_HEAT_DRAWINGS - 1) for n in range(_HEAT_DRAWINGS))
    clips = {
        "bug": film_cycle(_bug, around(24), 24, 6),
        "no_bug": Reel([render(_socket, around(16))], 1),
        "crashed": film_cycle(_error_box, Bounds(-90, -70, 90, 30), 48, 12),
        "heat": Reel([render(partial(_dial, heat), around(44)) for heat in heats], _HEAT_DRAWINGS),
    }
    write_sheet("gauges", patches | clips)


def _patch(technique: Technique, number: int, pen: Pen) -> None:
    """A sticking plaster, a little askew. A move's bare name would read as a prompt to use it."""
    label = f"NO {technique.upper()}"
    with pen.at((0, 0), 3 if number % 2 else -3):
        pen.shape(_STRIP, PLASTER, 3, 1.2)
        for x, y in ((59, -6), (64, 0), (59, 6)):
            pen.fill(ellipse(x, y, 1.4), PLASTER.shadow)
            pen.fill(ellipse(-x, y, 1.4), PLASTER.shadow)
        pen.shape(rectangle(-53, -12, 106, 24), RED, 2, 0.4)
        inscribe(pen, label, (0, 0), 21, room=(102, 16), ink=2)


def _socket(pen: Pen) -> None:
    pen.shape(ellipse(0, 0, 10), CHARCOAL, 3, 1)
    pen.stroke(ellipse(0, 0, 7.5), 1.8, STEEL.shadow)


def _bug(pen: Pen, phase: float) -> None:
    for side in (-1, 1):
        for leg, y in enumerate((-3, 3, 9)):
            tip = y + 5 * (leg - 1) + 2.5 * side * wave(phase, leg / 2)
            stroke = f"M0,{y} L{12 * side},{y - 1} {16 * side},{tip:.1f}"
            pen.brush(stroke, 5, INK, ends=(1, 1))
            pen.brush(stroke, 1.8, TOXIC.light, ends=(1, 1))
        pen.brush(f"M{2 * side},-12 Q{4 * side},-18 {9 * side},-18", 2.4, INK, ends=(1, 1))
    pen.shape(ellipse(0, -9, 6.5, 5.5), TOXIC, 2, 0.9)
    pen.shape(ellipse(0, 3, 10, 11.5), TOXIC, 4, 1, highlights=[ellipse(4, -2, 2.5, 3)])
    pen.brush("M0,-7 L0,14", 1.8, INK)
    for across, down in ((-5, 2), (5, 6), (-4, 8), (-2.6, -10.5), (2.6, -10.5)):
        pen.fill(ellipse(across, down, 1.5), INK)


def _error_box(pen: Pen, phase: float) -> None:
    with pen.at((0, -18), 3 * wave(phase)):
        pen.shape(rectangle(-78, -34, 156, 64), Tone.flat(BLUE_SCREEN), 0, 1.4)
        pen.shape(rectangle(-78, -34, 156, 16), STEEL, 2, 0.8)
        pen.shape(rectangle(62, -32, 13, 12), RED, 0, 0.5)
        for bar in ("M65,-29 L72,-23", "M72,-29 L65,-23"):
            pen.brush(bar, 2, WHITE, ends=(1, 1))
        letter(pen, "dr_x.exe", (-72, -26), 12, INK, face="reading", align="left")
        inscribe(pen, "CRASHED!", (0, 6), 27, room=(144, 22), ink=2)


def _dial(heat: float, pen: Pen) -> None:
    """A pressure gauge, which swells as its needle goes over."""
    start, end = _NEEDLE_SWEEP
    with pen.at((0, 6), scale=0.85 + 0.35 * heat):
        pen.shape("M-27,7 L-27,0 Q-26,-26 0,-27 Q26,-26 27,0 L27,7Z", GOLD, 3, 1.1)
        with pen.inside(pen.shape("M-22,3 Q-22,-22 0,-22 Q22,-22 22,3Z", IVORY, 0, 0.6)):
            pen.fill("M0,3 L-40,3 -26,-36Z", TOXIC.shadow)
            pen.fill("M0,3 L-26,-36 0,-50 26,-36Z", GOLD.base)
            pen.fill("M0,3 L40,3 26,-36Z", RED.base)
            pen.fill(ellipse(0, 2, 13), RED.light if heat == 1 else WHITE)
        x, y = rotated((22, 0), start + (end - start) * heat)
        pen.brush(f"M0,0 L{x:.1f},{y:.1f}", 5, INK, ends=(1, 0.3))
        pen.shape(ellipse(0, 0, 3.6), STEEL, 0, 0.7)
