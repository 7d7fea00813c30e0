"""The Docks: its enemies, its boss, and what its level hides and remembers."""

import pytest

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.level_format import Enemy, Ground
from scottfu.data.levels import load_stage
from scottfu.sim.ai.behaviours.burns_copies import copies_of
from scottfu.sim.ai.behaviours.phases import CurrentPhase
from scottfu.sim.ai.behaviours.ships_cargo import cargo_of
from scottfu.sim.command import RIGHT, Command
from scottfu.sim.level import flags, progression
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tests.arena import HERO, START, Arena, story

PASSIVE = ("brawler", "keeps_away", "taunts", "retaliates")
CAPTAIN = "captain_torrent"


def facing(kind, distance, *things):
    """One who does nothing but what is his own."""
    changes = {name: {"without": PASSIVE} for name in (kind, "bootleg")}
    arena = story(Enemy(kind, START + distance), *things, changes=changes)
    arena[1].alert = True
    return arena


def test_the_bait_hooks_a_hero_who_walks_into_it_and_he_is_reeled_in_and_slapped():
    arena = facing("phisher", 230).wait_for(1, "dangle")
    arena.until(lambda: arena.hero.state == "seized", Command(RIGHT), patience=60)
    assert arena.x(1) - arena.x() > 120
    arena.until(arena.blows, patience=80)
    assert arena.x(1) - arena.x() < 60
    assert arena.score.damage_taken == 2


def test_the_bait_can_be_jumped():
    arena = facing("phisher", 230).wait_for(1, "dangle").play("wait*24")
    arena.until(lambda: arena.x(1) - arena.x() < 175, Command(RIGHT)).play("right+jump right*45")
    assert arena.x(1) - arena.x() < 108
    assert arena[1].state == "dangle"


def test_a_hooked_hero_can_struggle_free():
    arena = facing("phisher", 160).order(1, "cast").wait_for(HERO, "seized")
    arena.play("punch wait*3 " * 5)
    assert (arena[1].state, arena.score.damage_taken) == ("dizzy", 0)


def test_nobody_is_reeled_into_a_pit():
    arena = facing("phisher", 165, Ground("slip", START + 50, 60)).order(1, "cast")
    arena.wait_for(HERO, "seized").play("wait*90")
    assert arena.y() == 0
    assert START < arena.x() < START + 62


@pytest.mark.parametrize("backed_up", [True, False])
def test_a_pirate_is_restored_only_from_a_copy_that_still_stands(backed_up):
    arena = facing("pirate", 200)
    pirate = arena[1]
    pirate.in_fight = True
    [copy] = arena.until(lambda: copies_of(arena.world, pirate)).world.spawned
    arena.put(copy.id, START - 200)
    if not backed_up:
        arena.knock_out(copy.id)
    arena.knock_out(1).wait_for(1, "down").play("wait*70")
    assert bool(pirate.health) == backed_up
    assert not copy.health


def test_a_blow_spoils_the_disc():
    arena = facing("pirate", 90).wait_for(1, "burn").play("right*12 kick wait*70")
    assert not arena.world.spawned


def test_long_john_leaves_a_copy_to_take_the_rest_of_a_combo():
    arena = facing("long_john_server", 120)
    [copy] = arena.until(lambda: arena.world.spawned).world.spawned
    arena.put(copy.id, START - 150).put(HERO, START + 70).play("punch").until(arena.blows)
    assert (arena.x(1), arena.x(copy.id)) == (START - 150, START + 120)
    assert (arena[1].state, copy.state) == ("stand", "hit")


def laden(phase=0):
    """His cargo has landed behind the hero, and he has begun to heave."""
    arena = facing(CAPTAIN, 80)
    arena[1].remember(CurrentPhase(phase))
    return arena.wait_for(1, "heave")


def test_the_captains_cargo_slides_at_the_hero_and_he_stops_it_himself():
    arena = laden()
    [cargo] = cargo_of(arena.world, arena[1])
    assert cargo.x < arena.hero.x
    arena.play("down*200")
    assert arena.score.damage_taken == 2
    assert arena[1].health == arena[1].full_health
    assert 0 < arena[1].x - cargo.x < fixed(80)


def test_with_the_hero_past_him_his_cargo_takes_him_from_behind_and_he_hails_for_more():
    arena = laden().play("down+right down down+right wait*24")
    assert arena.x() > arena.x(1)
    arena.wait_for(1, "dizzy", patience=200)
    assert arena[1].full_health - arena[1].health == 16
    assert not (arena.score.damage_taken or cargo_of(arena.world, arena[1]))
    [cargo] = cargo_of(arena.wait_for(1, "hail").world, arena[1])
    assert cargo.x > arena.hero.x > arena[1].x


@pytest.mark.parametrize(("inputs", "damage"), [("punch", 0), ("kick", 1)])
def test_plain_blows_only_chip_the_captain(inputs, damage):
    arena = facing(CAPTAIN, 70).play(f"{inputs} wait*30")
    assert arena[1].full_health - arena[1].health == damage


@pytest.mark.parametrize(("phase", "loads", "ways"), [(0, 1, {1}), (1, 2, {1}), (2, 2, {1, -1})])
def test_he_ships_more_and_then_the_deck_rolls_back(phase, loads, ways):
    arena, tilted = laden(phase), set()
    assert len(cargo_of(arena.world, arena[1])) == loads
    for _ in range(300):
        tilted.add(int(arena.play("down").world.tilt.now / fixed(3)))
    assert {1 if each > 0 else -1 for each in tilted if each} == ways


def test_his_cargo_is_saved_with_the_world_and_goes_when_he_does():
    arena = laden()
    assert arena.world.copy().props == arena.world.props != []
    arena[1].health = 1
    arena.put(HERO, arena.x(1) - 70).play("kick wait*20")
    assert arena.world.props == []


@pytest.fixture(scope="module")
def docks():
    return load_stage(CATALOG.find(Content.LEVEL, "story_8_docks"))


def deserted(stage, x, y=0, *held):
    """The hero stands there, past any fights, with nobody else about."""
    arena = Arena()
    arena.world = world = World(stage, 1)
    progression.start_at(world, sum(stop.x <= fixed(x) for stop in world.plan.stops) - 1)
    world.progress.fight = sum(each.right < fixed(x) for each in world.plan.arenas)
    world.progress.let_out = dict.fromkeys(range(len(stage.level.entrances)), 99)
    for enemy in world.fighters[1:]:
        if not enemy.kind.role.leads:
            world.dismiss(enemy)
    flags.take_as_set(world, *held)
    arena.put(HERO, x).hero.y = arena.hero.footing = fixed(y)
    return arena.play("wait*60")


def test_ten_x_is_reached_from_the_container_and_let_out(docks):
    arena = deserted(docks, 1720, 64).play("right+jump right*26 wait*20")
    assert arena.y() == 132
    arena.play("right*12 " + "kick wait*35 " * 4)
    assert "freed_ten_x" in arena.world.progress.flags


def test_the_floppy_is_behind_the_tarpaulin_at_the_top_of_the_hoist(docks):
    arena = deserted(docks, 4630, 200)
    arena.until(lambda: arena.y() == 184)
    arena.play("right+jump right*36 wait*20").put(HERO, 4740).play("kick wait*35 " * 3)
    arena.put(HERO, 4790).play("jump wait*90")
    [floppy] = (each for each in docks.level.items if each.kind == "floppy")
    assert arena.world.section.left < fixed(floppy.x) < arena.world.section.right


@pytest.mark.parametrize("held", [(), ("freed_digger",), ("freed_clerk",)])
def test_the_stores_open_only_for_one_who_freed_a_worker(docks, held):
    arena = deserted(docks, 1440, 0, *held).play("jump wait*90")
    assert (arena.world.section.scenery == "ships_stores") == bool(held)


@pytest.mark.parametrize("held", [(), ("freed_guard",), ("freed_driver",)])
def test_a_firewall_is_sent_only_to_one_who_freed_the_guard_or_the_driver(docks, held):
    arena = deserted(docks, 6140, 0, *held).play("wait*40")
    assert ("firewall" in arena.world.players[HERO].powers) == bool(held)
