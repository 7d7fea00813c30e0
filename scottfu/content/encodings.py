"""Turns the bytes of a text file into text, however an editor saved it."""

import codecs

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode_text(data: bytes) -> str:
    """Text with `\\n` line ends. Raises `UnicodeDecodeError` if the bytes are not text."""
    text = _decode(data).lstrip("\ufeff").rstrip("\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    # JSON starts with an ASCII character, so a zero byte in it gives away unmarked UTF-16.
    if 0 in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # UTF-8 with a few bad bytes is damaged: read as Windows text, it would all be garbled.
        if not data.decode("utf-8", "ignore").isascii():
            raise
        return data.decode("cp1252")
