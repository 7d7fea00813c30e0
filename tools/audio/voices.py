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


def supersaw(pitch: float, seconds: float, force: float) -> Signal:
    """Five saws, each a little out of tune with the rest."""
    steady = glide(seconds + 0.03, pitch)
    detunes = (-0.011, -0.005, 0, 0.004, 0.01)
    saws = [saw(steady * (1 + detune), 0.37 * rank) for rank, detune in enumerate(detunes)]
    return faded(low_pass(np.sum(saws, axis=0), 3000 + 4000 * force), 0.003, 0.04)


def keytar(pitch: float, seconds: float, force: float) -> Signal:
    """It bends up into every long note, and then leans on the wheel."""
    time = clock(seconds + 0.02)
    scoop = 0.11 * np.exp(-time / 0.045) * (seconds > 0.3)
    frequency = pitch * (1 - scoop + _vibrato(time, 0.025))
    return faded(saturated(saw(frequency) + 0.6 * square(frequency * 0.503), 2), 0.003, 0.03)


def pulse(pitch: float, seconds: float, force: float) -> Signal:
    """A sound chip's lead: high for a quarter of each cycle."""
    time = clock(seconds)
    frequency = pitch * (1 + _vibrato(time, 0.012))
    wave = saw(frequency, 0.125) - saw(frequency, 0.875)
    return faded(wave * (0.65 + 0.35 * np.exp(-time / 0.08)), 0.001, 0.008)


def pip(pitch: float, seconds: float, force: float) -> Signal:
    """A square wave that dies away."""
    return square(glide(seconds, pitch)) * decay(seconds) ** 0.4


def staircase(pitch: float, seconds: float, force: float) -> Signal:
    """A sound chip's bass: a triangle in sixteen steps."""
    triangle = np.arcsin(sine(glide(seconds, pitch))) * 2 / np.pi
    return faded(np.round(triangle * 7.5 + 0.5) / 7.5 - 1 / 15, 0.002, 0.008)


def static(pitch: float, seconds: float, force: float) -> Signal:
    """A sound chip's drum: one-bit noise, which is coarser and longer the lower it is played."""
    envelope = decay(min(0.2, 40 / pitch))
    held = max(1, round(1500 / pitch))
    bits = seeded("static").choice((-1.0, 1.0), len(envelope)).repeat(held)
    return np.asarray(bits[: len(envelope)] * envelope**0.6)


def glitch(pitch: float, seconds: float, force: float) -> Signal:
    """A disk being misread: a square wave that leaps about at random."""
    leaps = 2 ** seeded(f"glitch {pitch:.0f}").uniform(-1.5, 2, round(seconds * 90) + 1)
    frequency = pitch * leaps[(clock(seconds) * 90).astype(int)]
    return faded(square(frequency), 0.001, 0.004)


def engine(pitch: float, seconds: float, force: float) -> Signal:
    """It revs as it comes, and drops in pitch as it goes by."""
    revs = pitch * glide(seconds, 0.7, 1, 1.5, 1.6, 1.1, 1)
    roar = saturated(saw(revs) + saw(revs * 0.51) + noise(seeded("engine"), seconds, 80, 900), 4)
    return faded(low_pass(roar, 2200), seconds * 0.45, seconds * 0.45)


def horn(pitch: float, seconds: float, force: float) -> Signal:
    """A ship's when low, a lorry's in the middle, and a buzzer when two are played out of tune."""
    frequency = pitch * (1 - 0.03 * np.exp(-clock(seconds) / 0.04))
    reed = saturated(saw(frequency) + 0.5 * square(frequency * 1.004), 3)
    return faded(low_pass(reed, 9 * pitch), min(0.08, seconds / 12), seconds / 6)


def _vibrato(time: Signal, depth: float) -> Signal:
    """None on a short note."""
    return np.asarray(depth * np.clip(time / 0.25 - 0.6, 0, 1) * np.sin(2 * np.pi * 6.2 * time))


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
