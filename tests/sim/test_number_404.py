"""The Neighborhood's house, secret room, rival and fork, on the stage's own ground."""

import pytest
from msgspec.structs import replace

from scottfu.data.level_format import Enemy
from scottfu.data.levels import Stage, own_stage
from scottfu.data.progress import Loadout, Progress
from scottfu.sim.command import LEFT, RIGHT, Command
from scottfu.sim.events import FightBegan, Struck
from scottfu.sim.world import World
from tests.arena import HERO, STORY, story_dummies

STAGE = own_stage("story", 1)
PROPS = {each.kind: each.x for each in STAGE.level.props}
ONWARD = Command(RIGHT)


def at(checkpoint, x, **parts):
    """The hero is at `x`, and meets nobody but those in `parts`. They stand still."""
    level = replace(STAGE.level, **{"enemies": (), "fights": (), "entrances": ()} | parts)
    arena, start = story_dummies(), Progress((Loadout("scott"),), checkpoint)
    arena.world = World(Stage(level, arena.world.stage.rules), 1, start, forks=True)
    return arena.put(HERO, x).play("wait*90")


def flags(arena):
    return arena.world.progress.flags


@pytest.mark.parametrize(
    ("wall", "flag"), [("front_door", "door_down"), ("back_wall", "wall_down")]
)
def test_a_wall_of_the_house_stops_the_hero_until_he_sends_a_body_through_it(wall, flag):
    x = PROPS[wall]
    assert at("Number 404", x - 60).play("right*40 right+up right*60").x() < x
    arena = at("Number 404", x - 135, enemies=(Enemy("thug", x - 90),))
    arena.play("punch wait*12 kick wait*70")
    assert flag in flags(arena) and arena.x(1) > x
    assert flag in {each.waits_for for each in STAGE.level.set_pieces}
    assert arena.put(1, x + 200).play("right*90").x() > x + 30


def test_the_cellar_is_behind_the_clock_and_has_the_only_floppy():
    clock = PROPS["tall_clock"]
    assert at("Number 404", clock).play("up wait*60").world.section.name == "Number 404"
    arena = at("Number 404", clock - 50).play("kick wait*30 " * 3)
    assert arena.put(HERO, clock).play("up").world.section.name == "The Internet"
    arena.until(lambda: not arena.world.section.room, ONWARD)
    assert (arena.score.secrets, arena.x()) == (1, clock) and "hamster_awake" in flags(arena)
    level = STAGE.level
    assert [*(e.kind for e in level.items), *(e.holds for e in level.props)].count("floppy") == 1


def test_the_jack_in_the_box_punches_whoever_stands_over_it():
    [box] = [each for each in STAGE.level.hazards if each.kind == "jack_in_the_box"]
    arena = at("Number 404", box.x).play(f"wait*{STORY.things.hazards[box.kind].period}")
    assert arena.events(Struck) and arena.hero.health < arena.hero.full_health


def leader_of_the_next_fight(arena):
    arena.until(lambda: arena.events(FightBegan), ONWARD)
    leader = arena.world.arena.waves[0].arrivals[0].fighter
    arena.until(lambda: arena[leader].upright).put(leader, arena.x() + 90)
    arena.until(lambda: arena[leader].alert and not arena[leader].safe)
    return leader


def test_ten_x_holds_the_park_and_runs_off_when_he_is_beaten():
    park = next(each.x for each in STAGE.level.sections if each.name == "The Park")
    arena = at("The Park", park + 600, fights=STAGE.level.fights)
    rival = leader_of_the_next_fight(arena)
    assert arena[rival].kind_name == "ten_x"
    arena.knock_out(rival).wait_for(rival, "run").wait_for(rival, "gone")
    assert not arena.world.arena and not arena.world.outcome


@pytest.mark.parametrize(("way", "flag"), [(LEFT, "to_mall"), (RIGHT, "to_roadworks")])
def test_whom_the_hero_chases_from_the_yard_decides_the_way(way, flag):
    arena = at("The Loading Yard", STAGE.level.fights[-1].x + 300, fights=STAGE.level.fights)
    arena.knock_out(leader_of_the_next_fight(arena))
    arena.until(lambda: arena.world.outcome, Command(way))
    assert {"to_mall", "to_roadworks"} & flags(arena).keys() == {flag}
