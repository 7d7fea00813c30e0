"""Work follows the number of things in a level, and not where they lie. It is counted."""

import cProfile
import json
import pstats
import tracemalloc

import pytest

from scottfu.data.level_format import Ground, Item, Section
from scottfu.data.levels import level_problems
from scottfu.editor.model.dead_ends import dead_ends
from scottfu.platform.desktop.software.canvas import SoftwareCanvas
from scottfu.sim.level.terrain import build_terrain
from scottfu.sim.units import fixed
from scottfu.view.culling import MOST_DRAWN, cull_stacked
from tests.arena import stage_of, story

PILES = {
    "terrain": lambda n: {"kind": "deck", "x": 200 + n % 7, "width": 300 + n, "height": 60 + n % 3},
    "items": lambda n: {"kind": "coin", "x": 200 + n % 7},
    "props": lambda n: {"kind": "bin", "x": 200 + n % 7},
    "hazards": lambda n: {"kind": "sprinkler", "x": 200 + n % 7},
    "checkpoints": lambda n: {"name": f"Stop {n}", "x": 200 + n % 7},
}


def level_with(folder, **parts):
    level = {"format": 1, "name": "Pile", "scenery": "neighborhood", "length": 2000, "start": 80}
    (folder / "level.json").write_text(json.dumps(level | parts), encoding="utf-8")
    return str(folder / "level.json")


def calls_in(work):
    with cProfile.Profile() as profile:
        work()
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("command", ["--level", "edit"])
def test_piles_of_things_take_few_drawings(launch, tmp_path, monkeypatch, command):
    piles = {part: [make(n) for n in range(300)] for part, make in PILES.items()}
    game = launch(command, level_with(tmp_path, **piles))
    if command == "--level":
        game.get_ready()
    drawn, draw = [], SoftwareCanvas.draw
    monkeypatch.setattr(
        SoftwareCanvas, "draw", lambda *args, **how: drawn.append(draw(*args, **how))
    )
    game.picture()
    assert len(PILES) < len(drawn) < 600


def test_only_what_lies_under_its_like_in_a_pile_is_left_out():
    pile = [("coin", 5, 0)] * MOST_DRAWN
    assert cull_stacked(pile, tuple) == pile
    apart = [("coin", 10 * n, 0) for n in range(1, 100)]
    assert cull_stacked([*pile, ("bin", 5, 0), *apart], tuple) == [pile[0], ("bin", 5, 0), *apart]


def test_terrain_takes_no_memory_for_the_ground_between_things():
    stage = stage_of(Ground("manhole", 2_000_000), mode="story")
    tracemalloc.start()
    terrain = build_terrain(stage)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 50_000
    assert terrain.holds(fixed(1_999_000), 0)
    assert not terrain.holds(fixed(2_000_030), 0)


def test_the_editor_shows_and_goes_to_things_at_any_distance(launch, tmp_path):
    far = 10**15
    parts = {part: [make(0) | {"x": far}] for part, make in PILES.items()} | {
        "enemies": [{"kind": "thug", "x": far}, {"kind": "thug", "x": 300, "ambush_at": far}],
        "sections": [{"name": "Far", "x": far, "scenery": "park"}],
        "fights": [{"x": far, "waves": [{"enemies": [{"kind": "thug"}]}]}],
        "zones": [{"kind": "gust", "x": 0, "until": far}],
        "tips": [{"kind": "walk", "x": 0, "until": far}],
    }
    parts["terrain"].append({"kind": "manhole", "x": far})
    game = launch("edit", level_with(tmp_path, **parts))
    bench = game.scene.bench
    assert len(bench.mistakes) == 12
    for mistake in bench.mistakes:
        bench.selected = mistake.place
        game.picture()
    game.press("return")
    assert game.screen == "Editor"


def test_a_pile_of_platforms_costs_the_simulation_no_more_than_one():
    def work(count):
        arena = story(*(Ground("deck", 900 + n % 50, 300, 60) for n in range(count)))
        return calls_in(lambda: arena.play("right*5 jump right*40"))

    assert work(500) < 1.1 * work(1)


def test_doors_that_open_together_take_work_in_proportion():
    def work(count):
        arena = story(Item("red_card", 1000), *[Ground("red_door", 1050)] * count)
        calls = calls_in(lambda: arena.play("right*8"))
        assert len(arena.world.progress.opened) == count
        return calls

    assert work(200) < 5 * work(50)


@pytest.mark.parametrize(
    "make",
    [
        lambda n: [Section(f"Part {n}", 700 * n, "park"), Ground("manhole", 700 * n + 200)],
        lambda n: [Item("bat", 700 * n), Ground("manhole", 700 * n + 200)],
        lambda n: [Item("red_card", 700 * n), Ground("red_door", 700 * n + 200)],
        lambda n: [Item("boots", 700 * n), Ground("van", 700 * n + 200)],
        lambda n: [Ground("deck", 200 + n, 4000, 10 + n % 10)],
    ],
)
def test_checking_takes_work_in_proportion(make):
    def work(count):
        things = [thing for n in range(1, count) for thing in make(n)]
        stage = stage_of(*things, mode="story", start=80, length=200_000)
        return calls_in(lambda: [*level_problems(stage.level, stage.rules), *dead_ends(stage)])

    assert work(200) < 5 * work(50)
