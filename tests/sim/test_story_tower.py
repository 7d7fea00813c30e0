"""Stage 5: the lift's ride, Ten-X friendly or not, the race, the roof and the panic room."""

import pytest

from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.data.level_format import Entrance, Prop, Trigger
from scottfu.data.levels import own_stage
from scottfu.data.moves import Button, State
from scottfu.sim import camera
from scottfu.sim.combat import damage
from scottfu.sim.command import LEFT, Command
from scottfu.sim.events import EntranceOpened, Triggered
from scottfu.sim.fighters.spawning import remove
from scottfu.sim.level import flags, progression, zones
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tests.arena import HERO, START, Arena, story

LEVEL = own_stage("story", 5).level


def at(checkpoint, *held, difficulty="normal"):
    """The real stage from a checkpoint, with those flags from earlier stages."""
    arena = Arena()
    arena.world = world = World(own_stage("story", 5, difficulty), 1)
    flags.take_as_set(world, *held)
    progression.start_at(world, [each.name for each in world.plan.stops].index(checkpoint))
    return arena


def in_the_fight(arena):
    """Has a hero who cannot be beaten walk into the next fight."""
    arena.hero.health = 999
    return arena.until(lambda: arena.world.arena, Command(1))


def win_waves_until(arena, flag):
    world = arena.world
    for _ in range(2000):
        if flag in arena.step().world.progress.flags:
            return arena
        for each in world.active:
            if each.in_fight and each.health and world.progress.wave_age > 0:
                damage.collapse(world, each)
    raise AssertionError(f"{flag} was never set")


def said(arena):
    lines = (LEVEL.triggers[each.trigger].says for each in arena.events(Triggered))
    return " ".join(line.text for each in lines for line in each)


def test_an_entrance_lets_nobody_out_until_its_flag_is_set():
    door = Entrance("hatch", START + 200, ("temp",), only_if="open")
    arena = story(door, Trigger(0, after=50, sets="open")).play("wait*60")
    assert [tick > 50 for tick in arena.ticks_of(EntranceOpened)] == [True]


def test_the_lift_takes_on_passengers_stalls_falls_and_climbs_again():
    arena = win_waves_until(in_the_fight(at("The Lift")), "lift_called")
    world = arena.world

    def pace_after(flag):
        arena.until(lambda: flag in world.progress.flags).step()
        return [each.kind.scenery_pace for each in zones.about(world)]

    assert pace_after("lift_called") == [] and pace_after("doors_open") == [0]
    win_waves_until(arena, "rush_hour").play("wait*90")
    used = {LEVEL.entrances[each.entrance].kind for each in arena.events(EntranceOpened)}
    assert "landing_door" in used
    win_waves_until(arena, "overloaded")
    assert pace_after("lift_falling") == [-600] and world.progress.bent
    assert pace_after("lift_braked") == [0] and not world.progress.bent
    win_waves_until(arena, "lift_music")
    assert pace_after("lift_music") == [250]


@pytest.mark.long
@pytest.mark.parametrize("held", [(), ("freed_ten_x",)])
def test_ten_x_duels_for_honour_and_then_helps_only_if_he_was_freed(held):
    arena = win_waves_until(in_the_fight(at("The Lift", *held)), "lift_music").play("wait*210")
    assert "ten_x_encore" in [each.kind_name for each in arena.world.active if each.health]
    assert ("honour" in said(arena), "LIFT MUSIC" in said(arena)) == (bool(held), not held)
    lab = at("The Laboratory", *held).play("wait*40")
    assert [each.kind.belt > 0 for each in zones.about(lab.world)] == [bool(held)]
    dish = in_the_fight(at("The Upload Dish", *held))
    assert (
        "pizza" in [each.kind for each in dish.world.pickups if dish.world.on_screen(each.x)]
    ) is bool(held)


def test_a_glass_wall_stops_a_walk_but_not_a_barge():
    wall = Prop("glass_wall", START + 200)
    assert story(wall).play("right*200").x() < wall.x
    assert story(wall).play("right wait right*32 punch wait*40 right*90").x() > wall.x + 40


@pytest.mark.parametrize(("difficulty", "seconds"), [("easy", 285), ("normal", 95)])
def test_easy_has_three_times_as_long_for_the_race(difficulty, seconds):
    assert at("The Laboratory", difficulty=difficulty).world.progress.time_left == seconds * 60


def test_the_roof_is_on_for_two_forms_and_is_gone_before_the_mainframe_lands():
    arena = win_waves_until(in_the_fight(at("The Upload Dish")), "roof_knocked")
    world = arena.world
    mainframe = next(each for each in world.fighters if each.kind_name == "dr_x_mech")
    assert [each.name for each in zones.about(world)] == ["dome_shade"]
    arena.until(lambda: "roof_off" in world.progress.flags).step()
    assert mainframe.state == State.WAITING and not zones.about(world)
    arena.until(lambda: mainframe.state == State.TAUNT)
    assert mainframe.grounded and world.on_screen(mainframe.x)


def test_the_panic_room_is_behind_the_painting_and_has_the_only_floppy():
    (door,) = LEVEL.doorways
    arena = Arena()
    arena.world = world = World(own_stage("story", 5), 1)
    world.progress.fight = 1
    for enemy in [each for each in world.fighters[1:] if not each.in_fight]:
        remove(world, enemy)
    arena.put(HERO, door.x)
    camera.follow(world, at_once=True)
    assert not arena.play("up wait*60").world.section.room
    arena.put(HERO, door.x + 70).hero.facing = LEFT
    arena.until(lambda: door.only_if in world.progress.flags, Command(press=Button.KICK))
    room = arena.play("wait*40 left*30 wait*10 up wait*5").world.section
    floppies = [e.x for e in LEVEL.items if e.kind == "floppy"]
    floppies += [e.x for e in LEVEL.props if e.holds == "floppy"]
    assert room.name == door.to and [room.left < fixed(x) < room.right for x in floppies] == [True]


@pytest.mark.long
def test_the_novice_wins_the_race_with_time_in_hand():
    arena, bot = at("The Laboratory"), make_bot("novice", 1)
    while arena.world.section.name == "The Laboratory":
        arena.step(bot.command(look(arena.world)))
        assert arena.world.progress.time_left > 5 * 60
