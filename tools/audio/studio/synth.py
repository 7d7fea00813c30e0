"""Oscillators, envelopes, and the raw layers that instruments and effects are built from."""

from collections.abc import Sequence

import numpy as np

from tools.audio.studio.filters import band_pass, swept
from tools.audio.studio.samples import RATE, Random, Signal, clock, faded, frames, normalized

# The overtones of a struck bar, as multiples of its lowest.
BAR_MODES = (1.0, 2.76, 5.4, 8.93)


def hertz(key: float) -> float:
    """The frequency of a MIDI key."""
    return float(440 * 2 ** ((key - 69) / 12))


def glide(seconds: float, *stops: float) -> Signal:
    """A frequency that passes through evenly spaced stops; one stop holds steady."""
    place = np.linspace(0, len(stops) - 1, frames(seconds))
    return np.asarray(np.exp(np.interp(place, np.arange(len(stops)), np.log(stops))))


def decay(seconds: float) -> Signal:
    """The envelope of something struck: at once, then dying away."""
    return faded(np.exp(-5 * clock(seconds) / seconds), 0.0004, seconds / 4)


def swell(seconds: float, crest: float) -> Signal:
    """An envelope that is heard at once and is loudest at `crest`, a share of its length."""
    shape = np.interp(clock(seconds) / seconds, [0, crest, 1], [0.35, 1, 0])
    return faded(np.square(shape), 0.001, 0.002)


def sine(frequency: Signal) -> Signal:
    return np.asarray(np.sin(2 * np.pi * np.cumsum(frequency) / RATE))


def saw(frequency: Signal, phase: float = 0.5) -> Signal:
    step = frequency / RATE
    cycle = (np.cumsum(step) + phase) % 1
    # Rounding the two samples either side of the jump (polyBLEP) keeps high notes from aliasing.
    after, before = np.maximum(1 - cycle / step, 0), np.maximum(1 - (1 - cycle) / step, 0)
    return np.asarray(2 * cycle - 1 + after**2 - before**2)


def square(frequency: Signal) -> Signal:
    return saw(frequency, 0.25) - saw(frequency, 0.75)


def noise(random: Random, seconds: float, low: float, high: float) -> Signal:
    return normalized(band_pass(random.standard_normal(frames(seconds)), low, high))


def burst(random: Random, seconds: float, low: float, high: float) -> Signal:
    """Noise that dies away: a click when short and high, a slap or rustle when longer."""
    return normalized(noise(random, seconds, low, high) * decay(seconds))


def thump(seconds: float, start: float, end: float) -> Signal:
    """A sine that drops quickly in pitch: the weight of a drum or a blow."""
    return sine(end + (start - end) * np.exp(-9 * clock(seconds) / seconds)) * decay(seconds)


def wind(random: Random, centre: Signal, resonance: float) -> Signal:
    """Noise in a moving band."""
    return normalized(swept(random.standard_normal(len(centre)), centre, resonance, band=True))


def ring(seconds: float, pitch: float, modes: Sequence[float] = BAR_MODES) -> Signal:
    """Something hard, struck. Higher modes are weaker and die sooner."""
    envelope = decay(seconds)
    total = np.zeros(len(envelope))
    for rank, mode in enumerate(modes):
        if pitch * mode < 16_000:
            total += sine(glide(seconds, pitch * mode)) * envelope ** (1 + rank / 2) / (1 + rank)
    return normalized(total)


def blip(seconds: float, *pitches: float) -> Signal:
    """A plucked square wave: the voice of the game's computers."""
    pitch = glide(seconds, *pitches)
    envelope = decay(seconds)
    return normalized(swept(square(pitch), pitch * (2 + 6 * envelope), 0.9) * envelope**0.6)
