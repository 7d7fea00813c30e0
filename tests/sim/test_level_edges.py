"""Bosses and keys can be reached even at the very edge of a level, a section or a door."""

import pytest

from scottfu.data.level_format import Enemy, Ground, Item, Prop, Section
from scottfu.data.levels import level_problems
from scottfu.sim.events import GotUp, Opened
from tests.arena import bot_run, stage_of, story, story_dummies

PARK = Section("Park", 700, "park")


def checked(arena):
    stage = arena.world.stage
    assert not list(level_problems(stage.level, stage.rules))
    return arena


@pytest.mark.parametrize("ambush_at", [1376, 1377, 1400])
def test_a_boss_whose_ambush_is_past_the_last_step_gets_up_at_it(ambush_at):
    arena = checked(story(Enemy("race", 1200, ambush_at), start=1300, length=1400))
    assert not arena.play("right*37").events(GotUp)
    assert arena.play("right*2").events(GotUp)


def test_a_boss_on_the_line_between_sections_waits_in_the_second():
    arena = checked(story(PARK, Enemy("brute_force", 700), start=500, length=1400))
    assert 1 not in arena.play("wait*40").world.awake
    assert 1 in arena.play("right*100").world.awake


def test_a_key_on_the_line_between_sections_lies_in_the_second():
    things = PARK, Item("firewall", 700, returns=True), Ground("laser_wall", 900)
    arena = checked(story(*things, start=600, length=1400)).play("right*40")
    assert arena.world.section.name == "Park"
    assert not arena.world.players[0].powers
    assert arena.play("left*30 right*100").events(Opened)


def test_a_prop_cannot_be_broken_from_the_section_before():
    things = PARK, Prop("gnome", 700, holds="red_card"), Ground("red_door", 900)
    arena = checked(story_dummies(*things, start=660, length=1400)).play("kick wait*40")
    assert arena.world.props[0].health
    assert arena.play("right*10 left kick wait*70 left*30 right*100").events(Opened)


@pytest.mark.parametrize("key", [Item("red_card", 199), Prop("gnome", 199, holds="red_card")])
def test_a_key_against_its_door_is_not_lifted_on_top_of_it(key):
    arena = checked(story(key, Ground("red_door", 200), start=150))
    assert arena.play("kick wait*70 right*30").events(Opened)


def test_the_bot_walks_on_to_wake_a_boss_in_ambush_and_beats_him():
    boss, frail = Enemy("race", 200, ambush_at=640), {"race": {"health": 1}}
    stage = stage_of(boss, mode="story", start=80, length=640, changes=frail)
    assert bot_run(stage, "expert", 1, 1500).outcome == "victory"
