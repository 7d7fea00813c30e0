"""The Mall: its cast, its escalators, its trolley ride and its secrets."""

import pytest
from msgspec.structs import replace

from scottfu.data.level_format import Enemy, Ground, Item
from scottfu.data.levels import Stage, own_stage
from scottfu.data.moves import Button, State
from scottfu.sim.ai.behaviours.phases import CurrentPhase
from scottfu.sim.ai.behaviours.quizzes import Quiz
from scottfu.sim.ai.behaviours.streams import STREAM
from scottfu.sim.command import LEFT, RIGHT, WAIT, Command
from scottfu.sim.fighters.fighter import Weapon
from scottfu.sim.level import progression
from scottfu.sim.units import SUBUNITS, fixed
from scottfu.sim.world import World
from tests.arena import HERO, MINDLESS, START, STORY, bot_run, fight, stage_of, story, story_dummies

ANSWER = "jump, wait*12, punch, wait*50"


def only(kind, behaviour, *things):
    """He does nothing of his own accord but that, and nor does a thug."""
    others = tuple(each for each in MINDLESS if each != behaviour)
    changes = {kind: {"without": others}, "thug": {"without": MINDLESS}}
    arena = story(Enemy(kind, START + 200), *things, changes=changes)
    arena[1].alert = True
    return arena


def lying(arena):
    return sorted(each.kind for each in arena.world.pickups)


def test_a_shopper_bags_what_lies_about_and_spills_it_when_she_is_sent_flying():
    arena = only("shopper", "snatches", Item("pizza", START + 120), Item("bat", START + 260))
    arena.until(lambda: not lying(arena)).wait_for(1, State.STAND)
    assert arena[1].weapon.kind == "bat"
    arena.put(HERO, arena.x(1) - 50).play("punch, wait*40")
    assert not lying(arena)
    arena.put(HERO, arena.x(1) - 50).play("down+kick, wait*15")
    assert lying(arena) == ["bat", "pizza"]


def test_a_shopper_leaves_what_the_level_may_need():
    needed = Item("red_card", START + 150), Item("floppy", START + 170)
    arena = only("shopper", "snatches", *needed, Item("boots", START + 190, returns=True))
    assert lying(arena.play("wait*150")) == ["boots", "floppy", "red_card"]


@pytest.mark.parametrize(("inputs", "kept"), [("wait*50", False), ("down*50", True)])
def test_her_snatch_takes_his_weapon_unless_he_ducks(inputs, kept):
    arena = story_dummies(Enemy("shopper", START + 70)).order(1, "snatch")
    arena.hero.weapon = bat = Weapon("bat", 5)
    arena.play(inputs)
    assert (arena.hero.weapon, arena[1].weapon) == ((bat, None) if kept else (None, bat))


@pytest.mark.parametrize(("facing", "damage"), [(RIGHT, 1), (LEFT, 0)])
def test_a_flash_hurts_only_one_who_is_looking(facing, damage):
    arena = story_dummies(Enemy("influencer", START + 200)).order(1, "flash")
    arena.hero.facing = facing
    assert arena.play("wait*70").score.damage_taken == damage


def streaming():
    arena = only("influencer", "streams", Enemy("thug", START - 150), Enemy("thug", START + 280))
    arena[2].health = arena[3].health = 2
    return arena.wait_for(1, STREAM)


def test_a_stream_heals_those_in_front_of_her():
    arena = streaming().wait_for(1, State.STAND)
    assert (arena[2].health, arena[3].health) == (5, 2)


def test_a_blow_stops_a_stream():
    arena = streaming()
    assert arena.put(HERO, arena.x(1) - 50).play("punch, wait*120")[2].health == 2


def quizzed(phase=0, *things):
    arena = only("captcha", "quizzes", *things)
    arena[1].remember(CurrentPhase(phase))
    return arena.put(1, START + 290).until(lambda: arena[1].recall(Quiz).answers)


def pick(arena, tile):
    return arena.put(HERO, tile.x / SUBUNITS - 20).play(ANSWER)


def kick_damage(arena):
    health = arena[1].health
    arena.put(HERO, arena.x(1) - 70).hero.facing = RIGHT
    return health - arena.play("kick, wait*45")[1].health


def test_the_right_picture_opens_captcha_to_blows_that_only_chipped_him():
    arena = quizzed()
    chipped = kick_damage(arena)
    pick(arena, arena[1].recall(Quiz).answers[0])
    assert arena[1].state == State.DIZZY
    assert kick_damage(arena) >= 4 > 1 >= chipped


def test_a_wrong_picture_lets_out_a_robot_and_leaves_the_quiz_open():
    arena = quizzed()
    quiz = arena[1].recall(Quiz)
    pick(arena, next(each for each in quiz.tiles if each.picture != quiz.wanted))
    assert [each.kind_name for each in arena.world.spawned] == ["spambot"]
    assert arena[1].recall(Quiz).answers == quiz.answers


def test_a_blow_from_the_ground_picks_no_tile():
    arena = quizzed()
    quiz = arena[1].recall(Quiz)
    arena.put(HERO, quiz.answers[0].x / SUBUNITS - 20).order(HERO, "uppercut").play("wait*40")
    assert arena[1].recall(Quiz) == quiz


def test_from_his_second_phase_both_matches_must_be_found():
    arena = quizzed(1)
    first, second = arena[1].recall(Quiz).answers
    assert pick(arena, first)[1].state != State.DIZZY
    assert pick(arena, second)[1].state == State.DIZZY


def test_in_his_last_phase_the_pictures_move_along_but_not_during_a_jump():
    arena = quizzed(2)
    before = [each.picture for each in arena[1].recall(Quiz).tiles]

    def pictures():
        return [each.picture for each in arena[1].recall(Quiz).tiles]

    arena.play("wait*110, jump, wait*30")
    assert pictures() == before
    arena.play("wait*20")
    assert pictures() == before[-1:] + before[:-1]


@pytest.mark.parametrize("hero", STORY.tuning.heroes)
def test_every_hero_can_answer_from_any_ground(hero):
    arena = quizzed(0, Ground("trench", START - 130, 50), Ground("skip", START + 60))
    arena.hero.kind = STORY.fighters[hero]
    tile = arena[1].recall(Quiz).answers[0]
    arena.hero.y = arena.hero.footing = arena.world.terrain.resting_height(tile.x, 0)
    assert arena.put(HERO, tile.x / SUBUNITS).play(ANSWER)[1].state == State.DIZZY


@pytest.mark.long
def test_the_expert_passes_the_quizzes():
    world = bot_run(stage_of(fight(START - 320, ["captcha"]), mode="story"), "expert", 1, 1500)
    assert world.fighters[1].health < world.fighters[1].full_health * 3 // 4


def test_black_friday_calls_a_sale_once_she_is_hurt_and_heals_by_what_she_bags():
    changes = {"black_friday": {"without": ("brawler", "keeps_away", "taunts")}}
    arena = story(Enemy("black_friday", START + 200), changes=changes)
    arena[1].alert = True
    assert not lying(arena.play("wait*100"))
    arena[1].health = 10
    assert lying(arena.until(lambda: lying(arena))) == ["parcel"] * 2
    assert arena.until(lambda: not lying(arena))[1].health == 14


MALL = own_stage("story", 6)
TROLLEY = next(each for each in MALL.level.terrain if each.kind == "trolley")


def deserted(start, heroes=("scott",)):
    """The stage with nobody to fight, and the heroes put down in one place."""
    level = replace(MALL.level, enemies=(), fights=(), entrances=())
    world = World(Stage(level, MALL.rules), 1, heroes)
    progression.start_at(world, sum(each.x <= fixed(start) for each in world.plan.stops) - 1)
    for hero in world.heroes:
        hero.x = fixed(start)
    return world


def run(world, ticks, *commands):
    for _ in range(ticks):
        world.step(*commands)


def test_the_escalators_take_one_who_stands_on_them_up_to_the_gallery_and_down_again():
    world = deserted(1020)
    run(world, 30, Command(RIGHT))
    run(world, 260, WAIT)
    assert world.hero.y == fixed(200)
    world.hero.x = fixed(2480)
    run(world, 20, Command(RIGHT))
    run(world, 260, WAIT)
    assert world.hero.y == 0 and world.hero.x > fixed(2780)


def board(world, *others):
    world.step(Command(RIGHT, Button.JUMP), *others)
    while "aboard" not in world.progress.flags:
        world.step(Command(RIGHT), *others)


def test_nobody_gets_past_the_tins_but_by_trolley():
    world = deserted(TROLLEY.x + 110)
    for _ in range(4):
        world.step(Command(RIGHT, Button.JUMP))
        run(world, 50, Command(RIGHT))
    assert world.hero.x < fixed(TROLLEY.x + 135)


@pytest.mark.parametrize(
    ("command", "damage"),
    [(Command(down=True), 0), (Command(RIGHT), 4), (Command(LEFT, Button.JUMP), None)],
    ids=["ducking", "walking", "jumping"],
)
def test_the_trolley_takes_both_heroes_to_the_end_whatever_they_do(command, damage):
    world = deserted(TROLLEY.x - 30, ("scott", "ada"))
    board(world, WAIT)
    run(world, 600, command, Command(down=True))
    assert all(hero.x > fixed(TROLLEY.x + 3000) for hero in world.heroes)
    assert damage in (None, world.score.damage_taken)


@pytest.mark.parametrize(
    ("kind", "flag"), [("claw_machine", "freed_clerk"), ("cutout", "door_found")]
)
def test_kicks_free_the_clerk_and_bare_the_door_to_the_secret_room(kind, flag):
    world = deserted(next(each.x for each in MALL.level.props if each.kind == kind) - 60)
    for _ in range(3):
        world.step(Command(0, Button.KICK))
        run(world, 40, WAIT)
    assert flag in world.progress.flags
