"""Shows fighters' looks beside the sheets that they recolour, and prints each sheet's colours."""

import argparse
from collections import Counter
from math import dist
from pathlib import Path

import pygame

from scottfu.data.media.sheets import Paletted, load_sheet_index, read_album
from scottfu.data.rules import DEFAULT_RULES, load_rules
from scottfu.gfx.backend import install
from scottfu.gfx.restyle import Restyle, restyled
from scottfu.gfx.sheets import load_sheet
from scottfu.platform.desktop.software.backend import SoftwareBackend
from scottfu.platform.desktop.software.images import SoftwareImage

_PANEL = (250, 340)
_GROUND = 320
_BACKGROUND = "#4a4868"
_CLIPS = ("stand", "gloat", "hit", "portrait")
_MOST_COLORS = 12
_DISTINCT = 28


def main_colors(sheet: str) -> list[str]:
    """Those that cover most of him as he stands, largest first."""
    [(_, pixels)] = read_album(sheet, [load_sheet_index(sheet)["stand"].cells[0].box])
    assert isinstance(pixels, Paletted), "only a character's sheet can be recoloured"
    found: list[bytes] = []
    for index, _ in Counter(pixels.indices).most_common():
        color, alpha = pixels.palette[4 * index : 4 * index + 3], pixels.palette[4 * index + 3]
        if alpha > 250 and all(dist(color, each) > _DISTINCT for each in found):
            found.append(color)
    return [f"#{each.hex()}" for each in found[:_MOST_COLORS]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="+", metavar="KIND")
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    install(SoftwareBackend())
    kinds = [load_rules(DEFAULT_RULES).fighters[name] for name in arguments.kinds]
    looks = [(kind, look) for kind in kinds for look in kind.looks]
    picture = pygame.Surface((_PANEL[0] * (len(_CLIPS) + 1), _PANEL[1] * len(looks)))
    picture.fill(_BACKGROUND)
    for row, (kind, look) in enumerate(looks):
        print(f"{look.sheet}: {' '.join(main_colors(look.sheet))}")
        sheet = load_sheet(look.sheet)
        own = restyled(sheet, Restyle.of(kind, look))
        shown = [sheet["stand"].still, *(own[name].at(0.5) for name in _CLIPS if name in own)]
        for column, drawing in enumerate(shown):
            assert isinstance(drawing.image, SoftwareImage)
            x = _PANEL[0] * column + (_PANEL[0] - drawing.size[0]) // 2
            picture.blit(drawing.image.surface, (x, _PANEL[1] * row + _GROUND - drawing.size[1]))
    pygame.image.save(picture, arguments.out)


if __name__ == "__main__":
    main()
