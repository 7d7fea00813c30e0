"""Entrances, wide fights and minions in the editor."""

from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from scottfu.data.level_format import Arrival, Entrance, Fight, Ground, Minions, Section, Wave
from scottfu.data.levels import load_stage
from scottfu.editor.model.draft import Draft
from scottfu.editor.model.test_play import session_from
from scottfu.editor.model.trial import Trial
from scottfu.editor.model.workbench import Workbench
from scottfu.sim.units import SUBUNITS
from tests.arena import fight
from tests.editor.test_dead_ends import told
from tests.editor.test_editor_model import bench_with, drag, put, row
from tests.editor_driver import middle_of, on_screen, press

SAMPLE = Path(__file__).parents[1] / "samples" / "level-2.json"
FIGHT, VAN = ("fights", 0), ("entrances", 0)
WAVE = (*FIGHT, "waves", 0)
FROM_INSIDE = Arrival("thug", "entrance")


@pytest.mark.long
def test_a_level_with_all_three_is_built_with_the_mouse(launch):
    game = launch("edit")
    press(game, "ENTRANCES", "Van")
    game.click(on_screen(game, 400))
    press(game, "ENEMIES", "Skater")
    game.click(middle_of(game, *VAN, "holds", 0))
    game.picture()
    press(game, "SPECIAL", "Locked Fight")
    game.click(on_screen(game, 320, 90))
    press(game, "Width →", "Width →")
    game.click(middle_of(game, *WAVE, "minions", "kinds", 0))
    press(game, "Who →", "At once →", "Points for ←")
    game.click(middle_of(game, *WAVE, "enemies", 0))
    press(game, "From →", "From →", "SAVE")
    game.picture()
    level = load_stage(game.services.data.folder / "levels/my-level.json").level
    assert level.format == 2
    assert level.entrances == (Entrance("van", 400, ("skater",)),)
    assert level.fights == (
        Fight(0, (Wave((FROM_INSIDE,), Minions(("spambot",), 5, 8)),), width=800),
    )
    for place in ((*WAVE, "minions", "kinds", 0), (*VAN, "holds", 0)):
        game.click(middle_of(game, *place), pygame.BUTTON_RIGHT)
    level = game.scene.bench.level
    assert (level.fights[0].waves, level.entrances) == (
        (Wave((FROM_INSIDE,)),),
        (Entrance("van", 400),),
    )


@pytest.mark.parametrize(
    ("handle", "by", "x", "width"),
    [
        (1, 203, 700, 840),
        (1, -200, 700, 640),
        (1, 900, 700, 900),
        (0, -100, 600, 740),
        (0, -900, 60, 1280),
        (0, 50, 700, 640),
    ],
)
def test_a_fight_is_widened_by_its_handles_within_its_section(handle, by, x, width):
    bench = bench_with(
        length=2400, fights=(fight(700, ["thug"]),), sections=(Section("Park", 1600, "park"),)
    )
    bench.selected = FIGHT
    _, across, up = bench.layout.handles(FIGHT)[handle]
    drag(bench, (across, up), (across + by, up))
    assert (bench.level.fights[0].x, bench.level.fights[0].width) == (x, width)
    assert not bench.mistakes


def test_a_wide_fight_is_not_dragged_out_of_the_level():
    bench = bench_with(fights=(replace(fight(100, ["thug"]), width=1000),))
    x, y = bench.layout.areas[FIGHT].middle
    drag(bench, (x, y), (x + 1500, y))
    assert bench.level.fights[0].x == 920


def test_a_slot_takes_only_those_who_may_go_there():
    bench = bench_with(fights=(fight(700, ["root"]),), entrances=(Entrance("bush", 400),))
    for line in ((*VAN, "holds"), (*WAVE, "minions", "kinds")):
        for index, name in enumerate(("root", "temp", "skater")):
            put(bench, name, *bench.layout.areas[(*line, index)].middle)
    assert bench.level.entrances[0].holds == ("thug", "temp", "skater")
    assert bench.level.fights[0].waves[0].minions.kinds == ("mite", "temp", "temp")
    bench.selected = (*WAVE, "enemies", 0)
    assert "entrance" not in row(bench, "From").values
    assert not bench.mistakes


def test_things_go_in_front_of_an_entrance_and_a_wall_there_is_its_mistake():
    bench = bench_with(entrances=(Entrance("van", 400),))
    put(bench, "thug", 460, 60)
    put(bench, "skip", 380, 120)
    assert len(bench.level.enemies) == 1
    assert [each.place for each in bench.mistakes] == [VAN]


def test_test_play_starts_before_a_wide_fight_or_an_entrance_that_holds_anyone():
    layout = Workbench(Draft.of(SAMPLE)).layout
    for pointed, starts in ((1600, 860), (460, 330)):
        world = session_from(layout, pointed, 1).world
        assert (world.hero.x // SUBUNITS, world.progress.fight) == (starts, 0)
    assert not world.progress.let_out


@pytest.mark.long
def test_the_bot_wins_the_sample():
    assert Trial(load_stage(SAMPLE)).finish().ending == "won"


def test_an_entrance_beyond_a_pit_is_a_dead_end_only_if_the_fight_uses_it():
    island = (Ground("trench", 1640, 280), Entrance("van", 1935))
    boss = Arrival("root", "left")
    assert not told(*island, fight(1360, [boss]))
    assert "entrances[0]: no hero can reach those who come out here" in told(
        *island, fight(1360, [boss, FROM_INSIDE])
    )


def test_those_who_walk_into_a_wide_fight_come_from_the_edge_of_the_screen():
    wide = replace(fight(700, ["root"]), width=1280)
    assert "who come from the right" in told(
        wide, Ground("trench", 1300, 280), Ground("trench", 1700, 290)
    )
    assert not told(wide, Ground("trench", 1300, 500))
