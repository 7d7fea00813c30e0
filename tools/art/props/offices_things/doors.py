"""Security shutters, seen edge on. Each shows its keycard's colour and shape."""

from dataclasses import replace
from functools import partial
from math import sin, tau

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import Points, ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, IVORY, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.materials import SCREEN, grounded, inked, warning_tape
from tools.art.props.effects.timing import film, keyed
from tools.art.props.missiles_offices import CARDS
from tools.art.props.offices_things.supplies import SLATE
from tools.art.sheet import Reel

WIDTH = 60
TOP = -852
"""Out of sight, however high the camera is."""
ROOM = Bounds(-24, TOP, WIDTH + 24, 18)
RAISED = 540
"""Clear of a hero's highest jump."""
OPENING_TICKS = 30
LIFT: dict[float, float] = {0: 0, 3: 14, 6: 10, 12: 110, 24: RAISED + 12, 27: RAISED}
PULSE_TICKS = 48


def _shutter(pen: Pen, tone: Tone, emblem: Points, pulse: float) -> None:
    pen.shape(rectangle(1, TOP, WIDTH - 2, -TOP), SLATE, 8, 1.5)
    pen.shape(rectangle(11, TOP, WIDTH - 22, -TOP - 30), tone, 8, 0.9)
    pen.fill(rectangle(40, TOP, 4, -TOP - 30), tone.light)
    for y in range(-68, TOP, -66):
        pen.stroke([(1, y), (WIDTH - 1, y)], 1.6, INK, closed=False)
        for x in (6, WIDTH - 6):
            pen.shape(ellipse(x, y - 9, 2), STEEL, 0, 0.5)
    for y in range(-431, TOP, -132):
        with pen.at((WIDTH / 2, y)):
            pen.shape(emblem, IVORY, 0, 0.9)
    with pen.at((WIDTH / 2, -300), -90):
        letter(pen, "403 FORBIDDEN", (0, 0), 22, WHITE, ink=1.6)
    warning_tape(pen, rectangle(-1, -32, WIDTH + 2, 32), 20)
    with pen.at((WIDTH / 2, -150)):
        pen.shape(rounded(-33, -40, 66, 100, 7), CHARCOAL, 4, 1.4)
        pen.shape(rounded(-27, -33, 54, 56, 5), tone.toward(tone.light, pulse * 0.6), 0, 0.8)
        with pen.at((0, -4), scale=1.7):
            pen.shape(emblem, IVORY, 0, 1.2)
        pen.shape(rounded(-23, 32, 46, 18), STEEL, 2, 0.7)
        pen.fill(rounded(-18, 38, 36, 5, 2), SCREEN)


def _shut(tone: Tone, emblem: Points, pen: Pen, tick: float) -> None:
    pulse = 0.5 + 0.5 * sin(tick / PULSE_TICKS * tau)
    grounded(partial(_shutter, tone=tone, emblem=emblem, pulse=pulse), 0, WIDTH)(pen)


def _lifted(shutter: Picture, lift: float) -> Picture:
    x, y = shutter.origin
    return replace(shutter, origin=(x, y + round(lift)))


def clips() -> dict[str, Reel]:
    reels = {}
    for card, (tone, emblem) in CARDS.items():
        name = card.replace("card", "door")
        shutter = render(inked(partial(_shutter, tone=tone, emblem=emblem, pulse=1)), ROOM)
        rising = [_lifted(shutter, keyed(tick, LIFT)) for tick in range(OPENING_TICKS)]
        reels[name] = film(partial(_shut, tone, emblem), ROOM, PULSE_TICKS, hold=12)
        reels[f"{name}_opening"] = Reel(rising, OPENING_TICKS)
        reels[f"{name}_open"] = Reel([_lifted(shutter, RAISED)])
    return reels
