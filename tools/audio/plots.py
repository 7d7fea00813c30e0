"""Piano rolls and spectrograms, for what a number does not show."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure
from scipy import signal as dsp

from tools.audio.studio.samples import RATE, Signal, clock, duration
from tools.audio.studio.score import Piece

_LOWEST, _HIGHEST = 30, 20_000
_EFFECT_COLUMNS = 6


def plot_piece(path: Path, piece: Piece, sound: Signal) -> None:
    figure = Figure(figsize=(20, 13), layout="constrained")
    roll, drums, spectrum, wave = figure.subplots(4, sharex=True, height_ratios=(5, 1.6, 4, 1))
    _piano_roll(roll, piece)
    _drum_lanes(drums, piece)
    _spectrogram(spectrum, sound.mean(axis=0), 4096)
    _waveform(wave, sound.mean(axis=0))
    for section, start in zip(piece.sections, piece.section_starts, strict=True):
        roll.axvline(start, color="black", linewidth=0.6)
        roll.text(start, 1.01, section.name, transform=roll.get_xaxis_transform())
    wave.set(xlim=(0, duration(sound)), xlabel="seconds")
    figure.savefig(path)


def plot_effects(path: Path, sounds: Mapping[str, Signal]) -> None:
    rows = math.ceil(len(sounds) / _EFFECT_COLUMNS)
    figure = Figure(figsize=(20, 2.8 * rows), layout="constrained")
    grid = figure.subplots(2 * rows, _EFFECT_COLUMNS, height_ratios=(1, 2) * rows)
    cells = zip(sounds.items(), grid[::2].flat, grid[1::2].flat, strict=False)
    for (name, sound), wave, spectrum in cells:
        _waveform(wave, sound)
        wave.set(title=name, xlim=(0, duration(sound)), ylim=(-0.5, 0.5), xticks=[])
        _spectrogram(spectrum, sound, 384)
    for axes in grid.flat:
        axes.set_visible(axes.has_data())
    figure.savefig(path)


def _piano_roll(axes: Any, piece: Piece) -> None:
    pitched = [instrument for instrument in piece.instruments if instrument.pitched]
    for place, instrument in enumerate(pitched):
        notes = piece.performance(instrument)
        axes.barh(
            [note.key for note in notes],
            [note.length for note in notes],
            left=[note.start for note in notes],
            color=colormaps["tab20"](2 * place % 19),
            alpha=0.8,
            label=instrument.name,
        )
    axes.set_yticks(range(36, 97, 12), [f"C{octave}" for octave in range(2, 8)])
    axes.legend(loc="upper left", ncols=len(pitched))


def _drum_lanes(axes: Any, piece: Piece) -> None:
    for instrument in piece.instruments:
        if not instrument.pitched:
            notes = piece.performance(instrument)
            starts, sizes = [note.start for note in notes], [40 * note.force**3 for note in notes]
            axes.scatter(starts, [instrument.name] * len(notes), sizes, marker="|")


def _waveform(axes: Any, mono: Signal) -> None:
    axes.plot(clock(duration(mono)), mono, linewidth=0.4)
    axes.set_ylim(-1, 1)


def _spectrogram(axes: Any, mono: Signal, window: int) -> None:
    hertz, times, waves = dsp.stft(mono, RATE, nperseg=window, nfft=4096)
    rows = np.geomspace(_LOWEST, _HIGHEST, 300)
    # Tilted by 3 dB an octave, so that an even mix looks evenly bright.
    power = np.abs(waves[np.searchsorted(hertz, rows)]) ** 2 * rows[:, np.newaxis]
    level = 10 * np.log10(power / power.max() + 1e-12)
    extent = (0, times[-1], math.log10(_LOWEST), math.log10(_HIGHEST))
    axes.imshow(level, cmap="magma", vmin=-60, origin="lower", aspect="auto", extent=extent)
    axes.set_yticks((2, 3, 4), ("100", "1k", "10k"))
