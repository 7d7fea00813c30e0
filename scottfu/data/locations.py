"""Where the game's own files are. No other module knows."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# Wheels and frozen builds carry the data inside the package; a checkout keeps it alongside.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
LEVELS = _ROOT / "levels"
RULES = ASSETS / "rules"
SPRITES = ASSETS / "sprites"
SCENERY = ASSETS / "scenery"
PICTURES = ASSETS / "pictures"
HELP = ASSETS / "help"
FONTS = ASSETS / "fonts"
MUSIC = ASSETS / "music"
SOUNDS = ASSETS / "sounds.zip"
AMBIENCE = ASSETS / "ambience"
MIX = ASSETS / "mix.json"
ICON = ASSETS / "icon.png"
