"""The Nibble: the four bits that a Worm splits off."""

from tools.art.cast.worm import acts
from tools.art.cast.worm.sprite import NIBBLE
from tools.art.ink.picture import Picture
from tools.art.sheet import Reel, write_sheet


def clips() -> dict[str, Reel | Picture]:
    return {**NIBBLE.everyday_clips(), "nip": NIBBLE.reel(acts.nip())}


def bake() -> None:
    write_sheet("nibble", clips())
