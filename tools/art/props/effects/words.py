"""Lettered effects: the noise of a blow, and the sign to move on."""

from dataclasses import dataclass
from math import pi, sin
from random import Random

from tools.art.ink.color import INK, WHITE, Color, Tone, linear
from tools.art.ink.geometry import Path, Points, ellipse, points, shifted
from tools.art.ink.lettering import inscribe, text_path
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.emblems import SUNLIT, SUNSET, burst, rim
from tools.art.props.effects.timing import Keys, film, keyed
from tools.art.sheet import Reel

_BALLOON_SIZE: Keys = {0: 0.5, 2: 1.18, 4: 1.05, 6: 0.96, 8: 1, 22: 1, 24: 1.08, 26: 0.72, 28: 0.3}
# The letters land a beat after their balloon.
_LETTER_SIZE: Keys = {0: 0.7, 2: 1, 4: 1.16, 6: 1.04, 8: 1}
_WOBBLE: Keys = {0: -14, 2: 5, 4: -3, 6: 1, 8: 0, 24: 0, 28: 16}

_GO_TICKS = 40
_ARROW = "M0,-11 L22,-11 L25,-27 L52,0 L17,27 L19,11 L-4,11Z"


@dataclass(frozen=True)
class Word:
    text: str
    size: int
    tilt: float
    balloon: Tone
    foot: Color = "#ffc02e"
    """The letters fade from white to this."""
    is_noise: bool = True
    """If it is not, the game writes it."""

    def draw(self, pen: Pen, tick: float) -> None:
        letters = text_path(self.text, size=self.size)
        width = letters.getBounds().width()
        balloon = self._balloon(width / 2 + 17)
        with pen.at((0, 0), self.tilt + keyed(tick, _WOBBLE), keyed(tick, _BALLOON_SIZE)):
            rim(pen, balloon, 4)
            pen.stroke(balloon, 3, self.balloon.light)
            pen.fill(balloon, self.balloon.base)
            with pen.inside(balloon):
                _halftone(pen, self.balloon.shadow)
            with pen.at((0, -1.5), scale=keyed(tick, _LETTER_SIZE)):
                if self.is_noise:
                    self._paint(pen, letters)
                else:
                    room = (width + 24, self.size * 0.8)
                    inscribe(pen, self.text, (0, 0), self.size, room=room, ink=4, fade_to=self.foot)

    def _paint(self, pen: Pen, letters: Path) -> None:
        _block(pen, letters, 3)
        height = self.size * 0.35
        pen.fill(letters, linear((0, -height), (0, height), (0.2, WHITE), (0.9, self.foot)))

    def _balloon(self, half_width: float) -> Points:
        chance = Random(self.text)
        spikes = [
            (index * 360 / 14 + chance.uniform(-5, 5), chance.uniform(0.94, 1.02) - index % 2 * 0.1)
            for index in range(14)
        ]
        return burst(spikes, 0.68) * (half_width + 2, 22 + self.size * 0.7)


WORDS = (
    Word("POW!", 40, -10, Tone("#f0353f", "#b0173c", "#ffd04e")),
    Word("WHAM!", 35, 8, Tone("#2f8cff", "#2650c8", "#b8f4ff")),
    Word("CRASH!", 33, -7, Tone("#ff8a30", "#e0482c", "#fff3b0"), "#fff0a0"),
    Word("SEGFAULT!", 26, -9, Tone("#a04cf0", "#6428b8", "#f0c0ff"), "#9dff5a"),
    Word("404!", 44, 9, Tone("#18c0a8", "#0c8088", "#d0fff0"), "#fff0a0"),
    Word("HALT!", 38, -6, Tone("#ff4f9a", "#c01c70", "#ffe0f0"), "#8ff0ff"),
)
CALLS = {
    "word_strike": Word("STRIKE!", 35, -8, Tone("#f0353f", "#b0173c", WHITE), "#ffe9a0", False),
    "word_caught": Word("CAUGHT!", 27, -6, Tone("#2f8cff", "#2650c8", WHITE), "#8ff0ff", False),
    "word_bounce": Word("BOING!", 34, 9, Tone("#38c850", "#14885a", "#e4ffb8"), "#fff0a0"),
}
"""Words that mean one thing. Any of `WORDS` will do for any blow."""


def _halftone(pen: Pen, color: Color) -> None:
    for row in range(-9, 10):
        for column in range(-14, 15):
            x, y = (column + row % 2 / 2) * 7, row * 6
            if (size := abs(complex(x / 30, y / 17)) - 0.7) > 0.3:
                pen.fill(ellipse(x, y, min(2.6, size * 1.3)), color)


def _block(pen: Pen, shape: Path | Points, ink: float) -> None:
    """The inked side of a shape that stands out from the page."""
    for depth in range(5):
        pen.stroke(shifted(shape, (depth * 0.5, depth)), 2 * ink, INK)


def _go(pen: Pen, tick: float) -> None:
    beat = tick / _GO_TICKS
    hop = sin(pi * keyed(beat, {0: 0, 0.45: 1}))
    place = (4, -10 * hop)
    inscribe(pen, "GO", place, 62, SUNLIT, room=(130, 46), align="right", ink=5, fade_to=SUNSET)
    thrust = keyed(beat, {0: 0, 0.25: -3, 0.35: 10, 0.45: 16, 0.55: 14, 0.8: 3, 1: 0})
    with pen.at((13 + thrust, 0), stretch=(1 + thrust / 120, 1 - thrust / 160)):
        _block(pen, points(_ARROW), 4)
        pen.shape(_ARROW, Tone("#ff5a48", "#c01c3c", GOLD.light), 5, 0)
        pen.brush("M27,-20 L45,-2", 3, WHITE)
        pen.brush("M3,-7 L22,-7", 2.4, WHITE, 0.8)


def clips() -> dict[str, Reel]:
    room = Bounds(-120, -80, 120, 80)
    named = {f"word_{index}": word for index, word in enumerate(WORDS)} | CALLS
    words = {name: film(word.draw, room, 30, hold=2) for name, word in named.items()}
    return {**words, "go": film(_go, room, _GO_TICKS, hold=2)}
