"""The arcade cabinet, which plays Classic while a stage of Story waits."""

import pygame
import pytest

from scottfu.data.level_format import Enemy, Prop
from scottfu.screens.play.cabinet import OVER_TICKS, READY_TICKS
from scottfu.sim.events import Played
from scottfu.sim.snapshot import Outcome
from scottfu.view.assets import sheet_names
from tests.arena import START, fight, story_dummies
from tests.ways import at_a_cabinet

CABINET = Prop("arcade_cabinet", START)


def play(game):
    at_a_cabinet(game)
    game.press("lshift")
    assert game.screen == "Cabinet"
    return game.scene.world


@pytest.mark.long
def test_it_plays_classic_by_the_same_keys_and_leaves_the_stage_as_it_was(game):
    classic = play(game)
    before, x = game.world.checksum(), classic.hero.x
    game.down("right")
    game.wait(READY_TICKS + 20)
    game.up("right")
    assert classic.stage.rules.name == "classic" and classic.hero.x > x
    assert game.world.checksum() == before

    scores = game.services.data.scores.value
    classic.score.find_points, classic.outcome = 5000, Outcome.VICTORY
    game.wait_for("Play", OVER_TICKS + 2)
    assert game.world.checksum() == before
    assert game.services.data.scores.value == scores
    only_classics = sheet_names(classic) - sheet_names(game.world)
    assert only_classics and not any(map(game.services.sheet_cache.has, only_classics))


def test_it_can_be_left_at_once_and_a_lost_focus_pauses_the_stage(game):
    play(game)
    game.press("escape")
    assert game.screen == "Play"
    game.press("lshift")
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait()
    assert game.screen == "Pause"


@pytest.mark.long
def test_a_game_lasts_a_minute(game):
    classic = play(game)
    classic.hero.safe, game.app.draw = 9999, lambda blend: None
    game.wait_for("Play", 5000)
    assert classic.tick == 3600


@pytest.mark.parametrize(
    ("things", "played"),
    [((), 1), ((Enemy("thug", START + 60),), 0), ((fight(START - 320, ["thug"]),), 0)],
)
def test_a_punch_starts_it_only_when_there_is_no_fighting_to_do(things, played):
    assert len(story_dummies(CABINET, *things).play("wait*5 punch wait*5").events(Played)) == played
