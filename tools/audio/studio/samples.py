"""Sound as arrays: time runs along the last axis, and stereo has two rows."""

import zlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Signal = NDArray[np.float64]
Random = np.random.Generator


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def duration(signal: Signal) -> float:
    return float(signal.shape[-1] / RATE)


def clock(seconds: float) -> Signal:
    """The time of every sample."""
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(level: float) -> float:
    """The factor that changes a level by so many decibels."""
    return float(10 ** (level / 20))


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def peak(signal: Signal) -> float:
    return float(np.abs(signal).max())


def normalized(signal: Signal) -> Signal:
    return signal / peak(signal)


def add_at(track: Signal, sound: Signal, seconds: float) -> None:
    """Mix `sound` into `track` in place, dropping what runs past the end."""
    window = track[..., frames(seconds) :][..., : sound.shape[-1]]
    window += sound[..., : window.shape[-1]]


def delayed(sound: Signal, seconds: float) -> Signal:
    return np.concatenate([np.zeros(frames(seconds)), sound])


def layered(*layers: Signal) -> Signal:
    """Mono sounds of any lengths, starting together."""
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        add_at(total, layer, 0)
    return total


def spaced(sounds: Iterable[Signal], gap: float) -> Signal:
    """Mono sounds in turn, one starting every `gap` seconds."""
    return layered(*(delayed(sound, place * gap) for place, sound in enumerate(sounds)))


def faded(signal: Signal, fade_in: float, fade_out: float) -> Signal:
    """Ramp both ends to zero, over so many seconds, so that neither clicks."""
    result = signal.copy()
    head, tail = (min(frames(fade), signal.shape[-1]) for fade in (fade_in, fade_out))
    result[..., :head] *= np.linspace(0, 1, head)
    result[..., signal.shape[-1] - tail :] *= np.linspace(1, 0, tail)
    return result


def audible_span(signal: Signal, floor: float) -> slice:
    """From the first to the last sample that is within `floor` decibels of the peak."""
    level = np.abs(np.atleast_2d(signal)).max(axis=0)
    heard = np.flatnonzero(level >= level.max() * gain(floor))
    return slice(int(heard[0]), int(heard[-1]) + 1)


def seeded(name: str) -> Random:
    return np.random.default_rng(zlib.crc32(name.encode()))
