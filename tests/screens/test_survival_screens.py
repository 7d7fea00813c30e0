"""Survival through the real scene stack."""

from datetime import date

import pytest

from scottfu.data.derived_modes import SURVIVAL
from scottfu.data.progress import fresh
from scottfu.data.survival import daily_seed
from scottfu.screens.menus.survival import INPUT_DELAY_TICKS
from scottfu.session.boards import survival_table
from scottfu.session.survival_run import Run
from scottfu.sim.combat import damage
from scottfu.storage.scores import Board, Entry, Scores
from tests.session.test_survival import flatten_enemies
from tests.virtual_pad import VirtualPad


def win_wave(game):
    world = game.world
    for _ in range(1000):
        if world.outcome:
            break
        flatten_enemies(world)
        game.app.tick()
    game.wait_for("PerkSelect")


def entries(game, day=None):
    return survival_table(game.services.data, day).entries


@pytest.mark.long
def test_a_daily_run_by_keyboard_from_the_title_to_both_top_tens(game):
    today = date.today()
    game.choose("PLAY", "CHALLENGES", "SURVIVAL", "DAILY RUN", "SCOTT")
    assert game.world.stage.level == Run(daily_seed(today), fresh("scott")).stage().level
    win_wave(game)
    game.press("return")
    assert game.screen == "PerkSelect"
    game.wait(INPUT_DELAY_TICKS)
    game.press("return")
    assert game.world.section.name.startswith("Wave 2")
    damage.collapse(game.world, game.world.hero)
    game.wait_for("RunResults")
    assert (game.scene.run.survived, len(game.scene.run.perks)) == (1, 1)
    game.press("return", "return")
    game.type("Kim")
    game.press("return")
    assert entries(game) == entries(game, today) == game.scene.table.entries
    assert [(e.name, e.waves, e.helped) for e in entries(game)] == [("Kim", 1, False)]
    assert game.services.data.scores.value.statistics.games == 1
    game.choose("PLAY AGAIN")
    assert (game.world.score.total, game.scene.perks) == (0, ())


def test_a_free_run_by_mouse_is_marked_by_help_in_an_earlier_wave(game):
    for label in ("PLAY", "CHALLENGES", "SURVIVAL", "FREE RUN", "SCOTT"):
        game.click_button(label)
    game.services.preferences.change("assists", hold_to_repeat=True)
    win_wave(game)
    game.services.preferences.change("assists", hold_to_repeat=False)
    game.wait(INPUT_DELAY_TICKS + 1)
    game.click_button(game.labels[0])
    score = game.world.score.total
    game.click_hint("Pause")
    game.click_button("END RUN")
    game.click_button("END RUN")
    assert game.screen == "RunResults"
    assert [(e.score, e.waves, e.helped) for e in entries(game)] == [(score, 1, True)]
    assert not entries(game, date.today())


def test_the_command_line_goes_straight_in_and_a_pad_ends_the_run_between_waves(launch):
    game = launch("--mode", "survival")
    assert game.world.stage.level == Run(1, fresh("scott")).stage().level
    pad = VirtualPad(game)
    win_wave(game)
    game.wait(INPUT_DELAY_TICKS)
    pad.press("dpad_right", "south")
    assert game.scene.perks == (Run(1, fresh("scott"), wave=2).offer()[2],)
    win_wave(game)
    pad.press("east", "dpad_right", "south")
    assert game.screen == "RunResults"
    assert [entry.waves for entry in entries(game)] == [2]


def test_a_run_with_an_assist_or_a_rule_change_is_ranked_but_sets_no_most_waves():
    def entered(scores, waves, **marks):
        entry = Entry("Kim", 100 * waves, "Scott", "today", id=str(waves), waves=waves, **marks)
        return scores.with_game(Board(SURVIVAL), "Survival", entry, 0, None)

    marked = entered(entered(Scores(2), 9, helped=True), 7, rules_changed=True)
    tables = [each.table(Board(SURVIVAL), "Survival") for each in (marked, entered(marked, 3))]
    assert [(len(each.entries), each.most_waves) for each in tables] == [(2, 0), (3, 3)]
    crowded = entered(marked, 3)
    for waves in range(10, 20):
        crowded = entered(crowded, waves, helped=True)
    assert crowded.table(Board(SURVIVAL), "Survival").most_waves == 3
