"""Ten-X's super: stacks of speakers and a graphic equaliser, then the fireworks."""

from tools.art.cast.ten_x.colors import BASS, JACKET, TREBLE
from tools.art.cast.ten_x.figure import TEN_X
from tools.art.cast.ten_x.keytar import flying_note
from tools.art.cast.ten_x.stance import STANCE, playing
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, points, rectangle, rotated, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture
from tools.art.props.effects.timing import film, film_cycle, slowing
from tools.art.props.super_guests.panel import panel
from tools.art.rig.actor import Actor
from tools.art.rig.cycles import wave
from tools.art.rig.pose import Arm, Trail
from tools.art.sheet import Reel

_STACKS = ((250, 2), (500, 3))
"""How far from him each stands, and how many cabinets high."""
_CABINET = 112
_BAR_PITCH, _LIGHT_PITCH = 44, 22
_FINISH_TICKS = 24
_FLAME = "M-14,0 Q-34,-40 -22,-72 L-12,-58 Q-14,-84 0,-100 Q14,-84 12,-62 L24,-76 Q32,-36 14,0Z"


def clips() -> dict[str, Reel | Picture]:
    pose = STANCE.but(lean=-6, head_tilt=-8, expression="shout", trail=Trail(0.9, 0.8, 0.5))
    pose = playing(pose, (52, -166), -36).but(near_arm=Arm((-52, -166), "point", 40, 1.15))
    close_up = Actor(TEN_X, pose, (250, 128), 2.7)
    return {
        "panel": panel(close_up, Tone(BASS.shadow, "#30105e", BASS.light), _clutter),
        "blast": film_cycle(_concert, Bounds(-620, -400, 620, 10), 12, 4, BROAD),
        "finish": film(_fireworks, Bounds(-620, -470, 620, 10), _FINISH_TICKS, 4, BROAD),
    }


def _equaliser(pen: Pen, left: int, right: int, phase: float, lights: int) -> None:
    for x in range(left, right, _BAR_PITCH):
        level = 0.62 + 0.24 * wave(phase, x / 170) + 0.14 * wave(phase, x / 61)
        for light in range(round(lights * level)):
            share = light / lights
            tone = JACKET if share < 0.4 else TOXIC if share < 0.6 else GOLD if share < 0.8 else RED
            pen.fill(rectangle(x, -(light + 1) * _LIGHT_PITCH, _BAR_PITCH - 8, 16), tone.base, 0.55)


def _clutter(pen: Pen) -> None:
    with pen.at((0, 236)), pen.layer(0.45):
        _equaliser(pen, 480, 1280, 0.2, 10)
    for x, y, tone in ((36, 120, TREBLE), (490, 66, TREBLE), (1230, 56, BASS)):
        flying_note((x, y), tone, 1.3, 14)(pen)


def _cabinet(pen: Pen, push: float, tone: Tone) -> None:
    half = _CABINET / 2
    pen.shape(rounded(-half, -half, _CABINET, _CABINET, 7), CHARCOAL, 7, 2)
    for x in (-half + 4, half - 14):
        for y in (-half + 4, half - 14):
            pen.fill(rectangle(x, y, 10, 10), STEEL.shadow)
    for radius, color in ((42, tone.base), (37, INK), (24, CHARCOAL.light), (13, tone.base)):
        pen.fill(ellipse(0, 0, radius + 4 * push), color)


def _concert(pen: Pen, phase: float) -> None:
    # The middle is left clear, since he wears the same colour.
    for left in (-612, 120):
        _equaliser(pen, left, left + 490, phase, 14)
    for side, tone in ((-1, BASS), (1, TREBLE)):
        for x, cabinets in _STACKS:
            for row in range(cabinets):
                push = wave(phase, row / 3)
                with pen.at((side * x, -(row + 0.5) * _CABINET), 2 * push * row):
                    _cabinet(pen, push, tone)
            place = side * (x - 40 * phase), -cabinets * _CABINET - 26 - 10 * phase
            flying_note(place, tone, 1.2, 20 * wave(phase))(pen)


def _fireworks(pen: Pen, tick: float) -> None:
    age = tick / _FINISH_TICKS
    spread = slowing(age / 1.5)
    for rank, tone in enumerate((BASS, TREBLE)):
        radius = 190 + 290 * spread - 80 * rank
        with pen.at((0, 0), stretch=(1.26, 0.94)):
            dome = [rotated((radius, 0), angle) for angle in range(180, 361, 4)]
            pen.brush(dome, 30 * (1 - age), tone.base, ends=(0.4, 0.4))
            pen.brush(dome, 10 * (1 - age), WHITE, ends=(0.4, 0.4))
    for side in (-1, 1):
        for rank, x in enumerate((220, 380, 540)):
            height = 3.6 - 6 * abs(age - 0.2 * rank)
            for share, color in ((1, BASS.base), (0.72, GOLD.base), (0.42, WHITE)):
                if height > 0.4:
                    pen.fill(
                        points(_FLAME) * (1.7 * share * side, height * share) + (side * x, 0), color
                    )
            place = rotated((170 + 300 * spread, 0), -90 + side * (20 + 24 * rank)) * (1.2, 0.95)
            flying_note(place, (TREBLE, BASS)[rank % 2], 1.7 - age, side * 20)(pen)
