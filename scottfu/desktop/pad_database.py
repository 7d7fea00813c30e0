"""Teaches SDL more pads, from lists in the format of `gamecontrollerdb.txt`."""

import re
from collections.abc import Iterator
from pathlib import Path

from scottfu.content.documents import LARGEST_FILE, NOT_UTF_8, read_bytes, text_of
from scottfu.content.locations import ASSETS
from scottfu.content.problems import ContentError, Problem
from scottfu.desktop import sdl

FILE_NAME = "gamecontrollerdb.txt"

_MAPPING = re.compile(r"([0-9a-f]{32}|xinput|hidapi|default),[^,]*,.*:", re.IGNORECASE)
_PLATFORM = re.compile(r",\s*platform:([^,]*)")


def learn_layouts(data_folder: Path) -> list[str]:
    """A release build's list, then the player's, which overrules it. Returns what went wrong."""
    files = (folder / FILE_NAME for folder in (ASSETS, data_folder))
    return [trouble for file in files if file.exists() for trouble in _learn(file)]


def _learn(file: Path) -> Iterator[str]:
    try:
        lines = [line.strip() for line in _read(file).splitlines()]
    except ContentError as error:
        yield f"{FILE_NAME} was not used ({error.problems[0]})."
        return
    # SDL's own reader is not used, since it drops a line that names no platform without a word.
    refused = [
        number
        for number, line in enumerate(lines, 1)
        if _is_for_here(line) and not (_MAPPING.match(line) and sdl.add_mapping(line))
    ]
    if refused:
        more = f", nor are {len(refused) - 1} more" if len(refused) > 1 else ""
        yield f"Line {refused[0]} of {FILE_NAME} is not a gamepad's layout{more}. The rest is used."


def _read(file: Path) -> str:
    data = read_bytes(file)
    if len(data) > LARGEST_FILE:
        raise ContentError(file, Problem(f"larger than the limit of {LARGEST_FILE >> 20} MB"))
    try:
        return text_of(data)
    except UnicodeDecodeError as error:
        raise ContentError(file, Problem(NOT_UTF_8)) from error


def _is_for_here(line: str) -> bool:
    if not line or line.startswith("#"):
        return False
    named = _PLATFORM.search(line)
    return named is None or named[1].strip().casefold() == sdl.platform().casefold()
