"""The aids that travel in a seat's commands."""

from random import Random

import pytest

from scottfu.bots.autoplay import autoplay, new_session
from scottfu.bots.registry import make_bot
from scottfu.data.level_format import Enemy, Ground, Item, Prop
from scottfu.data.moves import Button, State
from scottfu.sim.ai.turns import Riled
from scottfu.sim.combat.effects.seize import Seize
from scottfu.sim.combat.hits import is_throw
from scottfu.sim.command import LEFT, RIGHT, Aids, Command, Held
from scottfu.sim.events import Blocked, Caught, Dented
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World
from tests.arena import HERO, START, STORY, dummies, stage_of, story_dummies, thug
from tests.sampling import sampled

ONE, NO_MASHING = Aids(one_button=True), Aids(no_mashing=True)
HEROES = STORY.tuning.playable


def arena_of(*things, hero="scott", health=40, **layout):
    arena = story_dummies(*things, health=health, **layout)
    arena.world = World(arena.world.stage, 1, [hero])
    return arena


def play(arena, aids, ticks, press=None, every=10**6, move=0):
    for tick in range(ticks):
        arena.step(Command(move, None if tick % every else press, aids=aids))
    return arena


def press_on(arena, ticks, aids=ONE, every=14):
    return play(arena, aids, ticks, Button.PUNCH, every)


def was_hurt(arena):
    return any(defender == HERO for _, _, defender, _ in arena.blows())


@pytest.mark.parametrize("hero", sampled(HEROES, ["scott"]))
def test_one_button_launches_and_juggles_with_every_hero(hero):
    arena, aloft = arena_of(thug(START + 70), hero=hero), 0
    for tick in range(300):
        was_flying, blows = arena[1].state == State.FLY, len(arena.blows())
        arena.step(Command(press=None if tick % 14 else Button.PUNCH, aids=ONE))
        aloft += was_flying and len(arena.blows()) > blows
    assert aloft and max(arena.score.best_combo, arena.world.players[0].combo.hits) >= 4


@pytest.mark.parametrize("hero", sampled(HEROES, ["scott"]))
def test_one_button_grabs_and_throws_when_there_is_a_crowd(hero):
    crowd = [thug(START - x) for x in (125, 145, 165)]
    arena = press_on(arena_of(thug(START + 60), *crowd, hero=hero, health=12), 260)
    assert any(is_throw(arena.hero.kind.attacks[each]) for each in arena.moves())


@pytest.mark.parametrize("hero", sampled(HEROES, ["scott", "grace"]))
def test_one_press_reaches_what_hovers_overhead(hero):
    assert play(arena_of(Enemy("bug", START + 70), hero=hero), ONE, 45, Button.PUNCH).blows()


def test_one_press_goes_under_a_shield():
    arena = arena_of(Enemy("gatekeeper", START + 65))
    arena[1].facing = LEFT
    play(arena, ONE, 30, Button.PUNCH)
    assert (arena.moves(), arena.events(Blocked)) == (["sweep"], [])


@pytest.mark.parametrize("height", ["high", "low"])
def test_one_press_answers_a_blow_that_a_jab_would_walk_into(height):
    def hurt(aids):
        arena = arena_of(Enemy("thug", START + 55))
        name, attack = next(e for e in arena[1].kind.attacks.items() if e[1].height == height)
        arena[1].facing = LEFT
        arena.order(1, name)[1].remember(Riled())
        play(arena, aids, attack.contact_frame - 10)
        return was_hurt(play(arena, aids, 24, Button.PUNCH))

    assert hurt(None) and not hurt(ONE)


def test_one_press_turns_and_steps_in_but_never_against_a_held_direction():
    assert play(arena_of(thug(START - 105)), ONE, 40, Button.PUNCH).blows()
    assert not play(arena_of(thug(START - 60)), ONE, 40, Button.PUNCH, move=RIGHT).blows()


@pytest.mark.parametrize("hero", sampled(HEROES, ["ada"]))
def test_one_button_never_follows_anyone_into_a_pit(hero):
    arena = arena_of(thug(START + 50), Ground("trench", START + 75, 150), hero=hero)
    press_on(arena, 220)
    assert arena.blows() and arena.world.lives == 3 and arena.hero.health == arena.hero.full_health


def test_the_button_still_picks_up_and_breaks_things_and_the_others_still_work():
    assert play(arena_of(Item("bat", START)), ONE, 20, Button.PUNCH).hero.weapon
    assert play(arena_of(Prop("crate", START + 50)), ONE, 20, Button.PUNCH).events(Dented)
    assert play(arena_of(), ONE, 2, Button.PUNCH).moves() == ["jab"]
    assert play(arena_of(thug(START + 60)), ONE, 20, Button.KICK).moves() == ["side_kick"]
    low = arena_of(thug(START + 60)).step(Command(0, Button.PUNCH, down=True, aids=ONE))
    assert low.moves() == ["low_punch"]


@pytest.mark.parametrize(("enemies", "spent"), [(1, False), (3, True)])
def test_one_button_keeps_the_super_for_a_crowd(enemies, spent):
    arena = arena_of(*(thug(START + 60 + 30 * each) for each in range(enemies)))
    arena.world.players[0].meter = STORY.tuning.full_meter
    assert (play(arena, ONE, 2, Button.PUNCH).moves() == ["super"]) is spent


@pytest.mark.parametrize("step", range(4))
def test_each_step_of_the_catch_is_as_wide_as_the_data_says(step):
    def caught(early):
        arena, aids = arena_of(thug(START + 55)), Aids(wider_catch=step)
        arena[1].facing = LEFT
        lands = arena.order(1, "haymaker")[1].attack.contact_frame
        play(play(arena, aids, lands - 1 - early), aids, 1, move=RIGHT)
        return bool(play(arena, aids, early + 1).events(Caught))

    window = (STORY.tuning.catch.window, *STORY.tuning.aids.catch_windows)[step]
    assert caught(window - 1) and not caught(window)


@pytest.mark.parametrize("difficulty", sampled(STORY.tuning.difficulties, ["legacy"]))
@pytest.mark.parametrize("enemy", ["intern", "manager", "phisher", "scrum_master"])
def test_without_mashing_he_gets_out_of_every_hold_unhurt(enemy, difficulty):
    arena = arena_of(Enemy(enemy, START + 50), difficulty=difficulty)
    seize = next(filter(None, map(Seize.of, arena[1].kind.attacks.values())))
    seize.take_hold(arena.world, arena[1], arena.hero)
    assert play(arena, NO_MASHING, 20).hero.state == State.SEIZED
    assert play(arena, NO_MASHING, 30).hero.state == State.STAND and not was_hurt(arena)


def test_without_mashing_one_press_plays_a_chain_until_a_direction_is_tapped():
    def chain(aids, tap=0):
        arena = play(arena_of(thug(START + 55)), aids, 5, Button.PUNCH)
        return play(play(arena, aids, 1, move=tap), aids, 90).moves()

    assert chain(NO_MASHING) == ["jab", "cross", "uppercut"]
    assert chain(NO_MASHING, LEFT) == chain(None) == ["jab"]
    assert chain(Aids(one_button=True, no_mashing=True))[:4] == [*chain(NO_MASHING), "jump_punch"]


@pytest.mark.parametrize("aids", [None, NO_MASHING])
def test_without_mashing_a_jump_in_mid_flight_waits_to_be_a_roll(aids):
    arena = arena_of()
    arena.hero.enter(State.FLY)
    arena.hero.take_off(-200, 700)
    play(arena, aids, 50, Button.JUMP)
    assert (State.ROLL in dict(arena.spells(HERO))) is bool(aids)


def test_a_walk_breaks_into_a_run():
    arena = play(arena_of(), Aids(runs_by_itself=True), 40, move=RIGHT)
    assert [state for state, _ in arena.spells(HERO)] == [State.WALK, State.RUN]


def test_classic_has_no_aids_and_a_game_without_them_saves_nothing_of_them():
    plain, aided = (
        press_on(dummies(thug(START + 60)), 60, aids) for aids in (None, Aids(True, 3, True, True))
    )
    assert plain.world.save() == aided.world.save()
    arena = play(play(arena_of(), ONE, 1), None, 1)
    assert arena.world.save() == play(arena_of(), None, 2).world.save()


@pytest.mark.parametrize(
    ("mode", "aids", "marked"),
    [
        ("story", ONE, True),
        ("story", Aids(wider_catch=1), True),
        ("story", Aids(no_mashing=True, runs_by_itself=True), False),
        ("classic", ONE, False),
    ],
)
def test_only_an_aid_that_makes_the_game_easier_marks_its_score(mode, aids, marked):
    session = new_session(mode, 1)
    session.tick(Command(aids=aids))
    assert session.mode.start.helped is marked


@pytest.mark.parametrize("hero", sampled(HEROES, ["grace"]))
def test_an_aided_fight_goes_the_same_from_any_saved_tick(hero):
    stage = stage_of(thug(START + 70), Enemy("temp", START - 90), mode="story")
    world, twin, random = World(stage, 1, [hero]), World(stage, 1, [hero]), Random(hero)
    for _ in range(150):
        press = random.choice([Button.PUNCH, *[None] * 9])
        command = Command(random.choice([RIGHT, *[0] * 20]), press, aids=Aids(True, 2, True, True))
        twin.load(world.save())
        assert (twin.step(command), twin.checksum()) == (world.step(command), world.checksum())
    assert world.score.best_streak > 3


@pytest.mark.long
def test_left_right_jump_and_one_button_win_the_first_stage():
    session = new_session("story", 1, difficulty="easy", only_stage=1)
    *_, world = autoplay(session, lambda _: make_bot("one_button", 1), 40_000)
    assert world.outcome is Outcome.VICTORY


def test_the_world_holds_all_of_a_command_but_its_aids():
    assert (*Held._fields, "aids") == Command._fields
