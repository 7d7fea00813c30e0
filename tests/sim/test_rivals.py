"""A rival leads a wave as a boss does, and the level goes on without him."""

import pytest

from scottfu.data.fighters import Role
from scottfu.data.level_format import Arrival, Ground
from scottfu.data.moves import Animation, State
from scottfu.sim.events import CalledOut, Vanished, WaveCleared
from tests.arena import MINDLESS, START, STORY, fight, story

SLUGGER = STORY.fighters["slugger"]
RIVAL, HELPER = 1, 2
FLEES = {"callout": {"text": "TIME OUT!", "sound": "taunt"}}


def duel(*things, wave=("slugger",), **behaviours):
    rival = {
        "role": Role.RIVAL,
        "behaviours": behaviours
        | {name: SLUGGER.behaviours[name] for name in ("brawler", "taunts")},
        "animations": SLUGGER.animations | {State.RAGE: Animation(20)},
    }
    changes = {"slugger": rival, "thug": {"without": MINDLESS}, "scott": {"health": 999}}
    arena = story(fight(START - 320, wave), *things, changes=changes)
    arena.until(lambda: arena[RIVAL].makes_an_entrance)
    return arena.until(lambda: not arena[RIVAL].makes_an_entrance)


def test_he_makes_one_safe_entrance_before_he_attacks():
    arena = duel()
    assert (arena.moves(RIVAL), arena.spells(RIVAL)[-2][0]) == ([], State.TAUNT)
    assert not any(arena.step()[RIVAL].makes_an_entrance for _ in range(600))
    assert arena.moves(RIVAL)


def test_his_fall_ends_the_wave_and_not_the_level():
    arena = duel(wave=("slugger", "thug")).knock_out(RIVAL).play("wait*300")
    assert (len(arena.events(WaveCleared)), arena.world.arena) == (1, None)
    assert (arena.world.outcome, arena.world.is_decided, arena.world.boss_ids) == (None, False, ())
    assert arena[HELPER].health
    assert arena[RIVAL].is_out


def test_an_arrival_waits_for_his_rage():
    arena = duel(wave=("slugger", Arrival("thug", phase=1)), phases={"rages": [{"health": 99}]})
    assert arena[HELPER].state == State.WAITING
    arena.put(0, arena.x(RIVAL) - 45).play("punch").wait_for(RIVAL, State.RAGE, patience=20)
    arena.until(lambda: arena[HELPER].state != State.WAITING, patience=20)


@pytest.mark.parametrize(("to", "way"), [("left", -1), ("right", 1)])
def test_one_who_flees_gets_up_and_runs_off_that_side(to, way):
    arena = duel(flees=FLEES | {"to": to}).knock_out(RIVAL).wait_for(RIVAL, State.GONE, 400)
    states = [state for state, _ in arena.spells(RIVAL)]
    assert states[-4:] == [State.DOWN, State.RISE, State.WALK, State.GONE]
    assert not arena.world.on_screen(arena[RIVAL].x)
    assert (arena.x(RIVAL) - arena.x()) * way > 0
    assert [each.text for each in arena.events(CalledOut)] == ["TIME OUT!"]
    assert (arena[RIVAL].health, arena.events(Vanished)) == (0, [])


def test_he_leaps_a_pit_on_his_way():
    name = next(
        n for n, kind in STORY.things.terrain.items() if kind.shape == "pit" and not kind.width
    )
    arena = duel(Ground(name, START - 200, width=80), flees={"to": "left"}).knock_out(RIVAL)
    arena.wait_for(RIVAL, State.RISE).wait_for(RIVAL, State.JUMP, 200).wait_for(
        RIVAL, State.GONE, 200
    )
    assert (arena.y(RIVAL), arena.events(Vanished)) == (0, [])
    assert arena.x(RIVAL) < START - 200
