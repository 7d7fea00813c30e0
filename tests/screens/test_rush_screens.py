"""Boss rush through its screens."""

import pytest

from scottfu.data.boss_rush import ladder, rush_rules
from scottfu.data.rules import load_rules
from scottfu.screens.menus.survival import INPUT_DELAY_TICKS
from scottfu.screens.rush import versus
from scottfu.screens.rush.ladder import UNKNOWN, rungs_for
from scottfu.sim.snapshot import Outcome
from tests.session.test_boss_rush import recorded_run
from tests.virtual_pad import VirtualPad


def fight(game):
    game.wait(INPUT_DELAY_TICKS)
    game.press("return")
    game.get_ready()
    game.wait(3)


def end(game, outcome, screen):
    game.world.outcome = outcome
    game.wait_for(screen)


def test_the_clock_waits_at_the_card_and_an_ended_run_is_ranked(launch, misfits):
    game = launch("--mode", "boss_rush", "--difficulty", "hard")
    fight(game)
    assert (game.screen, game.world.stage.rules.difficulty) == ("RushPlay", "hard")
    world = game.world
    end(game, Outcome.VICTORY, "Versus")
    ticks = world.tick
    assert misfits(game, versus.CLASHES_AT + 20) == []
    game.press("escape")
    game.choose("END RUN")
    assert (game.scene.splits, misfits(game, 70)) == ((ticks,), [])
    game.press("return", "escape")
    assert [each.splits for each in game.scene.table.entries] == [(ticks,)]


@pytest.mark.parametrize("way", ["not yet", "fought", "beaten once", "in story"])
def test_the_secret_boss_has_no_name_or_face_until_he_is_met(game, way):
    data, last = game.services.data, len(ladder()) - 1
    recorded_run(data, last + (way == "beaten once"), 2)
    if way == "in story":
        data.scores.change(lambda scores: scores.with_reached("story_9_disk"))
    rungs = rungs_for(game.services, last, fought=way == "fought")
    assert all(each.face for each in rungs[:last])
    assert rungs[last].name == (UNKNOWN if way == "not yet" else "The Double")


@pytest.mark.long
def test_a_whole_run_from_the_menu_beats_an_earlier_best(game, misfits):
    recorded_run(game.services.data, 8, 2)
    game.choose("PLAY", "CHALLENGES")
    assert misfits(game) == []
    game.click_button("BOSS RUSH")
    game.choose("ADA", "NORMAL")
    game.wait_for("RushPlay", versus.GOES_ON + 1)
    game.get_ready()
    pad = VirtualPad(game)
    for _ in ladder()[1:]:
        assert game.scene.best == tuple(range(2, 18, 2))
        game.world.tick += 7000
        end(game, Outcome.VICTORY, "Versus")
        assert misfits(game, versus.CLASHES_AT + 20) == []
        pad.press("south")
        game.get_ready()
    end(game, Outcome.VICTORY, "RushResults")
    assert (game.scene.new_best, game.scene.rank, misfits(game, 160)) == (True, 3, [])
    game.click((100, 100))
    assert (game.screen, misfits(game)) == ("NameEntry", [])
    game.press("escape")
    assert misfits(game) == []
    game.choose("PLAY AGAIN")
    assert (game.scene.session.mode.rung, len(game.scene.best)) == (0, len(ladder()))


def test_the_fourth_difficultys_card_promises_nothing_that_only_story_has():
    in_story, in_a_rush = (e.tuning.difficulties for e in (load_rules("story"), rush_rules()))
    assert in_a_rush["easy"] == in_story["easy"]
    for words in ("line-ups", "pizza", "life"):
        assert words in in_story["legacy"].summary and words not in in_a_rush["legacy"].summary
