"""Keeps `assets/lettering.json` in step with each picture and sheet that is baked."""

from collections.abc import Mapping

import msgspec

from scottfu.data.catalog import Content, own_path
from scottfu.data.media.lettering import Lettering, SheetWords, Words


def record_picture(name: str, words: Words) -> None:
    old = _read()
    _write(pictures=old.pictures | {name: words}, sheets=old.sheets)


def record_sheet(name: str, clips: SheetWords) -> None:
    old, lettered = _read(), {clip: words for clip, words in clips.items() if any(words)}
    _write(pictures=old.pictures, sheets=old.sheets | {name: lettered})


def _read() -> Lettering:
    file = own_path(Content.LETTERING)
    return msgspec.json.decode(file.read_bytes(), type=Lettering) if file.exists() else Lettering()


def _write(**parts: Mapping[str, object]) -> None:
    """A line for each, so that a bake changes only its own."""

    def lines(part: Mapping[str, object]) -> str:
        listed = sorted(name for name in part if part[name])
        return ",\n".join(f'"{n}": {msgspec.json.encode(part[n]).decode()}' for n in listed)

    text = ",\n".join(f'"{key}": {{\n{lines(part)}\n}}' for key, part in parts.items())
    own_path(Content.LETTERING).write_text(f"{{\n{text}\n}}\n", encoding="utf-8")
