"""Checks a music file without decoding it."""

import io
import re

from scottfu.data.media.lent import Tune
from scottfu.data.packs.contents import BROKEN, FileError
from scottfu.data.packs.tune_ends import flac_is_whole, mp3_is_whole, ogg_is_whole, wav_is_whole
from scottfu.language import N_, later, ngettext

LARGEST_TUNE = 100 << 20
LONGEST_TUNE_MINUTES = 20

_SORTS = {
    ".ogg": re.compile(rb"OggS"),
    ".wav": re.compile(rb"RIFF....WAVE", re.DOTALL),
    ".flac": re.compile(rb"fLaC"),
    ".mp3": re.compile(rb"ID3|\0*\xff[\xe2\xe3\xf2\xf3\xfa\xfb]"),
}
# Translators: each is the {sort} in "{file} is {sort}; save it as Ogg, MP3, WAV, FLAC or Opus".
_OTHERS = (
    (4, b"ftyp", N_("an M4A or MP4 file")),
    (0, b"MThd", N_("a MIDI file")),
    (0, b"0&\xb2u", N_("a WMA file")),
)
_IS_WHOLE = {
    ".ogg": ogg_is_whole,
    ".wav": wav_is_whole,
    ".flac": flac_is_whole,
    ".mp3": mp3_is_whole,
}


def read_tune(data: bytes) -> Tune:
    """It goes by what the file holds, and not by its name. Raises `FileError`."""
    if not _IS_WHOLE[_ending_of(data)](data):
        raise FileError(BROKEN)
    if seconds_in(data) > 60 * LONGEST_TUNE_MINUTES:
        minutes = later(lambda: ngettext("{count} minute", "{count} minutes", LONGEST_TUNE_MINUTES))
        raise FileError(N_("{file} is longer than the limit of {minutes}"), minutes=minutes)
    return Tune(data)


def seconds_in(data: bytes) -> float:
    """Raises `FileError`."""
    # Imported here so that only a pack with music waits for it.
    from tinytag import TinyTag, TinyTagException

    try:
        seconds = TinyTag.get(f"tune{_ending_of(data)}", io.BytesIO(data), tags=False).duration
    except TinyTagException as error:
        raise FileError(BROKEN) from error
    if not seconds:
        raise FileError(BROKEN)
    return seconds


def _ending_of(data: bytes) -> str:
    ending = next((name for name, mark in _SORTS.items() if mark.match(data)), None)
    if ending is None:
        for at, mark, sort in _OTHERS:
            if data.startswith(mark, at):
                cause = N_("{file} is {sort}; save it as Ogg, MP3, WAV, FLAC or Opus")
                raise FileError(cause, sort=sort)
        raise FileError(N_("{file} is not music; save it as Ogg, MP3, WAV, FLAC or Opus"))
    return ending
