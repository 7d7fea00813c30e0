"""Story through the real scene stack, on arrows, Shift and Ctrl."""

import pygame
import pytest

from scottfu.screens.play.play import SLOW_MOTION_TICKS
from scottfu.view.hud.review_card import REVIEW_TICKS
from tests.driver import level_file
from tests.virtual_pad import VirtualPad


@pytest.fixture
def story(launch, tmp_path):
    def start(enemies=(), **parts):
        game = launch("--level", level_file(tmp_path, enemies, rules="story", **parts))
        game.get_ready()
        return game

    return start


def wave(*kinds):
    return [{"x": 100, "waves": [{"enemies": [{"kind": kind} for kind in kinds]}]}]


@pytest.mark.long
@pytest.mark.parametrize(
    ("key", "state"),
    [("lshift", "jab"), ("lctrl", "side_kick"), ("up", "jump"), ("space", "jump"), ("s", "crouch")],
)
def test_a_key_changes_the_picture_on_the_next_tick(story, key, state):
    def one_tick_later(act):
        game = story()
        act(game)
        scott = game.picture().subsurface(380, 430, 300, 230)
        return game.world.hero.state, pygame.image.tobytes(scott, "RGB")

    still = one_tick_later(lambda game: game.wait())
    pressed = one_tick_later(lambda game: game.press(key))
    assert (still[0], pressed[0]) == ("stand", state)
    assert sum(a != b for a, b in zip(still[1], pressed[1], strict=True)) > 10_000


def test_a_pads_stick_crouches_but_never_jumps(story):
    game = story()
    pad, states = VirtualPad(game), []
    for tilt in (1, 0, -1):
        pad.tilt(1, tilt)
        game.wait(2)
        states.append(game.world.hero.state)
    pad.press("south")
    assert [*states, game.world.hero.state] == ["crouch", "stand", "stand", "jump"]


def test_two_taps_run(story):
    game = story()
    game.press("right")
    game.wait(4)
    game.down("right")
    game.wait(2)
    assert game.world.hero.state == "run"


def test_the_blow_that_ends_a_fight_is_in_slow_motion(story):
    game = story(fights=wave("thug", "thug"))
    world = game.world
    game.fight(until=lambda world: world.progress.fight == 1)
    game.wait(max(each.stopped for each in world.active))
    start = world.tick
    game.wait(30)
    assert 8 <= world.tick - start <= 11 < SLOW_MOTION_TICKS
    game.wait(30)
    start = world.tick
    game.wait(30)
    assert world.tick - start == 30
    assert {"fight_lock", "hit_finish", "wave_clear"} <= set(game.sounds)
    game.wait(60)
    assert "go" not in game.sounds
    game.wait(REVIEW_TICKS // 2)
    assert "go" in game.sounds


@pytest.mark.parametrize(("tip", "stays"), [("walk", True), ("jump", False)])
def test_only_the_tip_on_walking_waits_however_long_it_takes(story, tip, stays):
    game = story(tips=[{"kind": tip, "x": 0}])
    tutorial = game.scene.tutorial_prompts.states[0]
    for _ in range(1200):
        tutorial.update()
    assert (tutorial.showing == tip) == stays


def test_a_tip_comes_at_its_place_never_stops_the_game_and_goes_once_learnt(story):
    game = story(tips=[{"kind": "jump", "x": 340}])
    tutorial = game.scene.tutorial_prompts.states[0]
    game.wait(10)
    assert tutorial.showing is None
    game.down("right")
    game.wait(40)
    assert (tutorial.showing, game.world.tick) == ("jump", 50)
    game.press("up")
    game.wait(60)
    assert tutorial.showing is None
    assert game.sounds.count("tip") == game.sounds.count("tip_done") == 1


def test_a_pit_costs_a_life_and_the_last_one_ends_the_game(story):
    game = story(terrain=[{"kind": "manhole", "x": 400}])
    game.down("right")
    game.wait_for("Results", patience=1500)
    assert (game.scene.won, game.sounds.count("pit_fall")) == (False, 3)


def test_each_difficulty_is_offered_and_played(game, misfits):
    game.choose("PLAY", "STORY", "SCOTT")
    assert game.labels == ["EASY", "NORMAL", "HARD", "LEGACY CODE"]
    game.choose("LEGACY CODE")
    assert (game.screen, game.sounds[-1], misfits(game)) == ("DifficultySelect", "menu_deny", [])
    game.choose("HARD")
    game.press("escape")
    assert (game.world.stage.rules.name, game.world.stage.rules.difficulty) == ("story", "hard")


def test_legacy_code_is_played_and_saved_once_it_is_unlocked(game, misfits):
    game.services.data.career.change(lambda career: career.with_done("unlock/difficulty/legacy"))
    game.choose("PLAY", "STORY", "SCOTT")
    assert misfits(game) == []
    game.choose("LEGACY CODE")
    game.press("escape")
    assert "daemon" in {each.kind_name for each in game.world.fighters}
    assert game.services.data.saves[0].value.difficulty == "legacy"
