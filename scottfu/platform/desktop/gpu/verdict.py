"""What the machine's GPU is good for, as far as that can be known without opening it.

Opening one takes time, and on Linux an emulated one then holds 70 MiB for the rest of the run.
"""

import os
import platform
import sys
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

import msgspec
import pygame

from scottfu.storage.settings import Quality

_DEVICES = ("dri/renderD*", "nvidia[0-9]*", "dxg", "mali*", "kgsl*", "galcore", "nvhost-gpu")
"""Under /dev, what Linux's graphics drivers draw through."""


class Verdict(NamedTuple):
    """The quality that suits a GPU, and whether it is known to be no GPU at all."""

    quality: Quality
    emulated: bool = False


EMULATED = Verdict("low", emulated=True)


class LastVerdict:
    """An earlier launch's verdict. It stands until the week ends or the machine changes."""

    def __init__(self, file: Path | None) -> None:
        self._file = file

    def recall(self) -> Verdict | None:
        if self._file:
            with suppress(OSError, ValueError, msgspec.DecodeError):
                kept = msgspec.json.decode(self._file.read_bytes(), type=tuple[str, Verdict])
                return kept[1] if kept[0] == _circumstances() else None
        return None

    def keep(self, verdict: Verdict) -> None:
        if self._file and verdict != self.recall():
            # To lose it costs only another rating.
            with suppress(OSError):
                self._file.write_bytes(msgspec.json.encode((_circumstances(), verdict)))


def surely_has_no_gpu() -> bool:
    return sys.platform == "linux" and not _devices()


def _devices() -> list[str]:
    return sorted(each.name for pattern in _DEVICES for each in Path("/dev").glob(pattern))


def _circumstances() -> str:
    """A remote desktop, for one, may have no GPU on a machine that has."""
    session = [os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "SESSIONNAME")]
    desktop = pygame.display.get_driver(), pygame.display.get_desktop_sizes()
    return repr((date.today().isocalendar()[:2], platform.release(), session, desktop, _devices()))
