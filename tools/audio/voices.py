"""Synthesised instruments, for what the soundfont lacks: weight, grit and sweeps."""

import numpy as np

from tools.audio.studio.filters import high_pass, saturated, swept
from tools.audio.studio.samples import Signal, clock, faded, layered
from tools.audio.studio.score import seeded
from tools.audio.studio.synth import burst, decay, glide, noise, saw, sine, square, thump, wind


def kick(pitch: float, seconds: float, force: float) -> Signal:
    beater = burst(seeded("kick"), 0.012, 1500, 6000)
    return saturated(layered(thump(0.26, 190, 49), 0.25 * force * beater), 2)


def snare(pitch: float, seconds: float, force: float) -> Signal:
    wires = burst(seeded("snare"), 0.1 + 0.16 * force, 1200, 9000)
    return saturated(layered(thump(0.14, 300, 185), wires), 2)


def open_hat(pitch: float, seconds: float, force: float) -> Signal:
    """Shut again by the next beat, where the soundfont's would ring on."""
    metal = np.sum([square(glide(0.24, mode)) for mode in (317, 431, 587, 743, 953)], axis=0)
    hiss = noise(seeded("open hat"), 0.24, 5000, 14_000)
    return (0.5 * high_pass(metal, 6000) + hiss) * decay(0.24) ** 0.4


def blare(pitch: float, seconds: float, force: float) -> Signal:
    """The bite at the front of a brass note, which the sampled section is slow to reach."""
    length = min(seconds, 0.2)
    saws = saw(glide(length, pitch * 0.997)) + saw(glide(length, pitch * 1.003))
    return swept(saws, glide(length, 6000 * force, 1500), 1) * decay(length) ** 0.4


def growl(pitch: float, seconds: float, force: float) -> Signal:
    """Two saws through a filter that snaps shut, over a sine that carries the weight."""
    steady = glide(seconds, pitch)
    cutoff = 320 + 2400 * force**2 * np.exp(-clock(seconds) / 0.08)
    grit = saturated(swept(saw(steady) + 0.5 * saw(steady * 1.006), cutoff, 2), 2.5)
    return faded(0.7 * grit - 0.3 * sine(steady * 0.5) + 0.5 * sine(steady), 0.003, 0.015)


def acid(pitch: float, seconds: float, force: float) -> Signal:
    """A squelching saw: the harder it is played, the wider its filter opens."""
    cutoff = 350 + 4500 * force**3 * np.exp(-clock(seconds) / 0.07)
    return faded(saturated(swept(saw(glide(seconds, pitch)), cutoff, 7), 3), 0.002, 0.015)


def theremin(pitch: float, seconds: float, force: float) -> Signal:
    """Dr. X's voice: it scoops up to the note, then wavers more and more."""
    time = clock(seconds + 0.06)
    waver = 0.016 * np.minimum(time / 0.6, 1) * np.sin(2 * np.pi * 6 * time)
    frequency = pitch * (1 + waver - 0.05 * np.exp(-time / 0.03))
    return faded(sine(frequency) + 0.25 * sine(2 * frequency) + 0.1 * square(frequency), 0.03, 0.08)


def riser(pitch: float, seconds: float, force: float) -> Signal:
    """A rush of air that climbs into the next section."""
    air = wind(seeded("riser"), glide(seconds, 400, 9000), 2.5)
    return faded(air * (clock(seconds) / seconds) ** 1.5, 0, 0.03)
