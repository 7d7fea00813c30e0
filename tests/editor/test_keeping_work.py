"""Edits that could lose what a maker has made."""

import pytest
from msgspec.structs import replace

from scottfu.data.level_format import (
    LONGEST_LEVEL,
    Checkpoint,
    Doorway,
    Ground,
    Item,
    Line,
    Section,
    Trigger,
)
from scottfu.editor.model.draft import BLANK, Draft
from scottfu.editor.model.edits import retyped
from scottfu.editor.model.packs.files import files_of
from scottfu.editor.model.packs.stages import new_pack, with_stage
from scottfu.editor.model.workbench import Workbench
from scottfu.storage.custom_levels import CustomLevels
from tests.editor.test_editor_model import bench_with, row

TWO_ROOMS = {
    "length": 2560,
    "sections": (Section("Den", 1280, "park", room=True), Section("Loft", 1920, "park", room=True)),
    "doorways": (Doorway("van", 300, "Den"), Doorway("van", 800, "Loft")),
}


def test_a_level_cannot_grow_past_what_would_open_again(tmp_path, monkeypatch):
    for module in ("data.reader.lenient_json", "editor.model.texts"):
        monkeypatch.setattr(f"scottfu.{module}.MOST_VALUES", 300)
    told = []
    level = replace(BLANK, items=(Item("coin", 100, 50),), terrain=(Ground("deck", 100, 60, 40),))
    bench = Workbench(Draft(level), tell=told.append)
    for _ in range(7):
        bench.select_all()
        bench.duplicate()
    bench.draft.save(CustomLevels(tmp_path))
    assert len(Draft.of(bench.draft.file).level.items) == 32 and "no room" in told[0]


def test_no_change_is_taken_that_its_format_would_refuse():
    bench = bench_with()
    bench.change(replace(bench.level, name=""))
    assert bench.level == BLANK and not bench.draft.can_undo


def test_stages_whose_names_fold_alike_each_have_a_file():
    work = new_pack("Nacht")
    for start in (100, 200):
        work = with_stage(work, replace(BLANK, name="Straße", start=start))
    assert len(files_of(work)) == 1 + len(work.levels)


def test_a_room_given_anothers_name_keeps_its_own_doorways():
    level = retyped(replace(BLANK, **TWO_ROOMS), ("sections", 1, "name"), "Den")
    level = retyped(level, ("sections", 1, "name"), "Loft")
    assert [each.to for each in level.doorways] == ["Den", "Loft"]


def test_what_is_cut_from_one_room_is_not_lost_with_the_doorway_to_another():
    bench = bench_with(**TWO_ROOMS, items=(Item("coin", 2000),))
    bench.selection = frozenset([("doorways", 0), ("items", 0)])
    bench.cut()
    bench.paste(900, 0)
    assert len(bench.level.items) == 1


def test_a_checkpoint_that_comes_with_a_room_gets_a_free_name():
    source = bench_with(**TWO_ROOMS, checkpoints=(Checkpoint("Rest", 1400),))
    source.selected = ("doorways", 0)
    source.copy()
    other = replace(BLANK, name="Other", checkpoints=(Checkpoint("Rest", 400),))
    bench = Workbench(Draft(other), source.clipboard)
    bench.paste(900, 0)
    assert [each.name for each in bench.level.checkpoints] == ["Rest", "Rest 1"]


@pytest.mark.parametrize("how", ["nudge", "paste"])
def test_a_voice_goes_with_its_trigger(how):
    bench = bench_with(triggers=(Trigger(300, says=(Line("Psst!", x=380),)),))
    bench.selected = ("triggers", 0)
    bench.copy()
    bench.nudge(5, 0) if how == "nudge" else bench.paste(1200, 0)
    trigger = bench.level.triggers[-1]
    assert trigger.x > 300 and trigger.says[0].x == trigger.x + 80


def test_the_longest_levels_length_is_still_stepped_and_not_typed():
    bench = bench_with(length=LONGEST_LEVEL, items=(Item("coin", LONGEST_LEVEL - 1),))
    assert list(row(bench, "Length").values) == [LONGEST_LEVEL]
