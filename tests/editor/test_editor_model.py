"""The editing model, with no screen."""

import json
import random

import pytest
from msgspec.structs import replace

from scottfu.cli.main import main
from scottfu.data.catalog import CATALOG, Content
from scottfu.data.checks.level_checks import known_names
from scottfu.data.level_format import (
    Arrival,
    Enemy,
    Fight,
    Ground,
    Item,
    Section,
    TipPlace,
    Wave,
    Zone,
    format_needed,
)
from scottfu.data.levels import Stage, load_stage
from scottfu.data.moves import Button
from scottfu.data.rules import load_rules
from scottfu.editor.model.draft import BLANK, Draft
from scottfu.editor.model.edits import retyped
from scottfu.editor.model.field import Aim, Field
from scottfu.editor.model.fields import rows_of
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.notes import note_on
from scottfu.editor.model.palette import palette
from scottfu.editor.model.reach import jump_arc
from scottfu.editor.model.sentences import sentence_on
from scottfu.editor.model.test_play import session_from
from scottfu.editor.model.texts import level_text
from scottfu.editor.model.trial import Trial
from scottfu.editor.model.workbench import Workbench
from scottfu.sim.command import Command
from scottfu.sim.events import Triggered
from scottfu.sim.units import SUBUNITS
from scottfu.sim.world import World
from scottfu.storage.custom_levels import CustomLevels
from tests.sampling import sampled

STORY = load_rules("story")
SHIPPED = [CATALOG.path(Content.LEVEL, name) for name in CATALOG.ids(Content.LEVEL)]
STAMPS = [stamp for tab in palette(STORY) for stamp in tab.stamps]
SHORT = replace(BLANK, length=640)


def bench_with(**parts):
    return Workbench(Draft(replace(BLANK, **parts)))


def rows(bench):
    return rows_of(bench.layout, bench.wiring, bench.selection)


def row(bench, label):
    return next(each for each in rows(bench) if each.label == label)


def choose(bench, label, option, place=None, which=0):
    """From a row's list, and then by pointing at that place."""
    outcome = next(e for e in row(bench, label).options() if e.label.startswith(option)).outcome
    bench.change((outcome.options_at(place)[which].outcome if place else outcome)(bench.level))


def as_written(level):
    return replace(level, format=format_needed(level))


def put(bench, name, x, y=20):
    bench.in_hand = next(s for s in STAMPS if name in (getattr(s.thing, "kind", ""), s.part))
    bench.press(x, y)
    bench.release()
    bench.in_hand = None


def drag(bench, start, end):
    bench.press(*start)
    bench.drag((start[0] + end[0]) / 2, end[1])
    bench.drag(*end)
    bench.release()


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.stem)
def test_a_shipped_level_opens_as_a_copy_and_saves_unchanged(file, tmp_path):
    before, draft = file.read_bytes(), Draft.of(file)
    draft.save(CustomLevels(tmp_path))
    assert draft.file.parent == tmp_path
    assert file.read_bytes() == before
    again = Draft.of(draft.file)
    assert again.level == as_written(load_stage(file).level)
    assert level_text(again.level) == draft.file.read_text(encoding="utf-8")


def change_at_random(bench, luck):
    for each in luck.sample(listed := rows(bench), min(1, len(listed))):
        if isinstance(each, Field) and each.values:
            bench.change(each.stepped(bench.level, luck.choice((-1, 1))))
        elif each.remove:
            bench.change(each.remove(bench.level))
        elif not isinstance(each, Field):
            outcomes = [luck.choice(each.options()).outcome]
            if isinstance(aim := outcomes[0], Aim):
                things = (place for place in bench.layout.areas if len(place) == 2)
                outcomes = [e.outcome for place in things for e in aim.options_at(place)] or [None]
            if outcome := luck.choice(outcomes):
                bench.change(outcome(bench.level))


def edit_at_random(bench, luck):
    def spot():
        if luck.random() < 0.6:
            return luck.choice(list(bench.layout.areas.values())).middle
        return luck.uniform(-50, bench.level.length + 50), luck.uniform(-40, 320)

    roll = luck.randrange(14)
    if roll < 4:
        bench.in_hand = luck.choice([None, *luck.choice(palette(bench.rules)).stamps])
        drag(bench, spot(), spot())
    elif roll < 6 and bench.selected and (handles := bench.layout.handles(bench.selected)):
        drag(bench, luck.choice(handles)[1:], spot())
    elif roll < 8:
        note_on(bench.layout, bench.selected)
        sentence_on(bench.wiring, bench.selected or ())
        change_at_random(bench, luck)
    elif roll == 8:
        bench.paste(*spot())
    elif roll == 10:
        bench.press(*spot(), adding=True)
        bench.drag(*spot())
        bench.release()
    elif roll == 9:
        bench.nudge(luck.randint(-1, 1), luck.randint(-1, 1))
    else:
        luck.choice((bench.cut, bench.copy, bench.duplicate, bench.undo, bench.redo))()


@pytest.mark.parametrize("seed", sampled(range(12), [0, 1, 11]))
def test_any_run_of_edits_can_be_saved_undone_and_redone(seed, tmp_path):
    luck = random.Random(seed)
    draft = Draft.of(SHIPPED[seed]) if seed < len(SHIPPED) else Draft(BLANK)
    bench, original, steps = Workbench(draft), draft.level, 0
    for _ in range(80):
        edit_at_random(bench, luck)
    edited = bench.level
    assert edited != original
    assert all(each.place in (None, *bench.layout.areas) for each in bench.mistakes)
    draft.save(CustomLevels(tmp_path))
    assert Draft.of(draft.file).level == as_written(edited)
    while draft.can_undo:
        bench.undo()
        steps += 1
    assert bench.level == original
    for _ in range(steps):
        bench.redo()
    assert bench.level == edited


def test_the_palette_has_every_kind_that_the_rules_name():
    names, kinds = known_names(STORY), {getattr(each.thing, "kind", None) for each in STAMPS}
    for sort in ("enemy", "item", "prop", "terrain", "hazard", "zone", "entrance", "set_piece"):
        assert set(names[sort]) <= kinds
    settings = {"variants", *(each.place[0] for each in rows(bench_with()))}
    assert set(STORY.tuning.level_parts) <= {each.part for each in STAMPS} | settings
    assert [tab.name for tab in palette(load_rules("classic"))] == ["ENEMIES", "BOSSES", "ITEMS"]


def test_anything_put_in_an_empty_level_makes_no_mistake():
    for stamp in STAMPS:
        bench = bench_with()
        bench.put_down(stamp, 900, 40)
        assert bench.draft.can_undo
        assert all(each.playable for each in bench.mistakes), stamp


def test_things_snap_land_on_platforms_or_float():
    bench = bench_with(terrain=(Ground("deck", 400, 160, 70),))
    put(bench, "thug", 453, 150)
    put(bench, "thug", 520, 54)
    put(bench, "coin", 702, 137)
    bench.snapping = False
    put(bench, "thug", 903, 150)
    assert bench.level.enemies == tuple(
        Enemy("thug", x, y=y) for x, y in ((450, 70), (520, 70), (903, 0))
    )
    assert bench.level.items == (Item("coin", 700, 120),)


def step(bench, label, times=1):
    for _ in range(times):
        bench.change(row(bench, label).stepped(bench.level, 1))


def test_a_broken_crate_can_be_made_to_start_a_platform_and_a_line():
    bench = bench_with()
    put(bench, "crate", BLANK.start + 50)
    put(bench, "deck", 500, 60)
    step(bench, "Moves", 3)
    choose(bench, "1: starts", "A prop is broken", ("props", 0))
    put(bench, "triggers", 40)
    choose(bench, "When", "A prop is broken", ("props", 0))
    assert bench.mistakes == []
    world = World(Stage(bench.level, STORY), 1)
    before = world.terrain.moving
    events = [
        e
        for n in range(90)
        for e in world.step(Command(press=Button.KICK if n % 30 == 0 else None))
    ]
    assert Triggered(0) in events and world.terrain.moving[0].left > before[0].left


def test_a_doorway_comes_with_a_room_follows_its_name_and_is_where_play_from_it_starts():
    bench = bench_with()
    put(bench, "doorways", 600)
    bench.change(retyped(bench.level, ("sections", 0, "name"), "Cellar"))
    assert (bench.mistakes, bench.level.doorways[0].to) == ([], "Cellar")
    world = session_from(bench.layout, BLANK.length + 300, 1).world
    assert world.hero.x == 600 * SUBUNITS


def test_things_go_higher_only_in_a_tall_section():
    bench = bench_with()
    put(bench, "deck", 400, 900)
    bench.selected = None
    step(bench, "Tall")
    put(bench, "deck", 800, 900)
    assert [each.height for each in bench.level.terrain] == [260, 910] and not bench.mistakes


def test_a_drag_is_one_step_and_a_shaky_click_is_none():
    bench = bench_with(enemies=(Enemy("thug", 403),))
    drag(bench, (400, 40), (402, 41))
    assert not bench.draft.can_undo
    drag(bench, (400, 40), (600, 40))
    assert bench.level.enemies[0].x == 600
    bench.undo()
    assert bench.level.enemies[0].x == 403


def test_a_double_click_puts_down_one():
    bench = bench_with()
    put(bench, "hedge", 500, 200)
    put(bench, "hedge", 500, 200)
    assert len(bench.level.terrain) == 1


def test_a_fight_goes_with_its_last_enemy():
    bench = bench_with()
    put(bench, "fights", 900)
    bench.rub_out(*bench.layout.areas["fights", 0, "waves", 0, "enemies", 0].middle)
    assert bench.level == BLANK


def test_a_handle_wins_over_a_fights_slot_beneath_it():
    fights = (Fight(640, (Wave((Arrival("thug"),)),)),)
    bench = bench_with(fights=fights, terrain=(Ground("deck", 540, 160, 260),))
    drag(bench, (600, 252), (600, 252))
    assert bench.layout.is_slot(bench.layout.under(700, 252))
    drag(bench, (700, 252), (800, 252))
    assert (bench.level.fights, bench.level.terrain[0].width) == (fights, 260)


@pytest.mark.parametrize(
    ("part", "thing", "handle", "to", "expected"),
    [
        ("zones", Zone("gust", 100, 6000), 1, 6100, Zone("gust", 100, 6100)),
        ("zones", Zone("gust", 100, 6000), 0, 200, Zone("gust", 200, 6000)),
        ("terrain", Ground("deck", 100, 3900, 70), 1, 6100, Ground("deck", 100, 4000, 70)),
    ],
)
def test_only_terrain_has_a_greatest_width(part, thing, handle, to, expected):
    bench = bench_with(length=8000, **{part: (thing,)})
    bench.selected = (part, 0)
    _, x, y = bench.layout.handles(bench.selected)[handle]
    drag(bench, (x, y), (to, y))
    assert getattr(bench.level, part) == (expected,)


def test_the_levels_folder_lists_no_file_that_a_mac_leaves_beside_a_level(tmp_path):
    for name in ("street.json", "._street.json"):
        (tmp_path / name).write_text(level_text(BLANK), encoding="utf-8")
    assert CustomLevels(tmp_path).files() == [tmp_path / "street.json"]


def test_a_full_wave_takes_no_more():
    bench = bench_with(fights=(Fight(640, (Wave((Arrival("thug"),) * 40),)),))
    bench.press(*bench.layout.areas["fights", 0, "waves", 0, "enemies", 40].middle)
    assert len(bench.level.fights[0].waves[0].enemies) == 40


def test_the_jump_guide_is_the_jump_that_the_hero_makes():
    world, highest = World(Stage(BLANK, STORY), 1), 0
    world.step(Command(move=1, press="jump"))
    while not world.hero.grounded:
        world.step(Command(move=1))
        highest = max(highest, world.hero.y / SUBUNITS)
    arc = jump_arc(STORY, running=False)
    assert max(y for _, y in arc) == pytest.approx(highest, abs=2)
    assert arc[-1][0] == pytest.approx(world.hero.x / SUBUNITS - BLANK.start, abs=6)


@pytest.mark.parametrize(
    ("parts", "cursor", "starts"),
    [
        ({}, 900, 900),
        ({}, 0, BLANK.start),
        ({"terrain": (Ground("trench", 800, 200),)}, 900, 790),
        ({"enemies": (Enemy("thug", 900),)}, 900, 780),
        ({"enemies": (Enemy("brute_force", 700),)}, 1800, 540),
        ({"fights": (Fight(640, (Wave((Arrival("thug"),)),)),)}, 1200, 800),
        ({"sections": (Section("Park", 1000, "park"),)}, 1500, 1500),
        ({"rules": "classic", "enemies": (Enemy("dr_x", 1800),)}, 900, 900),
    ],
)
def test_play_starts_at_the_cursor_or_safely_before_it(parts, cursor, starts):
    draft = Draft(replace(BLANK, **parts))
    world = session_from(Layout(draft.level, draft.rules), cursor, 1).world
    world.step(Command())
    assert (world.hero.x // SUBUNITS, world.outcome) == (starts, None)


def test_tips_that_overlap_can_each_be_seen_and_clicked():
    spans = ((100, 500), (100, 500), (300, 400), (500, 600))
    layout = Layout(replace(SHORT, tips=tuple(TipPlace("walk", *each) for each in spans)), STORY)
    bars = [layout.areas["tips", index] for index in range(len(spans))]
    assert [layout.under(*bar.middle) for bar in bars] == [("tips", n) for n in range(len(spans))]
    assert bars[0].top == bars[3].top > bars[1].top > bars[2].top


def test_the_bot_says_where_it_got_stuck():
    report = Trial(Stage(replace(SHORT, terrain=(Ground("hoarding", 400),)), STORY)).finish()
    assert report.ending == "stuck"
    assert 300 < report.x < 400


@pytest.mark.long
def test_check_play_exits_1_unless_the_bot_wins(tmp_path, capsys):
    easy, hopeless = tmp_path / "easy.json", tmp_path / "hopeless.json"
    easy.write_text(level_text(SHORT))
    hopeless.write_text(level_text(replace(SHORT, terrain=(Ground("cabinet", 400),))))
    assert main(["check", "--play", str(easy)]) == 0
    assert "the bot won" in capsys.readouterr().out
    assert main(["check", str(hopeless)]) == 0
    assert main(["check", "--play", str(hopeless)]) == 1
    assert "hopeless.json: the bot could not win" in capsys.readouterr().err


def test_saving_keeps_the_schema_and_knows_a_comment_from_a_name(tmp_path):
    file = tmp_path / "mine.json"
    file.write_text(level_text(replace(BLANK, name="No. #1 // Łódź"), "level.schema.json"), "utf-8")
    draft = Draft.of(file)
    assert not draft.would_lose_comments
    draft.save(CustomLevels(tmp_path / "levels"))
    assert json.loads(file.read_bytes())["$schema"] == "level.schema.json"
    file.write_bytes(b"// mine\n" + file.read_bytes())
    assert Draft.of(file).would_lose_comments
