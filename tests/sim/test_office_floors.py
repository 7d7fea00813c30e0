"""Stage 4's shape: two floors in either order, the meeting, belts, the rival and the room."""

import pytest

from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.data.level_format import Enemy, Ground, Hazard, Item, Zone
from scottfu.data.levels import own_stage
from scottfu.data.moves import Button, State
from scottfu.sim import camera
from scottfu.sim.command import RIGHT, Command
from scottfu.sim.events import CalledOut, EntranceOpened, FightBegan, FlagSet
from scottfu.sim.fighters.spawning import remove
from scottfu.sim.level import progression
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tests.arena import START, Arena, story, story_dummies

STAGE = own_stage("story", 4)
LEVEL = STAGE.level
DOORWAYS = {each.to: each for each in LEVEL.doorways}
CARDS = {"The Boardroom": "blue_card", "The Mail Room": "green_card"}
KICKING = Command(press=Button.KICK)


def at(x):
    """The real stage, with the hero at that place, the fights before it won, and no strays."""
    arena = Arena()
    arena.world = world = World(STAGE, 1)
    progression.start_at(world, max(n for n, e in enumerate(world.plan.stops) if e.x <= fixed(x)))
    world.progress.fight = sum(each.right <= fixed(x) for each in world.plan.arenas)
    world.progress.let_out = {each.number: len(each.holds) for each in world.plan.entrances}
    for enemy in world.fighters[1:]:
        if not enemy.in_fight:
            remove(world, enemy)
    return move_to(arena, x)


def move_to(arena, x):
    arena.world.hero.x = fixed(x)
    camera.follow(arena.world, at_once=True)
    return arena


@pytest.mark.parametrize("keys", [(), ("blue_card",), ("green_card",), tuple(CARDS.values())])
def test_the_way_on_needs_both_cards(keys):
    arena = at(DOORWAYS["The Mail Room"].x + 60)
    arena.world.progress.keys = keys
    arena.play("right*130")
    reached = arena.world.plan.stops[arena.world.progress.stop].name
    assert reached == ("Two-Factor" if len(keys) == 2 else "Open Plan")


@pytest.mark.parametrize("floor", CARDS)
def test_a_floor_has_the_card_on_its_sign_and_cannot_be_left_without_it(floor):
    lift, card = DOORWAYS[floor], CARDS[floor]
    signs = (each for each in LEVEL.set_pieces if each.kind.endswith("_floor_sign"))
    sign = max((each for each in signs if each.x < lift.x), key=lambda each: each.x)
    assert sign.kind == card.replace("card", "floor_sign")
    arena = at(lift.x).play("up wait*5")
    world, room = arena.world, arena.world.section
    assert [e.holds for e in LEVEL.props if room.left < fixed(e.x) < room.right].count(card) == 1
    world.progress.fight = len(world.plan.arenas)
    move_to(arena, room.right // fixed(1) - 140).play("right*100")
    assert world.section is room
    world.progress.keys = (card,)
    arena.until(lambda: not world.section.room, Command(RIGHT), patience=100)
    assert arena.x() == lift.x and sign.waits_for in world.progress.flags


def test_the_meeting_sits_until_the_lights_go_then_rises_and_comes_over_the_table():
    arena = at(DOORWAYS["The Boardroom"].x).play("up wait*5")
    world = arena.world
    arena.until(lambda: arena.events(FightBegan), Command(RIGHT))
    assert not arena.events(FlagSet) and not world.progress.zones
    arena.until(lambda: arena.events(EntranceOpened), patience=300)
    assert [e.flag for e in arena.events(FlagSet)] == ["lights_out", "all_rise", "first_item"]
    assert [LEVEL.zones[number].kind for number in world.progress.zones] == ["thunderstorm"]
    assert [each.kind_name for each in world.active[1:]] == ["manager"]


@pytest.mark.parametrize("inputs", ["wait*40", "down*40"])
def test_a_belt_carries_a_hero_an_enemy_and_a_weapon_and_only_what_is_on_it(inputs):
    things = Enemy("bruiser", START + 200), Enemy("thug", START - 200), Item("bat", START + 100)
    arena = story_dummies(Zone("express_right", START - 50, START + 300), *things).play(inputs)
    assert [arena.x(n) - START for n in range(3)] == [40, 240, -200]
    assert arena.world.pickups[0].x == fixed(START + 140)


def test_a_belt_runs_with_no_hero_on_it_and_feeds_the_franker():
    belt, franker = Zone("belt_left", START + 120, START + 300), Hazard("franker", START + 100)
    arena = story_dummies(belt, franker, Enemy("thug", START + 200)).play("wait*240")
    assert arena[1].health < arena[1].full_health and arena.x() == START


def test_a_belt_drops_nobody_in_a_pit():
    arena = story(Zone("express_right", 0, 2000), Ground("floor_hatch", START + 40))
    assert (arena.play("wait*150").y(), arena.hero.health) == (0, 8)


def test_the_scrum_master_shrugs_off_blows_in_a_sprint_and_then_his_team_burns_out():
    arena = story(Enemy("scrum_master", START + 70), Enemy("manager", START - 280))
    master, arena.hero.safe = arena[1], 10_000
    arena.until(lambda: master.state == "kick_off").play("kick wait*30")
    assert (master.state, master.health) == ("kick_off", master.full_health - 1)
    arena.until(lambda: "BURNOUT!" in [each.text for each in arena.events(CalledOut)])
    assert (master.state, arena[2].state) == (State.DIZZY, State.DIZZY)
    arena.put(1, arena.x() + 60 * arena.hero.facing).play("kick wait*20")
    assert master.health <= master.full_health - 6


def test_the_duck_is_behind_the_boxes_and_has_the_only_floppy():
    door = DOORWAYS["Head of Debugging"]
    arena = at(door.x).play("up wait*60")
    assert not arena.world.section.room
    move_to(arena, door.x - 40).until(lambda: door.only_if in arena.world.progress.flags, KICKING)
    room = move_to(arena.play("wait*40"), door.x).play("up wait*5").world.section
    floppies = [e.x for e in LEVEL.items if e.kind == "floppy"]
    floppies += [e.x for e in LEVEL.props if e.holds == "floppy"]
    assert room.name == door.to and [room.left < fixed(x) < room.right for x in floppies] == [True]


@pytest.mark.long
@pytest.mark.parametrize(
    ("first", "bot"), [("The Mail Room", "expert"), ("The Boardroom", "masher")]
)
def test_a_bot_fetches_both_cards_in_either_order(first, bot):
    world, player = at(DOORWAYS[first].x).play("up wait*5").world, make_bot(bot, 1)
    world.lives = 999
    while world.plan.stops[world.progress.stop].name != "Two-Factor":
        world.step(player.command(look(world)))
        assert world.tick < 30_000
    assert world.progress.keys[0] == CARDS[first] and set(world.progress.keys) == {*CARDS.values()}
