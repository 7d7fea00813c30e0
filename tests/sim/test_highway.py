"""The Superhighway: parcels, the Courier, the Road Hog's van, and what sweeps the lorries."""

import pytest

from scottfu.data.level_format import Enemy, Ground, Zone
from scottfu.data.moves import State
from scottfu.sim.ai.behaviours.drives import Drives, Van, is_aboard
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.combat import parcels
from scottfu.sim.events import Blocked, CalledOut, Landed
from scottfu.sim.snapshot import Missile
from scottfu.sim.units import fixed
from tests.arena import HERO, START, STORY, bot_run, stage_of, story_dummies, thug, unbeatable

HOG = 1
DRIVES = Drives.of(STORY.fighters["road_hog"])
FUSE = STORY.things.missiles["parcel"].ticks


def delivered(*others, distance=180):
    """A parcel lies at the hero's feet."""
    arena = story_dummies(Enemy("courier", START + distance), *others).order(1, "deliver")
    return arena.until(lambda: [each for each in arena.world.missiles if not each.y])


def hurt(arena):
    return [defender for _, _, defender, _ in arena.blows()]


@pytest.mark.parametrize("distance", [120, 200])
def test_a_parcel_lands_within_reach_and_harms_nobody_until_its_time_is_up(distance):
    arena = delivered(distance=distance)
    [parcel] = arena.world.missiles
    assert 30 < parcel.x / fixed(1) - START < 60
    assert not arena.until(lambda: parcel.age == FUSE - 1).blows()
    assert hurt(arena.step()) == [HERO]


def test_a_parcel_that_is_left_floors_his_friends_too_and_can_be_walked_away_from():
    arena = delivered(thug(START + 80)).play(f"left*40 wait*{FUSE}")
    assert hurt(arena) == [2]


@pytest.mark.parametrize("blow", ["punch", "kick", "down+kick"])
def test_any_blow_sends_a_parcel_into_the_first_enemy_and_spares_the_hero(blow):
    arena = delivered(thug(START + 130), distance=240).play(f"{blow} wait*40")
    assert [(attacker, defender) for _, attacker, defender, _ in arena.blows()] == [(HERO, 2)]


def test_a_parcel_that_is_knocked_into_a_wall_bursts_there():
    arena = delivered(Ground("hedge", START + 110)).play("punch wait*20")
    [burst] = arena.events(Landed)
    assert burst.place.x < fixed(START + 110)


def test_a_parcel_that_goes_down_a_pit_is_lost():
    arena = story_dummies(thug(START + 200), Ground("trench", START + 20, 100))
    arena.world.missiles.append(Missile("parcel", 1, fixed(START + 70), fixed(30), 0, 0))
    assert not arena.play(f"wait*{FUSE}").world.missiles and not arena.events(Landed)


def test_a_courier_runs_from_his_parcel_and_cowers_with_his_back_turned():
    arena = unbeatable(Enemy("courier", START + 120)).step()
    arena.order(1, "deliver").wait_for(1, "cower", patience=FUSE + 40)
    assert arena.x(1) >= START + 190 and arena[1].facing == 1
    arena.until(lambda: not arena.world.missiles).until(lambda: arena[1].facing == -1, patience=40)


def test_same_day_dave_sends_three_at_once_when_he_is_losing():
    arena = unbeatable(Enemy("same_day", START + 50))
    arena[1].health //= 2
    arena.play("punch").wait_for(1, State.RAGE)
    arena.until(lambda: len(parcels.ticking(arena.world)) >= 3)


def hog(x=START + 200):
    return story_dummies(Enemy("road_hog", x))


def return_a_crate(arena):
    arena.until(lambda: arena.hero.state == State.STAND and not arena.world.missiles)
    x, before = arena.hero.x + fixed(40), len(arena.blows())
    arena.world.missiles.append(Missile("cargo", HOG, x, 0, 0, 0))
    return arena.play("punch").until(lambda: len(arena.blows()) > before, patience=60)


def pitched_out(arena):
    while is_aboard(arena[HOG]):
        return_a_crate(arena)
    return arena


def test_in_his_van_the_hog_blocks_light_blows_and_is_chipped_by_heavy_ones():
    arena = hog(START + 60).play("punch wait*30 kick wait*40")
    assert len(arena.events(Blocked)) == 1
    assert [damage for *_, damage in arena.blows()] == [DRIVES.chip]


def test_returned_crates_fill_the_van_until_he_is_pitched_out_dizzy():
    arena = pitched_out(hog()).wait_for(HOG, State.DIZZY)
    assert [(each.text, each.subject) for each in arena.events(CalledOut)] == [
        ("BUFFER {subject}% FULL", 50),
        ("BUFFER OVERFLOW!", ""),
    ]
    arena.put(HERO, arena.x(HOG) - 60).play("punch wait*10")
    assert [damage for *_, damage in arena.blows()] == [DRIVES.cargo_damage] * 2 + [2]


def test_his_own_cargo_does_not_load_the_van():
    arena = hog()
    arena.world.missiles.append(Missile("cargo", HOG, arena[HOG].x, 0, 0, 0))
    assert not arena.play(f"wait*{FUSE + 20}").blows()


def test_he_gets_back_into_an_empty_van_when_his_time_is_up():
    arena = pitched_out(hog())
    arena[HOG].alert, left_at = True, arena.world.clock
    arena.until(lambda: is_aboard(arena[HOG]))
    assert arena.world.clock - left_at > DRIVES.afoot_for and not arena[HOG].recall(Van).load


def enraged(arena, share):
    pitched_out(arena).wait_for(HOG, State.DIZZY)
    arena[HOG].alert, arena[HOG].health = True, arena[HOG].full_health * share // 100
    return arena.put(HERO, arena.x(HOG) - 60).play("punch").wait_for(HOG, State.RAGE, patience=20)


def test_the_second_phase_has_a_bigger_buffer_and_the_third_no_van():
    arena = enraged(hog(), 60)
    arena.until(lambda: is_aboard(arena[HOG]), patience=200).put(HERO, START)
    assert is_aboard(return_a_crate(return_a_crate(arena))[HOG])
    enraged(arena, 30).play(f"wait*{DRIVES.afoot_for + 100}").put(HERO, START)
    assert phase_of(arena[HOG]) == 2 and not is_aboard(arena[HOG])
    assert arena.events(CalledOut)[-1].text == "DRIVER CRASHED!"
    assert return_a_crate(arena)[HOG].state == State.DIZZY


@pytest.mark.parametrize(("start", "opens_with"), [(START, "swerve"), (2900, "sideswipe")])
def test_crowded_he_swerves_away_or_if_he_is_cornered_breaks_out(start, opens_with):
    arena = unbeatable(Enemy("road_hog", start + 58), start=start)
    arena.until(lambda: arena[HOG].state not in (State.STAND, State.WALK))
    assert arena[HOG].state == opens_with
    arena.wait_for(HOG, "unload").until(lambda: arena.world.missiles)
    assert abs(arena.x(HOG) - arena.x()) > 120


@pytest.mark.parametrize(("inputs", "hit"), [("wait*40 wait*300", 1), ("wait*40 down*300", 0)])
def test_an_overhead_sign_clears_the_top_deck_and_not_the_bottom_one(inputs, hit):
    deck = Ground("upper_deck", START - 100, 200, 76)
    arena = story_dummies(thug(START + 150), deck, Zone("overhead_sign", 0, 2000))
    assert hurt(arena.play(f"up {inputs}")) == [HERO] * hit


def test_a_toll_barrier_trips_whoever_does_not_jump():
    arena = story_dummies(thug(START + 150), Zone("toll_barrier", 0, 2000))
    arena.until(arena.blows).play("wait*2 up wait*60")
    assert hurt(arena) == [1]


def test_the_expert_finds_out_how_to_get_him_out_of_the_van():
    stage = stage_of(Enemy("road_hog", START + 200), mode="story")
    van = bot_run(stage, "expert", 1, 700).fighters[HOG].recall(Van)
    assert van.left_at is not None
