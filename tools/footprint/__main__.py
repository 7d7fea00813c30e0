"""`python -m tools.footprint [PART...]`, each in a new process."""

import argparse
import subprocess
import sys
import tempfile
import time
from statistics import median

_LAUNCHES = 5
_UNSEEN_PARTS = ("waits", "idle", "campaign", "survival", "textures")
_PARTS = (*_UNSEEN_PARTS, "minimised")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure waits, idling and memory.")
    parser.add_argument(
        "parts",
        nargs="*",
        help=f"any of {', '.join(_PARTS)}; by default all but the last, which needs a desktop",
    )
    parts = parser.parse_args().parts or _UNSEEN_PARTS
    if not set(parts) <= set(_PARTS):
        parser.error(f"the parts are {', '.join(_PARTS)}")
    for part in parts:
        if part == "waits":
            first, later = zip(*(_two_launches() for _ in range(_LAUNCHES)), strict=True)
            print(f"First launch to its screen: {median(first):.2f} s")
            print(f"Launch to title: {median(later):.2f} s")
        subprocess.run(_module("probes", part), check=True)


def _two_launches() -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        return _launch(folder), _launch(folder)


def _launch(folder: str) -> float:
    started = time.perf_counter()
    with subprocess.Popen(_module("launch", folder), stdout=subprocess.PIPE, text=True) as game:
        if game.stdout is None or not game.stdout.readline():
            raise SystemExit("the game drew nothing")
        return time.perf_counter() - started


def _module(name: str, *arguments: str) -> list[str]:
    return [sys.executable, "-u", "-m", f"tools.footprint.{name}", *arguments]


if __name__ == "__main__":
    main()
