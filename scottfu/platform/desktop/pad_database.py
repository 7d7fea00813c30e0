"""Teaches SDL more pads, from lists in the format of `gamecontrollerdb.txt`."""

import logging
import os
import re
from collections.abc import Iterator
from pathlib import Path

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.reader.documents import read_text
from scottfu.data.reader.problems import ContentError
from scottfu.language import N_, joined, later, ngettext
from scottfu.platform.desktop import sdl

FILE_NAME = "gamecontrollerdb.txt"

_MAPPING = re.compile(r"([0-9a-f]{32}|xinput|hidapi|default),[^,]*,.*:", re.IGNORECASE)
_PLATFORM = re.compile(r",\s*platform:([^,]*)")

_log = logging.getLogger(__name__)


def learn_layouts(data_folder: Path) -> list[str]:
    """A release build's list, then the player's, which overrules it. Returns what he can mend."""
    if CATALOG.has(Content.PAD_DATABASE):
        for trouble in _learn(CATALOG.path(Content.PAD_DATABASE)):
            _log.info("In the game's own list: %s", trouble)
    return list(_learn(data_folder / FILE_NAME))


def _learn(file: Path) -> Iterator[str]:
    # Unlike `Path.exists`, this does not raise for a folder that may not be read.
    if not os.path.exists(file):  # noqa: PTH110
        return
    try:
        lines = [line.strip() for line in read_text(file).splitlines()]
    except ContentError as error:
        yield N_("{file} was not used ({cause}).", file=FILE_NAME, cause=error.problems[0].told)
        return
    # SDL's own reader is not used, since it drops a line that names no platform without a word.
    refused = [
        number
        for number, line in enumerate(lines, 1)
        if _is_for_here(line) and not (_MAPPING.match(line) and sdl.add_mapping(line))
    ]
    if refused:
        first = N_(
            "Line {line} of {file} is not a gamepad's layout, and is skipped.",
            line=str(refused[0]),
            file=FILE_NAME,
        )
        # Translators: follows "Line 3 of a file is not a gamepad's layout, and is skipped."
        more = later(
            lambda: ngettext(
                "So is {count} more line.", "So are {count} more lines.", len(refused) - 1
            )
        )
        yield joined(" ", first, more if refused[1:] else "")


def _is_for_here(line: str) -> bool:
    if not line or line.startswith("#"):
        return False
    named = _PLATFORM.search(line)
    return named is None or named[1].strip().casefold() == sdl.platform().casefold()
