"""Rewind, game speed, endless lives, hold to repeat, and a calmer picture."""

import pygame
import pytest

from scottfu.screens.options.accessibility import CALM
from tests.driver import level_file
from tests.screens.test_options import back_to_play, open_row


@pytest.fixture
def assisted(launch, tmp_path):
    def start(label, *keys, enemies=(), **parts):
        game = launch("--level", level_file(tmp_path, enemies, rules="story", **parts))
        open_row(game, "ACCESSIBILITY" if label == CALM.label else "ASSISTS", label)
        game.press(*(keys or ["return"]))
        back_to_play(game)
        game.get_ready()
        return game

    return start


def entry_after_walking_to_the_end(game):
    game.down("right")
    game.wait_for("Results", patience=3000)
    return game.services.data.scores.value.tables[0].entries[0]


def redness(game):
    return pygame.transform.average_color(game.picture())[0]


def test_holding_r_rewinds_visibly_out_of_a_pit_and_marks_the_score(assisted):
    game = assisted("Rewind", terrain=[{"kind": "manhole", "x": 400}])
    game.down("right")
    while game.world.lives == 3:
        game.wait()
    game.up("right")
    before = redness(game)
    game.down("r")
    game.wait(60)
    assert (game.world.lives, game.world.hero.x) == (3, 300_00)
    assert redness(game) < 0.75 * before
    game.up("r")
    game.down("right")
    game.wait(45)
    game.press("up")
    assert entry_after_walking_to_the_end(game).helped


@pytest.mark.parametrize("where", [(900, 30, 380, 80), (300, 130, 680, 120)], ids=["foe", "banner"])
def test_what_was_shown_of_a_rewound_moment_goes_with_it(assisted, where):
    def seen():
        return pygame.transform.average_color(game.picture(), where)

    game = assisted("Rewind", enemies=[("thug", 370)], checkpoints=[{"name": "Gate", "x": 305}])
    game.world.fighters[-1].health = 99
    game.wait(1)
    game.down("r")
    game.wait(2)
    game.up("r")
    game.wait(1)
    before = seen()
    game.down("right")
    game.wait(6)
    game.up("right")
    game.press("lctrl")
    game.wait(25)
    assert seen() != pytest.approx(before, abs=8)
    game.down("r")
    game.wait(30)
    game.up("r")
    game.wait(1)
    assert seen() == pytest.approx(before, abs=8)


def test_r_does_nothing_unless_rewind_is_on(street):
    street.down("r")
    street.wait(20)
    assert street.world.tick == 20


@pytest.mark.long
@pytest.mark.parametrize(
    ("label", "helped"),
    [
        ("Rewind", False),
        ("Less shake and flashing", False),
        ("Endless lives", True),
        ("Hold to repeat", True),
    ],
)
def test_only_help_that_was_had_in_play_marks_a_score(assisted, label, helped):
    assert entry_after_walking_to_the_end(assisted(label, length=640)).helped is helped


def test_half_speed(assisted):
    game = assisted("Game speed", "right", length=640)
    game.wait(100)
    assert game.world.tick == 50
    assert entry_after_walking_to_the_end(game).helped


def test_endless_lives(assisted):
    game = assisted("Endless lives", terrain=[{"kind": "manhole", "x": 400}])
    game.down("right")
    game.wait(1000)
    assert (game.sounds.count("pit_fall") > 3, game.world.lives, game.screen) == (True, 3, "Play")


def test_holding_punch_runs_through_the_chain(assisted):
    game = assisted("Hold to repeat", enemies=[("thug", 360)])
    game.down("lshift")
    game.wait(70)
    assert {"swing_jab", "swing_cross", "swing_uppercut"} <= set(game.sounds)


@pytest.mark.long
def test_a_calm_picture_shakes_less(assisted):
    def shake(label):
        game, moved = assisted(label, enemies=[("thug", 370)]), 0
        game.wait(5)
        game.press("lctrl")
        while not game.world.hero.stopped:
            still = game.picture().subsurface(300, 660, 600, 50).copy()
            game.wait()
        now = game.picture().subsurface(300, 660, 600, 50)
        for x in range(0, 600, 3):
            moved += sum(
                abs(a - b) for a, b in zip(now.get_at((x, 30)), still.get_at((x, 30)), strict=True)
            )
        return moved

    usual = shake("Rewind")
    assert shake("Less shake and flashing") < usual / 2
