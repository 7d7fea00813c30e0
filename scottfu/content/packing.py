"""Keeps pixels small in memory. Zstandard takes as much room as zlib, and half the time or less."""

import zstandard

_QUICKEST = 1


def packed(pixels: bytes) -> bytes:
    return zstandard.compress(pixels, _QUICKEST)


def unpacked(block: bytes) -> bytes:
    return zstandard.decompress(block)
