"""Menus show fighters without waiting for, or keeping, their whole sheets."""

import pygame
import pytest

from scottfu.gfx.excerpts import excerpt
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import load_sheet

HEROES = ("scott", "malgosia_hero", "ada")


def pixels(clip):
    return [
        (pygame.image.tobytes(each.image.surface, "RGBA"), each.origin) for each in clip.drawings
    ]


@pytest.mark.parametrize(("sheet", "clip"), [("ada", "cheer"), ("effects", "shadow")])
def test_an_excerpt_is_the_sheets_own_clip(game, sheet, clip):
    assert pixels(excerpt(SheetCache(), sheet, clip)) == pixels(load_sheet(sheet)[clip])


@pytest.mark.parametrize("way", [["OPTIONS"], ["HIGH SCORES"], ["ABOUT"], ["PLAY", "STORY"]])
def test_a_menu_opens_without_a_heros_sheet(game, way):
    game.choose(*way)
    game.picture()
    assert [name for name in HEROES if game.services.sheet_cache.has(name)] == []
