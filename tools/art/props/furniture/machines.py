"""The vending machine and the checkpoint."""

from functools import partial
from math import sin, tau

from tools.art.ink.color import WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.materials import (
    BLUE,
    ORANGE,
    PINK,
    SCREEN,
    TIN,
    grounded,
    tube,
    warning_tape,
)
from tools.art.props.effects.timing import film
from tools.art.props.items.health_pack import AURA, CROSS, ENAMEL
from tools.art.props.items.shine import sheen
from tools.art.sheet import Reel

VENDING_TICKS, BUSY_TICKS, FLAG_TICKS = 60, 24, 40
CANS = (RED, GOLD, BLUE, PINK, ORANGE)


def _shelves(pen: Pen, phase: float, rattle: float) -> None:
    window = pen.shape(rounded(-48, -170, 70, 112, 4), IVORY, 0, 1.1)
    pen.fill(window, linear((0, -170), (0, -58), (0, "#f0fff8"), (1, "#58c8c0")))
    with pen.inside(window):
        for row in range(4):
            foot = -146 + row * 28
            for column in range(4):
                with pen.at((-38 + column * 16.6, foot), rattle * (-1) ** (row + column)):
                    pen.shape(rounded(-5.5, -19, 11, 19, 2), CANS[(row * 2 + column) % 5], 3, 0.7)
                    pen.fill(rectangle(-5.5, -12, 11, 5), WHITE, 0.85)
            pen.shape(rectangle(-50, foot, 74, 4), CHARCOAL, 0, 0.5)
    with pen.layer(0.6), pen.at((-13, -114)):
        sheen(pen, rounded(-35, -56, 70, 112), phase * 1.6, span=70)


def _cabinet(pen: Pen, phase: float, busy: bool) -> None:
    shake = sin(phase * 2 * tau) if busy else 0
    for x in (-52, 36):
        pen.shape(rectangle(x, -8, 16, 8), CHARCOAL, 2)
    with pen.at((0, 0), 0.9 * shake):
        pen.shape(rounded(-60, -215, 120, 209, 8), ENAMEL, 8, 1.5)
        pen.brush([(56, -204), (56, -20)], 2.4, ENAMEL.light)
        pen.shape(rounded(-52, -208, 106, 31, 5), Tone.flat(SCREEN), 0, 1)
        letter(pen, "HEALTH++", (1, -192), 20, WHITE)
        for bulb in range(10):
            lit = (bulb - round(phase * 12)) % 3 == 0
            for y in (-204.5, -180.5):
                pen.fill(ellipse(-45 + bulb * 10.2, y, 1.9), GOLD.light if lit else ENAMEL.shadow)
        _shelves(pen, phase, 9 * shake)
        pen.shape(rounded(27, -170, 26, 112), STEEL, 3, 1)
        pen.fill(rounded(30, -166, 20, 16, 2), SCREEN)
        letter(pen, "." * (1 + int(phase * 3)) if busy else "OK", (40, -158), 12, AURA)
        for button in range(4):
            tone = GOLD if button == int(phase * 4) else CHARCOAL
            pen.shape(rounded(32, -144 + button * 12, 16, 8, 2), tone, 1.5, 0.6)
        pen.shape(ellipse(40, -82, 8), GOLD, 2, 0.8)
        pen.fill(rectangle(38.8, -87, 2.6, 10), SCREEN)
        pen.shape(rounded(-48, -47, 70, 27, 4), CHARCOAL, 0, 1.1)
        pen.fill(rounded(-45, -44, 64, 21), GOLD.light if busy else SCREEN)
        pen.shape(rounded(-45, -44, 64, 10 + 4 * shake if busy else 17, 2), TIN, 3, 0.6)
        with pen.at((39, -34), scale=0.85):
            pen.shape(CROSS, IVORY, 2, 0.8)


def _vending(pen: Pen, tick: float, busy: bool) -> None:
    phase = tick / (BUSY_TICKS if busy else VENDING_TICKS)
    pen.glow((0, 4), 92, AURA, 0.6, flatten=0.2)
    grounded(partial(_cabinet, phase=phase, busy=busy), -58, 58)(pen)
    pen.glow((0, -192), 74, AURA, 0.3, flatten=0.45)


def _flag(pen: Pen, phase: float) -> None:
    def ripple(x: float) -> float:
        return x / 12 * sin((x / 44 - phase) * tau)

    hem = [(x - 30, ripple(x)) for x in range(0, 57, 4)]
    outline = [(x, y - 166) for x, y in hem] + [(x, y - 134) for x, y in reversed(hem)]
    cloth = pen.shape(outline, ENAMEL, 4, 1.1)
    with pen.inside(cloth):
        pen.fill(rectangle(-44 + 66 * phase, -180, 10, 60), ENAMEL.light, 0.6)
    check_mark = [(x - 30, y + ripple(x)) for x, y in ((18, -150), (26, -143), (40, -158))]
    pen.stroke(check_mark, 5, WHITE, closed=False)


def _checkpoint(pen: Pen, phase: float, lit: bool) -> None:
    shell = IVORY if lit else TIN
    tube(pen, [(-31, -112), (-31, -166)], 3.4, STEEL)
    if lit:
        _flag(pen, phase)
    else:
        pen.shape("M-29,-160 Q-12,-152 -9,-124 L-17,-129 -22,-122 -29,-130Z", RED, 4, 1.1)
        pen.brush("M-27,-154 Q-20,-144 -18,-130", 1.3)
    pen.shape(ellipse(-31, -168, 4), GOLD, 1.5)
    pen.shape(rectangle(-9, -62, 18, 56), shell, 6, 1.2)
    warning_tape(pen, rectangle(-9, -32, 18, 14), 11)
    pen.shape("M-26,0 L-20,-10 20,-10 26,0Z", CHARCOAL, 3, 1.2)
    pen.shape(rounded(-40, -120, 80, 54, 8), shell, 5, 1.3)
    screen = pen.shape(rounded(-34, -114, 69, 40, 5), Tone.flat("#0c5048" if lit else SCREEN), 0)
    letter(pen, "COMMIT", (0.5, -101), 16, WHITE if lit else TIN.base)
    color = AURA if lit else TIN.shadow
    pen.stroke([(-24, -84), (24, -84)], 2, color, closed=False)
    for index, x in enumerate((-24, -8, 8, 24)):
        pen.fill(ellipse(x, -84, 4.6 if lit and index == int(phase * 4) else 3.2), color)
    with pen.inside(screen):
        pen.fill("M14,-116 L30,-116 10,-72 -6,-72Z", WHITE, 0.1)
    pen.shape("M-32,-66 L32,-66 39,-55 39,-51 -39,-51 -39,-55Z", shell, 3.5, 1.1)
    for row, y in enumerate((-63.5, -59.5)):
        for column in range(9):
            pen.fill(rectangle((column - 4.4) * (6.4 + row * 0.5), y, 5, 2.6), CHARCOAL.base)


def _lit_checkpoint(pen: Pen, tick: float) -> None:
    phase = tick / FLAG_TICKS
    pen.glow((0, 2), 66, AURA, 0.7, flatten=0.24)
    pen.glow((0, -96), 78, AURA, 0.8)
    grounded(partial(_checkpoint, phase=phase, lit=True), -24, 24)(pen)
    pen.glow((0, -95), 44, AURA, 0.3, flatten=0.7)


def clips() -> dict[str, Reel | Picture]:
    room = Bounds(-94, -228, 94, 24)
    return {
        "vending": film(partial(_vending, busy=False), room, VENDING_TICKS, hold=5),
        "vending_busy": film(partial(_vending, busy=True), room, BUSY_TICKS, hold=3),
        "checkpoint": render(grounded(partial(_checkpoint, phase=0, lit=False), -24, 24), room),
        "checkpoint_lit": film(_lit_checkpoint, room, FLAG_TICKS, hold=4),
    }
