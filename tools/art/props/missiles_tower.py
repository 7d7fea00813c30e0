"""What Dr. X fires and drops. Those that fly face right; those that fall stand on their origin."""

from tools.art.cast.dr_x.colors import SUIT
from tools.art.cast.dr_x.energy import DEEP_GREEN, charge
from tools.art.cast.dr_x_mech.parts import BEIGE, BLUE_SCREEN, FORK
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, star
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.timing import film_cycle
from tools.art.rig.cycles import wave
from tools.art.rig.smears import streak
from tools.art.sheet import write_sheet

DRAWINGS = 4
TICKS = 12
_BOUNDS = Bounds(-150, -160, 60, 40)
_CROSS = "M0,-8 L14,-22 30,-22 9,0 30,22 14,22 0,8 -14,22 -30,22 -9,0 -30,-22 -14,-22Z"


def bake() -> None:
    drawn = {"punch_card": _punch_card, "monitor": _monitor, "fork_bomb": _bomb, "memo": _memo}
    drawn |= dict.fromkeys(("x_beam", "x_beam_low", "x_beam_late"), _x_beam)
    clips = {
        name: film_cycle(draw, _BOUNDS, TICKS, TICKS // DRAWINGS) for name, draw in drawn.items()
    }
    write_sheet("missiles_tower", clips)


def _x_beam(pen: Pen, phase: float) -> None:
    streak((-140, 0), (10, 0), 26, TOXIC.base, 0.7)(pen)
    for echo in (3, 2, 1):
        with pen.at((-30 * (echo + phase - 0.4), 0), scale=1 - 0.2 * (echo + phase - 0.4)):
            pen.fill(_CROSS, TOXIC.base, 1 - 0.22 * echo)
    pen.stroke(_CROSS, 5, DEEP_GREEN)
    pen.fill(_CROSS, TOXIC.base)
    with pen.at((0, 0), scale=0.72 + 0.08 * wave(phase)):
        pen.fill(_CROSS, WHITE)
    charge((0, 0), 24, round(phase * DRAWINGS), bolts=2)(pen)


def _punch_card(pen: Pen, phase: float) -> None:
    streak((-130, 0), (0, 0), 34, GOLD.light, 0.7)(pen)
    with pen.at((0, 0), 6 * wave(phase), stretch=(1, 0.85 + 0.15 * wave(phase, 0.25))):
        pen.shape("M-36,-19 L26,-19 36,-9 36,19 -36,19Z", BEIGE, 3, 1.3)
        pen.fill(rectangle(-36, -16, 62, 4), RED.base)
        for hole in range(9):
            pen.fill(rectangle(-31 + 7 * hole, -8 + hole * 5 % 3 * 8, 3.4, 6), INK)


def _memo(pen: Pen, phase: float) -> None:
    """A paper dart."""
    streak((-130, 0), (-20, 0), 26, WHITE, 0.6)(pen)
    with pen.at((0, 0), 5 * wave(phase)):
        pen.shape("M40,0 L-30,4 -24,20Z", STEEL, 2, 1.1)
        wing = pen.shape("M40,0 L-40,-22 -30,4Z", IVORY, 2, 1.3)
        with pen.inside(wing), pen.at((-18, -6), scale=0.3):
            pen.fill(_CROSS, RED.base)
        pen.shape("M40,0 L-30,4 -42,12Z", IVORY, 2, 1.1)


def _monitor(pen: Pen, phase: float) -> None:
    streak((0, -150), (0, -30), 56, WHITE, 0.5)(pen)
    with pen.at((0, -32), 7 * wave(phase)):
        pen.brush(f"M0,-26 Q{20 * wave(phase):.1f},-50 -8,-70", 3, ends=(1, 1))
        pen.shape(rectangle(-14, -80, 12, 11), SUIT, 0)
        pen.shape("M-12,22 L12,22 22,32 -22,32Z", BEIGE, 4, 1.2)
        pen.shape(rectangle(-34, -30, 68, 54), BEIGE, 5, 1.4)
        pen.shape(rectangle(-26, -23, 52, 37), Tone.flat(BLUE_SCREEN), 0)
        for x in (-9, 9):
            pen.fill(ellipse(x, -12, 3), WHITE)
        pen.brush("M-13,7 Q0,-8 13,7", 3, WHITE, ends=(0.8, 0.8))


def _bomb(pen: Pen, phase: float) -> None:
    streak((0, -150), (0, -30), 48, WHITE, 0.5)(pen)
    with pen.at((0, -28), 9 * wave(phase)):
        with pen.at((0, -46)):
            pen.shape(FORK, STEEL, 2, 1.1)
        pen.shape(rectangle(-9, -33, 18, 10), GOLD, 3)
        pen.shape(ellipse(0, 0, 28), SUIT, 7, 1.4, highlights=[ellipse(12, -14, 7, 4)])
        with pen.at((0, 2), scale=0.52):
            pen.fill(_CROSS, RED.base)
        pen.shape(star(0, -76, 13, 6, 6, 60 * phase), GOLD, 0, 0.6)
