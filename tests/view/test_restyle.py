"""A look's own colours and size."""

from math import dist

import pygame
import pytest

from scottfu.data.fighters import Look
from scottfu.data.level_format import Enemy
from scottfu.gfx.backend import install
from scottfu.gfx.colors import INK, WHITE, from_hex
from scottfu.gfx.recolor import recolored
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.platform.desktop.software.backend import SoftwareBackend
from scottfu.sim.world import World
from scottfu.view.fighters.sprites import FighterSprites
from tests.arena import START, stage_of

RED, ITS_SHADOW, BLUE = (238, 53, 64), (160, 23, 60), (47, 124, 240)
SKIN = ((255, 199, 154), (214, 120, 94), (217, 152, 106))
ORANGE, GREEN = "#ff7a1c", "#2fb457"


def swapped(color, *swaps):
    *rgb, alpha = recolored(bytes((*color, 77)), swaps)
    assert alpha == 77
    return rgb


def test_a_colour_takes_its_shadow_with_it():
    red, green, blue = swapped(ITS_SHADOW, (RED, BLUE))
    assert dist(swapped(RED, (RED, BLUE)), BLUE) < 4
    assert red < green < blue < BLUE[2]


@pytest.mark.parametrize("color", [INK, WHITE, *SKIN, (157, 255, 90)])
def test_ink_skin_and_other_colours_stay(color):
    assert dist(swapped(color, (RED, BLUE)), color) < 8


def test_skin_changes_if_it_is_named_and_a_shade_stays_if_it_is_paired_with_itself():
    assert dist(swapped(SKIN[0], (SKIN[0], BLUE)), BLUE) < 4
    assert dist(swapped(ITS_SHADOW, (RED, BLUE), (ITS_SHADOW, ITS_SHADOW)), ITS_SHADOW) < 4


def test_a_variant_and_his_original_are_each_drawn_in_their_own_way():
    install(SoftwareBackend())
    coach = {"looks": (Look("slugger", "Coach", recolor=((ORANGE, GREEN),)),), "scale": 120}
    cast = Enemy("slugger", START), Enemy("thug", START)
    sprites = FighterSprites(
        World(stage_of(*cast, mode="story", changes={"thug": coach}), 1), SheetCache()
    )
    original, variant = (sprites[each].sheet["stand"].still for each in (1, 2))

    def pixels_of(drawing, color):
        return pygame.mask.from_threshold(drawing.image.surface, from_hex(color), (14,) * 3).count()

    assert pixels_of(variant, GREEN) > pixels_of(original, ORANGE) > 200
    assert pixels_of(variant, ORANGE) == pixels_of(original, GREEN) == 0
    assert variant.size[1] == round(original.size[1] * 1.2)
    assert variant.marks["head"][1] == round(original.marks["head"][1] * 1.2)
    assert len({sprites[each].sheet["portrait"].still.size for each in (1, 2)}) == 1
