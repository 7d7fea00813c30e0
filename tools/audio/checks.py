"""The measurements, each with its target. All but the share in key come from baked files."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy import signal as dsp

from scottfu.audio.ambience import AMBIENCE_PEAK
from scottfu.audio.device import BLEND_FRAMES
from scottfu.audio.layers import Intensity
from scottfu.audio.mixer import MUSIC_LEVEL
from scottfu.audio.music import MUSIC_PEAK
from tools.audio import ambience
from tools.audio.studio.effect import ONSET_FLOOR, Effect
from tools.audio.studio.meters import impact, loudness, true_peak
from tools.audio.studio.mixdown import LOUDNESS
from tools.audio.studio.notation import BAR, key_of
from tools.audio.studio.samples import RATE, Signal, audible_span, decibels, duration, frames, peak
from tools.audio.studio.score import Piece
from tools.audio.studio.tracks import STING_LOUDNESS, Track, sting_of

# Name, edges in hertz, and the least and most of the whole power in decibels.
_BANDS = (
    ("bass", 30, 250, -9, -1),
    ("middle", 250, 4000, -10, -1),
    ("top", 4000, 20_000, -30, -10),
)
_OCTAVES = tuple((40 * 2**octave, 80 * 2**octave) for octave in range(9))
# Effects, and when each starts. The hero and two thugs land blows within four ticks.
BRAWL = (
    ("swing_kick", 0.0),
    ("windup", 0.05),
    ("step_boot", 0.1),
    ("knockout", 0.1),
    ("hurt", 0.133),
    ("block", 0.167),
    ("multiplier", 0.1),
    ("fall", 0.3),
)


@dataclass(frozen=True)
class Reading:
    label: str
    value: float
    low: float = -math.inf
    high: float = math.inf

    @property
    def missed(self) -> bool:
        return not self.low <= self.value <= self.high


def music_readings(piece: Piece, sound: Signal) -> list[Reading]:
    readings = [
        Reading("seconds", duration(sound), *piece.seconds),
        Reading("LUFS", loudness(sound), LOUDNESS - 1.5, LOUDNESS + 1.5),
        Reading("peak", true_peak(sound), high=decibels(MUSIC_PEAK)),
        Reading("in key %", 100 * _share_in_key(piece), low=90),
        Reading("width", _level(sound[0] - sound[1]) - _level(sound[0] + sound[1]), -20, -4),
    ]
    shares = _band_shares(sound, tuple((low, high) for _, low, high, _, _ in _BANDS))
    for (name, _, _, least, most), share in zip(_BANDS, shares, strict=True):
        readings.append(Reading(name, share, least, most))
    if piece.loops:
        readings += [Reading("contrast", _contrast(piece, sound), low=2), *_seam(piece, sound)]
    return readings


def layer_readings(piece: Piece, track: Track) -> list[Reading]:
    """What each layer adds, how its cells join, and the sting."""
    assert track.chart
    assert track.sting is not None
    mixes = track.mixes
    calm, fight, height = (loudness(mixes.get(each, mixes[piece.calmest])) for each in Intensity)
    adds = piece.calmest is Intensity.WALKING
    starts = [track.chart.start_of(cell) for cell in range(track.chart.cells)]
    return [
        Reading("walking", calm - fight, -5, -1 if adds else 0),
        Reading("peak layer", height - fight, 0.5, 2.5),
        Reading("peak", max(map(true_peak, mixes.values())), high=decibels(MUSIC_PEAK)),
        Reading("join click", max(_join_click(each, starts) for each in track.layers), high=3),
        Reading("length", track.chart.frames - mixes[piece.calmest].shape[1], 0, 0),
        Reading("sting LUFS", impact(track.sting), STING_LOUDNESS - 1.5, STING_LOUDNESS + 1.5),
        Reading("sting peak", true_peak(track.sting), high=-6),
        Reading("sting key %", 100 * _share_in_key(sting_of(piece)), low=100),
    ]


def effect_readings(effect: Effect, sound: Signal) -> list[Reading]:
    level = impact(sound)
    music = LOUDNESS + decibels(MUSIC_LEVEL)
    return [
        Reading("seconds", duration(sound)),
        Reading("start ms", 1000 * audible_span(sound, ONSET_FLOOR).start / RATE, high=5),
        Reading("peak", true_peak(sound), high=-6),
        Reading("DC %", 100 * abs(float(sound.mean())), high=0.1),
        Reading("LUFS", level, effect.loudness - 1.5, effect.loudness + 1.5),
        Reading("over music", level - music, low=4 if effect.blow else -math.inf),
    ]


def ambience_readings(sound: Signal) -> list[Reading]:
    second = frames(1)
    # A click is a jump at the join larger than any that the loop makes near it.
    jumps = np.abs(np.diff(np.roll(sound, second, axis=1)[:, : 2 * second])).max(axis=0)
    click = jumps[second - 1] / np.delete(jumps, second - 1).max()
    return [
        Reading("LUFS", loudness(sound), ambience.LOUDNESS - 1.5, ambience.LOUDNESS + 1.5),
        Reading("peak", true_peak(sound), high=decibels(AMBIENCE_PEAK)),
        Reading("seam click", decibels(click), high=3),
        Reading("seam level", loudness(sound[:, :second]) - loudness(sound[:, -second:]), -3, 3),
    ]


def brawl_readings(mixes: Iterable[Signal], brawl: Signal) -> list[Reading]:
    """The brawl, over and over, on top of the whole of a piece at each of its intensities."""
    peaks = (peak(music * MUSIC_LEVEL + np.resize(brawl, music.shape[-1])) for music in mixes)
    return [Reading("peak", decibels(max(peaks)), high=0)]


def _level(signal: Signal) -> float:
    return decibels(float(np.sqrt(np.square(signal).mean())))


def _join_click(layer: Signal, starts: list[int]) -> float:
    """The worst jump as one cell blends into the next, against the largest within 50 ms."""
    near = frames(0.05)
    places = np.add.outer(starts, np.arange(-near, near + 1))
    jumps = np.abs(np.diff(layer.take(places, axis=1, mode="wrap"))).max(axis=0)
    blend = np.s_[near - 1 : near + BLEND_FRAMES + 1]
    # Jumps under -60 dBFS are lost under the track.
    around = np.maximum(np.delete(jumps, blend, axis=1).max(axis=1), 0.001)
    return decibels(float((jumps[:, blend].max(axis=1) / around).max()))


def _share_in_key(piece: Piece) -> float:
    """By time sounding. What is left over are blue notes and leading notes."""
    scale = {key_of(f"{name}4") % 12 for name in piece.scale.split()}
    notes = [note for part in piece.instruments if part.pitched for note in piece.performance(part)]
    return sum(n.length for n in notes if n.key % 12 in scale) / sum(n.length for n in notes)


def _band_shares(sound: Signal, bands: tuple[tuple[int, int], ...]) -> list[float]:
    hertz, power = dsp.welch(sound.mean(axis=0), RATE, nperseg=4096)
    shares = (power[(hertz >= low) & (hertz < high)].sum() / power.sum() for low, high in bands)
    return [decibels(math.sqrt(share)) for share in shares]


def _contrast(piece: Piece, sound: Signal) -> float:
    """How far apart the two least alike sections are: RMS decibels over the octave bands."""
    parts = np.split(sound, [frames(start) for start in piece.section_starts[1:]], axis=1)
    spectra = [np.array(_band_shares(part, _OCTAVES)) + _level(part) for part in parts]
    gaps = (float(np.sqrt(np.square(a - b).mean())) for a, b in combinations(spectra, 2))
    return max(gaps, default=0)


def _seam(piece: Piece, sound: Signal) -> list[Reading]:
    reach = frames(2 * BAR * piece.step)
    before, after = sound[:, -reach:], sound[:, :reach]
    near = frames(0.02)
    join = np.concatenate([before[:, -near:], after[:, :near]], axis=1)
    # A click is a jump at the join larger than any that the music makes just before it.
    jumps = np.abs(np.diff(join)).max(axis=0)
    quietest = min(_level(part) for part in np.array_split(join, 8, axis=1))
    return [
        Reading("seam click", decibels(jumps[near - 1] / jumps[: near - 1].max()), high=3),
        Reading("seam gap", quietest - _level(sound), low=-20),
        Reading("seam level", loudness(after) - loudness(before), -3, 3),
    ]
