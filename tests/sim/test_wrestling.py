"""Grace: picking an enemy up, carrying him, swinging him and throwing him from the air."""

import pytest

from scottfu.data.level_format import Enemy, Ground, Section
from scottfu.sim.ai.turns import Riled
from scottfu.sim.command import Command
from scottfu.sim.events import FellIn, HitGround, SectionEntered
from scottfu.sim.world import World
from tests.arena import HERO, LEFT, RIGHT, START, STORY, story, story_dummies, thug

WRESTLING = STORY.fighters["grace"].wrestling


def as_grace(arena):
    arena.world = World(arena.world.stage, 1, ["grace"])
    return arena


def ring(*things, health=30):
    return as_grace(story_dummies(*things, health=health))


def carrying(*others, first="thug", health=30):
    arena = ring(Enemy(first, START + 60), *others, health=health)
    return arena.until(lambda: arena.hero.state == "hold", Command(RIGHT), patience=30).step()


def lost(arena, fighter):
    return arena[fighter].full_health - arena[fighter].health


def test_only_she_takes_hold_of_one_who_is_not_stunned():
    assert carrying()[1].state == "held"
    assert story_dummies(thug(START + 60)).play("right*30")[1].state == "stand"


@pytest.mark.parametrize("kind", ["gatekeeper", "ten_x", "race", "bruiser"])
def test_a_shield_a_rival_a_boss_and_armour_are_not_simply_picked_up(kind):
    arena = ring(Enemy(kind, START + 70)).play("right*30")
    assert "held" not in dict(arena.spells(1))


def test_nor_is_one_who_is_winding_up_or_riled():
    winding, riled = ring(thug(START + 60)).order(1, "haymaker"), ring(thug(START + 60))
    riled[1].remember(Riled())
    assert [each.play("right*20").hero.partner for each in (winding, riled)] == [None, None]


def test_she_walks_with_him_and_takes_a_moment_to_turn():
    arena = carrying()
    start = arena.x()
    arena.play("right*40")
    assert (arena.hero.state, arena.x(1)) == ("carry", arena.x())
    assert arena.x() - start == pytest.approx(40 * WRESTLING.walk_speed)
    assert arena.play(f"left*{WRESTLING.turning}").hero.facing == RIGHT
    assert (arena.play("left*2").hero.facing, arena[1].state) == (LEFT, "held")


def test_he_struggles_free_in_the_end_and_is_not_picked_up_again_at_once():
    arena = as_grace(story(thug(START + 55)))
    arena[1].rest = 60
    arena.until(lambda: arena.hero.partner, Command(RIGHT), patience=20)
    arena.until(lambda: arena.hero.partner is None, patience=WRESTLING.holding)
    assert round(arena.x(1) - arena.x()) == STORY.tuning.body_gap
    assert arena.play("right*30").hero.partner is None


def test_a_swing_fells_those_ahead_and_wears_him_but_she_keeps_him():
    arena = carrying(thug(START + 90), thug(START + 125), thug(START - 70)).play("punch wait*70")
    assert [lost(arena, each) for each in (1, 2, 3, 4)] == [1, 4, 4, 0]
    assert (arena.hero.state, arena[1].state) == ("hold", "held")


def test_a_whirl_reaches_both_sides():
    arena = carrying(thug(START + 100), thug(START - 70)).play("left+punch wait*40")
    assert arena.moves() == ["whirl"]
    assert lost(arena, 2) == lost(arena, 3) > 0


def test_swings_never_finish_him():
    arena = carrying(first="spambot", health=1).play("punch wait*50 punch wait*50")
    assert (arena.moves(), arena[1].health, arena[1].state) == (["club"] * 2, 1, "held")


def test_a_man_swung_into_brute_force_winds_him():
    arena = carrying(Enemy("brute_force", START + 130), health=99).play("punch wait*30")
    assert arena[2].state == "winded"


def test_a_piledriver_hurts_him_most_and_shakes_the_rest_off_their_feet():
    arena = carrying(thug(START - 50), thug(START + 300)).play("up wait*6 punch wait*45")
    assert arena.moves() == ["piledriver", "head_crash"]
    assert lost(arena, 1) > STORY.fighters["grace"].attacks["throw"].damage > lost(arena, 2) > 0
    assert not lost(arena, 3)


def test_thrown_from_the_air_he_bounces_on_into_the_crowd():
    arena = carrying(thug(START + 220)).play("up wait*8 kick wait*70")
    assert arena.events(HitGround) == [HitGround(1)]
    assert lost(arena, 1) and lost(arena, 2)


def test_an_air_throw_begun_just_before_she_lands_still_throws():
    arena = carrying().play("up")
    arena.until(lambda: arena.hero.vy < 0 and arena.y() < 20).play("kick wait*30")
    assert arena.moves() == ["air_throw"]
    assert lost(arena, 1)


def test_with_no_press_she_lands_with_him():
    arena = carrying().play("right+up right*50")
    assert [state for state, _ in arena.spells(HERO)][-3:] == ["carry_jump", "hold", "carry"]
    assert (arena[1].state, arena[1].grounded) == ("held", True)


def test_she_picks_one_off_the_floor_once_in_a_combo():
    arena = ring(thug(START + 46)).play("down+kick").wait_for(1, "down")
    arena.put(1, START + 40).play("down+punch").wait_for(HERO, "hold", patience=40)
    assert (arena[1].state, arena[1].picked_up) == ("held", True)


def test_a_blow_makes_her_drop_him():
    arena = carrying(thug(START - 40))
    arena[2].facing = RIGHT
    arena.order(2, "haymaker").wait_for(HERO, "hit", patience=60)
    assert (arena.hero.partner, arena[1].partner, arena[1].state) == (None, None, "stand")


def test_if_she_walks_into_a_pit_he_goes_too():
    arena = carrying(Ground("trench", START + 90, 120))
    arena.until(lambda: len(arena.events(FellIn)) == 2, Command(RIGHT), patience=160)
    assert not arena[1].health


def test_he_is_not_left_hanging_when_she_goes_on_to_another_section():
    arena = carrying(Section("Next", START + 150, "park"))
    arena.until(lambda: arena.events(SectionEntered), Command(RIGHT), patience=150)
    assert (arena[1].state, arena[1].partner, arena.hero.partner) == ("stand", None, None)


def test_a_saved_carry_goes_on_alike():
    arena = carrying(thug(START + 150)).play("right+up right*5")
    twin = arena.world.copy()
    for command in [Command(RIGHT, "kick"), *[Command()] * 60]:
        arena.step(command)
        twin.step(command)
    assert twin.checksum() == arena.world.checksum()
