"""The dojo through its real screens, by keyboard, mouse and pad."""

import pytest

from scottfu.data.dojo import load_dojo
from scottfu.input.actions import Action
from scottfu.screens.dojo.drill_play import GOES_ON_AFTER_TICKS, RESETS_AFTER_TICKS
from scottfu.session.dojo.judge import Verdict
from scottfu.session.dojo.sparring import opponents
from scottfu.storage.settings import ControlSettings
from scottfu.view.dojo.prompts import keys_for
from tests.dojo.bouts import DRILLS, EXERCISES, solution
from tests.virtual_pad import VirtualPad

READY_TICKS = 10
LEFT_TRIGGER = 4


def done(game):
    return {each for each in game.services.data.career.value.done if "/" in each}


def in_trial(game):
    game.choose("PLAY", "DOJO")
    game.press("right", "right")
    game.choose("HELLO, WORLD")
    game.wait(READY_TICKS)


def perform(game, id, number=0):
    """Its demonstration's commands, on real keys."""
    held = set()
    for command in solution(id, number):
        held = game._play(command, held)
        game.wait()
    for key in held:
        game.up(key)


def test_a_trial_passed_on_the_keys_is_kept_and_leads_to_the_next(game):
    in_trial(game)
    perform(game, "trial/scott/1")
    assert done(game) == {"trial/scott/1"}
    game.wait_for("Passed")
    game.choose("NEXT")
    assert game.scene.drill.id == "trial/scott/2"
    game.press("escape")
    game.choose("THE DOJO")
    assert game.labels[game.scene.menu.selected] == "BUBBLE UP"
    game.press("escape")
    assert game.screen == "Title"
    stored = {each.name for each in game.services.data.folder.rglob("*.json")}
    assert stored - {"settings.json"} == {"career.json"}


def test_a_lesson_is_kept_only_after_its_last_exercise(game):
    game.choose("PLAY", "DOJO", "PUNCH AND KICK")
    game.wait(READY_TICKS)
    perform(game, "lesson/blows")
    game.wait(GOES_ON_AFTER_TICKS + READY_TICKS)
    assert (game.scene.number, done(game)) == (1, set())
    perform(game, "lesson/blows", 1)
    assert done(game) == {"lesson/blows"}


def test_a_dropped_combo_says_so_and_starts_again_by_itself(game):
    in_trial(game)
    play, start = game.scene, game.scene.world.fighters[1].x
    game.press("lshift")
    game.wait(RESETS_AFTER_TICKS)
    assert (play.judge.verdict, play.judge.done) == (Verdict.FAILED, 1)
    game.wait(RESETS_AFTER_TICKS)
    assert (play.judge.verdict, play.judge.done, play.world.fighters[1].x) == (None, 0, start)
    assert play.remark.startswith("Dropped")


def test_a_demonstration_shows_its_inputs_and_earns_nothing_even_if_taken_over(game):
    in_trial(game)
    play, pad = game.scene, VirtualPad(game)
    game.click_hint("Show me")
    while not play.judge.verdict:
        game.wait()
    assert play.judge.verdict is Verdict.PASSED
    assert [keys for keys, _ in play.inputs.rows] == [(Action.KICK,), *[(Action.PUNCH,)] * 2]
    game.wait(GOES_ON_AFTER_TICKS)
    assert (game.scene, play.is_showing, play.judge.done) == (play, False, 0)
    for share in (-1, 1, -1):
        pad.tilt(LEFT_TRIGGER, share)
        game.wait(3)
    assert play.is_showing
    while play.judge.done < 2:
        game.wait()
    pad.press("north")
    game.wait(40)
    assert (play.is_showing, play.judge.done, done(game)) == (False, 0, set())


def test_steps_are_in_the_players_own_controls_with_a_gesture_for_what_is_unbound(game):
    in_trial(game)
    controls, scott = game.services.controls, game.scene.world.hero.kind
    assert keys_for(controls, scott, "uppercut", "low_punch") == "{punch}"
    assert keys_for(controls, scott, "stamp", "sweep") == "{crouch}+{kick}"
    assert keys_for(controls, scott, "special", "") == "{special}"
    controls.apply(ControlSettings(keyboard={"special": ()}))
    assert keys_for(controls, scott, "special", "") == "{crouch}{crouch}"


@pytest.mark.long
def test_the_mouse_sets_up_free_practice_against_only_those_who_have_been_met(game):
    game.services.data.career.change(lambda career: career.with_done("met/slugger"))
    game.choose("PLAY", "DOJO")
    game.click(game.scene.tabs[-1].center)
    game.click_button("ADA")
    for name in ("root", "slugger"):
        assert game.screen == "OpponentSelect"
        game.click(game.scene.areas[game.scene.names.index(name)].center)
    game.click_hint("Menu")
    game.click_button("SET-UP")
    rows = game.scene.list
    for label in ("How many", "Opponents", "Boxes"):
        game.click(rows.areas[[each.label for each in rows.rows].index(label)].move(300, 0).center)
    game.click_hint("Done")
    world = game.scene.world
    assert [each.kind_name for each in world.active] == ["ada", "slugger", "slugger"]
    game.wait(150)
    assert world.score.damage_taken
    assert done(game) == {"met/slugger"}


def test_a_pad_reaches_free_practice_and_a_change_of_display_keeps_the_bout(game):
    pad = VirtualPad(game)
    game.choose("PLAY", "DOJO")
    pad.press("dpad_left", "south", "south")
    play = game.scene
    game.wait(READY_TICKS)
    pad.press("west", "start", "dpad_down", "south", "dpad_up", "south", "east")
    assert (game.scene, play.sparring.frames) == (play, False)
    assert play.inputs.rows[0][0] == (Action.PUNCH,)
    assert play.world.tick > READY_TICKS


@pytest.mark.long
def test_words_fit_on_every_page_and_in_every_exercise(game, misfits):
    game.services.data.career.change(lambda c: c.with_done(*(f"met/{e}" for e in opponents())))
    game.choose("PLAY", "DOJO")
    hall = game.scene
    for entries in hall.pages.values():
        for _ in entries:
            assert misfits(game, ticks=20) == []
            game.press("down")
        game.press("right")
    for id, number in EXERCISES:
        game.app.flow.dojo.begin(DRILLS[id], number)
        assert misfits(game, ticks=2) == []
    for deed in load_dojo().deeds.values():
        game.scene.remark, game.scene._remarked_at = deed.advice or deed.fault, game.scene.age
        assert misfits(game, ticks=10) == []
