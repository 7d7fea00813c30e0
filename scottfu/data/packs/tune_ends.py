"""Whether a music file is all there, by its own framing. A decoder plays what it finds of one."""

import re
import struct
from functools import cache

_OGG_PAGE = struct.Struct("<4sxB20xB")
"""Its mark, its flags and how many segments it has."""
_LAST_PAGE = 0x04

_MP3_FRAME = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb]..", re.DOTALL)
_MPEG_1_KILOBITS = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
_MPEG_2_KILOBITS = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)
_MPEG_1_RATES = (44100, 48000, 32000, 0)
_RATE_DIVISORS = {3: 1, 2: 2, 0: 4}
"""By the bits for MPEG 1, 2 and 2.5."""
_FRAME_COUNT = re.compile(
    rb"(?:(?:Xing|Info)\0\0\0[\1\3\5\7\11\13\15\17]|VBRI.{10})(.{4})", re.DOTALL
)
_FRAME_COUNT_WITHIN = 56

_FLAC_FRAME = re.compile(rb"\xff[\xf8\xf9]")
_FLAC_POLYNOMIAL = 0x18005
_TAGS = (b"TAG", b"APETAGEX")
_SEARCHED, _MOST_TRIED = 1 << 20, 4
"""Bytes from the end, and frames there that might be the last."""


def wav_is_whole(data: bytes) -> bool:
    at = len("RIFF....WAVE")
    while at + 8 <= len(data):
        name, size = struct.unpack_from("<4sI", data, at)
        if name == b"data":
            return bool(at + 8 + size <= len(data))
        at += 8 + size + size % 2
    return False


def ogg_is_whole(data: bytes) -> bool:
    """Vorbis or Opus: its last page says that it is the last."""
    at = flags = 0
    while data.startswith(b"OggS", at) and at + _OGG_PAGE.size <= len(data):
        _, flags, segments = _OGG_PAGE.unpack_from(data, at)
        at += _OGG_PAGE.size
        at += segments + sum(data[at : at + segments])
    return at <= len(data) and bool(flags & _LAST_PAGE)


def mp3_is_whole(data: bytes) -> bool:
    """One that does not count its frames, and is cut exactly between two, is a whole file."""
    if (found := _MP3_FRAME.search(data, _after_id3(data))) is None:
        return False
    told = _FRAME_COUNT.search(data, found.start(), found.start() + _FRAME_COUNT_WITHIN)
    frames, at, in_step = 0, found.start(), True
    while found:
        # After a tag or other junk, what looks like a header may be none.
        length, in_step = _mp3_frame_length(found[0]), in_step and found.start() == at
        if length and found.start() + length <= len(data):
            frames, at = frames + 1, found.start() + length
        elif length and in_step:
            return False
        found = _MP3_FRAME.search(data, max(at, found.start() + 1))
    # Encoders differ on whether the frame with the count is counted, so one may be missing.
    ends_in_a_header = in_step and 0 < len(data) - at < 4 and data[at] == 0xFF
    return frames >= (int.from_bytes(told[1]) if told else 1) and not ends_in_a_header


def flac_is_whole(data: bytes) -> bool:
    """The frame with its last sample is there, and has the right checksum."""
    block, samples = int.from_bytes(data[10:12]), int.from_bytes(data[21:26]) & (1 << 36) - 1
    lasts = []
    for found in _FLAC_FRAME.finditer(data, max(0, len(data) - _SEARCHED)):
        counts_samples, number = (
            found[0][1] & 1,
            _flac_number(data[found.end() + 2 : found.end() + 9]),
        )
        if 0 < samples - number * (1 if counts_samples else block) <= block:
            lasts.append(found.start())
    return any(_flac_frame_ends(data, each) for each in lasts[::-1][:_MOST_TRIED])


def _after_id3(data: bytes) -> int:
    at = 0
    while data.startswith(b"ID3", at):
        at += 10 + sum(byte << 7 * n for n, byte in enumerate(data[at + 9 : at + 5 : -1]))
    return at


@cache
def _mp3_length(version: int, kilobits: int, rate: int) -> int:
    mpeg_1, hertz = version == 3, _MPEG_1_RATES[rate] // _RATE_DIVISORS[version]
    table, samples = (_MPEG_1_KILOBITS, 1152) if mpeg_1 else (_MPEG_2_KILOBITS, 576)
    return hertz and samples * table[kilobits] * 125 // hertz


def _mp3_frame_length(header: bytes) -> int:
    """0 if it is no header after all."""
    length = _mp3_length(header[1] >> 3 & 3, header[2] >> 4, header[2] >> 2 & 3)
    return length and length + (header[2] >> 1 & 1)


def _flac_number(coded: bytes) -> int:
    """It is written as UTF-8 writes a letter's."""
    first = coded[0] if coded else 0
    length = 8 - (first ^ 0xFF).bit_length()
    number = first & 0x7F >> length
    for byte in coded[1:length]:
        number = number << 6 | byte & 0x3F
    return number


def _flac_frame_ends(data: bytes, start: int) -> bool:
    """A frame and its checksum together leave no remainder."""
    remainder, table = 0, _crc_table()
    for end, byte in enumerate(data[start:], start + 1):
        remainder = (remainder << 8 & 0xFFFF) ^ table[remainder >> 8 ^ byte]
        if not remainder and (end == len(data) or data.startswith(_TAGS, end)):
            return True
    return False


@cache
def _crc_table() -> list[int]:
    table = []
    for byte in range(256):
        remainder = byte << 8
        for _ in range(8):
            remainder = remainder << 1 ^ _FLAC_POLYNOMIAL * (remainder >> 15)
        table.append(remainder)
    return table
