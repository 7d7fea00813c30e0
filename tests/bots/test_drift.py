"""A bot's forecast is what the real simulation then does, if enemies decide nothing new.

The cases come from the rules' data, so a new move, attack, missile, hazard or zone is covered.
"""

import ast
import inspect
from random import Random

import pytest
from msgspec.structs import asdict, replace

from scottfu.bots.agile.fighter_facts import FactsCache
from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.script import Script, parse_inputs
from scottfu.bots.sight import look
from scottfu.bots.stand_in import StandIn
from scottfu.data.level_format import Enemy, Entrance, Ground, Hazard, Item, Prop, Zone
from scottfu.data.levels import Stage
from scottfu.data.moves import Button, Stance, State
from scottfu.data.rules import swing_with
from scottfu.sim.ai import crowd, enemies
from scottfu.sim.combat import damage
from scottfu.sim.combat.effects.seize import Seize
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import LEFT, RIGHT, WAIT, Aids, Command
from scottfu.sim.events import Caught, CountLengthened, Struck, Unleashed
from scottfu.sim.fighters import grabs
from scottfu.sim.fighters.fighter import Weapon
from scottfu.sim.snapshot import Missile
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tests.arena import STORY, STORY_ENEMIES, stage_of
from tests.sampling import sampled

MIDDLE = 320
THINGS, HEROES = STORY.things, STORY.tuning.heroes
TICK = ("_act", "_play_enemies", "_settle")
LEFT_OUT = {
    "crowd.direct": "which enemy attacks next is not on screen",
    "enemies.play": "nor is what an enemy decides; his behaviours' other hooks do run",
    "fights.update": "nor is who comes next",
    "lives.update": "a plan ends at the first harm, long before he could come back",
    "gangs.update": "nor is whom a flag will bring in",
    "triggers.update": "what a place will set off is not on screen",
    "rule_changes.supply": "nor is when a rule change will next hand something out",
    "teamwork.update": "nor is what another player will do",
    "seats.update": "nor is who will join or leave",
    "progression.wake_those_near": "it wakes those who are off screen",
    "progression.update": "a plan ends before a section or a level does",
}
"""The systems that a forecast does not run, and why."""


@pytest.fixture(autouse=True)
def enemies_decide_nothing(monkeypatch):
    monkeypatch.setattr(crowd, "direct", lambda world: None)
    monkeypatch.setattr(enemies, "_obey", lambda *_: None)
    monkeypatch.setattr(enemies, "_decide", lambda *_: None)
    monkeypatch.setattr(enemies, "_vanish", lambda *_: None)


def world_with(*things, hero=HEROES[0], length=640, world_class=World):
    """A level of one screen keeps everything in sight."""
    return world_class(stage_of(*things, start=MIDDLE, length=length, mode="story"), 1, [hero])


def random_commands(random, ticks, presses=(Button.PUNCH, Button.KICK, Button.JUMP)):
    commands = []
    while len(commands) < ticks:
        held = Command(random.choice((LEFT, 0, RIGHT)), None, random.random() < 0.2)
        commands += [held._replace(press=random.choice((*presses, None)))]
        commands += [held] * random.randrange(12)
    return commands


def outward_state(world, ids):
    fighters = {n: asdict(world.fighters[n]) | {"rest": None} for n in ids}
    return {
        **{f"fighter {n}'s {k}": v for n, each in fighters.items() for k, v in each.items()},
        "players": world.players,
        "missiles": world.missiles,
        "freeze": world.freeze,
        "keys": world.progress.keys,
        "props": [each for each in world.props if each.health],
        "pickups": [each for each in world.pickups if not each.away],
    }


def play_both(world, commands, case=""):
    """Fails on the first difference. Returns the real world's events."""
    forecast, events = Forecast(look(world), FactsCache(STORY)), []
    ids = [each.id for each in (forecast.hero, *forecast.foes)]
    for tick, command in enumerate(commands, 1):
        if tick % 16 == 0:
            forecast = forecast.branch()
        forecast.step(command)
        events += world.step(command)
        if world.outcome or world.players[0].returning:
            # A win ends the combo, and a pit takes a life, by systems that are left out.
            break
        real, foreseen = outward_state(world, ids), outward_state(forecast.world, ids)
        drift = {
            name: (foreseen[name], real[name]) for name in real if foreseen[name] != real[name]
        }
        assert not drift, f"{case}, tick {tick}: (foreseen, real) {drift}"
        if world.is_decided or not world.hero.health:
            break
    return events


def begin_move(world, move):
    hero, enemy, moves = world.hero, world.fighters[1], world.hero.kind.moves
    weapon = next((name for name in THINGS.weapons if move == swing_with(name)), None)
    if weapon or move in moves[Stance.ARMED].values():
        hero.weapon = Weapon(weapon or next(iter(THINGS.weapons)), 2)
    aloft = moves.get(Stance.HOLD_AIR, {}).values()
    if move in (*moves[Stance.HOLD].values(), *moves[Stance.HOLD_BACK].values(), *aloft):
        enemy.enter(State.DIZZY)
        assert grabs.try_grab(world, hero, enemy)
    if move in (*moves[Stance.AIR].values(), *aloft):
        hero.y = fixed(40)
        hero.take_off(0, fixed(2))
    hero.swing(move, [])


@pytest.mark.parametrize("hero", sampled(HEROES, ["scott"]))
def test_every_move_of_a_hero_goes_as_foreseen(hero):
    random = Random(hero)
    for move, attack in STORY.fighters[hero].attacks.items():
        others = [Enemy(random.choice(STORY_ENEMIES), MIDDLE + x) for x in (-50, 130)]
        pit_or_wall = random.choice([Ground("trench", 520, 70), Ground("van", 500)])
        world = world_with(
            Enemy("thug", MIDDLE + 40), *others, pit_or_wall, Prop("crate", 200), hero=hero
        )
        begin_move(world, move)
        commands = [WAIT] * attack.recovery_frame + random_commands(random, 50)
        events = play_both(world, commands, move)
        assert Unleashed(0, attack) in events, move


def begin(world, foe, name):
    """An attack that follows a grab is begun by that grab."""
    foe.swing(name, [])
    for grab, attack in foe.kind.attacks.items():
        if (seize := Seize.of(attack)) and seize.becomes == name:
            foe.swing(grab, [])
            damage.land(world, Blow(foe, world.hero, attack, foe.facing, grab))


@pytest.mark.parametrize("enemy", sampled(STORY_ENEMIES, STORY_ENEMIES[::3]))
def test_every_attack_of_an_enemy_goes_as_foreseen(enemy):
    random, kind = Random(enemy), STORY.fighters[enemy]
    for name, attack in kind.attacks.items():
        world = world_with(Enemy(enemy, MIDDLE + kind.bulk + random.randrange(40, 90)))
        begin(world, world.fighters[1], name)
        wind_up = kind.animations[name].ticks_to(attack.contact_frame)
        seen_at = random.randrange(max(1, wind_up - 12), max(2, wind_up))
        events = [event for _ in range(seen_at) for event in world.step(WAIT)]
        events += play_both(world, [WAIT] * 16 + random_commands(random, 50), name)
        assert Unleashed(1, attack) in events, name


@pytest.mark.parametrize("thrower_at", [600, 1900])
@pytest.mark.parametrize("name", THINGS.missiles)
def test_every_missile_flies_as_foreseen_whether_or_not_its_thrower_is_seen(name, thrower_at):
    kind, world = THINGS.missiles[name], world_with(Enemy("thug", thrower_at), length=2000)
    world.missiles.append(Missile(name, 1, fixed(MIDDLE + 30), fixed(30), -fixed(4), 0))
    events = play_both(world, [WAIT] * (kind.delay + 30))
    assert not kind.attack.hitbox or any(isinstance(each, Struck) for each in events)


@pytest.mark.parametrize("name", THINGS.hazards)
def test_every_hazard_strikes_as_foreseen(name):
    kind = THINGS.hazards[name]
    due = max(0, kind.idle + kind.warning - 10)
    world = world_with(Hazard(name, MIDDLE, offset=due), Enemy("thug", MIDDLE + 10))
    events = play_both(world, [WAIT] * 15 + random_commands(Random(name), 50))
    assert any(isinstance(each, Struck) for each in events)


@pytest.mark.parametrize("name", THINGS.zones)
def test_every_zone_works_as_foreseen_from_its_warning(name):
    kind, world = THINGS.zones[name], world_with(Zone(name, 0, 2000), length=2000)
    world.progress.zones[0] = kind.idle + max(0, kind.warning - 10)
    play_both(world, [Command(RIGHT)] * 30 + random_commands(Random(name), min(kind.active, 90)))


@pytest.mark.parametrize("name", [*THINGS.items, *THINGS.weapons])
def test_every_item_works_as_foreseen(name):
    world = world_with(Item(name, MIDDLE), Enemy("thug", 560))
    world.hero.health = 1
    play_both(world, [Command(press=Button.PUNCH), *random_commands(Random(name), 40)])
    assert not any(each.x == fixed(MIDDLE) for each in world.pickups)


@pytest.mark.parametrize("has_key", [False, True])
@pytest.mark.parametrize("name", [name for name, kind in THINGS.terrain.items() if kind.key])
def test_every_door_works_as_foreseen(name, has_key):
    key = [Item(THINGS.terrain[name].key, MIDDLE)] * has_key
    world = world_with(Ground(name, MIDDLE + 50), *key)
    play_both(world, [Command(RIGHT)] * 35)
    assert bool(world.progress.opened) == has_key


@pytest.mark.parametrize("hero", HEROES)
@pytest.mark.parametrize(
    ("inputs", "state"),
    [
        ("wait*25 right wait*18 punch wait*40", State.CATCH),
        ("wait*10 left wait*14 right wait*40", State.HIT),
        ("wait*20 down+right down down+right wait*40", State.DODGE),
        ("wait*20 down wait down wait*80", "special"),
        ("down up wait*170", "super"),
    ],
)
def test_every_tap_goes_as_foreseen(hero, inputs, state):
    world = world_with(Enemy("thug", MIDDLE + 55), Enemy("temp", MIDDLE - 60), hero=hero)
    world.players[0].meter = STORY.tuning.full_meter
    world.fighters[1].swing("haymaker", [])
    steps = parse_inputs(inputs)
    script = Script(steps)
    commands = [script.command(None) for step in steps for _ in range(step.ticks)]
    alone, states = world.copy(), set()
    for command in commands:
        alone.step(command)
        states.add(alone.hero.state)
    assert state in states
    play_both(world, commands)


@pytest.mark.parametrize("hero", sampled(STORY.tuning.playable, ["grace"]))
def test_every_aid_works_as_foreseen(hero):
    others = Enemy("thug", MIDDLE + 60), Enemy("bug", MIDDLE - 90), Enemy("temp", MIDDLE + 150)
    world, aids = world_with(*others, hero=hero), Aids(True, 2, True, True)
    commands = [Command(press=None if n % 15 else Button.PUNCH, aids=aids) for n in range(150)]
    assert sum(isinstance(each, Struck) for each in play_both(world, commands)) > 3


def test_a_missile_is_caught_as_foreseen():
    name = next(n for n, e in THINGS.missiles.items() if e.attack.hitbox and not e.delay)
    world = world_with(Enemy("thug", MIDDLE + 120))
    world.missiles.append(Missile(name, 1, fixed(MIDDLE + 45), fixed(60), -fixed(4), 0))
    events = play_both(world, [Command(RIGHT), *[WAIT] * 40])
    assert any(isinstance(each, Caught) for each in events)


def test_a_count_is_lengthened_and_runs_out_as_foreseen():
    world = world_with(Enemy("thug", MIDDLE + 30))
    body = world.fighters[1]
    body.lie_down()
    body.health, body.count = 0, 20
    events = play_both(world, [Command(0, Button.KICK, down=True), *[WAIT] * 200])
    assert CountLengthened(1) in events and body.health


def test_an_enemy_comes_out_of_the_scenery_as_foreseen():
    stage = stage_of(start=MIDDLE, length=640, mode="story")
    level = replace(stage.level, entrances=(Entrance("van", 500, holds=("temp",)),))
    world = World(Stage(level, stage.rules), 1)
    world.step(WAIT)
    assert world.fighters[1].state == State.EMERGE
    play_both(world, [WAIT] * 120)
    assert world.fighters[1].state == State.STAND


def systems_run_by(world_class, methods):
    """Calls such as `hazards.update(self)` in those of its methods."""
    return {
        call
        for method in (getattr(world_class, name) for name in methods)
        for node in ast.walk(ast.parse("if 1:\n" + inspect.getsource(method)))
        if isinstance(node, ast.Call)
        for call in [ast.unparse(node.func)]
        if call.split(".")[0] in method.__globals__ or call.startswith("self._")
    }


def systems_that_forecasts_lack(world_class):
    return systems_run_by(world_class, TICK) - systems_run_by(StandIn, TICK) - set(LEFT_OUT)


def test_a_forecast_runs_every_system_that_is_not_left_out_on_purpose():
    assert not systems_that_forecasts_lack(World)
    assert set(LEFT_OUT) <= systems_run_by(World, TICK)


def run_conveyor(world):
    world.hero.x += 1


class WorldWithConveyor(World):
    def _settle(self):
        run_conveyor(self)
        super()._settle()


def test_a_new_system_that_forecasts_lack_fails_both_checks():
    assert systems_run_by(WorldWithConveyor, ["_settle"]) == {"run_conveyor"}
    with pytest.raises(AssertionError, match=r"tick 1: .*fighter 0's x"):
        play_both(world_with(world_class=WorldWithConveyor), [WAIT])
