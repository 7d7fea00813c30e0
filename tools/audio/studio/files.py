"""Reading and writing sound files."""

import subprocess
import wave
from pathlib import Path

import numpy as np

from tools.audio.studio.samples import RATE, Signal

FFMPEG = ("ffmpeg", "-v", "error", "-y")
FULL_SCALE = 32_767
QUALITY = 2  # About 90 kbit/s.
# Without this every file gets a random serial number, and bakes would not repeat.
_BIT_EXACT = ("-fflags", "+bitexact", "-flags:a", "+bitexact")


def vorbis(quality: int) -> list[str]:
    """The options with which ffmpeg encodes one file."""
    return ["-c:a", "libvorbis", "-q:a", str(quality), *_BIT_EXACT]


def write_ogg(path: Path, stereo: Signal, quality: int = QUALITY) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    source = ["-f", "f64le", "-ar", str(RATE), "-ac", "2", "-i", "-"]
    command = [*FFMPEG, *source, *vorbis(quality), str(path)]
    subprocess.run(command, input=stereo.T.tobytes(), check=True)


def read_ogg(path: Path) -> Signal:
    # libvorbis stops at the stream's stated length, as the game's decoder does.
    command = [*FFMPEG, "-c:a", "libvorbis", "-i", "-", "-f", "f64le", "-"]
    raw = subprocess.run(
        command, input=path.read_bytes(), stdout=subprocess.PIPE, check=True
    ).stdout
    return np.frombuffer(raw, dtype=np.float64).reshape(-1, 2).T.copy()


def write_wav(path: Path, sound: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(sound.ndim)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(sound.T * FULL_SCALE).astype("<i2").tobytes())
