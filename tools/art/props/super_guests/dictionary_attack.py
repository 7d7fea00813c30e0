"""Brute Force's super: he boils over with dictionaries and keys, until the lock gives."""

from itertools import product

from tools.art.cast.brute_force.colors import JERSEY, SHELL
from tools.art.cast.brute_force.figure import brute_force
from tools.art.cast.brute_force.stance import FLEX
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, star, union
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture
from tools.art.props.effects.timing import film, film_cycle, slowing
from tools.art.props.super_guests.panel import panel
from tools.art.rig.actor import Actor
from tools.art.rig.cycles import wave
from tools.art.rig.smears import crescent
from tools.art.sheet import Reel

_COVERS = (RED, SHELL, Tone("#2f8fe0", "#2450a8", "#a8dcff"))
_SPOUT = -300
_ARCS = ((280, 40), (440, 90), (590, 140))
"""How far each stream flies, and how high it climbs."""
_IN_A_STREAM = 3
_FINISH_TICKS = 24
_CASE = rounded(-120, -92, 240, 190, 28)
_CRACK = [(6, -130), (-18, -70), (20, -30), (-16, 20), (14, 70), (-4, 130)]


def clips() -> dict[str, Reel | Picture]:
    pose = FLEX.but(expression="roar", flush=0.7, helmet_pop=6, head_size=1.15, head_tilt=-4)
    close_up = Actor(brute_force(pose), pose, (226, 112), 1.55)
    return {
        "panel": panel(close_up, Tone("#7a3cd8", "#2a1466", SHELL.light), _clutter),
        "blast": film_cycle(_fountain, Bounds(-640, -500, 640, 40), 16, 4, BROAD),
        "finish": film(_lock_breaking, Bounds(-620, -520, 620, 20), _FINISH_TICKS, 4, BROAD),
    }


def _dictionary(pen: Pen, cover: Tone) -> None:
    pen.shape(rounded(-26, -34, 56, 70, 5), IVORY, 0, 1.6)
    pen.shape(rounded(-32, -38, 56, 68, 5), cover, 0, 1.6)
    pen.fill(rectangle(-31, -36, 9, 64), cover.shadow)
    pen.fill(rectangle(-14, -24, 30, 16), GOLD.base)
    pen.fill(rectangle(-14, 10, 30, 4), GOLD.base)


def _key(pen: Pen) -> None:
    """It types an asterisk, as every key does in a password."""
    pen.shape(rounded(-23, -23, 46, 46, 8), Tone.flat(IVORY.shadow), 0, 1.6)
    pen.fill(rounded(-17, -20, 34, 33, 6), IVORY.base)
    for turn in (90, 30, 150):
        with pen.at((0, -3), turn):
            pen.stroke([(-10, 0), (10, 0)], 4.5, closed=False)


def _clutter(pen: Pen) -> None:
    for number, (x, y, turn) in enumerate(((560, 54, -20), (840, 206, 16), (1216, 60, 24))):
        with pen.at((x, y), turn):
            _dictionary(pen, _COVERS[number * 2 % 3])
    for x, y, turn in ((520, 196, 14), (760, 40, -12), (1010, 34, 20), (1130, 186, -18)):
        with pen.at((x, y), turn, 0.9):
            _key(pen)


def _on_arc(reach: float, climb: float, flown: float) -> tuple[float, float]:
    return reach * flown, _SPOUT * (1 - flown**2) - 4 * climb * flown * (1 - flown)


def _fountain(pen: Pen, phase: float) -> None:
    """Every guess bounces off the padlock."""
    for side, (stream, (reach, climb)) in product((-1, 1), enumerate(_ARCS)):
        for place in range(_IN_A_STREAM):
            flown = 0.2 + 0.76 * (((place + phase) / _IN_A_STREAM + stream / 7 + side / 12) % 1)
            trail = [_on_arc(side * reach, climb, flown - 0.02 * step) for step in range(9)]
            pen.brush(trail, 20, JERSEY.light, ends=(1, 0))
            with pen.at(trail[0], side * (300 * flown + 70 * stream), 0.6 + 0.6 * flown):
                if (stream + (side > 0)) % 2:
                    _key(pen)
                else:
                    _dictionary(pen, _COVERS[stream])
    with pen.at((0, -350), 7 * wave(phase), 0.5):
        with pen.at((0, -80)):
            _shackle(pen)
        _padlock(pen)


def _shackle(pen: Pen) -> None:
    for width, color in ((44, INK), (34, STEEL.shadow), (18, STEEL.base)):
        pen.stroke("M-72,0 L-72,-46 C-72,-142 72,-142 72,-46 L72,0", width, color, closed=False)


def _padlock(pen: Pen) -> None:
    pen.shape(_CASE, GOLD, 16, 3)
    pen.fill(union(ellipse(0, -16, 26), "M-12,-6 L12,-6 22,56 -22,56Z"), INK)


def _padlock_half(pen: Pen, side: int) -> None:
    with pen.inside([*_CRACK, (200 * side, 130), (200 * side, -130)]):
        _padlock(pen)
        with pen.inside(_CASE):
            pen.stroke(_CRACK, 10, closed=False)


def _lock_breaking(pen: Pen, tick: float) -> None:
    spread = slowing(tick / _FINISH_TICKS / 1.5)
    if spread < 0.5:
        size = 250 - 160 * spread
        pen.fill(star(0, -260, size, size * 0.6, 12, 30 * spread), JERSEY.base)
        pen.fill(star(0, -260, size * 0.8, size * 0.5, 12, 30 * spread), GOLD.light)
    with pen.at((0, -340 - 40 * spread), -50 * spread, 1 - 0.3 * spread):
        _shackle(pen)
    for side in (-1, 1):
        place = side * (10 + 440 * spread), -260 + 170 * spread**3
        with pen.at(place, side * 70 * spread, 1 - 0.3 * spread):
            _padlock_half(pen, side)
        with pen.at((0, 0), stretch=(side, 1)):
            for rank, color in enumerate((WHITE, TOXIC.base)):
                centre = 110 + 400 * spread - 70 * rank, 0
                crescent(centre, 130 - 34 * rank - 30 * spread, (-84, 0), 40, color)(pen)
