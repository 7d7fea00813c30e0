"""The soak's watchman sees each kind of fault, and its games cover the whole game."""

import pytest

from scottfu.data.level_format import Enemy, Ground
from scottfu.data.moves import Button, Trait
from scottfu.view.hud.hud import Hud
from tests.arena import HERO, START, STORY, story_dummies
from tools.soak import games, screen
from tools.soak.faults import fault_in
from tools.soak.monkey import MONKEY


@pytest.mark.parametrize(
    ("fighter", "x", "fault"),
    [
        (HERO, START, None),
        (1, START + 130, "is in a wall"),
        (HERO, START - 170, "stands on nothing"),
        (HERO, START + 900, "is off screen"),
    ],
)
def test_faults_are_seen(fighter, x, fault):
    ground = Ground("van", START + 100), Ground("manhole", START - 200)
    found = fault_in(story_dummies(Enemy("thug", START + 50), *ground).put(fighter, x).world)
    assert found.endswith(fault) if fault else found is None


def test_a_game_that_goes_on_too_long_or_raises_is_a_fault(monkeypatch):
    number = next(n for n in range(99) if games.game_of(n).bot == "masher")
    monkeypatch.setattr(games, "TICKS_A_STAGE", 50)
    assert games.play(number).fault.endswith("timeout")
    monkeypatch.setattr(games.World, "step", None)
    assert "TypeError" in games.play(number).fault


def test_a_whole_soak_pairs_every_bot_with_every_cast_stage_and_difficulty():
    played = {games.game_of(number) for number in range(1, games.game_count() + 1)}
    casts, legacy, rushes = 2 * len(STORY.tuning.heroes), 9, 4
    assert len(played) == len(games.PLAYERS) * (9 * 3 * casts + casts + 1 + legacy + rushes)


def test_the_monkey_presses_every_button_and_gets_his_special_off(monkeypatch):
    number = next(n for n in range(99) if games.game_of(n)[::4] == ("story", MONKEY))
    seen = set()

    def watch(world):
        seen.update((world.players[0].command.press, *getattr(world.hero.attack, "traits", ())))

    monkeypatch.setattr(games, "fault_in", watch)
    monkeypatch.setitem(games.STINTS, MONKEY, 600)
    games.play(number)
    assert seen >= {*Button, Trait.SPENDS_METER}


def test_a_drawn_game_finds_a_missing_sound_and_a_picture_that_raises(monkeypatch):
    number = next(n for n in range(99) if games.game_of(n).bot == "idle")
    monkeypatch.setitem(games.STINTS, "idle", 3)
    assert games.play(number, draw=True).fault is None
    monkeypatch.setattr(Hud, "draw", lambda *_: screen.devices().audio.play("no_such_sound"))
    assert "no_such_sound" in games.play(number, draw=True).fault
    monkeypatch.setattr(Hud, "draw", lambda *_: 1 / 0)
    assert games.play(number).fault is None
    assert "ZeroDivisionError" in games.play(number, draw=True).fault
