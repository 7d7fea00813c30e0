"""Tone, dynamics and space."""

import numpy as np
from scipy import ndimage
from scipy import signal as dsp

from tools.audio.studio.samples import RATE, Signal, clock, frames, gain, normalized

_SWEEP_BLOCK = 64  # Samples between changes of a moving filter: too few to hear as steps.


def _butterworth(signal: Signal, hertz: float | tuple[float, float], kind: str) -> Signal:
    return np.asarray(dsp.sosfilt(dsp.butter(2, hertz, kind, fs=RATE, output="sos"), signal))


def low_pass(signal: Signal, hertz: float) -> Signal:
    return _butterworth(signal, hertz, "lowpass")


def high_pass(signal: Signal, hertz: float) -> Signal:
    return _butterworth(signal, hertz, "highpass")


def band_pass(signal: Signal, low: float, high: float) -> Signal:
    return _butterworth(signal, (low, high), "bandpass")


def swept(signal: Signal, cutoff: Signal, resonance: float, *, band: bool = False) -> Signal:
    """A resonant low-pass (or band-pass) filter whose cutoff is given for every sample."""
    result = np.empty_like(signal)
    state = np.zeros(2)
    for start in range(0, len(signal), _SWEEP_BLOCK):
        angle = 2 * np.pi * min(cutoff[start], 0.45 * RATE) / RATE
        width, cosine = np.sin(angle) / (2 * resonance), np.cos(angle)
        zeros = [width, 0, -width] if band else np.array([0.5, 1, 0.5]) * (1 - cosine)
        poles = [1 + width, -2 * cosine, 1 - width]
        block = slice(start, start + _SWEEP_BLOCK)
        result[block], state = dsp.lfilter(zeros, poles, signal[block], zi=state)
    return result


def saturated(signal: Signal, drive: float) -> Signal:
    """Soft clipping. A drive of 1 warms, 3 crunches and 8 is a fuzz box."""
    return normalized(np.tanh(normalized(signal) * drive))


def limited(signal: Signal, ceiling: float, window: float) -> Signal:
    """Turn down, smoothly and ahead of time, whatever would pass `ceiling` dBFS."""
    return signal * limiting(np.abs(np.atleast_2d(signal)).max(axis=0), ceiling, window)


def limiting(level: Signal, ceiling: float, window: float) -> Signal:
    """The gain that keeps each sample's `level` under `ceiling` dBFS."""
    return eased(gain(ceiling) / np.maximum(level, gain(ceiling)), window)


def eased(allowed: Signal, window: float) -> Signal:
    """A smooth gain that is never more than is `allowed`."""
    reach = frames(window) | 1
    # Wrapping gives both ends of a loop the same gain.
    held = ndimage.minimum_filter1d(allowed, 2 * reach - 1, mode="wrap")
    for _ in range(2):
        held = ndimage.uniform_filter1d(held, reach, mode="wrap")
    return np.asarray(held)


def reverberation(mono: Signal, seconds: float) -> Signal:
    """The stereo sound of a room that takes `seconds` to die away, without the direct sound."""
    time = clock(seconds)
    air = np.random.default_rng(0).standard_normal((2, len(time)))
    # Walls swallow the highs first, and lows are left out because they only muddy.
    response = band_pass(air, 220, 2500) * gain(-60) ** (time / seconds)
    response += 0.6 * band_pass(air, 2500, 8000) * gain(-110) ** (time / seconds)
    response *= np.clip(time / 0.02 - 0.4, 0, 1)
    response /= np.sqrt(np.square(response).sum(axis=1, keepdims=True))
    return np.asarray(dsp.oaconvolve(mono[np.newaxis], response, axes=1))


def in_room(mono: Signal, seconds: float, wet: float) -> Signal:
    result: Signal = wet * reverberation(mono, seconds)[0]
    result[: len(mono)] += mono
    return result


def panned(signal: Signal, pan: float) -> Signal:
    """A mono or stereo sound in stereo, moved left (-1) or right (1) at constant power."""
    angle = (pan + 1) * np.pi / 4
    return np.asarray(signal * np.sqrt(2) * np.array([[np.cos(angle)], [np.sin(angle)]]))
