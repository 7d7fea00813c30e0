"""A level as tidy JSON: the same level is always the same text, with one thing to a line."""

import json
from typing import Any

import msgspec

from scottfu.data.level_format import Level
from scottfu.data.reader.conform import SCHEMA_KEY

_OPENING_KEYS = (SCHEMA_KEY, "format", "name", "rules", "scenery", "music", "length", "start")
_INDENT = "  "


def level_text(level: Level, schema: str | None = None) -> str:
    members = ({SCHEMA_KEY: schema} if schema else {}) | msgspec.to_builtins(level)
    opening = {key: members[key] for key in _OPENING_KEYS if key in members}
    return _spread(opening | members, "") + "\n"


def _written(value: Any, margin: str) -> str:
    inside = value.values() if isinstance(value, dict) else (value,)
    if any(isinstance(each, list | tuple) for each in inside):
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
