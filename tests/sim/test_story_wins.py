"""A won fight stays won, whatever befalls the heroes while the last body falls."""

from dataclasses import replace

import msgspec
import pytest

from scottfu.data.level_format import Enemy, Ground, Hazard
from scottfu.data.moves import Attack, State
from scottfu.sim.combat import damage
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import WAIT, Command
from scottfu.sim.events import FellIn, LifeLost, Struck, TimeRanOut
from scottfu.sim.snapshot import Missile
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tests.arena import HERO, LEFT, RIGHT, START, fight, story_dummies

PIT = Ground("trench", START - 220, 200)


@pytest.fixture(params=["boss", "last wave"])
def final_fight(request):
    """Makes a level that ends with fighter 1, and a hero who has one life and one health left."""

    def make(*things, cast=("scott",)):
        boss = request.param == "boss"
        foe = Enemy("dr_x_mech", START + 300) if boss else fight(START - 280, ["thug"])
        arena = story_dummies(foe, *things)
        stage = arena.world.stage
        tuning = msgspec.structs.replace(stage.rules.tuning, won_by_fights=not boss)
        arena.world = World(replace(stage, rules=replace(stage.rules, tuning=tuning)), 1, cast)
        arena.until(lambda: arena[len(cast)].upright).play("wait*2")
        arena.world.lives = arena.hero.health = 1
        return arena

    return make


def knock_out(world, foe):
    damage.land(world, Blow(world.hero, world.fighters[foe], Attack(999), RIGHT))
    world.freeze = 0


def final_blow(arena):
    knock_out(arena.world, 1)
    return arena.step()


def outcome(arena, command=WAIT):
    return arena.until(lambda: arena.world.outcome, command).world.outcome


def test_a_pit_turns_back_a_hero_who_walks_at_it(final_fight):
    assert outcome(final_fight(PIT), Command(LEFT)) == "defeat"
    arena = final_blow(final_fight(PIT))
    assert outcome(arena, Command(LEFT)) == "victory"
    assert (arena.hero.health, arena.events(FellIn)) == (1, [])


def test_a_hero_who_is_over_a_pit_comes_back_to_land(final_fight):
    arena = final_blow(final_fight(PIT).play("left+up left*24"))
    assert (outcome(arena), arena.hero.health) == ("victory", 1)


def test_a_hero_who_is_already_in_a_pit_still_wins(final_fight):
    arena = final_fight(PIT)
    final_blow(arena.until(lambda: arena.y() < -60, Command(LEFT)))
    assert (outcome(arena), arena.world.lives, arena.events(LifeLost)) == ("victory", 1, [])


@pytest.mark.parametrize("won", [False, True])
def test_a_missile_in_flight_does_no_harm(final_fight, won):
    arena = final_blow(final_fight()) if won else final_fight()
    arena.world.missiles.append(Missile("x_beam", 1, fixed(START + 60), fixed(56), -fixed(7), 0))
    assert outcome(arena) == ("victory" if won else "defeat")
    assert arena.hero.health == won


def test_a_hazard_does_no_harm(final_fight):
    arena = final_fight(Hazard("short_circuit", START + 120))
    kind = arena.world.things.hazards["short_circuit"]
    arena.until(lambda: kind.phase_at(arena.world.clock)[0] == "active")
    assert outcome(final_blow(arena).put(HERO, START + 120)) == "victory"
    assert HERO not in [event.defender for event in arena.events(Struck)]


def test_the_clock_stands_still(final_fight):
    arena = final_fight()
    arena.world.progress.time_left = 5
    assert (outcome(final_blow(arena)), arena.events(TimeRanOut)) == ("victory", [])


def test_no_life_is_spent_on_a_partner_who_is_down(final_fight):
    world = final_fight(cast=("scott", "ada")).world
    world.lives = 3
    world.seat(world.fighters[1], seated=True)
    world.fighters[1].health = 0
    world.fighters[1].enter(State.DOWN)
    world.players[1].out_for = world.tuning.respawn_after - 5
    knock_out(world, 2)
    for _ in range(200):
        world.step(WAIT, WAIT)
    assert (world.outcome, world.lives) == ("victory", 3)
