"""Loudness as in ITU-R BS.1770. Mono is metered as it is played: from both speakers."""

import numpy as np
from scipy import signal as dsp

from tools.audio.studio.samples import Signal, decibels, frames, gain, peak

# K-weighting at 44.1 kHz: a shelf for the head, then a high-pass.
_WEIGHTING = (
    (1.530841230, -2.650979995, 1.169079080, 1.0, -1.663655113, 0.712595428),
    (1.0, -2.0, 1.0, 1.0, -1.989169674, 0.989199036),
)


def _lufs(power: float) -> float:
    return decibels(np.sqrt(power)) - 0.691


def _block_powers(signal: Signal, seconds: float) -> Signal:
    """The weighted power of overlapping blocks."""
    hop = frames(seconds) // 4
    channels = np.atleast_2d(signal)
    hops = max(4, channels.shape[1] // hop)
    if (short := hops * hop - channels.shape[1]) > 0:
        weighted = np.pad(dsp.sosfilt(np.array(_WEIGHTING), channels), ((0, 0), (0, short)))
    else:
        weighted = dsp.sosfilt(np.array(_WEIGHTING), channels[:, : hops * hop])
    by_hop = weighted.reshape(len(channels), hops, hop)
    energy = np.einsum("chf,chf->h", by_hop, by_hop) * 2 / len(channels)
    return np.asarray(np.convolve(energy, np.ones(4), "valid") / frames(seconds))


def loudness(signal: Signal) -> float:
    """Gated, integrated loudness in LUFS."""
    powers = _block_powers(signal, 0.4)
    powers = powers[powers > gain(-70 + 0.691) ** 2]
    if not powers.size:
        return _lufs(0)
    return _lufs(powers[powers > powers.mean() / 10].mean())


def impact(signal: Signal) -> float:
    """The loudest tenth of a second in LUFS, which suits sounds too short to integrate."""
    return _lufs(_block_powers(signal, 0.1).max())


def at_loudness(signal: Signal, target: float) -> Signal:
    return signal * gain(target - loudness(signal))


def true_peak(signal: Signal) -> float:
    """The peak in dBFS, counting those that fall between samples."""
    return decibels(peak(dsp.resample_poly(signal.astype(np.float32), 4, 1, axis=-1)))
