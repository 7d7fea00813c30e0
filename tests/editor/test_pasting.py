"""Groups, and copying within and between levels."""

import pytest
from msgspec.structs import replace

from scottfu.data.checks.variant_checks import variant_problems
from scottfu.data.level_format import (
    Arrival,
    Checkpoint,
    Doorway,
    Enemy,
    Fight,
    Ground,
    Item,
    Line,
    Prop,
    Section,
    Trigger,
    Variant,
    Wave,
)
from scottfu.data.levels import own_stage
from scottfu.data.reader.parts import parts_of
from scottfu.editor.model import casting
from scottfu.editor.model.draft import BLANK, Draft
from scottfu.editor.model.variant_fields import traits_of, variant_rows
from scottfu.editor.model.wiring import Wiring
from scottfu.editor.model.workbench import Workbench
from tests.arena import STORY
from tests.editor.test_editor_model import bench_with, row
from tests.sampling import sampled

FIGHT = Fight(200, (Wave((Arrival("thug"), Arrival("skater"))),), sets="flag_1")
CHEER = Trigger(500, says=(Line("Yes!"),), only_if="flag_1", anywhere=True)


def pasted_into(source, x=1500, **parts):
    source.copy()
    told = []
    target = Workbench(Draft(replace(BLANK, name="Other", **parts)), source.clipboard, told.append)
    target.paste(x, 100)
    assert all(each.playable for each in target.mistakes), target.mistakes
    return target.level, " ".join(told)


def test_a_group_keeps_its_shape_at_the_levels_edge_and_its_feet_on_the_floor():
    bench = bench_with(
        enemies=(Enemy("thug", 10, 60), Enemy("thug", 200, y=70)),
        terrain=(Ground("deck", 180, 100, 70),),
    )
    bench.select_all()
    bench.nudge(-3, 2)
    assert bench.level.enemies == (Enemy("thug", 0, 50), Enemy("thug", 190, y=90))
    assert bench.level.terrain == (Ground("deck", 170, 100, 90),)


def test_only_shared_rows_are_offered_and_differences_show():
    bench = bench_with(enemies=(Enemy("thug", 300), Enemy("bug", 400)), items=(Item("coin", 500),))
    bench.selection = frozenset({("enemies", 0), ("enemies", 1)})
    assert row(bench, "Who").text(bench.level) == "Mixed"
    bench.select_all()
    with pytest.raises(StopIteration):
        row(bench, "Who")


def test_a_fight_brings_its_trigger_and_gets_a_flag_of_its_own():
    source = bench_with(fights=(FIGHT,), triggers=(CHEER,))
    source.selected = ("fights", 0)
    level, _ = pasted_into(source, props=(Prop("crate", 300, sets="flag_1"),))
    assert level.fights[0].waves == FIGHT.waves
    assert level.fights[0].sets == level.triggers[0].only_if == "flag_2"
    assert level.triggers[0].x - level.fights[0].x == 300


def test_a_link_to_something_left_behind_holds_at_home_and_is_cut_elsewhere():
    source = bench_with(fights=(FIGHT,), triggers=(CHEER,))
    source.selected = ("triggers", 0)
    level, told = pasted_into(source, props=(Prop("crate", 300, sets="flag_1"),))
    assert (level.triggers[0].only_if, level.triggers[0].anywhere) == (None, False)
    assert "Links" in told
    source.paste(900, 100)
    assert source.level.triggers[1].only_if == "flag_1"


def test_a_doorway_brings_its_room_and_names_that_clash_are_numbered():
    source = bench_with(
        doorways=(Doorway("cupboard", 300, "Cellar"),),
        checkpoints=(Checkpoint("Gate", 500),),
        sections=(Section("Cellar", 1280, "park", room=True),),
        items=(Item("pizza", 1400),),
    )
    source.select_all()
    level, _ = pasted_into(source, checkpoints=(Checkpoint("Gate", 200), Checkpoint("Cellar", 300)))
    assert level.checkpoints[-1].name == "Gate 1"
    assert (level.doorways[0].to, level.items) == ("Cellar 1", (Item("pizza", 2040),))
    assert level.sections == (Section("Cellar 1", 1920, "park", room=True),)


def test_what_is_cut_out_of_a_room_with_its_doorway_goes_back_into_it_once():
    bench = bench_with(
        doorways=(Doorway("cupboard", 300, "Cellar"),),
        sections=(Section("Cellar", 1280, "park", room=True),),
        items=(Item("pizza", 1400), Item("coin", 1500)),
        props=(Prop("crate", 1600, sets="flag_1"),),
        triggers=(CHEER,),
    )
    before = bench.level
    bench.selection = frozenset({("doorways", 0), ("items", 1), ("props", 0)})
    bench.cut()
    assert (bench.level.items, bench.level.props) == (before.items[:1], ())
    for doorways in (1, 2):
        bench.paste(300 * doorways, 0)
        assert len(bench.level.doorways) == doorways
        assert replace(bench.level, doorways=before.doorways) == before
    assert not bench.mistakes


def test_classic_takes_what_it_can_and_says_what_it_cannot():
    source = bench_with(
        fights=(FIGHT,),
        enemies=(Enemy("al", 900, y=70),),
        variants=(Variant("al", "root"),),
        items=(Item("health", 300, 80), Item("coin", 320)),
    )
    source.select_all()
    level, told = pasted_into(source, rules="classic")
    assert [(e.kind, e.y) for e in level.enemies] == [("dr_x", 0), ("thug", 0), ("thug", 0)]
    assert [(each.kind, each.y) for each in level.items] == [("health", 0)]
    assert "Coin" in told and "Skater" in told


def test_a_variant_comes_along_once_under_a_free_name():
    al = Variant("al", "thug", size=120)
    source = bench_with(enemies=(Enemy("al", 900),), variants=(al,))
    source.select_all()
    level, _ = pasted_into(source, variants=(Variant("al", "bug"),))
    assert (level.variants[1], level.enemies[0].kind) == (replace(al, kind="al_2"), "al_2")
    source.duplicate()
    assert source.level.variants == (al,)


def test_settings_change_one_enemy_or_all_of_his_kind():
    al, one = Variant("al", "thug", "Al"), [("enemies", 0)]
    bench = bench_with(enemies=(Enemy("al", 500), Enemy("al", 900)), variants=(al,))
    for for_all, kinds in ((True, ["al", "al"]), (False, ["al_2", "al"])):
        big = replace(al, size=130)
        level = casting.with_settings(bench.level, bench.rules, one, big, for_all=for_all)
        assert [each.kind for each in level.enemies] == kinds
        assert level.variants[-1].size == 130


def test_a_variant_stays_usable_whatever_it_is_based_on():
    variant = Variant(
        "al", "thug", colors=("red",) * 3, behaviours=("flanks", "hides"), weapon="bat"
    )
    for _ in range(len(variant_rows(variant, STORY)[1].values)):
        variant = variant_rows(variant, STORY)[1].stepped(variant, 1)
        variant = next(e.switched for e in traits_of(variant, STORY) if e.switched)
        assert not list(variant_problems([variant], "story"))


@pytest.mark.parametrize("number", sampled(range(1, 10), [2, 5]))
def test_every_flag_of_a_stage_is_wired_and_all_of_it_can_be_pasted(number):
    level = own_stage("story", number).level
    wiring, marked = Wiring(level, STORY), list(parts_of(level))
    for mark, links in (("sets", wiring.causes), ("reads", wiring.effects)):
        assert sum(mark in each.marks for each in marked) == sum(map(len, links.values()))
    source = Workbench(Draft(level))
    source.select_all()
    source.copy()
    target = Workbench(Draft(replace(BLANK, tall=level.tall)), source.clipboard)
    target.paste(0, 0)
    assert (len(target.level.fights), len(target.level.terrain)) == (
        len(level.fights),
        len(level.terrain),
    )
