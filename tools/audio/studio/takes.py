"""Writing and reading the effects' files, which are too many to start a program for each."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pygame

from tools.audio.studio.files import write_wav
from tools.audio.studio.samples import RATE, Signal

_AT_ONCE = 50
# Without `bitexact` every file gets a random serial number, and bakes would not repeat.
_CODEC = ("-c:a", "libvorbis", "-q:a", "4", "-fflags", "+bitexact", "-flags:a", "+bitexact")
_FULL_SCALE = 32_767


def write_takes(takes: Mapping[Path, Signal]) -> None:
    paths = list(takes)
    with TemporaryDirectory() as folder:
        for first in range(0, len(paths), _AT_ONCE):
            sources: list[str | Path] = []
            targets: list[str | Path] = []
            for number, path in enumerate(paths[first : first + _AT_ONCE]):
                source = Path(folder, f"{number}.wav")
                write_wav(source, takes[path])
                sources += ["-i", source]
                targets += ["-map", str(number), *_CODEC, path]
            subprocess.run(
                ["ffmpeg", "-v", "error", "-nostdin", "-y", *sources, *targets], check=True
            )


def read_take(path: Path) -> Signal:
    """Through the game's own decoder, so that any delay which it adds is measured."""
    if not pygame.mixer.get_init():
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    with path.open("rb") as file:
        raw = pygame.mixer.Sound(file=file).get_raw()
    return np.frombuffer(raw, dtype=np.int16).astype(np.float64) / _FULL_SCALE
