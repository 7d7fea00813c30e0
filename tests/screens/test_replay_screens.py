"""The instant replay's screens, by keyboard, mouse and pad."""

import json
import re
from types import SimpleNamespace

import pygame
import pytest

from scottfu.data.moves import Button
from scottfu.input.actions import Device
from scottfu.input.seats import Seat
from scottfu.screens.play.play import RETURN_TICKS
from scottfu.screens.replay.comparison import INPUT_DELAY_TICKS
from scottfu.screens.replay.deck import PLAY_BUTTON, SPEED_BUTTON
from scottfu.screens.replay.takeover import COUNT_IN_TICKS
from scottfu.screens.replay.timeline import LEAD_TICKS
from scottfu.session import modes
from scottfu.session.highlights import Kind
from scottfu.sim.checkpoints import party_in
from scottfu.storage.settings import ControlSettings
from tests.arena import Checkpoint
from tests.driver import Driver
from tests.fights import after_a_fight, in_a_fight, punch_until
from tests.virtual_pad import VirtualPad
from tests.ways import WAYS_TO

TAKEN_OVER = ("replay_taken_over", "achievement/time_travel")
TIME_SAVED = re.compile(rb'"saved_at": "[^"]*"')


def hints(game):
    return [hint.text for hint, _, _ in game.app.stack.hint_bar().layout()]


@pytest.mark.long
def test_with_toggles_a_tap_winds_until_the_next_press(game):
    game.services.preferences.change("controls", toggles=True)
    after_a_fight(game)
    game.press("backspace")
    replay = game.scene.replay
    game.wait(60)
    played = replay.tick
    game.press("left")
    game.wait(25)
    game.press("left")
    stopped = replay.tick
    game.press("right")
    game.wait(20)
    assert replay.episode.start < stopped < played - 10 and replay.tick == stopped + 1


def test_a_won_fight_is_offered_without_stopping_play_and_is_worked_by_the_keyboard(game, misfits):
    after_a_fight(game)
    won = game.world.tick
    game.wait(60)
    assert (game.screen, game.world.tick > won) == ("Play", True)
    game.press("backspace")
    real, viewer = game.world.checksum(), game.scene
    replay, (start, end, _, _) = viewer.replay, viewer.replay.episode
    for keys, ticks in (((), 20), (("down", "down"), 5), (("up",) * 4, 80)):
        game.press(*keys)
        before = replay.tick
        game.wait(20)
        assert replay.tick - before == ticks
    game.press("return")
    paused = replay.tick
    game.press("right", "right", "right", "left")
    assert replay.tick == paused + 2
    game.press("leftbracket", "leftbracket", "leftbracket", "rightbracket")
    knockout = next(each for each in replay.moments if each.kind is Kind.KNOCKOUT)
    assert start < replay.tick <= knockout.tick - LEAD_TICKS

    game.sounds.clear()
    for key, limit in (("right", end), ("left", start)):
        game.down(key)
        game.wait(80)
        game.up(key)
        assert replay.tick == limit
    assert game.sounds == []
    game.press("return")
    game.wait((end - start) // 4 + 1)
    assert (replay.tick, viewer.playhead.playing) == (end, False)
    assert game.sounds[1:]
    assert Button.PUNCH in [each.press for each in viewer.inputs.latest(0, 9)]
    assert misfits(game) == []

    game.press("escape")
    game.wait(RETURN_TICKS - 1)
    assert (game.screen, game.world.checksum()) == ("Play", real)
    game.wait(4)
    assert game.world.checksum() != real


def test_the_mouse_drags_the_timeline_works_the_deck_and_takes_over(game):
    in_a_fight(game, ticks=100).press("escape")
    game.click_button("REPLAY")
    viewer = game.scene
    replay, timeline, start = viewer.replay, viewer.deck.timeline, viewer.replay.episode.start

    def at(tick):
        return timeline.x_of(start + tick), timeline.area.centery

    game.post(pygame.MOUSEBUTTONDOWN, pos=at(70), button=1)
    game.wait(5)
    assert replay.tick == start + 70
    game.post(pygame.MOUSEMOTION, pos=at(31), rel=(9, 0), buttons=(1, 0, 0))
    game.wait(5)
    assert replay.tick == start + 31
    game.post(pygame.MOUSEBUTTONUP, pos=at(31), button=1)
    game.click(PLAY_BUTTON.center)
    game.click(SPEED_BUTTON.center)
    game.post(pygame.MOUSEWHEEL, x=0, y=-1, flipped=False)
    game.wait(3)
    assert (replay.tick, viewer.playhead.speed) == (start + 32, 50)
    game.click_hint("Take over")
    game.wait(COUNT_IN_TICKS - 1 + 20)
    assert game.scene.world.tick == start + 32 + 10
    game.click_hint("Pause")
    game.click_button("REAL GAME")
    assert (game.screen, game.labels[1]) == ("Pause", "REPLAY")


@pytest.mark.long
def test_a_takeover_counts_in_can_be_tried_again_and_ends_with_a_comparison(game, misfits):
    after_a_fight(game).press("backspace")
    real, replay = game.world.checksum(), game.scene.replay
    game.wait(30)
    game.press("t")
    state = replay.world.checksum()
    game.press("lctrl")
    game.wait(COUNT_IN_TICKS - game.scene.age)
    assert (game.screen, game.scene.world.checksum()) == ("Takeover", state)
    game.wait(2)
    assert game.scene.world.hero.attack is None
    game.press("backspace")
    assert game.scene.world.checksum() == state
    punch_until(game, lambda: game.screen == "Comparison")
    practice = game.app.stack.scenes[-2]
    assert practice.world.score.total > practice._view._hud.state.score == 0
    assert (game.scene.heading, misfits(game, INPUT_DELAY_TICKS)) == ("TESTS PASS!", [])
    game.choose("TRY AGAIN")
    assert game.scene.world.checksum() == state
    game.press("escape")
    game.choose("REPLAY")
    assert (game.screen, replay.world.checksum()) == ("ReplayViewer", state)
    assert game.world.checksum() == real


def test_four_pads_take_over_their_own_heroes_even_one_who_joined_later(game, misfits):
    pads, controls = [VirtualPad(game, f"Pad {n}") for n in range(4)], game.services.controls
    game.wait()
    controls.seat(*(Seat(Device.PAD, n) for n in list(controls.pads.plugged_in)[:3]))
    in_a_fight(game, ticks=20)
    pads[3].press("start")
    game.wait(30)
    choice = game.scene.drop_in.choices[3]
    while choice.lock or choice.loadout.hero == party_in(game.world)[3].hero:
        pads[3].press("dpad_right")
    pads[3].press("west")
    game.wait(60)
    cast = [each.hero for each in party_in(game.world)]
    assert len(game.world.heroes) == 4
    pads[1].press("back")
    replay = game.scene.replay
    assert [each.hero for each in party_in(replay.world)] != cast
    pads[2].press("south")
    for tick, heroes in ((replay.episode.end, 4), (replay.episode.start, 3)):
        game.scene.playhead.go_to(tick)
        assert (misfits(game, 1), len(replay.world.heroes)) == ([], heroes)
    pads[0].press("north")
    game.wait(COUNT_IN_TICKS)
    pads[1].press("south")
    game.wait(8)
    practice = game.scene.world
    assert [hero.kind_name for hero in practice.heroes] == cast
    assert [hero.grounded for hero in practice.heroes[:3]] == [True, False, True]
    pads[1].unplug()
    game.wait()
    game.choose("REAL GAME")
    assert (game.screen, len(game.app.stack.scenes)) == ("Pause", 2)


@pytest.mark.long
@pytest.mark.parametrize("screen", ["RushPlay", "PracticePlay", "WavePlay"])
def test_the_other_modes_have_it_too(game, screen):
    for step in WAYS_TO[screen]:
        step(game)
    world = game.scene.world
    game.wait(200)
    real = world.checksum()
    game.press("escape")
    game.choose("REPLAY")
    game.press(*["rightbracket"] * 4)
    assert game.scene.replay.world.checksum() == real
    game.press("t")
    game.wait(COUNT_IN_TICKS + 20)
    game.press("escape")
    game.choose("REAL GAME")
    assert (game.screen, world.checksum()) == ("Pause", real)


@pytest.mark.long
def test_a_defeat_can_be_watched_from_the_results_and_from_the_offer_to_continue(game):
    in_a_fight(game, Checkpoint("Gate", 2000), changes={"scott": {"health": 1}}, ticks=0)
    game.world.progress.stop = game.world.lives = 1
    game.wait_for("Results", 1500)
    for screen in ("Results", "ContinueOffer"):
        game.click_hint("Replay")
        game.press(*["rightbracket"] * 3)
        assert (game.scene.replay.world.lives, "Try again" in hints(game)) == (0, True)
        game.press("t")
        assert game.scene.world.hero.health
        game.press("escape")
        game.choose("REAL GAME")
        assert game.screen == screen
        if screen == "Results":
            game.press("return", "return")


def test_its_key_can_be_changed_and_does_nothing_before_the_first_fight(game):
    game.services.preferences.set("controls", ControlSettings(keyboard={"replay": ("b",)}))
    in_a_fight(game, ticks=0).press("b")
    assert game.screen == "Play"
    game.wait(5)
    game.press("backspace")
    assert game.screen == "Play"
    game.press("b")
    assert game.screen == "ReplayViewer"


@pytest.mark.long
def test_the_players_files_are_the_same_however_a_replay_is_left(tmp_path, monkeypatch):
    monkeypatch.setattr(modes, "secrets", SimpleNamespace(token_hex=lambda size: "00" * size))

    def files_after(name, *steps):
        folder = tmp_path / name
        game = Driver("--data-dir", str(folder), "--seed", "1")
        try:
            begin_story(game)
            for step in steps:
                step(game)
        finally:
            game.close()
        files = {each.name: each.read_bytes() for each in folder.rglob("*.json")}
        # The achievement for taking over is the one trace that practice may leave.
        career = json.loads(files.pop("career.json"))
        earned = [career["done"].pop(each, None) for each in TAKEN_OVER]
        assert all(earned) if practise in steps else not any(earned)
        return {name: TIME_SAVED.sub(b"", each) for name, each in files.items()} | career

    def watch(game):
        game.choose("REPLAY")
        game.wait(60)

    def practise(game):
        game.press("t")
        game.services.preferences.change("assists", endless_lives=True)
        practice = game.scene.world
        before = practice.score.knockouts
        punch_until(game, lambda: practice.score.knockouts > before)
        game.services.preferences.change("assists", endless_lives=False)

    def come_back(game):
        game.press("escape")
        game.choose("REAL GAME")

    def play_on(game):
        game.choose("RESUME")
        game.wait(200)

    def toggle_the_assist(game):
        for on in (True, False):
            game.services.preferences.change("assists", endless_lives=on)

    closed = files_after("closed", toggle_the_assist)
    assert "scores.json" in closed
    assert files_after("closed_in_the_replay", toggle_the_assist, watch) == closed
    assert files_after("closed_in_practice", watch, practise) == closed
    played_on = files_after("played_on", toggle_the_assist, play_on)
    assert files_after("came_back", watch, practise, come_back, play_on) == played_on != closed


def begin_story(game):
    """Up to a pause, two seconds into the first fight."""
    game.choose("PLAY", "STORY", "SCOTT", "NORMAL")
    game.press("escape")
    game.get_ready()
    game.down("right")
    while not game.world.arena:
        game.press("lshift")
        game.wait(12)
    game.up("right")
    game.wait(120)
    game.press("escape")
