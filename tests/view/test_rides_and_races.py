"""What is seen and heard of a setting's pace, a piece that fades, a time limit and a rival."""

from types import SimpleNamespace

import pytest

from scottfu.data.level_format import Checkpoint, SetPiece, Trigger, Zone
from scottfu.screens.play.announcer import Announcer, IntroOutro
from scottfu.screens.play.conductor import Conductor
from tests.arena import START, story
from tests.view.staged import Staged, brawl, brightness

pytestmark = pytest.mark.usefixtures("display")


@pytest.mark.parametrize(
    ("zone", "calm", "pace"),
    [
        ("tunnel", False, 1),
        ("lift_halted", False, 0),
        ("free_fall", False, -6),
        ("free_fall", True, -1.5),
    ],
)
def test_a_zone_sets_the_pace_of_the_scenery(zone, calm, pace):
    arena = Staged(story(Zone(zone, 0, 3000)))
    arena.view.calm, clock = calm, arena.view._diorama.scenery_clock
    before = arena.play("wait*60") and clock.at(60)
    arena.play("wait*10")
    assert clock.at(70) - before == pytest.approx(10 * pace)


def test_daybreak_swells_and_then_fades():
    arena = Staged(story(SetPiece("daybreak", START, 150, "dawn"), Trigger(0, sets="dawn")))
    seen = [brightness(arena.play(f"wait*{ticks}").picture()) for ticks in (26, 32, 70, 80)]
    assert seen[0] < seen[1] > seen[2] > seen[3]


def test_the_last_half_minute_has_an_alarm_and_then_beeps():
    heard, arena = [], story(Checkpoint("On", START + 10, seconds=31)).play("right*10")
    announcer = Announcer(arena.world, SimpleNamespace(play=heard.append), IntroOutro(1, 1))
    for _ in range(18 * 60):
        announcer.announce(arena.step().world.events)
        # As on a tick in which the world is held still.
        announcer.announce(())
    assert heard[1:] == ["upload_alarm", *["upload_beep"] * 3]


@pytest.mark.parametrize(("enemy", "track"), [("thug", "neighborhood"), ("ten_x", "rival")])
def test_a_rival_brings_his_track_to_a_fight_that_has_none(enemy, track):
    wanted, arena = [], story(brawl(enemy)).play("wait*30")
    Conductor(arena.world, SimpleNamespace(music=lambda name, **_: wanted.append(name))).update()
    assert wanted == [track]
