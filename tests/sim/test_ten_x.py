"""Ten-X's riffs, his solo and his leaps."""

from itertools import pairwise

import pytest

from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.data.level_format import Enemy
from scottfu.data.moves import Button, State
from scottfu.sim.ai.behaviours.phases import CurrentPhase
from scottfu.sim.ai.behaviours.riffs import Riffs
from scottfu.sim.ai.behaviours.solos import Solos
from scottfu.sim.ai.turns import Riled
from scottfu.sim.command import RIGHT, WAIT, Command
from scottfu.sim.events import CalledOut, Unleashed
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tests.arena import HERO, START, STORY, fight, stage_of, story

TEN_X = 1
RIFFS, SOLOS = (each.of(STORY.fighters["ten_x"]) for each in (Riffs, Solos))
TUNES = [
    (kind, phase, tune)
    for kind in ("ten_x", "ten_x_encore")
    for phase, tunes in enumerate(Riffs.of(STORY.fighters[kind]).tunes)
    for tune in tunes
]


def facing_him(distance, *kept, kind="ten_x", **layout):
    """He has only those behaviours, and his minions do nothing."""
    without = STORY.fighters[kind].behaviours.keys() - set(kept)
    idle = {name: {"behaviours": {}} for name in SOLOS.fans[0]}
    arena = story(
        Enemy(kind, START + distance), changes={kind: {"without": without}} | idle, **layout
    )
    arena[TEN_X].alert = True
    return arena


def called_out(arena):
    return [each.text for each in arena.events(CalledOut)]


def keeping_time(arena):
    """Jumps each low note as it comes near, and ducks the rest of the time."""
    ahead = (each for each in arena.world.missiles if each.kind == "low_note")
    if any(fixed(60) < each.x - arena.hero.x <= fixed(80) for each in ahead):
        return Command(press=Button.JUMP)
    high = (each for each in arena.world.missiles if each.kind == "high_note")
    return Command(down=any(abs(each.x - arena.hero.x) < fixed(50) for each in high))


@pytest.mark.parametrize("difficulty", STORY.usual_difficulties)
@pytest.mark.parametrize(("kind", "phase", "tune"), TUNES)
def test_a_tune_keeps_the_beat_and_can_be_ducked_and_jumped(kind, phase, tune, difficulty):
    arena = facing_him(250, "riffs", kind=kind, difficulty=difficulty).order(TEN_X, tune[0])
    arena[TEN_X].remember(CurrentPhase(phase))
    for _ in range((len(tune) + 2) * RIFFS.beat):
        arena.step(keeping_time(arena))
    beats = arena.ticks_of(Unleashed, fighter=TEN_X)
    assert tuple(arena.moves(TEN_X)) == tune
    assert {later - earlier for earlier, later in pairwise(beats)} == {RIFFS.beat}
    assert arena.blows() == []


def test_a_fist_hurts_him_and_does_not_stop_the_riff():
    arena = facing_him(50, "riffs").order(TEN_X, "high_note").play("punch wait*170")
    assert arena[TEN_X].health < arena[TEN_X].full_health
    assert tuple(arena.moves(TEN_X)) == RIFFS.tunes[0][0]


def test_a_note_sent_back_ends_the_riff_and_dazes_him():
    arena = facing_him(150, "riffs").order(TEN_X, "high_note")
    arena.until(lambda: any(each.x - arena.hero.x < fixed(45) for each in arena.world.missiles))
    arena.step(Command(RIGHT)).wait_for(TEN_X, State.DIZZY, patience=60)
    played = arena.moves(TEN_X)
    assert arena[TEN_X].full_health - arena[TEN_X].health == RIFFS.feedback_damage
    assert (arena.play("wait*150").moves(TEN_X), called_out(arena)) == (played, ["FEEDBACK!"])


def test_a_solo_played_to_its_end_riles_and_toughens_the_fans_that_it_brought():
    arena = facing_him(60, "solos").wait_for(TEN_X, "solo")
    assert abs(arena.x(TEN_X) - arena.x()) > 200
    arena.wait_for(TEN_X, State.STAND)
    fans = arena.world.spawned
    assert tuple(each.kind_name for each in fans) == SOLOS.fans[0]
    assert all(each.remembers(Riled) for each in fans)
    assert {each.health - each.kind.health for each in fans} == {SOLOS.extra_health}


def test_a_blow_cuts_the_solo_off():
    arena = facing_him(260, "solos").wait_for(TEN_X, "solo")
    arena.put(HERO, arena.x(TEN_X) - 50).play("punch").wait_for(TEN_X, State.DIZZY, patience=20)
    assert arena[TEN_X].full_health - arena[TEN_X].health > SOLOS.extra_damage
    arena.play("wait*170")
    assert called_out(arena) == ["SOLO!", "UNPLUGGED!"]
    assert not any(each.remembers(Riled) for each in arena.world.spawned)


def test_he_gets_clear_of_a_hero_who_waits_for_him_to_rise():
    arena = facing_him(60, "makes_room")
    arena[TEN_X].lie_down()
    arena[TEN_X].count = 5
    while arena[TEN_X].state != State.LAND:
        arena.step(Command(press=Button.PUNCH) if arena.world.tick % 2 else WAIT)
        assert not arena.blows() and arena.world.tick < 120
    assert abs(arena.x(TEN_X) - arena.x()) > 200


@pytest.mark.long
@pytest.mark.parametrize("bot", ["novice", "expert"])
@pytest.mark.parametrize("kind", ["ten_x", "ten_x_encore"])
def test_a_bot_beats_him_and_he_runs_away(kind, bot):
    world, player = World(stage_of(fight(START - 320, [kind]), mode="story"), 1), make_bot(bot, 1)
    him, states = world.fighters[TEN_X], set()
    while him.state != State.GONE:
        world.step(player.command(look(world)))
        states.add(him.state)
        assert world.tick < 6000
    assert State.RUN in states
    assert (world.lives, world.outcome) == (world.tuning.lives, None)
