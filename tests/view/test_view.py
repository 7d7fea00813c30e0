"""What the play screen shows when the world is moved under it, or is crowded."""

from itertools import pairwise

import pygame
import pytest

from scottfu.data.level_format import Enemy
from scottfu.gfx.backend import new_layer
from scottfu.gfx.geometry import CANVAS_SIZE
from scottfu.view.effects.particles import Particles
from scottfu.view.fighters.sprites import FighterSprites
from scottfu.view.hud.model import HudModel
from scottfu.view.viewport import WorldViewport
from tests.arena import START, story_dummies
from tests.driver import level_file
from tests.screens.test_options import back_to_play, open_row


def test_the_disk_goes_back_to_dr_x_when_his_fall_is_rewound(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, [("dr_x", 370)]))
    open_row(game, "ASSISTS", "Rewind")
    game.press("return")
    back_to_play(game)
    boss = game.world.fighters[game.world.boss_ids[0]]
    boss.health = 1
    game.fight(until=lambda world: not boss.health)
    game.wait(3)
    game.down("r")
    game.wait(10)
    game.up("r")
    game.wait(80)
    assert game.world.fighters[boss.id].health == 1
    assert "disk" not in game.sounds


def test_a_boss_keeps_his_health_bar_while_an_underling_is_hit(game):
    arena = story_dummies(Enemy("thug", START + 50), Enemy("brute_force", START - 150))
    hud_model = HudModel(arena.world, FighterSprites(arena.world, game.services.sheet_cache), None)
    arena.play("punch").until(lambda: arena[1].stopped)
    assert arena.blows()[0][2] == 1
    assert hud_model.report(arena.world.events).enemies[0].identity == 2


@pytest.mark.parametrize("x", [-20, 1290])
def test_words_and_points_at_the_edge_are_shown_whole(game, x):
    def inked(place):
        canvas = new_layer(CANVAS_SIZE)
        effects = Particles(game.services.sheet_cache.sheet("effects"))
        effects.play("word_bounce", (place, 200))
        effects.show_points(1200, (place, 500))
        for _ in range(10):
            effects.update()
        effects.draw(WorldViewport(canvas, 0, 0))
        return pygame.mask.from_surface(canvas.surface).count()

    assert inked(x) == inked(640) > 0


def test_captions_from_one_spot_never_cover_each_other(game):
    effects = Particles(game.services.sheet_cache.sheet("effects"))
    for tick in range(70):
        if tick in (0, 1, 9, 30):
            effects.show_points(1000 + tick, (600 + tick, 400))
        effects.update()
        heights = sorted(y for _, y in effects.captions)
        assert all(low - high >= 24 for high, low in pairwise(heights))
    effects.clear()
    for x in (300, 600):
        effects.show_points(1000, (x, 400))
    assert effects.captions == [(300, 400), (600, 400)]


def test_a_word_takes_the_place_of_one_that_it_would_cover(game):
    effects = Particles(game.services.sheet_cache.sheet("effects"))
    for name, x in (("word_caught", 200), ("word", 600), ("word_bounce", 660)):
        effects.play(name, (x, 300))
    assert effects.captions == [(200, 300), (660, 300)]


def test_a_blow_jolts_a_fighter_and_the_flash_of_healing_does_not(game):
    hero = FighterSprites(story_dummies().world, game.services.sheet_cache)[0]
    place = hero.place_at(1)
    hero.flash((0, 90, 0))
    assert (hero.drawing.transform.flash, hero.place_at(1)) == ((0, 90, 0), place)
    hero.flinch((90, 0, 0))
    assert hero.place_at(1)[0] < place[0]
