"""What the later stages bring: gates, doors, zones, the clock, shields, grabs and drones."""

import random

import pytest
from msgspec.structs import replace

from scottfu.data.level_format import Checkpoint, Enemy, Ground, Item, Zone
from scottfu.data.levels import Stage, own_stage
from scottfu.data.moves import Button
from scottfu.sim.combat.effects.seize import Seize
from scottfu.sim.command import Command
from scottfu.sim.events import Blocked, LifeLost, Opened, TimeRanOut
from scottfu.sim.level import zones
from scottfu.sim.world import World
from tests.arena import HERO, STORY, story, story_dummies

GATES = {"hoarding": "boots", "laser_wall": "firewall"}
GATES |= {f"{color}_door": f"{color}_card" for color in ("red", "blue", "green")}
SHIPPED = [
    pytest.param(stage, ground, id=f"{ground.kind}-{ground.x}")
    for stage in (own_stage("story", n + 1) for n in range(len(STORY.tuning.levels)))
    for ground in stage.level.terrain
    if ground.kind in GATES
]


def gets_past(stage, gate, keep_key):
    """Runs and jumps at it in every way for a while, on the stage's own terrain."""
    key = GATES[gate.kind]
    entrance = max((each.x for each in stage.level.sections if each.x < gate.x), default=0)
    solid = World(stage, 1).terrain
    start = next(x for x in range(gate.x - 60, entrance, -10) if solid.under(x * 100, 0))
    parts = ("enemies", "fights", "props", "hazards", "checkpoints", "sections", "doorways")
    bare = dict.fromkeys(parts, ())
    bare["terrain"] = tuple(e for e in stage.level.terrain if e is gate or e.kind not in GATES)
    items = (Item(key, start, returns=True),) if keep_key else ()
    world = World(Stage(replace(stage.level, start=start, items=items, **bare), stage.rules), 1)
    world.lives, luck = 999, random.Random(1)
    for _ in range(300):
        move = luck.choice((1, 1, 1, 0, -1))
        for tick in range(luck.choice((2, 4, 12, 30))):
            press = luck.choice((*Button, Button.JUMP, Button.JUMP)) if tick % 9 == 0 else None
            world.step(Command(move, press))
            if world.hero.x > (gate.x + 80) * 100:
                return True
    return False


def test_the_campaign_has_each_gate():
    assert {each.values[1].kind for each in SHIPPED} == GATES.keys()


@pytest.mark.long
@pytest.mark.parametrize(("stage", "gate"), SHIPPED)
def test_a_gate_is_passed_with_its_key_and_never_without(stage, gate):
    assert not gets_past(stage, gate, keep_key=False)
    assert gets_past(stage, gate, keep_key=True)


@pytest.mark.parametrize(("stage", "gate"), SHIPPED)
def test_a_gates_key_cannot_be_lost_for_good(stage, gate):
    key, level = GATES[gate.kind], stage.level
    sources = [each for each in level.items if each.kind == key]
    sources += [each for each in level.props if each.holds == key]
    entrance = max((each.x for each in level.sections if each.x < gate.x), default=0)
    kept = STORY.things.items[key].key
    rooms = {each.to for each in level.doorways if entrance < each.x < gate.x}

    def is_on_the_way(x):
        section = max((e for e in level.sections if e.x <= x), key=lambda e: e.x, default=None)
        return entrance < x < gate.x or (section and section.name in rooms)

    assert any(is_on_the_way(each.x) and (each.returns or kept) for each in sources)


def test_a_card_opens_only_its_own_door():
    arena = story(Item("red_card", 1050), Ground("red_door", 1200), Ground("blue_door", 1400))
    arena.play("right*400")
    assert (arena.events(Opened), arena.x()) == ([Opened(0)], 1388)


def test_the_laser_wall_hurts_without_the_firewall():
    arena = story(Ground("laser_wall", 1100)).play("right*60")
    assert (arena.hero.health < 8, arena.x() < 1100) == (True, True)


@pytest.mark.parametrize(("inputs", "hit"), [("wait", True), ("down", False)])
def test_a_gantry_warns_and_must_be_ducked(inputs, hit):
    period, arena = STORY.things.zones["gantry"].period, story(Zone("gantry", 0, 3000))
    arena.play(f"{inputs}*{period}")
    assert (arena.hero.health < 8) is hit
    assert STORY.things.zones["gantry"].warning >= 40


def test_a_gust_pushes_but_never_off_an_edge_and_a_crouch_holds():
    def after(inputs, *things):
        arena = story(Zone("gust", 0, 3000), *things)
        return arena.play(f"{inputs}*{2 * STORY.things.zones['gust'].period}")

    assert after("wait").x() < 960
    assert after("down").x() == 1000
    brink = after("wait", Ground("gap", 900, 70))
    assert (brink.y(), brink.hero.health) == (0, 8)


def test_a_zone_is_at_work_only_from_when_the_hero_enters():
    arena = story(Zone("gust", 1100, 1300)).play("wait*300")
    assert not list(zones.about(arena.world))
    [weather] = zones.about(arena.play("right*52").world)
    assert (weather.phase, weather.age) == ("idle", 2)


def test_the_clock_costs_a_life_starts_again_and_stops_at_the_next_checkpoint():
    arena = story(Checkpoint("On", 1010, seconds=10), Checkpoint("Off", 1400)).play("right*5")
    arena.play("wait*800")
    assert (arena.ticks_of(TimeRanOut), len(arena.events(LifeLost))) == ([605], 1)
    arena.play("right*300 wait*900")
    assert (arena.world.lives, arena.world.progress.time_left) == (2, None)


@pytest.mark.parametrize(
    ("inputs", "facing", "blocked"),
    [("punch", -1, True), ("kick", -1, True), ("down+kick", -1, False), ("punch", 1, False)],
)
def test_a_shield_stops_all_but_a_sweep_or_a_blow_from_behind(inputs, facing, blocked):
    arena = story_dummies(Enemy("gatekeeper", 1060))
    arena[1].facing = facing
    arena.play(f"{inputs} wait*30")
    assert (bool(arena.events(Blocked)), bool(arena.blows())) == (blocked, not blocked)


@pytest.mark.parametrize("zombie", ["intern", "manager"])
@pytest.mark.parametrize(
    ("inputs", "hurt"), [("wait*120", True), ("punch wait*7 " * 4 + "wait*88", False)]
)
def test_a_zombie_squeezes_unless_the_hero_struggles_free(zombie, inputs, hurt):
    arena = story_dummies(Enemy(zombie, 1050))
    grab = next(name for name, each in arena[1].kind.attacks.items() if Seize.of(each))
    arena[1].swing(grab, [])
    arena.wait_for(HERO, "seized").play(inputs)
    assert (arena.hero.health < 8) is hurt
    assert arena.hero.state != "seized"
    assert ("dizzy" in dict(arena.spells(1))) is not hurt


def test_a_bug_hovers_over_a_jab_and_the_heros_head_and_any_blow_downs_it():
    arena = story_dummies(Enemy("bug", 1040)).play("punch wait*30")
    assert not arena.blows()
    arena.play("up wait*4 punch").wait_for(1, "fly", patience=30)
    assert story_dummies(Enemy("bug", 1060)).play("right*60").x() == 1120
