"""When a blow lands in Classic, and what it does."""

import pytest

from scottfu.data.moves import Box, State
from scottfu.sim.events import KnockedOut
from tests.arena import HERO, MINDLESS, SIDES, Arena, bout, dr_x, dummies, thug

PAIRINGS = [
    ("scott", "punch", "thug"),
    ("scott", "kick", "thug"),
    ("scott", "punch", "dr_x"),
    ("scott", "kick", "dr_x"),
    ("thug", "punch", "scott"),
    ("thug", "kick", "scott"),
    ("dr_x", "punch", "scott"),
]
ATTACKS = [
    # Who, which, damage, and the ticks after its start that are on the contact frame.
    ("scott", "punch", 1, [8, 9, 10, 11]),
    ("scott", "kick", 2, [12, 13, 14, 15]),
    ("thug", "punch", 1, [3, 4]),
    ("thug", "kick", 2, [12, 13, 14, 15]),
    ("dr_x", "punch", 2, [12, 13, 14, 15]),
]


@pytest.mark.parametrize(("kind", "attack", "damage", "contact"), ATTACKS)
def test_one_swing_does_its_damage_once_and_moves_nobody(kind, attack, damage, contact):
    arena, attacker, defender = bout(kind, 50)
    health = arena[defender].health
    arena.order(attacker, attack).play("wait*60")
    assert arena.blows() == [(contact[0], attacker, defender, damage)]
    assert arena[defender].health == health - damage
    assert (arena.x(attacker), arena.x(defender)) == (1000, 1050)


@pytest.mark.parametrize(("kind", "attack", "other"), PAIRINGS)
@pytest.mark.parametrize("side", SIDES)
def test_every_attack_reaches_from_point_blank_to_exactly_75(kind, attack, other, side):
    def lands(distance, defender_faces):
        arena, attacker, defender = bout(kind, distance * side, other)
        arena[attacker].facing, arena[defender].facing = side, defender_faces
        return bool(arena.order(attacker, attack).play("wait*16").blows())

    for facing in SIDES:
        distances = (0, 1, 12, 36, 74, 75, 75.01, 76, 80, 150)
        assert [d for d in distances if lands(d, facing)] == [0, 1, 12, 36, 74, 75]


def test_nothing_lands_without_an_attack():
    assert not dummies(thug(1040), dr_x(960)).play("right*30 left*30 wait*30").blows()


@pytest.mark.parametrize(("kind", "attack", "damage", "contact"), ATTACKS)
def test_a_blow_lands_only_on_the_contact_frame(kind, attack, damage, contact):
    def lands_if_in_reach_only_on(tick):
        arena, attacker, defender = bout(kind, 200)
        arena.order(attacker, attack)
        for now in range(1, tick + 1):
            arena.put(defender, 1050 if now == tick else 1200).step()
        return bool(arena.blows())

    assert [tick for tick in range(1, 30) if lands_if_in_reach_only_on(tick)] == contact


@pytest.mark.parametrize(("kind", "attack", "other"), PAIRINGS)
@pytest.mark.parametrize("side", SIDES)
def test_a_blow_misses_someone_just_behind_though_the_boxes_overlap(kind, attack, other, side):
    arena, attacker, _ = bout(kind, 0.01 * side, other)
    arena[attacker].facing = -side
    assert not arena.order(attacker, attack).play("wait*30").blows()


@pytest.mark.parametrize(
    ("bottom", "top", "lands"), [(0, 37, False), (0, 38, True), (80, 99, True), (81, 99, False)]
)
@pytest.mark.parametrize(("kind", "attack"), [row[:2] for row in ATTACKS])
def test_the_boxes_must_overlap_in_height_too(kind, attack, bottom, top, lands):
    odd = {"without": MINDLESS, "hurtbox": Box(-12, 12, bottom, top)}
    enemy = dr_x(1050) if kind == "dr_x" else thug(1050)
    arena = Arena(enemy, changes={"scott": odd, "thug": odd, "dr_x": odd})
    arena.order(HERO if kind == "scott" else 1, attack).play("wait*16")
    assert bool(arena.blows()) == lands


@pytest.mark.parametrize("state", ["stand", "walk", "punch", "kick", "hit", "fall", "down", "rise"])
def test_a_defender_is_safe_only_in_hit_fall_down_and_rise(state):
    arena = dummies(thug(1050)).play("punch wait*7")
    arena[1].enter(state)
    arena.play("wait*4")
    assert arena[1].health == (3 if state in ("hit", "fall", "down", "rise") else 2)


def test_the_hero_is_safe_while_he_reels():
    arena = dummies(thug(1050), thug(950)).order(1, "punch").play("wait*4")
    assert arena.order(2, "punch").play("wait*30").blows() == [(3, 1, HERO, 1)]


def test_a_swing_does_not_land_again_on_someone_who_has_recovered():
    arena = dummies(thug(1050)).play("punch wait*8")
    arena[1].enter(State.STAND)
    assert len(arena.play("wait*10").blows()) == 1


def test_one_swing_meets_everyone_in_reach():
    arena = dummies(thug(1040), thug(1075), thug(1076)).play("punch wait*19")
    assert arena.blows() == [(9, HERO, 1, 1), (9, HERO, 2, 1)]


def test_a_blow_interrupts_an_enemys_attack():
    arena = dummies(thug(1050)).order(1, "kick").play("punch wait*40")
    assert arena.blows() == [(9, HERO, 1, 1)]


def test_a_blow_interrupts_the_heros_attack_and_he_cannot_act_while_he_reels():
    arena = dummies(thug(1050)).order(1, "punch").play("kick wait*2 punch left*11")
    assert arena.spells(HERO) == [("kick", 2), ("hit", 12), ("walk", 1)]
    assert arena.play("wait*30").blows() == [(3, 1, HERO, 1)]


def test_blows_traded_on_the_same_tick_both_land():
    arena = dummies(thug(1050)).order(HERO, "kick").order(1, "kick").play("wait*30")
    assert arena.blows() == [(12, HERO, 1, 2), (12, 1, HERO, 2)]


def test_two_blows_on_the_hero_on_the_same_tick_both_land():
    arena = dummies(thug(1050), thug(950)).order(1, "kick").order(2, "kick").play("wait*30")
    assert arena.hero.health == 4


def test_health_stops_at_0_and_a_knock_out_is_told_once():
    arena = dummies(thug(1050), thug(950)).order(1, "kick").order(2, "kick")
    arena.hero.health = 1
    assert arena.play("wait*12").hero.health == 0
    assert arena.events(KnockedOut) == [KnockedOut(HERO, 0)]


def test_there_is_no_hit_stop():
    arena = dummies(thug(1050)).play("punch wait*29")
    assert arena.spells(HERO) == [("punch", 20), ("stand", 10)]


def test_enemies_never_hurt_each_other():
    arena = dummies(thug(1200), thug(1230), dr_x(1260))
    assert not arena.order(2, "kick").order(3, "punch").play("wait*30").blows()
