"""The names, version and pictures that every package carries."""

import sys
from pathlib import Path

from scottfu import __version__
from scottfu.language import N_

VERSION = __version__
NAME = "Scott Fu"
PUBLISHER = "Scott Fu developers"
COPYRIGHT = f"© {PUBLISHER}. MIT licence."
# Translators: describes the game in a Linux desktop's menu.
SUMMARY = N_("A side-scrolling beat-'em-up")

FOLDER = "ScottFu"
PROGRAMS = {"windows": "ScottFu", "linux": "scottfu", "macos": "ScottFu"}
MAC_APP = f"{NAME}.app"
MAC_IDENTIFIER = "games.scottfu.ScottFu"

ROOT = Path(__file__).resolve().parents[2]
PICTURES = Path(__file__).with_name("pictures")
WINDOWS_ICON = PICTURES / "scottfu.ico"
MAC_ICON = PICTURES / "scottfu.icns"
INSTALLER_PICTURE = PICTURES / "installer.bmp"
LINUX_ICONS = {size: PICTURES / f"scottfu-{size}.png" for size in (16, 32, 48, 64, 128, 256)}


def this_system() -> str:
    return {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
