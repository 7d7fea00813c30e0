"""Reading and writing sound files."""

import subprocess
import wave
from pathlib import Path

import numpy as np

from tools.audio.studio.samples import RATE, Signal

_FFMPEG = ("ffmpeg", "-v", "error", "-y")
_FULL_SCALE = 32_767
_QUALITY = "2"  # About 90 kbit/s, which keeps all the music under 10 MB.


def write_ogg(path: Path, stereo: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    source = ["-f", "f64le", "-ar", str(RATE), "-ac", "2", "-i", "-"]
    # Without `bitexact` every file gets a random serial number, and bakes would not repeat.
    codec = ["-c:a", "libvorbis", "-q:a", _QUALITY, "-fflags", "+bitexact", "-flags:a", "+bitexact"]
    subprocess.run([*_FFMPEG, *source, *codec, path], input=stereo.T.tobytes(), check=True)


def read_ogg(path: Path) -> Signal:
    # libvorbis stops at the stream's stated length, as the game's decoder does.
    command = [*_FFMPEG, "-c:a", "libvorbis", "-i", "-", "-f", "f64le", "-"]
    raw = subprocess.run(
        command, input=path.read_bytes(), stdout=subprocess.PIPE, check=True
    ).stdout
    return np.frombuffer(raw, dtype=np.float64).reshape(-1, 2).T.copy()


def write_wav(path: Path, mono: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(mono * _FULL_SCALE).astype("<i2").tobytes())


def read_wav(path: Path) -> Signal:
    with wave.open(str(path)) as file:
        raw = file.readframes(file.getnframes())
    return np.frombuffer(raw, dtype="<i2").astype(np.float64) / _FULL_SCALE
