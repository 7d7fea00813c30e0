"""Runs the programs that a build needs."""

import shutil
import subprocess
from pathlib import Path


class BuildError(Exception):
    pass


def run(program: str, *arguments: str | Path) -> str:
    """Returns all that it printed."""
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"{program} is not on the PATH; see docs/packaging.md")
    done = subprocess.run(
        [found, *map(str, arguments)],
        input="",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise BuildError(f"{program} failed:\n{done.stdout}")
    return done.stdout
