"""Compresses pixels in memory. Zstandard is as small as zlib, and at least twice as quick."""

import zstandard

_QUICKEST = 1
_DECOMPRESSOR = zstandard.ZstdDecompressor()


def packed(pixels: bytes) -> bytes:
    # Copied, because the library's result holds on to room for the worst case.
    return memoryview(zstandard.compress(pixels, _QUICKEST)).tobytes()


def unpacked(block: bytes) -> bytes:
    return _DECOMPRESSOR.decompress(block)
