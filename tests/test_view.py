"""What the play screen shows when the world is moved under it, or is crowded."""

import pygame

from scottfu.view.hud import Held, Kit
from scottfu.view.hud.kit import draw_kit
from tests.driver import level_file
from tests.test_options import back_to_play, open_row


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


def test_all_that_the_second_player_holds_is_on_the_screen(game):
    bat = Held(game.services.library.sheet("weapons")["bat"].still, 1)

    def inked(things):
        canvas = pygame.Surface((1280, 720), pygame.SRCALPHA)
        draw_kit(canvas, Kit(held=(bat,) * things), 866, 70, 0)
        return pygame.mask.from_surface(canvas).count()

    assert inked(4) > 3.7 * inked(1)
