"""Checks a music file without decoding it."""

import io
import re

from scottfu.data.media.lent import Tune
from scottfu.data.packs.contents import FileError
from scottfu.data.packs.tune_ends import flac_is_whole, mp3_is_whole, ogg_is_whole, wav_is_whole

LARGEST_TUNE = 100 << 20
LONGEST_TUNE_MINUTES = 20

_SORTS = {
    ".ogg": re.compile(rb"OggS"),
    ".wav": re.compile(rb"RIFF....WAVE", re.DOTALL),
    ".flac": re.compile(rb"fLaC"),
    ".mp3": re.compile(rb"ID3|\0*\xff[\xe2\xe3\xf2\xf3\xfa\xfb]"),
}
_OTHERS = (
    (4, b"ftyp", "an M4A or MP4 file"),
    (0, b"MThd", "a MIDI file"),
    (0, b"0&\xb2u", "a WMA file"),
)
_IS_WHOLE = {
    ".ogg": ogg_is_whole,
    ".wav": wav_is_whole,
    ".flac": flac_is_whole,
    ".mp3": mp3_is_whole,
}
_BROKEN = "is damaged or cut short; save it again"


def read_tune(data: bytes) -> Tune:
    """It goes by what the file holds, and not by its name. Raises `FileError`."""
    if not _IS_WHOLE[_ending_of(data)](data):
        raise FileError(_BROKEN)
    if seconds_in(data) > 60 * LONGEST_TUNE_MINUTES:
        raise FileError(f"is longer than the limit of {LONGEST_TUNE_MINUTES} minutes")
    return Tune(data)


def seconds_in(data: bytes) -> float:
    """Raises `FileError`."""
    # Imported here so that only a pack with music waits for it.
    from tinytag import TinyTag, TinyTagException

    try:
        seconds = TinyTag.get(f"tune{_ending_of(data)}", io.BytesIO(data), tags=False).duration
    except TinyTagException as error:
        raise FileError(_BROKEN) from error
    if not seconds:
        raise FileError(_BROKEN)
    return seconds


def _ending_of(data: bytes) -> str:
    ending = next((name for name, mark in _SORTS.items() if mark.match(data)), None)
    if ending is None:
        found = (what for at, mark, what in _OTHERS if data.startswith(mark, at))
        raise FileError(f"is {next(found, 'not music')}; save it as Ogg, MP3, WAV, FLAC or Opus")
    return ending
