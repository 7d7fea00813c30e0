"""The soak's watchman sees each kind of fault, and its games cover the whole game."""

import pytest

from scottfu.bots.roster import BOTS
from scottfu.content.level_format import Enemy, Ground
from tests.arena import HERO, START, story_dummies
from tools.soak import games
from tools.soak.faults import fault_in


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


def test_a_thousand_games_pair_every_bot_with_every_cast_stage_and_difficulty():
    played = {games.game_of(number) for number in range(1, 1001)}
    casts = 6
    assert len(played) == len(BOTS) * (5 * 3 * casts + casts + 1)
