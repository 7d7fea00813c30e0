"""Synthesised instruments, for what the soundfont lacks: weight, grit and sweeps."""

import numpy as np

from tools.audio.foley import METAL
from tools.audio.studio.filters import high_pass, low_pass, saturated, swept
from tools.audio.studio.samples import Signal, clock, faded, layered, seeded
from tools.audio.studio.synth import (
    burst,
    decay,
    glide,
    noise,
    ring,
    saw,
    sine,
    square,
    thump,
    wind,
)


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


def sub(pitch: float, seconds: float, force: float) -> Signal:
    """Plain weight, to go under a sampled bass."""
    return faded(saturated(sine(glide(seconds, pitch)), 1.5), 0.004, 0.03)


def snarl(pitch: float, seconds: float, force: float) -> Signal:
    """Two saws far enough out of tune to churn, over a sine that holds still."""
    steady = glide(seconds, pitch)
    saws = saw(steady * 0.988) + saw(steady * 1.012, 0.2)
    churn = saturated(swept(saws, glide(seconds, 2600 * force, 500, 1500), 2.5), 4)
    return faded(0.7 * high_pass(churn, 130) + 0.7 * sine(steady), 0.003, 0.02)


def sparkle(pitch: float, seconds: float, force: float) -> Signal:
    """A plucked pair of saws that rings over the next note."""
    length = seconds + 0.15
    saws = saw(glide(length, pitch * 0.996)) + saw(glide(length, pitch * 1.004), 0.1)
    return swept(saws, glide(length, 8000 * force, 900), 1.2) * decay(length)


def whistle(pitch: float, seconds: float, force: float) -> Signal:
    """One pipe of a locomotive's whistle: breathy, and flat until the steam is up."""
    time = clock(seconds)
    frequency = pitch * (1 - 0.06 * np.exp(-time / 0.06))
    breath = wind(seeded(f"whistle {pitch:.0f}"), 2 * frequency, 9)
    return faded(sine(frequency) + 0.3 * sine(3 * frequency) + 0.7 * breath, 0.04, seconds / 3)


def anvil(pitch: float, seconds: float, force: float) -> Signal:
    strike = burst(seeded("anvil"), 0.02, 2000, 9000)
    return layered(ring(0.1 + 0.35 * force**2, pitch, METAL), 0.6 * strike)


def steam(pitch: float, seconds: float, force: float) -> Signal:
    return faded(burst(seeded("steam"), seconds + 0.08, 1800, 8000), 0.012, 0.02)


def rain(pitch: float, seconds: float, force: float) -> Signal:
    """A hiss with drops in it, which fades into the next note's. Each pitch is another shower."""
    random, overlap = seeded(f"rain {pitch:.0f}"), 0.5
    hiss = noise(random, seconds + overlap, 1500, 9000)
    drops = high_pass(low_pass(random.standard_normal(len(hiss)) ** 7, 5000), 1200)
    return faded(hiss + np.tanh(drops / 400), overlap, overlap)


def thunder(pitch: float, seconds: float, force: float) -> Signal:
    random = seeded(f"thunder {pitch:.0f}")
    rumble = noise(random, seconds, 45, 380) * (0.6 + noise(random, seconds, 3, 14))
    return layered(rumble * decay(seconds) ** 0.5, 0.3 * burst(random, 0.5, 300, 3500))
