"""Lives carry from stage to stage, and clearing one wins some back."""

import pytest

from scottfu.data.levels import own_stage
from scottfu.session.modes import Campaign
from scottfu.session.session import Session
from scottfu.storage.player_data import PlayerData
from tests.session.test_campaign_records import continued, fell_the_bosses, knock_out, play_out
from tests.session.test_campaign_saves import put_save


def in_stage_2(difficulty, lives):
    """Having cleared stage 1 with so many lives."""
    session = Session(Campaign.of(own_stage("story", 1, difficulty), 1).starting(lives=lives))
    fell_the_bosses(session)
    play_out(session)
    session.advance()
    return session


@pytest.mark.parametrize(
    ("difficulty", "left", "then"),
    [("easy", 1, 3), ("normal", 1, 2), ("normal", 2, 3), ("normal", 3, 3), ("hard", 1, 2)],
)
def test_clearing_a_stage_wins_lives_back_up_to_a_full_set(difficulty, left, then):
    assert in_stage_2(difficulty, left).world.lives == then


def test_the_save_between_stages_holds_the_lives(tmp_path):
    put_save(tmp_path, 1, difficulty="normal", lives=1)
    session = continued(PlayerData(tmp_path / "data"))
    fell_the_bosses(session)
    play_out(session)
    world = continued(PlayerData(tmp_path / "data")).world
    assert (world.stage.number, world.lives) == (2, 2)


def test_a_restart_gives_back_only_the_lives_lost_in_that_stage():
    session = in_stage_2("normal", 1)
    knock_out(session, 0)
    session.restart(2)
    assert (session.world.stage.number, session.world.lives) == (2, 2)


@pytest.mark.parametrize("again", [Session.retry, Session.restart])
def test_after_a_defeat_the_stage_begins_with_every_life_and_no_score(again):
    session = in_stage_2("normal", 1)
    session.world.lives = 1
    knock_out(session, 0)
    play_out(session)
    again(session, 2)
    assert (session.world.lives, session.world.score.total) == (3, 0)
