"""The index of a sprite sheet: written by the baker, read by the game."""

import msgspec

from scottfu.content.locations import SPRITES


class Cell(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One drawing's place on the sheet, in pixels."""

    box: tuple[int, int, int, int]
    origin: tuple[int, int]
    """From the box's top left to the point it is drawn at; for a fighter, the ground below him."""
    marks: dict[str, tuple[int, int]] = {}
    """Named points such as `head` or `strike`, measured from the origin."""
    cue: str = ""
    """What happens on this drawing, such as `step` or `land`, for sound and dust."""


class ClipIndex(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Drawings spread evenly over `ticks`, over `stride`, or else over the rules' animation."""

    cells: tuple[Cell, ...]
    ticks: int = 0
    stride: int = 0
    """Pixels walked in one cycle. Choosing drawings by distance keeps planted feet still."""


SheetIndex = dict[str, ClipIndex]


def load_sheet_index(name: str) -> SheetIndex:
    return msgspec.json.decode((SPRITES / f"{name}.json").read_bytes(), type=SheetIndex)
