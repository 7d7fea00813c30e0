"""Several heroes in one world."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scottfu.data.level_format import Checkpoint, Enemy, Ground, Item, Section
from scottfu.data.moves import Button
from scottfu.data.progress import Loadout, Progress
from scottfu.sim.combat import damage
from scottfu.sim.command import CATCH_STEPS, WAIT, Aids, Command
from scottfu.sim.events import CameBack, Struck, Swung
from scottfu.sim.world import World
from tests.arena import MINDLESS, STORY_ENEMIES, fight, stage_of

RIGHT, LEFT, AWAY = Command(1), Command(-1), Command(seated=False)
DUMMIES = {name: {"without": MINDLESS} for name in STORY_ENEMIES}


def pair(*things, seated=True, changes=DUMMIES):
    mark = Progress((Loadout("scott"), Loadout("scott", seated=seated)))
    world = World(stage_of(*things, mode="story", changes=changes), 1, mark)
    world.fighters[1].x = world.hero.x
    return world


def play(world, ticks, first=WAIT, second=WAIT):
    return [event for _ in range(ticks) for event in world.step(first, second)]


def test_the_second_player_joins_and_leaves_at_any_time_and_cannot_heal_by_it():
    world = pair(seated=False)
    play(world, 50, RIGHT, AWAY)
    assert len(world.heroes) == len(world.active) == 1
    play(world, 60)
    first, second = world.heroes
    assert (second.x, second.state) == (first.x, "stand")
    second.health = 3
    play(world, 300, RIGHT, AWAY)
    assert (len(world.heroes), first.x) == (1, 1700_00)
    play(world, 60)
    assert (second.x, second.health) == (first.x, 3)


def test_leaving_and_joining_again_does_not_save_a_fallen_hero_his_life():
    world = pair()
    damage.collapse(world, world.heroes[1])
    play(world, 5, WAIT, AWAY)
    play(world, 5)
    assert world.heroes[1].health == 0
    play(world, 200)
    assert (world.lives, world.heroes[1].health) == (2, 8)


def test_one_who_leaves_is_paid_for_the_combo_that_he_was_in():
    world = pair(Enemy("thug", 1046))
    for _ in range(2):
        play(world, 1, WAIT, Command(press=Button.PUNCH))
        play(world, 12)
    play(world, 1, WAIT, AWAY)
    assert world.score.best_combo == 2


def test_they_start_side_by_side():
    first, second = World(stage_of(mode="story"), 1, ["scott", "ada"]).heroes
    assert (first.x - second.x, second.y) == (42_00, 0)


def test_they_pass_and_never_hurt_each_other():
    world = pair()
    play(world, 20, WAIT, RIGHT)
    events = play(world, 60, Command(1, Button.KICK), Command(-1, Button.PUNCH))
    assert not [each for each in events if isinstance(each, Struck)]


def test_neither_can_walk_off_the_screen_or_push_the_other_along():
    world = pair()
    play(world, 600, RIGHT, WAIT)
    assert world.heroes[1].x == 1000_00
    assert all(world.on_screen(hero.x, 20_00) for hero in world.heroes)


def test_one_who_falls_spends_a_shared_life_and_comes_back_beside_the_other():
    world = pair(Ground("manhole", 1100))
    events = play(world, 100, WAIT, RIGHT) + play(world, 220)
    first, second = world.heroes
    assert (world.lives, second.health, second.x, second.y) == (2, 8, first.x, 0)
    assert CameBack(1) in events


def test_two_who_fall_together_each_spend_a_life_and_come_back():
    world = pair()
    for hero in world.heroes:
        damage.collapse(world, hero)
    assert {CameBack(0), CameBack(1)} <= {e for e in play(world, 260) if type(e) is CameBack}
    assert (world.lives, [hero.health for hero in world.heroes]) == (1, [8, 8])


def test_on_the_last_life_the_fallen_one_waits_and_the_game_goes_on():
    world = pair(Section("Next", 2000, "park"))
    world.lives = 1
    damage.collapse(world, world.heroes[1])
    play(world, 300)
    assert (world.outcome, world.lives, world.heroes[1].health) == (None, 1, 0)
    play(world, 520, RIGHT)
    assert (world.section.name, world.heroes[1].health) == ("Next", 8)


def test_a_fight_that_locks_brings_in_whoever_lags_and_is_tougher_for_two():
    world = pair(fight(1200, ["thug"]))
    play(world, 330, RIGHT, WAIT)
    left, right = world.edges
    assert world.arena
    assert all(left <= hero.x <= right for hero in world.heroes)
    assert world.fighters[2].health == 15


def test_one_who_is_brought_into_a_fight_lets_go_of_whomever_he_holds():
    world = pair(Enemy("thug", 1046), fight(1150, ["thug"]))
    held = next(each for each in world.active if each.kind.role.hostile)
    play(world, 1, WAIT, Command(press=Button.PUNCH))
    play(world, 30, WAIT, RIGHT)
    assert held.state == "held"
    world.hero.x = 1420_00
    play(world, 3)
    assert (world.heroes[1].state, held.state) == ("arrive", "stand")


def test_a_card_or_a_checkpoint_serves_both():
    world = pair(Item("red_card", 950), Ground("red_door", 1100), Checkpoint("Here", 1200))
    world.heroes[1].health = 2
    play(world, 30, WAIT, LEFT)
    play(world, 120, RIGHT, WAIT)
    assert (world.hero.x > 1200_00, world.heroes[1].health) == (True, 8)


def test_jumping_off_a_crouching_partner_is_a_move_of_its_own():
    world, crouch = pair(Enemy("thug", 1200)), Command(down=True)
    play(world, 1, Command(press=Button.JUMP), crouch)
    [blow] = [each for each in play(world, 90, WAIT, crouch) if isinstance(each, Struck)]
    assert blow.attack is world.hero.kind.attacks["pair_up"]


def party(size, *things, mode="story", changes=DUMMIES):
    return World(stage_of(*things, mode=mode, changes=changes), 1, ["scott"] * size)


def play_all(world, ticks, *commands):
    return [event for _ in range(ticks) for event in world.step(*commands)]


def test_four_start_in_a_row_and_any_number_on_screen():
    assert [hero.x // 100 for hero in party(4).heroes] == [1000, 958, 916, 874]
    world = party(20)
    assert all(world.on_screen(hero.x) for hero in world.heroes)


@pytest.mark.parametrize("mode", ["classic", "story"])
def test_seats_are_left_and_taken_in_any_order(mode):
    world = party(4, Enemy("thug", 2500), mode=mode, changes=None)
    play_all(world, 30, RIGHT, AWAY, WAIT, AWAY)
    assert [hero.id for hero in world.heroes] == [0, 2]
    assert world.nearest_hero(0).id == 2
    play_all(world, 90, WAIT, AWAY, AWAY, WAIT)
    first, last = world.heroes
    assert (last.id, last.x, last.y, last.state) == (3, first.x, 0, "stand")


def test_the_fallen_spend_shared_lives_in_turn_and_come_back_beside_whoever_stands():
    world = party(4)
    for hero in world.heroes[:3]:
        damage.collapse(world, hero)
    play_all(world, 600, *[WAIT] * 4)
    first, second, _, last = world.heroes
    assert (world.lives, [hero.health for hero in world.heroes]) == (1, [8, 8, 0, 8])
    assert first.x == second.x == last.x


def test_each_further_hero_makes_a_fight_tougher():
    world = party(4, fight(700, ["thug"]))
    play_all(world, 5, *[WAIT] * 4)
    assert world.fighters[4].health == world.fighters[4].full_health == 25


def test_any_partner_can_be_jumped_off():
    world = party(3)
    world.heroes[2].x = world.hero.x
    play_all(world, 1, Command(press=Button.JUMP), WAIT, WAIT)
    events = play_all(world, 60, WAIT, WAIT, Command(down=True))
    assert Swung(0, world.hero.kind.attacks["pair_up"]) in events


commands = st.builds(
    Command,
    st.sampled_from([-1, 0, 1, 1]),
    st.none() | st.sampled_from(Button),
    st.booleans(),
    aids=st.none() | st.builds(Aids, wider_catch=st.integers(0, CATCH_STEPS)),
)
seats = st.lists(st.tuples(commands, st.booleans()), min_size=4, max_size=4)
spells = st.lists(st.tuples(seats, st.integers(1, 90)), max_size=25)


@pytest.mark.long
@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.integers(2, 4), spells)
def test_whatever_they_do_they_stay_on_screen_and_out_of_walls(size, spells):
    things = (Ground("manhole", 1200), Ground("skip", 1400), fight(1500, ["thug", "slugger"]))
    world = party(size, *things, changes=None)
    for seats, ticks in spells:
        for _ in range(ticks):
            world.step(*(each._replace(seated=seated or ticks > 20) for each, seated in seats))
            for hero in (each for each in world.heroes if each.health):
                assert world.on_screen(hero.x)
                assert not world.terrain.walls_off(hero.x, hero.x, hero.y)
