"""The catch, the dodge, the special with its debt, and the super."""

import pytest

from scottfu.data.level_format import Enemy, Ground, Item
from scottfu.sim.events import Caught, DebtLost, Struck
from scottfu.sim.world import World
from tests.arena import HERO, START, STORY, story_dummies, thug

WIND_UP = STORY.fighters["thug"].attacks["haymaker"].contact_frame
SPECIAL = "down*3 wait*3 down*3"
HEROES = STORY.tuning.heroes


def haymaker():
    return story_dummies(thug(START + 56)).order(1, "haymaker")


def as_hero(arena, hero):
    arena.world = World(arena.world.stage, 1, [hero])
    return arena


def charged(arena):
    arena.world.players[0].meter = STORY.tuning.full_meter
    return arena


@pytest.mark.parametrize(("early", "caught"), [(0, True), (7, True), (8, False)])
def test_a_tap_toward_a_blow_within_8_ticks_catches_it(early, caught):
    arena = haymaker().play(f"wait*{WIND_UP - early - 1} right wait*20")
    assert (bool(arena.events(Caught)), bool(arena.blows())) == (caught, not caught)
    assert (arena[1].state == "dizzy") == caught


@pytest.mark.parametrize(
    "inputs",
    [f"wait*{WIND_UP - 4} left", "right*40", "right wait*5 " * 6, "right*3 left*3 " * 6],
    ids=["away", "held", "tapping", "waggling"],
)
def test_nothing_else_catches(inputs):
    arena = haymaker().play(f"{inputs} wait*20")
    assert (arena.events(Caught), len(arena.blows())) == ([], 1)


def test_a_catch_leaves_him_ready_for_the_next():
    arena = story_dummies(thug(START + 56), thug(START - 56)).order(1, "haymaker").play("wait*26")
    arena.order(2, "haymaker")[2].facing = 1
    arena.play("right wait*24 left wait*20")
    assert [each.attacker for each in arena.events(Caught)] == [1, 2]


def test_a_caught_missile_flies_back_and_hits_its_thrower():
    arena = story_dummies(Enemy("spammer", START + 200)).order(1, "air_mail")
    arena.until(lambda: any(each.x < arena.hero.x + 5000 for each in arena.world.missiles))
    arena.play("right wait*70")
    assert [blow[1:3] for blow in arena.blows()] == [(HERO, 1)]


def test_a_grab_cannot_be_caught():
    arena = story_dummies(Enemy("manager", START + 56)).order(1, "lunge")
    arena.play(f"wait*{arena[1].attack.contact_frame - 4} right wait*12")
    assert (arena.events(Caught), arena.hero.state) == ([], "seized")


def test_malgosia_answers_a_catch_with_a_riposte():
    arena = as_hero(haymaker(), "malgosia").order(1, "haymaker")
    assert arena.play(f"wait*{WIND_UP - 4} right wait*6 punch wait*30").moves() == ["riposte"]


@pytest.mark.parametrize("inputs", ["right+dodge", "down down+right down*2 down+right"])
def test_a_dodge_rolls_through_a_blow_and_the_body_behind_it(inputs):
    arena = haymaker().play(f"wait*{WIND_UP - 10} {inputs} wait*30")
    assert (arena.blows(), arena.events(Caught)) == ([], [])
    assert arena.x() > arena.x(1)


def test_a_dodge_is_open_at_its_end():
    arena = story_dummies(thug(START + 150)).order(1, "haymaker")
    arena.play(f"wait*{WIND_UP - 22} right+dodge").until(arena.blows)
    assert [state for state, _ in arena.spells(HERO)][-2:] == ["dodge", "hit"]


def test_a_dodge_stops_at_a_pit():
    arena = story_dummies(Ground("manhole", START + 50)).play("right+dodge wait*80")
    assert (arena.y(), arena.hero.health) == (0, 8)


@pytest.mark.parametrize(("hero", "darts"), [("ada", 1), ("scott", 0)])
def test_only_ada_darts_and_once_in_a_jump(hero, darts):
    arena = as_hero(story_dummies(), hero).play("up wait*15 dodge wait*15 dodge wait*5")
    assert [state for state, _ in arena.spells(HERO)].count("dart") == darts


@pytest.mark.parametrize("inputs", ["special", SPECIAL])
def test_the_special_is_paid_for_with_health_and_clears_both_sides(inputs):
    arena = story_dummies(thug(START + 50), thug(START - 50)).order(1, "haymaker")
    arena.play(f"{inputs} wait*90")
    assert {blow[2] for blow in arena.blows()} == {1, 2}
    player = arena.world.players[0]
    assert (arena.hero.health, player.debt, player.meter, arena.score.damage_taken) == (6, 2, 0, 0)


@pytest.mark.parametrize("inputs", ["down*3 wait*16 down", "down+punch wait*3 down", "down*3 up"])
def test_ordinary_ducking_is_never_the_special(inputs):
    assert story_dummies().play(f"{inputs} wait*20").hero.health == 8


def test_landing_blows_pays_the_debt_back():
    arena = story_dummies(thug(START + 300), health=60).play("special wait*60")
    for blows in range(1, 2 * STORY.tuning.blows_per_health + 3):
        arena.put(1, START + 46).play("punch wait*40" if blows % 2 else "kick wait*50")
        assert arena.hero.health == min(8, 6 + blows // STORY.tuning.blows_per_health)


@pytest.mark.parametrize("hero", HEROES)
def test_no_part_of_a_special_pays_for_it(hero):
    crowd = [thug(START + gap) for gap in (-130, -50, 50, 130, 200, 330, 360)]
    arena = as_hero(story_dummies(*crowd, health=60), hero).play("special wait*150")
    player = arena.world.players[0]
    assert arena.blows()
    assert (player.debt, player.repaid, player.meter) == (2, 0, 0)


def test_being_hit_loses_the_debt_for_good():
    arena = story_dummies(thug(START + 300)).play("special wait*60")
    arena.put(1, START + 50).order(1, "haymaker").until(arena.blows)
    assert (arena.hero.health, arena.world.players[0].debt) == (5, 0)
    assert arena.events(DebtLost) == [DebtLost(HERO)]


def test_healing_never_takes_him_past_full_with_what_he_is_owed():
    arena = story_dummies(Item("health", START + 60)).play("special wait*60 right*40")
    assert (arena.hero.health, arena.world.players[0].debt) == (7, 1)


def test_the_special_breaks_out_of_a_stun():
    arena = haymaker().wait_for(HERO, "hit").play("special wait*30")
    assert [event.defender for event in arena.events(Struck)][:2] == [HERO, 1]


@pytest.mark.parametrize("hero", HEROES)
def test_on_his_last_point_of_health_the_special_is_free_but_no_shelter(hero):
    arena = as_hero(story_dummies(), hero)
    arena.hero.health = 1
    arena.play("special wait*3")
    assert (arena.hero.state, arena.hero.health, arena.hero.untouchable) == ("special", 1, False)


@pytest.mark.parametrize("hero", HEROES)
def test_a_super_fells_everyone_on_screen_and_nobody_off_it(hero):
    crowd = [thug(START + gap) for gap in (-250, -60, 60, 330, 520)]
    arena = charged(as_hero(story_dummies(*crowd, Ground("hedge", START + 200), health=8), hero))
    arena.order(2, "haymaker").play("down*3 up wait*260")
    assert arena.moves() == ["super", "super_finish"]
    assert [each.health for each in arena.world.fighters] == [
        STORY.fighters[hero].health,
        0,
        0,
        0,
        0,
        8,
    ]
    assert arena.world.players[0].meter == 0


def test_a_super_from_a_platform_reaches_those_below():
    arena = charged(
        story_dummies(thug(START + 90), Ground("scaffold", START - 60, 120, 110), health=20)
    )
    arena.hero.y = arena.hero.footing = 110_00
    arena.play("super wait*200")
    assert (arena.y(), arena[1].health) == (110, 20 - 9)


@pytest.mark.parametrize(
    ("inputs", "moves"),
    [
        ("super", ["super"]),
        ("down*30 down+up", ["super"]),
        ("down*200 up", ["super"]),
        ("down*30 wait*10 up", ["super"]),
        ("down*30 wait*16 up", []),
        (f"{SPECIAL} up", ["special", "super"]),
        ("down+punch down*3 wait down up", ["low_punch", "super"]),
    ],
)
def test_up_is_the_super_until_a_moment_after_a_crouch_of_any_length(inputs, moves):
    assert charged(story_dummies()).play(inputs).moves() == moves


def test_a_jump_out_of_a_stamp_does_not_spend_a_full_meter():
    arena = charged(story_dummies(thug(START + 40), health=60))
    arena.play("down+kick").wait_for(1, "down").wait_for(HERO, "stand").put(1, START + 30)
    arena.play("down+kick down*8 wait*4 up wait*10")
    assert (arena.moves(), arena.hero.state) == (["sweep", "stamp"], "jump")


def test_without_a_full_meter_down_then_up_is_a_jump():
    arena = story_dummies().play("super wait*20 down*3 up")
    assert (arena.moves(), arena.hero.state) == ([], "jump")
