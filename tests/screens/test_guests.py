"""The bosses who can be played: how they move, and how the story makes room for them."""

import pytest

from scottfu.bots.autoplay import autoplay, new_session
from scottfu.bots.registry import make_bot
from scottfu.data.level_format import Enemy
from scottfu.data.media.comics import load_comics
from scottfu.data.moves import State
from scottfu.data.progress import fresh
from scottfu.data.unlocks import how_to_open
from scottfu.screens.play.credits import Credits
from scottfu.screens.roster import Roster
from scottfu.screens.stunt_doubles import aside_on
from scottfu.session.modes import Mode, first_progress
from scottfu.sim.world import World
from scottfu.view.fighters.sprites import looks_in
from tests.arena import HERO, START, STORY, fight, stage_of, story_dummies

GUESTS = STORY.tuning.guests


def playing(hero, *offsets):
    arena = story_dummies(*(Enemy("thug", START + each) for each in offsets), health=30)
    arena.world = World(arena.world.stage, 1, [hero])
    return arena


def leap_of(hero, run_up):
    """Its height and its length."""
    arena = playing(hero).play(run_up)
    start, height = arena.x(), 0
    arena.play("right+up")
    while not arena.hero.grounded:
        height = max(height, arena.play("right").y())
    return height, arena.x() - start


@pytest.mark.parametrize("run_up", ["right*9", "right wait right*9"])
def test_they_jump_as_high_and_as_far_as_the_hero_for_whom_levels_are_made(run_up):
    height, length = leap_of(STORY.tuning.heroes[0], run_up)
    for guest in GUESTS:
        own_height, own_length = leap_of(guest, run_up)
        assert own_height >= height and own_length >= length, guest


@pytest.mark.parametrize("guest", GUESTS)
def test_he_has_every_input_that_scott_has_and_ducks_as_low(guest):
    own, scott = STORY.fighters[guest], STORY.fighters["scott"]
    assert own.moves == scott.moves
    assert own.hurtboxes[State.CROUCH].top <= scott.hurtboxes[State.CROUCH].top


@pytest.mark.parametrize("guest", GUESTS)
@pytest.mark.parametrize("last", ["punch", "kick"])
def test_his_chain_is_a_true_combo(guest, last):
    arena = playing(guest, 55).play("punch")
    for press in ("punch", last):
        arena.until(lambda: arena.hero.can_cancel).play(press)
    arena.until(lambda: len(arena.blows()) == 3, patience=30)
    assert arena.world.players[HERO].combo.hits == 3


def test_ten_xs_notes_reach_far_but_not_across_the_screen():
    for inputs in ("kick", "down+kick"):
        assert playing("ten_x_hero", 140).play(f"{inputs} wait*60").blows()
        assert not playing("ten_x_hero", 280).play(f"{inputs} wait*60").blows()


def test_the_belly_flop_lands_on_those_behind_him_too():
    arena = playing("brute_force_hero", -60).play("up wait*30 kick wait*40")
    assert arena.moves() == ["flying_kick", "splat"] and arena.blows()


@pytest.mark.parametrize("guest", GUESTS)
def test_his_special_reaches_both_sides_and_wins_nothing_back(guest):
    arena = playing(guest, 130, -130).play("special wait*80")
    player = arena.world.players[HERO]
    assert {defender for _, _, defender, _ in arena.blows()} == {1, 2}
    assert (player.debt, player.repaid, player.meter) == (2, 0, 0)


def test_no_empty_seat_goes_to_a_guest():
    start = first_progress(STORY, ["ten_x_hero"])
    assert not {each.hero for each in start.party[1:]} & set(GUESTS)


def test_the_comics_show_a_hero_who_is_free_and_the_guest_does_his_stunts():
    alone = Roster.of(STORY, first_progress(STORY, ["brute_force_hero"]))
    assert alone.fill_in("{heroes} {captive}") == "Scott Malgosia"
    assert [each.name for each in alone.doubles] == ["Brute Force"]
    beside = Roster.of(STORY, first_progress(STORY, ["ten_x_hero", "ada"]))
    assert (beside.hero, beside.partner, len(beside.doubles)) == ("ada", None, 1)
    opening = load_comics().opening
    asides = [aside_on(alone.doubles, opening, index) for index in range(len(opening))]
    assert asides[0] == alone.doubles[0].asides[0] != asides[-1] and not any(asides[1:-1])


def test_the_boss_whom_he_is_gets_another_look_unless_he_has_one():
    stage = stage_of(Enemy("ten_x", START + 200), Enemy("ten_x_encore", START + 260), mode="story")
    usual, met = (looks_in(World(stage, 1, [hero]))[1:] for hero in ("scott", "ten_x_hero"))
    assert met == [STORY.fighters["ten_x_hero"].guest.twin, usual[1]] and met[0].recolor


def press_on_to(game, screen):
    for _ in range(12):
        if game.screen != screen:
            game.press("return")
    assert game.screen == screen


def unlock(game, name):
    game.services.data.career.change(lambda career: career.with_done(name))


@pytest.mark.long
def test_a_guest_is_shown_locked_with_how_to_open_him_and_then_can_be_played(game):
    game.choose("PLAY", "CHALLENGES", "SURVIVAL", "FREE RUN", "TEN-X")
    assert game.screen == "HeroSelect" and game.sounds[-1] == "menu_deny"
    assert game.scene.choices[0].lock == how_to_open("unlock/hero/ten_x_hero")
    unlock(game, "unlock/hero/ten_x_hero")
    game.press("down", "left", "return")
    game.wait_for("WavePlay")
    assert (game.world.hero.kind_name, game.world.players[HERO].colors) == ("ten_x_hero", 5)


@pytest.mark.long
def test_a_second_special_is_chosen_once_it_is_open_and_is_kept_in_the_save(game):
    game.choose("PLAY", "STORY")
    press_on_to(game, "HeroSelect")
    game.press("down", "down", "right", "return")
    assert game.scene.choices[0].lock == how_to_open("unlock/second_special/scott")
    unlock(game, "unlock/second_special/scott")
    press_on_to(game, "Play")
    game.get_ready()
    game.press("v")
    assert game.world.hero.state == "pull_request"
    assert game.services.data.saves[0].value.progress.party[0].special == "pull_request"


@pytest.mark.long
def test_he_has_words_with_his_twin_and_is_not_billed_twice(game):
    guest = STORY.fighters["ten_x_hero"]
    stage = stage_of(fight(START + 100, ["ten_x"]), mode="story", changes={"ten_x": {"rest": 999}})
    game.app.flow.game.play(Mode(stage, fresh("ten_x_hero"), 1))
    game.wait_for("Play")
    game.down("right")
    while not game.world.arena:
        game.wait()
    game.up("right")
    said = []
    while guest.guest.retort not in said and game.world.tick < 1500:
        game.wait()
        said.append(game.scene._view._diorama.speech.saying)
    assert [*filter(None, dict.fromkeys(said))] == [guest.guest.greeting, guest.guest.retort]
    assert guest not in Credits(game.services, STORY, game.app.flow.title)._cast


@pytest.mark.long
@pytest.mark.parametrize("guest", GUESTS)
def test_the_expert_survives_a_wave_as_him(guest):
    session = new_session("survival", 1, [guest])
    waves = (session.mode.wave for _ in autoplay(session, lambda _: make_bot("expert", 1), 3000))
    assert 2 in waves
