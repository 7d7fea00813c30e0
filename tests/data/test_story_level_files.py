"""Each mistake that a Story level can hold is named, with its place."""

import json
from functools import reduce
from operator import getitem

import pytest

from scottfu.data.levels import load_stage
from scottfu.data.reader.problems import ContentError

EVERY_PART = {
    "format": 1,
    "name": "Every Part",
    "scenery": "neighborhood",
    "length": 2400,
    "start": 80,
    "enemies": [{"kind": "thug", "x": 200, "y": 70, "only_from": "normal"}],
    "items": [{"kind": "boots", "x": 100, "returns": True}, {"kind": "bat", "x": 80}],
    "props": [{"kind": "bin", "x": 140, "holds": "health"}, {"kind": "vending", "x": 1300}],
    "terrain": [
        {"kind": "manhole", "x": 500},
        {"kind": "deck", "x": 180, "width": 90, "height": 70},
    ],
    "hazards": [{"kind": "sprinkler", "x": 400, "offset": 100}],
    "sections": [{"name": "Park", "x": 1200, "scenery": "neighborhood"}],
    "checkpoints": [{"name": "Gate", "x": 900}],
    "tips": [{"kind": "walk", "x": 80, "until": 300}],
    "fights": [
        {
            "x": 0,
            "waves": [{"enemies": [{"kind": "brute_force"}, {"kind": "thug", "phase": 1}]}],
        }
    ],
}
WAVE = "fights[0].waves[0].enemies"


def load(folder, level, mode=None):
    (folder / "level.json").write_text(json.dumps(level), encoding="utf-8")
    return load_stage(folder / "level.json", mode)


def changed(place, value):
    level = json.loads(json.dumps(EVERY_PART))
    steps = place.replace("[", ".").replace("]", "").split(".")
    *path, last = (int(step) if step.isdigit() else step for step in steps)
    reduce(getitem, path, level)[last] = value
    return level


def test_a_level_that_names_no_rules_plays_by_storys(tmp_path):
    assert load(tmp_path, EVERY_PART).rules.name == "story"


@pytest.mark.parametrize(
    ("place", "value", "told"),
    [
        ("music", "jazz", 'music: unknown music "jazz"'),
        ("enemies[0].only_from", "hrad", 'only_from: unknown story difficulty "hrad"; did you'),
        ("enemies[0].y", 261, "enemies[0].y: 261 is too high"),
        ("enemies[0].x", 530, 'enemies[0]: "thug" would start over a pit'),
        ("enemies[0].kind", "brute_force", "enemies[0]: a boss here could be left behind"),
        ("items[1].x", 530, 'items[1]: "bat" would start over a pit'),
        ("items[1].returns", True, "items[1].returns: a weapon does not come back"),
        ("props[0].kind", "bni", 'props[0].kind: unknown story prop "bni"'),
        ("props[0].holds", "helth", 'props[0].holds: unknown story item "helth"'),
        ("props[0].x", 530, 'props[0]: "bin" would start over a pit'),
        ("props[1].holds", "coin", 'props[1].holds: "vending" cannot be broken'),
        ("props[1].returns", True, "props[1].returns: nothing to come back"),
        ("terrain[0].kind", "moat", 'terrain[0].kind: unknown story terrain "moat"'),
        ("terrain[0].width", 90, 'terrain[0].width: the width of "manhole" is fixed'),
        ("terrain[0].height", 90, 'terrain[0].height: the height of "manhole" is fixed'),
        ("terrain[1].height", None, 'terrain[1]: "deck" needs a "height"'),
        ("terrain[0].x", 1250, "sections[0]: the hero would start over a pit at 1270"),
        ("start", 530, "start: the hero would start over a pit"),
        ("start", 600, "fights[0].x: the hero starts beyond this fight"),
        ("start", 1300, "start: start in the first section"),
        ("hazards[0].kind", "lava", 'hazards[0].kind: unknown story hazard "lava"'),
        ("sections[0].x", 600, "sections[0].x: a section, and the one before it, must be"),
        ("sections[0].x", 1800, "sections[0].x: a section, and the one before it, must be"),
        ("checkpoints[0].name", "Park", 'checkpoints[0].name: "Park" is used twice'),
        ("checkpoints[0].x", 530, "checkpoints[0]: the hero would start over a pit"),
        *[("checkpoints[0].x", x, "[0].x: the hero never walks") for x in (80, 1190, 1250, 2400)],
        ("tips[0].kind", "fly", 'tips[0].kind: unknown story tip "fly"'),
        ("tips[0].until", 80, "tips[0].until: it ends before it starts"),
        ("zones", [{"kind": "blackout", "x": 900, "until": 300}], "zones[0].until: it ends before"),
        ("fights[0].x", 600, "fights[0].x: a fight needs 640 units"),
        ("fights[0].waves", [], "fights[0].waves: 0 entries"),
        (f"{WAVE}[1].side", "below", f'{WAVE}[1].side: unknown name "below"'),
        (f"{WAVE}[0].phase", 1, f"{WAVE}[0].phase: a boss cannot wait for a boss"),
        (f"{WAVE}[0].kind", "thug", f"{WAVE}[1].phase: no boss in this wave rages that often"),
    ],
    ids=lambda each: str(each)[:24],
)
def test_a_mistake_is_named(tmp_path, place, value, told):
    with pytest.raises(ContentError) as caught:
        load(tmp_path, changed(place, value))
    assert told in str(caught.value).splitlines()[0]


def test_a_long_list_of_kinds_is_cut_to_the_likeliest(tmp_path):
    with pytest.raises(ContentError) as caught:
        load(tmp_path, changed("tips[0].kind", "how_to_get_past_the_lasers"))
    choices = str(caught.value).partition("; use ")[2].split(", ")
    assert '"lasers"' in choices and choices[8:] == ["…"]


def test_a_platform_over_a_pit_holds_whoever_is_put_on_it(tmp_path):
    level = changed("terrain[0].x", 190)
    assert load(tmp_path, level).level.enemies


def test_classic_names_each_part_that_it_lacks(tmp_path):
    with pytest.raises(ContentError) as caught:
        load(tmp_path, EVERY_PART, "classic")
    for part in ("sections", "checkpoints", "fights", "terrain", "hazards", "props", "tips"):
        assert f"{part}: classic has no {part}" in str(caught.value)
    assert "enemies[0].y: classic has nothing above the ground" in str(caught.value)


ROOM = {"name": "Cellar", "x": 1760, "scenery": "park", "room": True}
DOORWAY = {"kind": "lift", "x": 1400, "to": "Cellar"}
WITH_A_ROOM = EVERY_PART | {"sections": [ROOM], "doorways": [DOORWAY]}
DECK = {"kind": "deck", "x": 180, "width": 90, "height": 70}
ROUND = {"legs": [{"ticks": 99, "up": 99}], "repeats": True, "copies": 24}


@pytest.mark.parametrize(
    ("parts", "told"),
    [
        (
            {"triggers": [{"x": 0, "sets": "bell"}, {"x": 9, "if": "Bel"}]},
            'nothing sets it: unknown flag "bel"; did you mean "bell"',
        ),
        ({"triggers": [{"x": 0, "says": [{"text": "Hi", "who": "thgu"}]}]}, 'speaker "thgu"'),
        (
            {"triggers": [{"x": 0, "says": [{"text": "Hi", "by_hero": {"bob": "Yo"}}]}]},
            'hero "bob"',
        ),
        ({"triggers": [{"x": 50, "until": 50}]}, "it ends before it starts"),
        ({"doorways": [DOORWAY | {"to": "Celar"}, DOORWAY]}, 'unknown room "Celar"'),
        ({"doorways": [DOORWAY | {"key": "pizza"}]}, '"pizza" is not a key'),
        ({"doorways": [DOORWAY | {"x": 2000}]}, "a room cannot lead to another"),
        ({"doorways": []}, "no doorway leads to this room"),
        ({"checkpoints": [{"name": "In", "x": 2000}]}, "a room cannot have a checkpoint"),
        ({"enemies": [{"kind": "root", "x": 2000}]}, "a boss must be met"),
        ({"fights": [EVERY_PART["fights"][0] | {"unless": "to_mall"}]}, "a boss must be met"),
        (
            {"sections": [ROOM | {"x": 1000}, {"name": "On", "x": 1700, "scenery": "park"}]},
            "rooms come after every other section",
        ),
        ({"exits": [{"side": "left", "name": "Out", "sets": "out"}]}, 'one "left" and one "right"'),
        (
            {"terrain": [DECK | {"height": 400}]},
            '400 is too high; use at most 260, or make its section "tall"',
        ),
        ({"terrain": [DECK | {"sets": "on"}]}, "only a door, or a platform that moves"),
        (
            {"terrain": [{"kind": "van", "x": 600, "moves": {"legs": [{"ticks": 9}]}}]},
            "only a platform can move",
        ),
        ({"terrain": [DECK | {"moves": {"legs": [{"ticks": 9, "up": 240}]}}]}, "use at least 20"),
        ({"terrain": [DECK | {"moves": {"legs": [{"ticks": 9}], "copies": 2}}]}, '"repeats": true'),
        ({"terrain": [DECK | {"moves": ROUND}] * 9}, "216 moving platforms, with their copies"),
        ({"zones": [{"kind": "belt_left", "x": 0, "until": 90}] * 41}, "41 belts; the limit is 40"),
        (
            {
                "zones": [{"kind": "boot_loop", "x": 1500, "until": 1700}],
                "terrain": [{"kind": "trench", "x": 1470, "width": 60}],
            },
            "the hero would start over a pit at 1500",
        ),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_mistake_in_flags_rooms_or_paths_is_named(tmp_path, parts, told):
    assert load(tmp_path, WITH_A_ROOM | {"tall": True, "terrain": [DECK | {"height": 400}]})
    with pytest.raises(ContentError) as caught:
        load(tmp_path, WITH_A_ROOM | parts)
    assert told in str(caught.value).splitlines()[0]
