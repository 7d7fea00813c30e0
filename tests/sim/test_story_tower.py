"""The Bruiser's heat, and Dr. X's patches in each of his forms."""

import pytest

from scottfu.data.level_format import Enemy
from scottfu.data.moves import State
from scottfu.data.rules import swing_with
from scottfu.sim.ai.behaviours.overheats import Heat
from scottfu.sim.ai.behaviours.patches import Patches
from scottfu.sim.combat.hits import Blow
from scottfu.sim.combat.techniques import Technique, technique_of
from scottfu.sim.command import Command
from scottfu.sim.events import CalledOut, Caught, Crashed, HeatRose
from scottfu.sim.fighters.fighter import FREE, Fighter
from scottfu.sim.units import SUBUNITS
from tests.arena import HERO, LEFT, RIGHT, START, STORY, story_dummies

FOE = 1
INPUTS = {
    Technique.PUNCH: "punch",
    Technique.KICK: "kick",
    Technique.LOW: "down+kick",
    Technique.AIR: "jump wait*22 kick",
    Technique.RUN: "right wait right*4 right+punch",
}
PUNCH, KICK, LOW, AIR, RUN = INPUTS


def facing(kind, *others):
    arena = story_dummies(Enemy(kind, START + 200), *others)
    arena[FOE].facing = LEFT
    return arena


def square_up(arena, gap=0):
    arena.until(lambda: arena.hero.state == State.STAND).play("wait*16")
    arena.put(HERO, arena.x(FOE) - 44 - arena[FOE].kind.bulk - gap).hero.facing = RIGHT
    return arena


def strike(arena, *techniques):
    """Returns the damage that each does."""
    done = []
    for technique in techniques:
        before = len(square_up(arena, 20 * (technique == RUN)).blows())
        arena.play(INPUTS[technique]).until(lambda n=before: arena.blows()[n:], patience=40)
        done.append(arena.blows()[-1][-1])
    return done


def notes(arena):
    return Patches.of(arena[FOE].kind).notes(arena[FOE])


def catch(arena, attack):
    contact = square_up(arena).order(FOE, attack)[FOE].attack.contact_frame
    return arena.play(f"wait*{contact - 4} right wait*6")


def miss(arena, attack):
    arena.order(FOE, attack)
    return arena.until(lambda: not arena[FOE].attack, Command(down=True)).step()


def test_the_bruisers_plates_let_only_a_point_through():
    assert strike(facing("bruiser"), KICK) == [1]


def test_the_bruiser_overheats_when_he_has_missed_twice_and_then_takes_double():
    arena = miss(square_up(facing("bruiser")), "piston")
    assert arena[FOE].state in FREE
    assert miss(arena, "piston")[FOE].state == State.DIZZY
    assert strike(arena, KICK) == [4]
    assert arena.wait_for(FOE, State.STAND).play("wait*5")[FOE].state == State.STAND


def test_a_catch_heats_the_bruiser_and_a_blow_that_lands_cools_him():
    arena = catch(facing("bruiser"), "piston")
    assert arena.events(Caught)
    assert arena.events(HeatRose)
    square_up(arena).order(FOE, "piston").wait_for(FOE, State.STAND)
    assert arena.score.damage_taken
    assert arena[FOE].recall(Heat).level == 0


def test_the_bruiser_flattens_his_own_men():
    arena = miss(square_up(facing("bruiser", Enemy("popup", START + 120))), "piston")
    assert not arena[2].health
    assert arena.events(HeatRose)


def test_a_repeated_move_is_patched_and_then_only_chips():
    arena = facing("dr_x")
    assert strike(arena, *[KICK] * 9) == [2, 2, 2, 0, 0, 1, 0, 0, 1]
    assert [each.sound for each in arena.events(CalledOut)] == ["patched", *["patch_held"] * 6]
    assert strike(arena, PUNCH) == [1]


def test_a_whole_chain_is_one_technique():
    arena = square_up(facing("dr_x")).play("punch wait*11 " * 4 + "wait*20")
    assert arena.moves()[:3] == ["jab", "cross", "uppercut"]
    assert notes(arena).patched == (PUNCH,)


def test_the_oldest_patch_falls_off():
    arena = facing("dr_x")
    strike(arena, *[KICK] * 3, *[PUNCH] * 3, *[LOW] * 3)
    assert notes(arena).patched == (PUNCH, LOW)
    assert strike(arena, KICK) == [2]


def test_enough_different_moves_crash_him_and_lose_him_his_patches():
    arena = facing("dr_x")
    strike(arena, *[KICK] * 3, PUNCH, LOW)
    assert not arena.events(Crashed)
    strike(arena, AIR)
    assert arena[FOE].state == State.DIZZY
    assert strike(arena, KICK) == [4]
    assert not notes(arena.wait_for(FOE, State.STAND)).patched


def test_a_blow_against_a_patch_closes_every_bug():
    arena = facing("dr_x")
    strike(arena, *[KICK] * 3, PUNCH, LOW, KICK, AIR)
    assert notes(arena).bugs == (AIR,)


def test_a_catch_opens_a_bug():
    arena = facing("dr_x")
    strike(arena, KICK, PUNCH, LOW)
    assert catch(arena, "gauntlet").events(Crashed)


def test_the_pod_ships_patched_on_the_ground_and_is_so_again_after_a_crash():
    arena = facing("dr_x_pod")
    assert strike(arena, PUNCH, KICK, AIR, RUN) == [0, 0, 2, 2]
    square_up(arena, 150).order(FOE, "memo").until(lambda: arena.world.missiles)
    arena.until(lambda: arena.world.missiles[0].x - arena.hero.x < 52 * SUBUNITS)
    arena.play("right").until(lambda: arena.events(Crashed), patience=80)
    assert strike(arena, KICK) == [4]
    assert notes(arena.wait_for(FOE, State.STAND)).patched == (PUNCH, KICK, LOW)


def test_the_robot_holds_four_patches_and_takes_five_bugs():
    arena = facing("dr_x_mech")
    strike(arena, *[PUNCH] * 3, *[KICK] * 3, *[LOW] * 3, *[AIR] * 3)
    assert notes(arena).patched == (PUNCH, KICK, LOW, AIR)
    assert not arena.events(Crashed)
    strike(arena, RUN)
    assert arena.events(Crashed)


def test_each_fork_bomb_doubles_the_spambots_up_to_a_limit_and_for_no_points():
    arena, counts = facing("dr_x_mech"), []
    arena.hero.safe = 1000
    for _ in range(4):
        arena.order(FOE, "fork_bomb").wait_for(FOE, State.STAND).step()
        counts.append(len(arena.world.spawned))
    assert counts == [1, 3, 5, 5]
    assert all(each.falls for each in arena.world.spawned)


def test_patches_are_saved():
    arena = facing("dr_x")
    strike(arena, *[KICK] * 3)
    arena.world.load(arena.world.save())
    assert strike(arena, KICK) == [0]


@pytest.mark.parametrize("name", STORY.tuning.heroes)
def test_only_a_weapons_swing_counts_as_a_weapon(name):
    hero = Fighter.new(HERO, name, STORY.fighters[name])
    blows = (Blow(hero, hero, attack, RIGHT, move) for move, attack in hero.kind.attacks.items())
    armed = {blow.move for blow in blows if technique_of(blow) is Technique.WEAPON}
    assert armed == set(map(swing_with, STORY.things.weapons))
