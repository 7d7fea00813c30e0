"""Moving platforms, stairs, rides, tall sections, tilting ground and loose props."""

import pytest

from scottfu.bots.agile.fighter_facts import FactsCache
from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.data.level_format import (
    Arrival,
    Enemy,
    Fight,
    Ground,
    Item,
    Leg,
    Motion,
    Prop,
    Trigger,
    Wave,
    Zone,
)
from scottfu.data.moves import Attack, Box, Button, State
from scottfu.data.things import GroundKind, Loose, PropKind, ZoneKind
from scottfu.sim import camera
from scottfu.sim.combat import damage
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import RIGHT, WAIT, Command
from scottfu.sim.events import FellIn, Struck
from scottfu.sim.snapshot import Outcome
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tests.arena import START, bot_run, stage_of, story, story_dummies
from tools.soak.faults import fault_in

BOWL = Attack(2, hitbox=Box(-20, 20, -30, 40), reaction=State.FLY, push=3, lift=5)
BOX = Box(-18, 18, 0, 70)
KINDS = {
    "terrain": {
        "step": GroundKind("platform", stairs=True),
        "cart": GroundKind("platform", rams=BOWL),
        "tower": GroundKind("wall"),
    },
    "props": {
        "keg": PropKind(BOX, loose=Loose(BOWL)),
        "ball": PropKind(BOX, loose=Loose(BOWL, friction=0.01, tether=260)),
    },
    "zones": {"swell": ZoneKind(idle=20, warning=40, active=200, tilt=5)},
}


def to_and_fro(right=0, up=0, ticks=120):
    return Motion((Leg(ticks, right, up), Leg(40), Leg(ticks, -right, -up), Leg(40)), repeats=True)


def aboard(moves, *things, kind="deck", **fields):
    """The hero is on a platform 40 high, which sets off once he is."""
    legs = (Leg(1, waits_for="go"), *moves.legs)
    ground = Ground(kind, START - 50, 100, 40, Motion(legs, moves.repeats), "go", **fields)
    arena = story_dummies(ground, *things, added=KINDS).play("up")
    return arena.until(lambda: arena.world.progress.flags)


@pytest.mark.parametrize(("right", "up"), [(300, 0), (-300, 0), (0, 150), (200, -30)])
def test_a_platform_carries_fighters_props_and_pickups(right, up):
    cargo = Enemy("thug", START + 45, y=40), Prop("crate", START - 45, 40), Item("bat", START, 40)
    arena = aboard(Motion((Leg(100, right, up, eased=True),)), *cargo).play("wait*120")
    world = arena.world
    places = [(each.x, each.y) for each in (*world.fighters, *world.props, *world.pickups)]
    assert places == [(fixed(START + x + right), fixed(40 + up)) for x in (0, 45, -45, 0)]
    assert arena.hero.state == State.STAND


def test_a_platform_that_sinks_into_the_floor_leaves_its_rider_and_one_that_rises_takes_him():
    arena = aboard(Motion((Leg(60, up=-80), Leg(30), Leg(60, up=100)))).play("wait*70")
    assert (arena.y(), arena.hero.grounded) == (0, True)
    assert arena.play("wait*100").y() == 60


def test_a_wall_scrapes_a_rider_off():
    arena = aboard(Motion((Leg(100, 400),)), Ground("van", START + 150)).play("wait*140")
    assert arena.x() < START + 150 and arena.y() == 0 and not fault_in(arena.world)


@pytest.mark.parametrize(("half_pit", "falls"), [(200, 0), (900, 1)])
def test_a_hero_who_is_hit_as_his_ground_goes_never_hangs_over_the_pit(half_pit, falls):
    pit, deck = (
        Ground("trench", START - half_pit, 2 * half_pit),
        Ground("deck", START - 50, 100, 40, unless="gone"),
    )
    arena = story(pit, deck, Trigger(0, after=4, sets="gone")).play("wait")
    damage.land(arena.world, Blow(None, arena.hero, BOWL, RIGHT))
    arena.until(lambda: arena.hero.grounded or arena.events(FellIn), patience=200)
    assert len(arena.events(FellIn)) == falls


def test_a_platform_is_where_it_was_after_a_load():
    arena = aboard(to_and_fro(300)).play("wait*50")
    saved, then = arena.world.save(), arena.world.terrain.moving
    ahead = arena.play("wait*30").world.checksum()
    arena.world.load(saved)
    assert arena.world.terrain.moving == then
    assert arena.play("wait*30").world.checksum() == ahead


def escalator(x=START):
    steps = Motion((Leg(1, up=-10), Leg(299, 300, 150), Leg(30, 30)), repeats=True, copies=11)
    return Ground("step", x, 32, 10, steps), Ground("deck", x + 320, 300, 150)


@pytest.mark.parametrize("command", [WAIT, Command(RIGHT)])
def test_an_escalator_takes_a_hero_up_without_a_jump_whether_or_not_he_walks(command):
    arena = story(*escalator(), start=START + 30, added=KINDS)
    arena.until(lambda: arena.y() == 150, command, patience=360)
    assert State.JUMP not in dict(arena.spells(0))


def test_a_ride_bowls_enemies_over_once_each_for_its_rider():
    crowd = (Enemy("thug", START + x) for x in (200, 290))
    arena = aboard(Motion((Leg(80, 400),)), *crowd, kind="cart").play("wait*50")
    assert [(each.attacker, each.defender) for each in arena.events(Struck)] == [(0, 1), (0, 2)]


def climb(*more):
    steps = [Ground("deck", 300 + 110 * (n % 2), 120, 70 * n) for n in range(1, 10)]
    things = *steps, Ground("tower", 540, 900, 690), *more
    return stage_of(*things, start=100, length=1800, mode="story", tall=True, added=KINDS)


def test_the_camera_keeps_a_hero_in_view_all_the_way_up_and_down():
    world, bot, highest = World(climb(), 1), make_bot("expert", 1), 0
    while not world.outcome and world.tick < 2000:
        world.step(bot.command(look(world)))
        highest = max(highest, world.camera.rise)
        assert -fixed(36) < world.hero.y - world.camera.rise < fixed(240)
    assert world.outcome is Outcome.VICTORY and highest > fixed(500)


def test_a_fight_on_a_roof_begins_only_up_there_and_nobody_comes_on_below():
    fight = Fight(560, (Wave((Arrival("thug", "left"), Arrival("thug"))),), y=690)
    world = World(climb(fight), 1)
    world.hero.x, world.hero.y, world.hero.footing = fixed(900), fixed(690), fixed(690)
    camera.follow(world, at_once=True)
    for _ in range(200):
        world.step(WAIT)
    assert world.arena and [each.footing for each in world.active] == [fixed(690)] * 3


def test_a_partner_who_is_left_far_below_is_brought_up():
    world = World(climb(), 1, ["scott", "ada"])
    world.hero.x, world.hero.y, world.hero.footing = fixed(350), fixed(420), fixed(420)
    for _ in range(90):
        world.step(WAIT, WAIT)
    assert [each.y for each in world.heroes] == [fixed(420)] * 2


@pytest.mark.long
@pytest.mark.parametrize("bot", ["masher", "novice", "expert"])
@pytest.mark.parametrize(
    "things",
    [
        (Ground("trench", 300, 420), Ground("deck", 290, 120, 20, to_and_fro(320, ticks=160))),
        (Ground("tower", 500, 500, 300), Ground("deck", 370, 120, 20, to_and_fro(up=280))),
        (Ground("tower", 620, 300, 150), *escalator(200)),
    ],
    ids=["ferry", "hoist", "escalator"],
)
def test_bots_ride(bot, things):
    stage = stage_of(*things, start=100, length=1000, mode="story", tall=True, added=KINDS)
    world = bot_run(stage, bot, 1, 1800)
    assert world.outcome is Outcome.VICTORY and (bot == "novice" or world.lives == 3)


def test_a_tilt_warns_then_slides_all_that_is_loose_and_next_time_goes_the_other_way():
    things = Zone("swell", 0, 3000), Prop("keg", START + 150), Item("coin", START - 100)
    arena = story(*things, added=KINDS).play("wait*60")
    world = arena.world

    def places():
        return [each.x for each in (world.hero, *world.props, *world.pickups)]

    before = places()
    assert world.tilt.now > 0 and before == [fixed(START + x) for x in (0, 150, -100)]
    arena.play("wait*60")
    assert all(now > then for now, then in zip(places(), before, strict=True))
    assert arena.play("wait*300").world.tilt.now == -fixed(5)


def test_a_crouch_holds_on_a_tilt_but_sliding_cargo_hurts():
    arena = story(Zone("swell", 0, 3000), Prop("keg", START - 200), added=KINDS)
    arena.until(lambda: arena.events(Struck), Command(down=True), patience=260)
    assert arena.x() == START and arena.events(Struck)[0].attacker is None


def test_a_tilt_slides_nobody_into_a_pit():
    arena = story(Zone("swell", 0, 3000), Ground("trench", START + 30, 100), added=KINDS)
    assert not arena.play("wait*260").events(FellIn)


@pytest.mark.parametrize("kind", ["keg", "ball"])
def test_a_kicked_prop_bowls_enemies_and_never_its_kicker(kind):
    arena = story_dummies(Prop(kind, START + 45), Enemy("thug", START + 150), added=KINDS)
    arena.play("kick wait*400")
    assert {(each.attacker, each.defender) for each in arena.events(Struck)} == {(0, 1)}
    gone = arena.world.props[0].x - fixed(START + 45)
    assert gone > fixed(200) if kind == "keg" else abs(gone) < fixed(120)


def test_a_bot_foresees_platforms_tilts_and_loose_props():
    things = Zone("swell", 0, 640), Prop("keg", 360), Trigger(0, sets="go")
    deck = Ground("deck", 250, 100, 40, Motion((Leg(90, 90, 30, waits_for="go"),)))
    world = World(stage_of(*things, deck, start=320, length=640, mode="story", added=KINDS), 1)
    for _ in range(25):
        world.step(WAIT)
    forecast = Forecast(look(world), FactsCache(world.stage.rules))
    for command in (
        Command(press=Button.KICK),
        *[WAIT] * 30,
        Command(press=Button.JUMP),
        *[WAIT] * 90,
    ):
        forecast.step(command)
        world.step(command)
        assert (forecast.hero, forecast.world.props) == (world.hero, world.props)
    assert world.props[0].x != fixed(360)


def test_a_rising_platform_takes_the_hero_whose_boarding_changes_the_ground():
    lift = Ground("deck", START - 50, 100, 10, Motion((Leg(200, up=100),)), sets="aboard")
    arena = story(lift, Ground("hedge", START + 300, unless="aboard")).play("up wait*210")
    assert arena.y() == 110
