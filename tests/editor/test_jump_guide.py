"""What the editor draws and the docs say of jumps is what a hero can really do."""

import re
from pathlib import Path

import pytest

from scottfu.data.level_format import Ground
from scottfu.editor.model.reach import jump_arc
from scottfu.sim.command import Command
from scottfu.sim.world import World
from tests.arena import RIGHT, START, STORY, stage_of, story

DOC = " ".join((Path(__file__).parents[2] / "docs/levels.md").read_text(encoding="utf-8").split())


def figure(pattern):
    return int(re.search(pattern, DOC)[1])


def gets_onto(hero, height, *, boots=False):
    world = World(stage_of(Ground("deck", START - 50, 100, height), mode="story"), 1, [hero])
    world.players[0].powers = {"boots": 999} if boots else {}
    world.step(Command(press="jump"))
    while not world.hero.grounded:
        world.step(Command())
    return world.hero.y > 0


@pytest.mark.parametrize(
    ("pattern", "boots"), [(r"at most (\d+) higher", False), (r"(\d+) in Spring Boots", True)]
)
def test_the_docs_give_the_greatest_height_that_every_hero_reaches(pattern, boots):
    height = figure(pattern)
    assert all(gets_onto(hero, height, boots=boots) for hero in STORY.tuning.heroes)
    assert not gets_onto("scott", height + 1, boots=boots)


def test_a_standing_jump_clears_the_pit_that_the_docs_say():
    width = figure(r"clears a pit (\d+) wide")
    arena = story(Ground("trench", START, width)).play("right+up right*80")
    assert arena.x() > START + width
    assert arena.y() == 0


@pytest.mark.parametrize("running", [False, True])
def test_the_curve_is_his_path_tick_for_tick(running):
    arena = story().play("right wait right*3" if running else "wait")
    start = arena.x()
    arena.step(Command(RIGHT, "jump"))
    path = [(0, 0), (arena.x() - start, arena.y())]
    while not arena.hero.grounded:
        arena.step(Command(RIGHT))
        path.append((arena.x() - start, arena.y()))
    assert [(round(x, 2), y) for x, y in path] == jump_arc(STORY, running=running)
