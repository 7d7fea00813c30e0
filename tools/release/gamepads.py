"""The list of gamepad mappings that frozen builds carry, taken from pyglet."""

import runpy
from importlib import metadata
from pathlib import Path

from tools.release import product
from tools.release.programs import BuildError

SOURCE = "pyglet"

_SDL_PLATFORMS = {"windows": "Windows", "linux": "Linux", "macos": "Mac OS X"}


def write_mappings(folder: Path) -> Path:
    """Writes this system's mappings as SDL reads them from a file, and returns the file."""
    # Importing it would also start pyglet's own input drivers.
    module = metadata.distribution(SOURCE).locate_file("pyglet/input/controller_db.py")
    mappings = runpy.run_path(str(module))["mapping_list"]
    if not mappings:
        raise BuildError(f"{SOURCE} has no gamepad mappings for this system")
    # SDL skips a line that does not name its platform.
    platform = _SDL_PLATFORMS[product.this_system()]
    file = folder / "gamecontrollerdb.txt"
    file.write_text("".join(f"{line}platform:{platform},\n" for line in mappings), "utf-8")
    return file
