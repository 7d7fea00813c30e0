"""Stage 2: the wrecking ball, the climb and the hoist, the Load Balancer, the drop and the room."""

import pytest

from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.data.level_format import Enemy, Ground, Prop
from scottfu.data.levels import own_stage
from scottfu.data.moves import Button
from scottfu.sim import camera
from scottfu.sim.command import LEFT, RIGHT, Command, toward
from scottfu.sim.events import CalledOut, CameBack, Struck
from scottfu.sim.fighters.spawning import remove
from scottfu.sim.level import progression
from scottfu.sim.snapshot import Outcome
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tests.arena import HERO, START, Arena, bot_run, stage_of, story, story_dummies

STAGE = own_stage("story", 2)
LEVEL = STAGE.level
BALL, WALL = Prop("wrecking_ball", START + 70, 62), Prop("legacy_wall", START + 270, sets="down")


def placed(things, kind):
    return next(each for each in things if each.kind == kind)


def at(x, y=0, *, won_to=None):
    """The real stage, with the hero at that place and every fight before `won_to` behind him."""
    arena = Arena()
    arena.world = world = World(STAGE, 1, forks=True)
    stop = max(n for n, each in enumerate(world.plan.stops) if each.x <= fixed(x))
    progression.start_at(world, stop)
    world.progress.fight = sum(each.right <= fixed(won_to or x) for each in world.plan.arenas)
    for enemy in world.fighters[1:]:
        if not enemy.in_fight:
            remove(world, enemy)
    world.hero.x, world.hero.y, world.hero.footing = fixed(x), fixed(y), fixed(y)
    camera.follow(world, at_once=True)
    return arena


def test_the_ball_bowls_a_crowd_and_in_time_the_wall_but_never_the_hero():
    crowd = (Enemy("thug", START + x) for x in (150, 190))
    arena = story_dummies(BALL, WALL, *crowd).play("kick wait*60")
    assert {(each.attacker, each.defender) for each in arena.events(Struck)} == {(0, 1), (0, 2)}
    assert "down" not in arena.world.progress.flags
    arena.until(lambda: arena.world.progress.flags, Command(press=Button.KICK), patience=900)
    assert arena.hero.health == 8
    assert arena.play("wait*90 right*260").x() > WALL.x + 110


def test_fists_and_feet_do_nothing_to_the_wall():
    arena = story(WALL).play("right*140 " + "kick wait*30 punch wait*30 up right*40 " * 4)
    assert arena.x() < WALL.x and not arena.world.progress.flags


@pytest.mark.parametrize("bot", ["masher", "expert"])
def test_a_bot_goes_back_to_the_ball_to_get_through_the_wall(bot):
    stage = stage_of(BALL, WALL, start=START + 200, length=START + 640, mode="story")
    assert bot_run(stage, bot, 1, 1500).outcome is Outcome.VICTORY


def test_an_enemy_high_above_waits_until_he_is_in_view():
    arena = story(Ground("deck", START - 100, 200, 500), Enemy("thug", START, y=500), tall=True)
    assert arena.play("wait*90").y(1) == 500


def on_the_hoist():
    hoist = placed(LEVEL.terrain, "builders_hoist")
    return hoist, at(hoist.x + 320, hoist.height).play("wait*5")


def test_the_hoist_leaves_no_enemy_behind_and_a_fallen_hero_comes_back_onto_it():
    hoist, arena = on_the_hoist()
    world = arena.world
    arena.hero.health = 99
    arena.play("wait*480").hero.health = 1
    arena.until(lambda: arena.events(CameBack))
    assert arena.y() > hoist.height + 200 and arena.hero.y == world.terrain.moving[0].top
    assert all(each.y > arena.hero.y - fixed(170) for each in world.active if each.health)


def test_a_pallet_fetches_a_hero_who_has_stepped_off_the_hoist():
    pallet = placed(LEVEL.terrain, "pallet")
    arena = at(pallet.x + 60, pallet.height, won_to=pallet.x + 800)
    arena.world.progress.flags |= dict.fromkeys(("hoist_away", "hoist_again", "hoist_won"), -9999)
    top = pallet.height + pallet.moves.legs[1].up
    arena.until(lambda: arena.y() == top).play("right*120")
    assert arena.y() == top and arena.x() > placed(LEVEL.terrain, "builders_hoist").x


def test_the_load_balancer_passes_blows_on_until_he_has_no_crew():
    arena = story_dummies(Enemy("load_balancer", START + 60), Enemy("temp", START + 200))
    arena.play("wait kick wait*40")
    assert (arena[1].health, arena[2].health) == (arena[1].full_health, 0)
    assert [each.text for each in arena.events(CalledOut)] == ["DELEGATED!"]
    assert arena.play("kick wait*40")[1].health < arena[1].full_health


def drop(steer):
    """Walks off the top of the tower, by way of the parachute. Returns the ticks of the fall."""
    parachute = placed(LEVEL.items, "parachute")
    arena = at(parachute.x - 60, parachute.y)
    arena.until(lambda: not arena.hero.grounded, Command(RIGHT))
    began = arena.world.tick
    while not arena.hero.grounded:
        arena.step(Command(steer(arena)))
    return arena, arena.world.tick - began


def coins_below(arena):
    world = arena.world
    coins = (
        e for e in world.pickups if e.kind == "coin" and e.x > world.section.right - fixed(700)
    )
    return [
        each for each in coins if each.x < world.section.right and each.y <= arena.hero.y + 6000
    ]


def test_every_coin_of_the_drop_can_be_steered_for():
    def to_the_next(arena):
        coin = max(coins_below(arena), key=lambda each: each.y, default=arena.hero)
        gap = coin.x - arena.hero.x - 3 * arena.hero.vx
        return toward(gap) if abs(gap) > fixed(3) else 0

    arena, ticks = drop(to_the_next)
    arena.hero.y = fixed(2000)
    assert ticks > 360 and not coins_below(arena) and arena.hero.health == 8


def test_drifting_to_the_edge_does_not_cut_the_drop_short():
    arena, ticks = drop(lambda _: RIGHT)
    assert ticks > 400 and arena.world.section.name == "The Excavation"


def test_the_show_flat_is_behind_the_plasterboard_and_has_the_only_floppy():
    (door,) = LEVEL.doorways
    arena = at(door.x, door.y).play("up wait*60")
    assert not arena.world.section.room
    arena.put(HERO, door.x + 70).hero.facing = LEFT
    arena.until(lambda: door.only_if in arena.world.progress.flags, Command(press=Button.KICK))
    room = arena.play("wait*40 left*30 wait*10 up wait*5").world.section
    floppies = [e.x for e in LEVEL.items if e.kind == "floppy"]
    floppies += [e.x for e in LEVEL.props if e.holds == "floppy"]
    assert room.name == door.to and [room.left < fixed(x) < room.right for x in floppies] == [True]


def test_breaking_the_deadlock_frees_the_digger_driver():
    arena = at(placed(LEVEL.props, "deadlock").x - 60)
    arena.until(lambda: "freed_digger" in arena.world.progress.flags, Command(press=Button.KICK))
    assert "shovel" in [e.kind for e in arena.play("wait*30").world.pickups if not e.resting]


@pytest.mark.long
@pytest.mark.parametrize("hero", STAGE.rules.tuning.heroes)
def test_each_hero_climbs_the_tower_and_comes_down_in_the_excavation(hero):
    world, bot = World(STAGE, 1, [hero]), make_bot("expert", 1)
    progression.start_at(world, [each.name for each in world.plan.stops].index("Monolith Heights"))
    street = highest = world.hero.y
    while world.section.name != "The Excavation":
        world.step(bot.command(look(world)))
        highest = max(highest, world.hero.footing)
        assert world.tick < 20_000
    assert highest - street >= fixed(1200)
