"""From a score to a finished stereo master."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import accumulate

import numpy as np

from scottfu.audio.layers import Intensity
from tools.audio.studio import soundfont
from tools.audio.studio.filters import band_pass, limiting, panned, reverberation, saturated
from tools.audio.studio.meters import at_loudness, loudness
from tools.audio.studio.notation import Note
from tools.audio.studio.samples import Signal, add_at, audible_span, faded, frames, gain, normalized
from tools.audio.studio.score import Instrument, Layer, Patch, Piece
from tools.audio.studio.synth import hertz

LOUDNESS = -16.0
CEILING = -6.5  # Leaves room for what Vorbis adds, and for effects on top.
LIMITER_SECONDS = 0.004
_TAIL = 4.0  # Seconds for the last notes to ring out.
_ECHO_STEPS = 3
_DUCK_SECONDS = 0.16


def master(piece: Piece) -> dict[Intensity, Signal]:
    """The piece's stems. They add up to `LOUDNESS` in a fight, and no sum passes the ceiling."""
    stems = {level: _shaped(piece, mix(piece, players)) for level, players in piece.stems.items()}
    # Limiting costs a little loudness, which the second pass makes up.
    for _ in range(2):
        sums = dict(zip(stems, accumulate(stems.values()), strict=True))
        lift = gain(LOUDNESS - loudness(sums[Intensity.FIGHTING]))
        level = np.max([np.abs(each).max(axis=0) for each in sums.values()], axis=0)
        gains = lift * limiting(lift * level, CEILING, LIMITER_SECONDS)
        for stem in stems.values():
            stem *= gains
    return {level: stem * gain(piece.trim) for level, stem in stems.items()}


def mix(piece: Piece, instruments: Iterable[Instrument] | None = None) -> Signal:
    """These instruments, or else all, in the piece's hall, with the tail left on."""
    seconds = piece.length + _TAIL
    total, send = np.zeros((2, frames(seconds))), np.zeros(frames(seconds))
    dips = _dips(piece, seconds)
    for instrument in instruments or piece.instruments:
        sound = _channel(instrument, piece.performance(instrument), seconds)
        if instrument.echo:
            _add_echoes(sound, _ECHO_STEPS * piece.step, instrument.echo)
        if instrument.ducking:
            sound *= 1 - instrument.ducking * dips
        if instrument.enters is Intensity.FIGHTING:
            sound *= gain(piece.punch)
        total += sound
        send += instrument.reverb * sound.mean(axis=0)
    add_at(total, reverberation(send, piece.hall), 0)
    return total


def _shaped(piece: Piece, sound: Signal) -> Signal:
    if not piece.loops:
        return faded(sound[:, : audible_span(sound, -50).stop], 0.001, 0.5)
    # What rings past the end is heard over the start, as it would be on a second lap.
    sound, tail = np.split(sound, [frames(piece.length)], axis=1)
    add_at(sound, tail, 0)
    return sound


def _channel(instrument: Instrument, notes: list[Note], seconds: float) -> Signal:
    first, *others = instrument.layers
    if others or instrument.drive:
        sound = np.zeros((2, frames(seconds)))
        for layer in instrument.layers:
            # Metering each makes the balance independent of how loud a patch happens to be.
            sound += panned(at_loudness(_play(layer, notes, seconds), layer.level), layer.pan)
        if instrument.drive:
            sound = saturated(sound, instrument.drive)
        sound = band_pass(sound, *instrument.band)
    else:
        # Filtered before it is panned, a mono sound takes half the time.
        sound = panned(
            band_pass(normalized(_play(first, notes, seconds)), *instrument.band), first.pan
        )
    return at_loudness(sound, instrument.loudness)


def _play(layer: Layer, notes: list[Note], seconds: float) -> Signal:
    notes = [replace(note, key=note.key + layer.shift) for note in notes]
    if isinstance(layer.source, Patch):
        sound = soundfont.play(layer.source, notes, seconds)
        # Kits come with a panning of their own, which would fight the layer's.
        return sound if layer.source.drum is None else np.asarray(sound.mean(axis=0))
    voice = cache(layer.source)
    track = np.zeros(frames(seconds))
    for note in notes:
        sound = voice(hertz(note.key), round(note.length, 3), round(note.force, 1))
        add_at(track, sound * note.force**2, note.start)
    return track


def _add_echoes(stereo: Signal, delay: float, level: float) -> None:
    """Darker repeats that bounce from side to side."""
    repeat = band_pass(stereo.mean(axis=0), 300, 3000) * level
    for bounce in range(3):
        add_at(stereo[(bounce + 1) % 2], repeat * 0.55**bounce, delay * (bounce + 1))


def _dips(piece: Piece, seconds: float) -> Signal:
    """1 at each hit of the kick drum, easing back to 0."""
    dips = np.zeros(frames(seconds))
    dip = faded(np.ones(frames(_DUCK_SECONDS)), 0.004, _DUCK_SECONDS * 0.85)
    for instrument in piece.instruments:
        if instrument.ducks_others:
            for note in piece.performance(instrument):
                add_at(dips, dip, note.start)
    return np.minimum(dips, 1)
