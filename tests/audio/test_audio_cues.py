"""Nothing that is seen is silent, and every sound that is named has a file."""

import ast
import dataclasses
from pathlib import Path
from typing import get_args

import msgspec
import pytest

import scottfu
from scottfu.audio.pack import SoundPack, effect_of
from scottfu.data.catalog import CATALOG, Content, own_path
from scottfu.data.media.mix import load_mix
from scottfu.data.media.scenery import Surface, scenery_names
from scottfu.data.rules import load_rules
from scottfu.sim import events
from tests.driver import level_file

BAKED = set(map(effect_of, SoundPack(CATALOG.find(Content.SOUNDS).read_bytes()).takes))
RULE_SETS = [load_rules(name) for name in CATALOG.ids(Content.RULES)]
FIGHTERS = [kind for rules in RULE_SETS for kind in rules.fighters.values() if kind.hurtbox]
MIX = load_mix()


def sounds_in(data):
    if isinstance(data, msgspec.Struct):
        data = msgspec.structs.asdict(data)
    elif dataclasses.is_dataclass(data):
        data = {field.name: getattr(data, field.name) for field in dataclasses.fields(data)}
    elif isinstance(data, tuple | list):
        data = dict(enumerate(data))
    for key, value in data.items() if isinstance(data, dict) else ():
        if key in ("sound", "contact_sound", "impact", "footstep") and isinstance(value, str):
            yield value
        yield from sounds_in(value)


@pytest.fixture
def story(launch, tmp_path):
    def start(enemies, **changes):
        game = launch("--level", level_file(tmp_path, enemies, rules="story", **changes))
        game.get_ready()
        return game

    return start


def test_every_event_is_heard(story):
    vans = [{"kind": "van", "x": x} for x in (200, 600)]
    game = story(
        [("thug", 500)], entrances=vans, triggers=[{"x": 900, "says": [{"text": "Hi"}]}] * 2
    )
    world, view = game.world, game.scene._view
    thug = next(each for each in world.fighters if each.kind.role.hostile)
    details = {
        **dict.fromkeys(("fighter", "defender"), thug.id),
        "attacker": world.hero.id,
        "attack": thug.kind.attacks["haymaker"],
        "place": events.WorldPoint(thug.x, 0),
        "kind": "coin",
        "material": "wood",
        **dict.fromkeys(("name", "text"), "Somewhere"),
        "sound": "guard",
        "heroes": (world.hero.id,),
        "grade": load_rules("story").tuning.review.grades[0],
    }
    silent = []
    for kind in get_args(events.Event):
        event = kind(*(details.get(name, 1) for name in kind.__struct_fields__))
        view.update(())
        game.sounds.clear()
        view.update([event])
        if not game.sounds or not set(game.sounds) <= BAKED:
            silent.append((kind.__name__, list(game.sounds)))
    # A flag is not seen either, but for a set piece that waits for it.
    assert silent == [("FlagSet", [])]


def test_every_sound_that_the_code_names_has_a_file():
    named = set()
    for file in Path(scottfu.__file__).parent.rglob("*.py"):
        source = file.read_text("utf-8")
        for call in ast.walk(ast.parse(source)) if ".play(" in source else ():
            if isinstance(call, ast.Call) and ast.unparse(call.func).endswith("audio.play"):
                named |= set(_choices(call.args[0]))
    assert len(named) > 40
    assert named - BAKED == set()


def _choices(node):
    match node:
        case ast.Constant(str() as name):
            yield name
        case ast.IfExp(_, first, second) | ast.BoolOp(_, [first, second]):
            yield from (*_choices(first), *_choices(second))


def test_every_sound_that_the_data_names_has_a_file():
    named = {
        *sounds_in(RULE_SETS),
        *MIX.ducks,
        *MIX.voiced,
        *MIX.shared_windups,
        *MIX.states.values(),
    }
    assert len(named) > 100
    surfaces = set(get_args(Surface))
    for things in (rules.things for rules in RULE_SETS):
        surfaces |= {each.surface for each in things.terrain.values()}
        for name, zone in things.zones.items():
            named |= {name} if zone.period > 1 else set()
            named |= {f"{name}_warning"} if zone.period > 1 and zone.warning else set()
    named |= {f"step_{surface}" for surface in surfaces - {"road", None}}
    for look in (look for kind in FIGHTERS for look in kind.looks):
        named |= {f"voice_{look.voice or look.sheet}_{word}" for word in ("effort", "hurt", "cry")}
    assert named - BAKED == set()


def test_every_attack_of_an_enemy_has_a_wind_up():
    enemies = [kind for kind in FIGHTERS if kind.role.hostile]
    assert [name for kind in enemies for name, it in kind.attacks.items() if not it.sound] == []


def test_every_setting_has_ambience():
    files = {name: own_path(Content.AMBIENCE, MIX.ambience[name]) for name in scenery_names()}
    assert [name for name, file in files.items() if not file.is_file()] == []


def test_steps_follow_what_is_stood_on(story):
    box = {"kind": "catwalk", "x": 100, "width": 900, "height": 50}
    game = story([], scenery="park", start=150, terrain=[box])
    heard = []
    for jump in (False, True):
        game.down("right")
        game.press(*["up"] * jump)
        game.wait(50)
        game.sounds.clear()
        game.wait(50)
        heard.append({name for name in game.sounds if name.startswith("step")})
    assert heard == [{"step_gravel"}, {"step_metal"}]


def test_an_enemy_grows_louder_as_he_comes_near_and_voices_his_wind_up(story):
    game = story([], fights=[{"x": 100, "waves": [{"enemies": [{"kind": "thug"}]}]}])
    game.fight(until=lambda world: world.arena)
    gains = []
    game.services.audio.play = lambda name, **how: gains.append((name, how))
    for _ in range(600):
        if not any(how.get("vital") for _, how in gains):
            game.wait()
    steps = [how["gain"] for name, how in gains if name == "step_boot"]
    assert steps[0] < 0.8 * max(steps)
    windups = [name for name, how in gains if how.get("vital")]
    assert windups[0].startswith("windup")
    assert windups[1] == "voice_thug_spike_effort"
