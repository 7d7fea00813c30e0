"""Flags, triggers, walls that break, rooms and forks."""

import pytest

from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.data.level_format import (
    Arrival,
    Checkpoint,
    Doorway,
    Enemy,
    Exit,
    Fight,
    Ground,
    Hazard,
    Item,
    Prop,
    Section,
    Trigger,
    Wave,
)
from scottfu.data.moves import Box, Button
from scottfu.data.progress import Loadout, Progress
from scottfu.data.things import PropKind
from scottfu.sim.checkpoints import last_checkpoint, next_stage
from scottfu.sim.combat import damage
from scottfu.sim.command import LEFT, RIGHT, WAIT, Command
from scottfu.sim.events import FightBegan, FlagSet, Refused, SectionEntered, Struck, Triggered
from scottfu.sim.snapshot import Outcome
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tests.arena import START, STORY, bot_run, stage_of, story, story_dummies

WALL = {"props": {"wall": PropKind(Box(-15, 15, 0, 400), health=6, solid=True)}}
ROOM = Section("Cellar", 2000, "park", room=True)
DOOR = Doorway("lift", START, "Cellar")
FORK = Exit("left", "The Mall", "to_mall"), Exit("right", "Roadworks", "to_roadworks")
ONWARD = Command(RIGHT)


def flags(arena):
    return list(arena.world.progress.flags)


def test_a_trigger_goes_off_once_after_its_delay():
    arena = story(Trigger(START + 50, after=20, sets="bell", drops="pizza"))
    arena.until(lambda: arena.x() >= START + 50, ONWARD)
    reached = arena.world.tick
    arena.play("left*60 right*90 wait*30")
    assert arena.ticks_of(Triggered) == arena.ticks_of(FlagSet, flag="bell") == [reached + 20]
    assert [(each.kind, each.y) for each in arena.world.pickups] == [("pizza", 0)]


def test_a_trigger_waits_for_its_flag_and_its_height():
    arena = story(
        Trigger(0, sets="second", only_if="first"),
        Trigger(0, sets="never", unless="start"),
        Trigger(START - 9, y=60, sets="first"),
        Ground("deck", START - 50, 100, 60),
    )
    arena.world.progress.flags["start"] = 0
    assert flags(arena.play("wait*30")) == ["start"]
    assert flags(arena.play("up wait*60")) == ["start", "first", "second"]


def test_a_fight_sets_its_flags_in_order_and_one_that_is_not_there_is_passed():
    waves = tuple(Wave((Arrival("thug"),), sets=name) for name in ("one", "two"))
    arena = story_dummies(
        Fight(700, waves, only_if="one", sets="skipped"), Fight(720, waves, sets="won")
    )
    for fighter, expected in ((3, ["one"]), (4, ["one", "two"])):
        arena.until(lambda fighter=fighter: arena[fighter].upright)
        assert flags(arena) == expected
        arena.put(fighter, START + 60).knock_out(fighter)
    assert flags(arena.play("wait*30")) == ["one", "two", "won"]
    assert len(arena.events(FightBegan)) == 1


def test_ground_and_hazards_come_and_go_with_a_flag_and_with_a_rewind():
    arena = story(
        Ground("van", START + 60, unless="towed"),
        Hazard("live_wire", START + 20, only_if="towed"),
        Prop("crate", START - 40, sets="towed"),
    )
    before = arena.play("right*300").world.save()
    assert arena.x() < START + 60 and not arena.events(Struck)
    arena.until(lambda: arena.x() <= START, Command(LEFT)).play("kick wait*30 " * 3)
    assert flags(arena) == ["towed"]
    arena.put(0, START + 20).until(lambda: arena.events(Struck))
    assert arena.play("wait*90 right*120").x() > START + 100
    arena.world.load(before)
    assert arena.play("right*30").x() < START + 60


def test_a_wall_that_appears_lifts_whoever_is_there():
    arena = story(Ground("hedge", START - 20, only_if="grown"), Trigger(0, after=5, sets="grown"))
    assert arena.play("wait*10").y() == STORY.things.terrain["hedge"].height


def test_a_solid_prop_is_a_wall_until_it_is_broken():
    arena = story(Prop("wall", START + 60, sets="through"), added=WALL).play("right*60")
    assert arena.x() < START + 45
    arena.play("kick wait*30 " * 6).play("right*60")
    assert arena.x() > START + 100 and flags(arena) == ["through"]


def test_a_thrown_body_goes_straight_through_a_solid_prop():
    arena = story_dummies(Enemy("thug", START + 45), Prop("wall", START + 130), added=WALL)
    arena.play("punch wait*12 kick wait*70")
    assert not arena.world.props[0].health and arena.x(1) > START + 145


@pytest.mark.parametrize("bot", ["masher", "expert"])
def test_bots_break_a_wall_in_their_way(bot):
    stage = stage_of(Prop("wall", 400), start=100, length=640, mode="story", added=WALL)
    assert bot_run(stage, bot, 1, 900).outcome is Outcome.VICTORY


def through_the_room(arena):
    arena.play("up")
    assert arena.world.section.name == "Cellar"
    return arena.until(lambda: not arena.world.section.room, ONWARD)


def test_a_room_is_entered_with_up_and_left_at_its_far_end_for_its_door():
    arena = through_the_room(story(ROOM, DOOR, Checkpoint("Later", 1500), Item("coin", 2300)))
    assert (arena.x(), arena.score.finds, arena.world.progress.stop) == (START, 1, 0)
    assert [each.name for each in arena.events(SectionEntered)] == ["Cellar", "Arena"]
    arena.until(lambda: arena.world.outcome, ONWARD)
    assert arena.world.outcome is Outcome.VICTORY and arena.x() < ROOM.x


def test_a_doorway_does_not_revive_a_partner_who_fell_on_the_last_life():
    world = World(stage_of(ROOM, DOOR, mode="story"), 1, ["scott", "ada"])
    world.lives, partner = 1, world.fighters[1]
    damage.collapse(world, partner)
    for command in (*[WAIT] * 120, Command(press=Button.JUMP), *[ONWARD] * 600):
        world.step(command, WAIT)
    assert world.progress.visited and not world.section.room and not partner.health


def test_a_locked_doorway_refuses_and_a_running_jump_passes_any():
    arena = story(ROOM, Doorway("lift", START, "Cellar", key="red_card")).play("up wait*20")
    assert arena.events(Refused) and not arena.events(SectionEntered)
    arena = story(ROOM, DOOR).play("right+up wait*5")
    assert arena.y() > 0 and not arena.events(SectionEntered)


def test_a_rooms_fight_is_fought_once_and_leaves_the_ways_fights_in_order():
    waves = (Wave((Arrival("thug"),)),)
    arena = story_dummies(ROOM, DOOR, Fight(1300, waves), Fight(2000, waves)).play("up")
    arena.until(lambda: arena[2].upright, ONWARD).put(2, arena.x() + 60).knock_out(2)
    arena.until(lambda: not arena.world.section.room, ONWARD)
    assert len(through_the_room(arena).events(FightBegan)) == 1
    assert arena.until(lambda: arena.world.arena, ONWARD).world.arena.left == fixed(1300)


def test_a_saved_game_remembers_flags_and_empties_the_rooms_gone_through():
    things = ROOM, DOOR, Checkpoint("Later", 1200), Item("floppy", 2300), Trigger(2200, sets="seen")
    arena = through_the_room(story(*things))
    arena.until(lambda: arena.world.progress.stop, ONWARD)
    world = World(arena.world.stage, 1, last_checkpoint(arena.world))
    assert (list(world.progress.flags), world.pickups, world.score.secrets) == (["seen"], [], 1)


def test_a_save_with_no_flags_has_all_that_could_not_have_been_missed():
    stage = stage_of(
        Fight(0, (Wave((Arrival("thug"),), sets="began"),), sets="won"),
        Trigger(100, only_if="won", sets="after"),
        Trigger(200, y=100, sets="optional"),
        Trigger(1600, sets="ahead"),
        Checkpoint("Later", 1200),
        start=100,
        mode="story",
    )
    world = World(stage, 1, Progress((Loadout("scott"),), "Later"))
    assert set(world.progress.flags) == {"began", "won", "after"}
    assert not any(isinstance(each, Triggered) for each in world.step(ONWARD))


def test_only_lasting_flags_carry_and_a_stage_begun_again_undoes_its_own():
    arena = story(Trigger(0, sets="freed_clerk"), Trigger(0, sets="bell")).play("wait")
    carried = next_stage(arena.world)
    assert carried.flags == ("freed_clerk",)
    assert "freed_clerk" in World(stage_of(mode="story"), 1, carried).progress.flags
    assert not World(arena.world.stage, 1, carried).progress.flags


def test_the_expert_fetches_a_key_from_a_room():
    things = Section("Cellar", 700, "park", room=True), Doorway("lift", 250, "Cellar")
    things += Item("red_card", 1000), Ground("red_door", 450)
    stage = stage_of(*things, start=100, length=1340, mode="story")
    world, bot = World(stage, 1), make_bot("expert", 1)
    while not world.outcome and world.tick < 1500:
        world.step(bot.command(look(world)))
    assert world.outcome is Outcome.VICTORY


def at_the_fork():
    arena = story_dummies(Enemy("brute_force", START + 70), *FORK).knock_out(1)
    return arena.until(lambda: arena.world.progress.fork)


@pytest.mark.parametrize(("way", "flag"), [(LEFT, "to_mall"), (RIGHT, "to_roadworks")])
def test_a_fork_is_chosen_by_walking_off_that_side(way, flag):
    arena = at_the_fork()
    left = arena.world.camera.left
    arena.until(lambda: arena.world.outcome, Command(way), patience=400)
    assert flags(arena) == [flag] and arena.world.camera.left == left


def test_a_fork_that_is_left_to_run_out_goes_by_the_heros_side_and_costs_no_time_bonus():
    arena = at_the_fork()
    won_at = arena.world.tick
    arena.play("left*80").until(lambda: arena.world.outcome)
    assert flags(arena) == ["to_mall"] and arena.world.tick == won_at + STORY.tuning.fork_ticks
    scoring = STORY.tuning.scoring
    assert (
        arena.score.time_points // scoring.per_second_under_par
        == 3000 // scoring.par_speed - won_at // 60
    )


def test_a_level_by_itself_has_no_fork():
    assert bot_run(stage_of(*FORK, start=500, length=640, mode="story"), "masher", 1, 100).outcome
