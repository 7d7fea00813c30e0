"""Levels and manifests as the text of their files, and whether that text could be read again."""

import json
from typing import Any

import msgspec

from scottfu.data.level_format import Level, format_needed
from scottfu.data.reader.conform import SCHEMA_KEY
from scottfu.data.reader.documents import LARGEST_FILE
from scottfu.data.reader.lenient_json import MOST_VALUES

_OPENING_KEYS = (SCHEMA_KEY, "format", "name", "rules", "scenery", "music", "length", "start")
_INDENT = "  "
_ADDED_VALUES = 2
"""A file may also name its schema and its music."""
_SPACES_A_VALUE = 12


def can_be_stored(document: msgspec.Struct, before: msgspec.Struct | None = None) -> bool:
    """Whether its file would open again. One that is no larger than it was `before` would."""
    data = msgspec.json.encode(document)
    try:
        msgspec.json.decode(data, type=type(document))
    except msgspec.ValidationError:
        return False
    fullness = _fullness(data)
    return fullness <= 1 or (
        before is not None and fullness <= _fullness(msgspec.json.encode(before))
    )


def _fullness(data: bytes) -> float:
    """As a share of what a file may hold. It errs on the large side."""
    values = 1 + sum(map(data.count, b",[{")) + _ADDED_VALUES
    return max(values / MOST_VALUES, (len(data) + values * _SPACES_A_VALUE) / LARGEST_FILE)


def level_text(level: Level, schema: str | None = None, *, name_music: bool = False) -> str:
    """Tidy JSON: the same level is always the same text, with one thing to a line."""
    members = ({SCHEMA_KEY: schema} if schema else {}) | msgspec.to_builtins(level)
    members |= {"format": format_needed(level)} | ({"music": level.music} if name_music else {})
    opening = {key: members[key] for key in _OPENING_KEYS if key in members}
    return tidy_text(opening | members)


def tidy_text(members: dict[str, Any]) -> str:
    return _spread(members, "") + "\n"


def _written(value: Any, margin: str) -> str:
    inside = value.values() if isinstance(value, dict) else (value,)
    rows = (each for each in inside if isinstance(each, list | tuple))
    if any(isinstance(thing, dict) for row in rows for thing in row):
        return _spread(value, margin)
    return json.dumps(value, ensure_ascii=False)


def _spread(value: Any, margin: str) -> str:
    inner = margin + _INDENT
    if isinstance(value, dict):
        ends, lines = "{}", [f'"{key}": {_written(each, inner)}' for key, each in value.items()]
    else:
        ends, lines = "[]", [_written(each, inner) for each in value]
    body = ",\n".join(inner + line for line in lines)
    return f"{ends[0]}\n{body}\n{margin}{ends[1]}"
