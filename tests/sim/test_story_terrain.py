"""Walls, platforms and pits hold for everyone, in any level and whatever is pressed."""

from itertools import cycle
from random import Random

import pytest
from msgspec.structs import replace

from scottfu.data.level_format import (
    Arrival,
    Checkpoint,
    Enemy,
    Ground,
    Hazard,
    Item,
    Prop,
    Section,
)
from scottfu.data.levels import Stage, level_problems, own_stage
from scottfu.data.moves import Button
from scottfu.sim.ai.behaviours.ambushes import Ambush
from scottfu.sim.ai.behaviours.backs_up import Restores
from scottfu.sim.ai.turns import Turn
from scottfu.sim.command import WAIT, Command
from scottfu.sim.events import FellIn, LifeLost
from scottfu.sim.level.terrain import terrain_without_doors
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tests.arena import (
    HERO,
    RIGHT,
    START,
    STORY,
    STORY_ENEMIES,
    fight,
    stage_of,
    story_dummies,
    thug,
    unbeatable,
)
from tests.sampling import sampled
from tests.sim.test_campaign_mechanisms import GATES

THINGS = STORY.things
WINGS = fixed(70)
"""How far outside a fight its enemies start."""
LONGEST_SPELL = 400
MAY_LAST = {"stand", "walk", "run", "crouch", "down", "use"}


def random_ground(rng, x):
    name = rng.choice(list(THINGS.terrain))
    kind = THINGS.terrain[name]
    width = None if kind.width else rng.choice([30, 60, 90, 200, 500])
    heights = [10, 40, 55, 70, 105, 170, 260]
    return Ground(
        name, x, width, None if kind.height or kind.shape == "pit" else rng.choice(heights)
    )


def random_stage(seed, speed=1):
    """A short, crowded level that `scottfu check` accepts."""
    rng = Random(seed)
    length = rng.choice([640, 800, 1280])

    def x():
        return rng.choice([rng.randrange(length + 1)] * 9 + [0, 640, length])

    def y():
        return rng.choice([0, 0, 70, 260])

    def arrival():
        return Arrival(rng.choice(STORY_ENEMIES), rng.choice(["left", "right", "above"]))

    def item():
        return rng.choice([*THINGS.items, *THINGS.weapons])

    makers = [
        *[lambda: random_ground(rng, x())] * 4,
        lambda: Enemy(rng.choice(STORY_ENEMIES), x(), rng.choice([None, None, x()]), y()),
        lambda: Item(item(), x(), y(), rng.random() < 0.2),
        lambda: Prop(rng.choice(list(THINGS.props)), x(), y(), rng.choice([None, item()])),
        lambda: Hazard(rng.choice(list(THINGS.hazards)), x(), y()),
        lambda: fight(rng.choice([0, length - 640]), [arrival() for _ in range(3)], [arrival()]),
        lambda: Checkpoint(f"Stop {rng.random()}", x()),
        lambda: Section("Beyond", 640, "neighborhood"),
    ]
    speeds = ("walk_speed", "run_speed", "air_speed")
    layout = {"start": rng.randrange(500), "length": length, "mode": "story"}
    layout["difficulty"] = rng.choice(STORY.usual_difficulties)
    layout["changes"] = {
        name: {each: getattr(kind, each) * speed for each in speeds}
        for name, kind in STORY.fighters.items()
    }
    things = []
    for _ in range(18):
        tried = [*things, rng.choice(makers)()]
        stage = stage_of(*tried, **layout)
        things = things if any(level_problems(stage.level, stage.rules)) else tried
    return stage_of(*things, **layout)


def random_commands(seed, ticks):
    rng, commands = Random(seed), []
    while len(commands) < ticks:
        held = Command(rng.choice([1, 1, 0, -1]), None, rng.random() < 0.15, rng.random() < 0.5)
        commands += [held, WAIT] * (rng.random() < 0.2)
        commands += [held._replace(press=rng.choice([*Button, Button.JUMP]))]
        commands += [held] * rng.choice([2, 6, 12, 30])
    return commands


def check_a_run(seed, ticks, speed):
    stage = random_stage(seed, speed)
    world = World(stage, seed)
    world.lives = 99
    # A level may hide a thing in a door or in a wall that breaks.
    placed, lasting = {(each.x, each.y) for each in world.pickups}, terrain_without_doors(stage)
    for command in random_commands(seed, ticks):
        before = {each.id: (each.x, each.y, each.state) for each in world.fighters}
        restores = {each.id: each.recall(Restores) for each in world.fighters}
        moved_on = {type(e).__name__ for e in world.step(command)} & {"Joined", "SectionEntered"}
        terrain = world.terrain
        for each in world.active:
            where = (seed, world.tick, each.kind_name, each.state, each.x, each.y)
            assert not terrain.walls_off(each.x, each.x, each.y), where
            assert each.y >= 0 or terrain.under(each.x, 0) is None, where
            beyond = 0 if world.is_hero(each) else WINGS
            assert -beyond <= each.x <= fixed(stage.level.length) + beyond, where
            assert each.state in MAY_LAST or each.age < LONGEST_SPELL, where
            assert (
                each.state != "down" or not each.health or each.count or each.remembers(Ambush)
            ), where
            assert 0 <= each.health <= each.full_health, where
            x, y, state = before.get(each.id, (0, 0, "gone"))
            # One who goes back to his backup does not cross the ground between.
            restored = each.recall(Restores) != restores.get(each.id)
            if not (moved_on or restored) and state not in ("waiting", "gone", "held"):
                assert not terrain.walls_off(x, each.x, max(y, each.y)), where
        for x, y in ((each.x, each.y) for each in world.pickups):
            assert not (lasting if (x, y) in placed else terrain).walls_off(x, x, y), seed
        assert world.hero.state != "gone" or before[HERO][2] not in ("fly", "hit", "teeter"), seed


@pytest.mark.parametrize("seed", sampled(range(24), range(6)))
def test_nobody_is_in_a_wall_under_a_floor_outside_the_level_or_stuck(seed):
    check_a_run(seed, 900, speed=1 if seed % 4 else 60)


@pytest.mark.parametrize("seed", range(100, 104))
def test_a_run_repeats_and_a_copy_plays_on_alike(seed):
    def played(world, commands):
        return [world.step(command) for command in commands], world.checksum()

    stage, commands = random_stage(seed), random_commands(seed, 700)
    world = World(stage, seed)
    start = played(world, commands[:200])
    assert played(World(stage, seed), commands[:200]) == start
    ending = played(world.copy(), commands[200:])
    assert world.checksum() == start[1]
    assert played(world, commands[200:]) == ending


def test_a_wall_stops_him_and_can_be_stood_on():
    arena = story_dummies(Ground("car", START + 50)).play("right*60")
    assert arena.x() < START + 50
    assert arena.play("right+up*40").y() == THINGS.terrain["car"].height


def test_a_platform_holds_only_from_above():
    arena = story_dummies(Ground("deck", START + 20, 200, 60)).play("right*50")
    assert (arena.x() > START + 50, arena.y(), arena.play("up wait*60").y()) == (True, 0, 60)


def deck(x, width, height):
    return Ground("deck", START + x, width, height)


COURSES = {
    "a manhole": [Ground("manhole", START + 90)],
    "a wide pit": [Ground("trench", START + 40, 180)],
    "a low wall": [Ground("hedge", START + 14)],
    "a high wall": [Ground("van", START + 40)],
    "a pit, then a wall": [Ground("bricks", START + 60), Ground("manhole", START + 120)],
    "a wall, then a pit": [Ground("manhole", START + 40), Ground("bricks", START + 105)],
    "stepping stones": [Ground("trench", START + 30, 210), deck(120, 30, 60)],
    "up a narrow wall": [Ground("hedge", START - 30)],
    "up a high wall": [Ground("van", START - 80)],
    "up a step": [deck(-40, 80, 10)],
    "up over a pit": [deck(-20, 40, 70), Ground("trench", START + 15, 60)],
    "up behind a wall": [deck(-20, 40, 40), Ground("bricks", START + 30)],
    "down from a platform": [deck(-300, 600, 170)],
    "down from a wall under a platform": [Ground("van", START + 130), deck(100, 200, 105)],
}


TRIPS = [(course, enemy) for course in COURSES for enemy in STORY_ENEMIES]
QUICK_TRIPS = list(zip(cycle(COURSES), STORY_ENEMIES * 2))
"""Every enemy and every course is in some."""


@pytest.mark.parametrize(("course", "enemy"), sampled(TRIPS, QUICK_TRIPS))
def test_an_enemy_gets_at_the_hero(course, enemy):
    placed = Enemy(enemy, START + 260, y=260 if course.startswith("down") else 0)
    arena = unbeatable(placed, *COURSES[course])
    if course.startswith("up"):
        arena.play("up")
    arena.until(arena.blows, patience=900)
    assert not arena.events(FellIn)


def test_an_enemy_walks_down_stairs_to_the_hero():
    steps = [Ground("gangway", START + 60 + 32 * n, height=12 + 12 * n) for n in range(4)]
    arena = unbeatable(Enemy("thug", START + 170, y=48), *steps)
    arena.until(arena.blows, patience=600)
    assert arena.world.fighters[1].y == 0


def test_an_enemy_on_the_brink_of_a_wall_does_not_keep_the_hero_off_it():
    arena = story_dummies(Ground("car", START + 20), Enemy("thug", START + 30))
    assert arena.play("right*10 right+up*30 wait*20").y() == THINGS.terrain["car"].height


def test_one_who_cannot_get_at_the_hero_does_not_keep_the_others_waiting():
    pit = Ground("trench", START + 10, 290)
    arena = unbeatable(thug(START + 300), thug(START - 260), pit, difficulty="easy").step()
    arena[1].alert = True
    arena[1].remember(Turn(0))
    assert arena.until(arena.blows, patience=600).blows()[0][1] == 2


def test_an_arrival_whom_the_terrain_keeps_out_is_fetched():
    arena = unbeatable(fight(START - 320, ["thug"]), Ground("trench", START + 20, 300))
    arena.until(lambda: arena[1].state != "waiting" and arena.x(1) < START + 100)


def after(world, commands):
    """The world once he is on the ground again, unless he fell."""
    world = world.copy()
    for tick in range(200):
        events = world.step(commands[min(tick, len(commands) - 1)])
        if LifeLost() in events:
            return None
        if world.outcome or (tick >= len(commands) - 1 and world.hero.grounded):
            break
    return world


@pytest.mark.long
@pytest.mark.parametrize("number", sampled(range(1, len(STORY.tuning.levels) + 1), [1, 2]))
def test_no_needed_jump_in_a_shipped_level_takes_a_run_up(number):
    stage, ahead = own_stage("story", number), Command(RIGHT)
    # The gates need their keys, and have tests of their own.
    open_way = tuple(each for each in stage.level.terrain if each.kind not in GATES)
    # So do the climbs, whose way is not always to the right.
    tall = [range(e.left // 100, e.right // 100) for e in World(stage, 1).plan.sections if e.tall]
    open_way = tuple(each for each in open_way if not any(each.x in span for span in tall))
    bare = dict.fromkeys(("enemies", "fights", "hazards", "zones", "items", "props"), ())
    empty = replace(stage.level, terrain=open_way, **bare)
    standstill = [WAIT] * 16 + [Command(RIGHT, Button.JUMP)]
    ways = ([*standstill, WAIT], [*standstill, ahead], [ahead] * 16)
    trail, seen = [(World(Stage(empty, stage.rules), 1), list(ways))], set()
    while not trail[-1][0].outcome:
        world, untried = trail[-1]
        if not untried:
            trail.pop()
            assert trail, f"he gets no farther than {max(seen)[0] // 100}"
        elif (world := after(world, untried.pop())) and (world.hero.x, world.hero.y) not in seen:
            seen.add((world.hero.x, world.hero.y))
            trail.append((world, list(ways)))
            assert len(seen) < 2000, f"he gets no farther than {max(seen)[0] // 100}"
