"""Writing and reading the effects' takes, which are too many to start a program for each."""

import io
import os
import subprocess
from collections.abc import Collection, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pygame

from scottfu.audio.pack import SoundPack, packed
from scottfu.data.catalog import Content, own_path
from tools.audio.studio.files import FFMPEG, FULL_SCALE, vorbis, write_wav
from tools.audio.studio.samples import RATE, Signal

_AT_ONCE = 50
_QUALITY = 4


def baked_takes() -> dict[str, bytes]:
    """Each take that is in the pack, as an Ogg file."""
    if not own_path(Content.SOUNDS).exists():
        return {}
    pack = SoundPack(own_path(Content.SOUNDS).read_bytes())
    return {name: pack.ogg(name) for name in pack.takes}


def write_takes(fresh: Mapping[str, Signal], wanted: Collection[str]) -> None:
    """Puts `fresh` takes into the pack, and drops any there that are no longer `wanted`."""
    oggs = {name: ogg for name, ogg in baked_takes().items() if name in wanted}
    own_path(Content.SOUNDS).write_bytes(packed(oggs | encoded(fresh, _QUALITY)))


def encoded(takes: Mapping[str, Signal], quality: int) -> dict[str, bytes]:
    names = list(takes)
    oggs: dict[str, bytes] = {}
    for first in range(0, len(names), _AT_ONCE):
        oggs |= _encoded({name: takes[name] for name in names[first : first + _AT_ONCE]}, quality)
    return oggs


def _encoded(takes: Mapping[str, Signal], quality: int) -> dict[str, bytes]:
    with TemporaryDirectory() as folder:
        sources: list[str | Path] = []
        targets: list[str | Path] = []
        for number, (name, signal) in enumerate(takes.items()):
            source = Path(folder, f"{name}.wav")
            write_wav(source, signal)
            sources += ["-i", source]
            targets += ["-map", str(number), *vorbis(quality), source.with_suffix(".ogg")]
        subprocess.run([*FFMPEG, "-nostdin", *sources, *targets], check=True)
        return {name: Path(folder, f"{name}.ogg").read_bytes() for name in takes}


def decoded(ogg: bytes) -> Signal:
    """A mono take."""
    return np.asarray(decoded_in_stereo(ogg)[0])


def decoded_in_stereo(ogg: bytes) -> Signal:
    """Through the game's own decoder, so that any delay which it adds is measured."""
    if not pygame.mixer.get_init():
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    raw = pygame.mixer.Sound(file=io.BytesIO(ogg)).get_raw()
    return np.frombuffer(raw, dtype=np.int16).reshape(-1, 2).T.astype(np.float64) / FULL_SCALE
