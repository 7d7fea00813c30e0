"""A game that starts at a checkpoint keeps all that is still to be found or fought."""

import pytest

from scottfu.data.level_format import (
    Arrival,
    Checkpoint,
    Doorway,
    Fight,
    Ground,
    Item,
    Prop,
    Section,
    Trigger,
    Wave,
)
from scottfu.data.levels import own_stage
from scottfu.data.progress import Loadout, Progress
from scottfu.sim.command import RIGHT, Command
from scottfu.sim.snapshot import Outcome
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tests.arena import STORY, story

LATER = Checkpoint("Later", 1200)
ONWARD = Command(RIGHT)


def resumed(*things, **held):
    arena = story(LATER, *things)
    arena.world = World(arena.world.stage, 1, Progress((Loadout("scott"),), LATER.name, **held))
    return arena


@pytest.mark.parametrize("number", range(1, len(STORY.tuning.levels) + 1))
def test_no_secret_door_or_prisoner_is_lost_by_loading_a_save_beyond_it(number):
    stage = own_stage("story", number)
    for stop in World(stage, 1).plan.stops:
        world = World(stage, 1, Progress((Loadout("scott"),), stop.name))
        for prop, placed in zip(world.props, stage.level.props, strict=True):
            if placed.sets:
                assert bool(prop.health) != (placed.sets in world.progress.flags), placed


def test_a_switch_that_was_passed_by_still_opens_the_way():
    arena = resumed(Prop("crate", 1150, sets="towed"), Ground("van", 1400, unless="towed"))
    assert arena.play("left " + "kick wait*30 " * 3 + "right*200").x() > 1450


def test_a_wall_that_must_have_been_broken_has_set_its_flag():
    arena = resumed(Prop("legacy_wall", 1100, sets="through"))
    assert "through" in arena.world.progress.flags and arena.play("left*90").x() < 1050


@pytest.mark.parametrize(("keys", "lying"), [((), ["red_card"]), (("red_card",), [])])
def test_a_key_that_a_trigger_dropped_is_there_unless_it_was_taken(keys, lying):
    arena = resumed(Trigger(1050, drops="red_card"), Trigger(1060, drops="pizza"), keys=keys)
    assert [each.kind for each in arena.play("wait*60").world.pickups] == lying


@pytest.mark.parametrize(("found", "left"), [(0, 1), (1, 0)])
def test_a_floppy_that_was_missed_is_still_in_its_room(found, left):
    things = Section("Cellar", 2000, "park", room=True), Doorway("lift", 1100, "Cellar")
    arena = resumed(*things, Item("floppy", 2300), visited=("Cellar",), score={"secrets": found})
    assert len(arena.world.pickups) == left


def test_a_checkpoint_early_in_a_wide_fight_does_not_win_it():
    arena = resumed(Fight(800, (Wave((Arrival("brute_force"),)),), width=1280))
    arena.until(lambda: arena.world.arena or arena.world.outcome, ONWARD).play("wait*5")
    assert arena.world.outcome is not Outcome.VICTORY and arena[1].health


def test_a_boss_cannot_be_passed_underneath():
    fight = Fight(1300, (Wave((Arrival("brute_force"),)),), y=200)
    arena = story(fight, Section("Beyond", 2000, "park"))
    arena.until(lambda: arena.world.arena or arena.world.progress.section, ONWARD)
    arena.until(lambda: arena[1].alert and arena[1].grounded)
    assert arena.world.arena.left == fixed(1300) and arena.world.on_screen(arena.hero.x)
