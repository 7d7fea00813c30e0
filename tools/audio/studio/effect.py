"""A sound effect: a recipe, how many takes of it to make, and how loud they are."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.audio.studio.filters import high_pass, limited
from tools.audio.studio.meters import impact
from tools.audio.studio.samples import Random, Signal, audible_span, duration, faded, gain, seeded

_CEILING = -9.5  # dBFS: low enough for a few effects at once over the music.
ONSET_FLOOR = -30.0  # A sound has started once it is this many decibels from its peak.

# A recipe gets a generator, and a factor near 1 by which this take's pitches should differ.
Recipe = Callable[[Random, float], Signal]

_TUNINGS = (1.0, 0.93, 1.07, 0.97, 1.035)


@dataclass(frozen=True)
class Effect:
    name: str
    recipe: Recipe
    loudness: float  # LUFS of its loudest tenth of a second.
    takes: int
    blow: bool  # Blows must stand above the music.

    @property
    def take_names(self) -> list[str]:
        return [f"{self.name}_{take}" for take in range(self.takes)]

    def render(self, take: int) -> Signal:
        raw = self.recipe(seeded(f"{self.name} {take}"), _TUNINGS[take % len(_TUNINGS)])
        sound = high_pass(raw, 40)
        sound = sound[audible_span(sound, ONSET_FLOOR).start : audible_span(sound, -54).stop]
        sound = faded(sound, 0.0003, duration(sound) / 8)
        for _ in range(4):
            sound = limited(sound * gain(self.loudness - impact(sound)), _CEILING, 0.001)
        return sound


def effect(loudness: float, takes: int = 1, *, blow: bool = False) -> Callable[[Recipe], Effect]:
    """Mark a recipe for baking under its function's name."""
    return lambda recipe: Effect(recipe.__name__, recipe, loudness, takes, blow)
