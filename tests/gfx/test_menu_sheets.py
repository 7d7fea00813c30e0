"""Menus show fighters without waiting for, or keeping, their whole sheets."""

import pygame
import pytest

from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import load_sheet, load_sheet_in_steps

HEROES = ("scott", "malgosia_hero", "ada")


def pixels(clip):
    return [
        (pygame.image.tobytes(each.image.surface, "RGBA"), each.origin) for each in clip.drawings
    ]


@pytest.mark.parametrize(("sheet", "clip"), [("ada", "cheer"), ("effects", "shadow")])
def test_a_clip_loaded_alone_is_the_sheets_own(game, sheet, clip):
    assert pixels(SheetCache().clip(sheet, clip)) == pixels(load_sheet(sheet)[clip])


@pytest.mark.parametrize(
    "way", [["OPTIONS"], ["HIGH SCORES"], ["EXTRAS", "ABOUT"], ["PLAY", "STORY"]]
)
def test_a_menu_opens_without_a_heros_sheet(game, way):
    game.choose(*way)
    game.picture()
    assert [name for name in HEROES if game.services.sheet_cache.has(name)] == []


def test_a_sheet_is_preloaded_a_drawing_at_a_time_and_dropped_afterwards(display, monkeypatch):
    monkeypatch.setattr("scottfu.gfx.sheet_cache.load_sheet_in_steps", load_sheet_in_steps)
    sheet_cache = SheetCache()
    sheet_cache.preload(["badges", "weapons"])
    assert sheet_cache.preload_step() and not sheet_cache.has("badges")
    whole = load_sheet("badges")
    assert pixels(sheet_cache.temporary_sheet("badges")["cursor"]) == pixels(whole["cursor"])
    while sheet_cache.preload_step():
        pass
    assert sheet_cache.has("weapons")
    sheet_cache.preload(["weapons"])
    assert sheet_cache.has("weapons") and not sheet_cache.has("badges")
