"""Playing notes on sampled instruments: MIDI from mido, rendered by FluidSynth."""

import os
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import mido
import numpy as np

from tools.audio.studio.notation import Note
from tools.audio.studio.samples import RATE, Signal, add_at, frames
from tools.audio.studio.score import Patch

_DEBIAN_SOUNDFONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
_DRUM_CHANNEL = 9
_TICKS_A_SECOND = 2000  # At MIDI's default tempo a beat is half a second.
_FULL_BEND = 8191
# Controller messages that make a full bend seven semitones.
_BEND_RANGE = ((101, 0), (100, 0), (6, 7))


def soundfont() -> Path:
    return Path(os.environ.get("SCOTTFU_SOUNDFONT", _DEBIAN_SOUNDFONT))


def play(patch: Patch, notes: Sequence[Note], seconds: float) -> Signal:
    """The notes, dry and in stereo."""
    with tempfile.TemporaryDirectory() as folder:
        score, sound = Path(folder, "part.mid"), Path(folder, "part.raw")
        _midi(patch, notes, seconds).save(score)
        dry = ["-R", "0", "-C", "0", "-o", "synth.dynamic-sample-loading=1"]
        output = ["-r", str(RATE), "-T", "raw", "-O", "float", "-z", "4096", "-F", str(sound)]
        subprocess.run(["fluidsynth", "-niq", *dry, *output, soundfont(), score], check=True)
        rendered = np.fromfile(sound, dtype=np.float32).reshape(-1, 2).T
    track = np.zeros((2, frames(seconds)))
    add_at(track, rendered.astype(np.float64), 0)
    return track


def _midi(patch: Patch, notes: Sequence[Note], seconds: float) -> mido.MidiFile:
    channel = 0 if patch.drum is None else _DRUM_CHANNEL
    track = mido.MidiTrack([mido.Message("program_change", channel=channel, program=patch.program)])
    for control, value in _BEND_RANGE:
        track.append(mido.Message("control_change", channel=channel, control=control, value=value))
    events = [event for note in notes for event in _events(note, patch.drum or note.key)]
    now = 0
    for time, message in sorted(events, key=lambda event: event[0]):
        tick = round(max(0, time - patch.lag) * _TICKS_A_SECOND)
        track.append(message.copy(channel=channel, time=tick - now))
        now = tick
    track.append(mido.MetaMessage("end_of_track", time=round(seconds * _TICKS_A_SECOND) - now))
    return mido.MidiFile(ticks_per_beat=_TICKS_A_SECOND // 2, tracks=[track])


def _events(note: Note, key: int) -> Iterator[tuple[float, mido.Message]]:
    yield note.start, mido.Message("pitchwheel", pitch=0)
    yield note.start, mido.Message("note_on", note=key, velocity=round(note.force * 127))
    end = note.start + note.length
    if note.falls:
        fall = min(0.3, note.length / 2)
        for progress in np.linspace(0, 1, 24):
            bend = round(-_FULL_BEND * progress**2)
            yield end - fall * (1 - progress), mido.Message("pitchwheel", pitch=bend)
    yield end, mido.Message("note_off", note=key)
