"""The Offices' staff and their boss, who is beaten by catching."""

import pytest
from msgspec.structs import replace

from scottfu.data.level_format import Enemy, Ground
from scottfu.data.moves import Button, State
from scottfu.sim.ai.behaviours.brawler import Brawler
from scottfu.sim.ai.behaviours.cuts_the_power import darkness_from
from scottfu.sim.ai.behaviours.phases import CurrentPhase
from scottfu.sim.ai.turns import Riled
from scottfu.sim.combat import damage
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import RIGHT, WAIT, Command
from scottfu.sim.events import CalledOut, Caught, Struck
from tests.arena import HERO, START, STORY, story, story_dummies

ZOMBIES = ("intern", "manager")


def seized_by(zombie, distance):
    arena = story_dummies(Enemy(zombie, START + distance)).order(1, "lunge")
    return arena.until(lambda: arena.hero.state == State.SEIZED, patience=60)


@pytest.mark.parametrize("zombie", ZOMBIES)
def test_a_squeeze_hurts_a_hero_who_does_not_struggle_wherever_he_was_caught(zombie):
    kind = STORY.fighters[zombie]
    [play] = [each for each in Brawler.of(kind).options if each.attack == "lunge"]
    for distance in range(play.near, play.far + 1, 8):
        arena = seized_by(zombie, distance)
        while arena.hero.state == State.SEIZED:
            arena.step()
        assert arena.hero.kind.health - arena.hero.health == kind.attacks["squeeze"].damage


@pytest.mark.parametrize("zombie", ZOMBIES)
def test_six_presses_a_second_escape_a_squeeze_and_leave_the_zombie_dizzy(zombie):
    arena = seized_by(zombie, 60)
    while arena.hero.state == State.SEIZED:
        arena.step(WAIT if arena.world.tick % 10 else Command(press=Button.PUNCH))
    assert (arena.hero.health, arena[1].state) == (arena.hero.kind.health, State.DIZZY)


@pytest.mark.parametrize("zombie", ZOMBIES)
def test_a_hero_who_is_seized_on_a_brink_is_not_pulled_off_it(zombie):
    decks = Ground("scaffold", START - 100, 100, 60), Ground("scaffold", START + 80, 100, 60)
    arena = story_dummies(Enemy(zombie, START + 85, y=60), *decks).put(0, START + 11)
    arena.hero.y = arena.hero.footing = arena[1].y
    arena[1].kind = replace(arena[1].kind, attacks=arena[1].kind.attacks | standing_lunge(zombie))
    arena.order(1, "lunge").until(lambda: arena.hero.state == State.SEIZED, patience=60)
    assert (arena.x(), arena.y()) == (START + 11, 60)


def standing_lunge(zombie):
    lunge = STORY.fighters[zombie].attacks["lunge"]
    effects = {"seize": lunge.effects["seize"]}
    return {"lunge": replace(lunge, effects=effects, hitbox=replace(lunge.hitbox, front=80))}


@pytest.mark.parametrize(("blow", "health"), [("jab", 1), ("uppercut", 9), (None, 9)])
def test_a_zombie_seizes_only_if_no_blow_fells_him_on_the_same_tick(blow, health):
    arena = story_dummies(Enemy("intern", START + 50)).order(1, "lunge")
    hero, zombie = arena.hero, arena[1]
    zombie.health = health
    if blow:
        damage.land(arena.world, Blow(hero, zombie, hero.kind.attacks[blow], 1))
    damage.land(arena.world, Blow(zombie, hero, zombie.kind.attacks["lunge"], -1, "lunge"))
    assert (hero.state == State.SEIZED) == (blow is None)
    assert arena.play("wait*90")[1].is_out == (health == 1)


def callouts(arena):
    return [each.text for each in arena.events(CalledOut)]


def held_beside_a_thug(zombie):
    """Nobody would attack of his own accord."""
    arena = story(Enemy(zombie, START + 60), Enemy("thug", START - 110))
    arena[1].alert = arena[2].alert = True
    arena[1].rest = arena[2].rest = 999
    return arena.order(1, "lunge").wait_for(HERO, State.SEIZED)


@pytest.mark.parametrize(("zombie", "hitter"), [("intern", 2), ("manager", 1)])
def test_only_an_intern_holds_the_hero_for_a_colleague_to_hit(zombie, hitter):
    arena = held_beside_a_thug(zombie)
    assert arena.until(arena.blows).blows()[0][1:3] == (hitter, HERO)
    assert arena.play("wait*45")[1].state != "squeeze"


def test_a_blow_that_was_already_coming_spares_a_hero_whom_an_intern_has_just_caught():
    arena = held_beside_a_thug("intern").put(2, START - 45)
    arena[2].facing = RIGHT
    assert not arena.order(2, "haymaker").play("wait*44").blows()


def in_a_meeting():
    """A manager, a thug on his feet, and one with a long count."""
    thugs = Enemy("thug", START + 200), Enemy("thug", START - 200)
    arena = story_dummies(Enemy("manager", START + 55), *thugs)
    arena[1].alert = arena[2].alert = arena[3].alert = True
    arena[3].lie_down()
    arena[3].health, arena[3].count = 0, 500
    return arena.wait_for(1, "meeting")


def test_a_meeting_riles_those_who_are_up_and_hurries_those_who_are_down():
    arena = in_a_meeting().play("wait*150")
    assert arena[2].remembers(Riled)
    assert arena[3].health


def test_a_blow_cancels_a_meeting():
    arena = in_a_meeting().play("punch wait*150")
    assert not (arena[2].remembers(Riled) or arena[3].health or callouts(arena))


@pytest.mark.parametrize(("health", "guarded"), [(6, False), (2, True)])
def test_a_gatekeeper_leaps_over_the_hero_to_stand_before_one_who_is_hurt(health, guarded):
    arena = story_dummies(Enemy("gatekeeper", START - 100), Enemy("thug", START + 160))
    arena[1].alert, arena[2].health = True, health
    arena.play("wait*120")
    assert (START < arena.x(1) < arena.x(2) and arena[1].facing < 0) is guarded


def facing_root(distance, phase=0):
    arena = story_dummies(Enemy("root", START + distance))
    arena[1].remember(CurrentPhase(phase))
    return arena


def catch_next(arena):
    """Taps toward Root three ticks before whatever is coming would land."""
    trial, ticks = arena.world.copy(), 0
    while not any(isinstance(each, Struck) and each.defender == HERO for each in trial.step(WAIT)):
        ticks += 1
        assert ticks < 300, "nothing is coming"
    return arena.play(f"wait*{ticks - 3} right wait*4")


def dealt(arena):
    return arena[1].full_health - arena[1].health


def test_fists_only_chip_root_and_are_denied():
    arena = facing_root(60).play("kick wait*40 " * 4)
    assert dealt(arena) == 2
    assert set(callouts(arena)) == {"PERMISSION DENIED"}


def test_a_caught_whip_lays_root_open_to_double_damage():
    arena = catch_next(facing_root(60).order(1, "whip")).play("wait*24 kick wait*30")
    assert (arena[1].state, dealt(arena)) == (State.DIZZY, 4)


def test_at_first_one_returned_exception_lays_root_open():
    arena = catch_next(facing_root(230).order(1, "throw")).wait_for(1, State.DIZZY, patience=80)
    assert len(arena.events(Caught)) == 1


def test_next_root_returns_an_exception_three_times_and_sooner_each_time():
    arena = facing_root(230, phase=1).order(1, "throw")
    flights = []
    catch_next(arena)
    for _ in range(3):
        returned_at = arena.wait_for(1, "volley", patience=80).world.tick
        flights.append(catch_next(arena).ticks_of(Caught)[-1] - returned_at)
    arena.wait_for(1, State.DIZZY, patience=80)
    assert flights[0] > flights[1] > flights[2] >= 22
    assert arena.hero.health == arena.hero.full_health


def test_root_has_no_room_to_return_an_exception_to_a_hero_close_by():
    catch_next(facing_root(95, phase=1).order(1, "throw")).wait_for(1, State.DIZZY, patience=30)


def ticks_open(arena):
    arena.wait_for(1, State.STAND)
    return dict(arena.spells(1))[State.DIZZY]


def test_only_the_end_of_a_chain_lays_root_open_and_for_longer_if_all_of_it_was_caught():
    whole = catch_next(catch_next(facing_root(80, phase=2).order(1, "try_high")))
    assert whole[1].state == "retry"
    last_only = facing_root(80, phase=2).order(1, "finally")
    assert ticks_open(catch_next(whole)) > 1.2 * ticks_open(catch_next(last_only))


def test_the_marked_blow_in_a_chain_cannot_be_caught():
    arena = catch_next(facing_root(80, phase=2).order(1, "kill"))
    assert arena.blows()
    assert not arena.events(Caught)


def test_root_turns_to_finish_a_chain_on_a_hero_who_has_dodged_through_him():
    arena = facing_root(50, phase=2).order(1, "kill").play("wait*28 right+dodge")
    arena.wait_for(1, "finally")
    assert not arena.blows()
    assert (arena.x() > arena.x(1), arena[1].facing) == (True, RIGHT)


def test_it_is_dark_from_roots_last_phase_until_he_is_beaten():
    arena = facing_root(60, phase=1)
    arena[1].health = arena[1].full_health // 3
    assert not darkness_from(arena[1])
    assert darkness_from(arena.play("kick wait*90")[1])
    damage.collapse(arena.world, arena[1])
    assert not darkness_from(arena[1])
