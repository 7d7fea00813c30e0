"""Four virtual pads play through the real screens."""

import pytest

from scottfu.screens.party.drop_in import GIVES_UP_TICKS
from scottfu.screens.party.scoreboard import shares_in
from scottfu.screens.party.seat_cards import row_areas
from scottfu.sim.fighters.fighter import Weapon
from scottfu.sim.party import shares
from scottfu.sim.snapshot import Outcome
from tests.driver import level_file
from tests.screens.test_party_screens import drops_in, states
from tests.virtual_pad import VirtualPad


@pytest.fixture
def alone(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, rules="story"))
    game.get_ready()
    return game


def pads_for(game, count=4):
    return [VirtualPad(game, f"Pad {number}") for number in range(count)]


def choose(game, pad, label):
    across = game.scene.menu.areas[0].top == game.scene.menu.areas[-1].top
    while game.labels[game.scene.menu.selected] != label:
        pad.press("dpad_right" if across else "dpad_down")
    pad.press("south")


def cast(game):
    return [(hero.kind_name, game.world.players[hero.id].colors) for hero in game.world.heroes]


def replug(game, pad):
    screen = game.screen
    pad.unplug()
    game.wait(2)
    pad.plug_in()
    assert game.screen == screen


def all_choose(game, pads):
    for pad in pads[1:]:
        pad.press("south")
        game.wait(6)
    # Two move at the very same moment, and each is heard.
    for down in (True, False):
        pads[1].set("dpad_left", down)
        pads[3].set("dpad_left", down)
        game.wait()
    replug(game, pads[3])
    for pad in pads:
        assert game.screen == "HeroSelect"
        pad.press("south")


PARTY = [("scott", 0), ("scott", 1), ("ada", 0), ("ada", 1)]


@pytest.mark.long
def test_four_pads_play_story_from_the_title_to_the_top_ten_and_come_back_to_their_save(launch):
    game = launch()
    pads = pads_for(game)
    for label in ("PLAY", "STORY"):
        choose(game, pads[0], label)
    all_choose(game, pads)
    choose(game, pads[2], "NORMAL")
    replug(game, pads[1])
    pads[3].press("east")
    game.get_ready()
    assert cast(game) == PARTY
    for seat, pad in enumerate(pads):
        pad.press("north")
        assert [bool(hero.attack) for hero in game.world.heroes][seat:] == [True] + [False] * (
            3 - seat
        )
    game.world.score.find(4000)
    game.world.outcome = Outcome.VICTORY
    game.wait_for("Results")
    replug(game, pads[0])
    game.picture()
    for _ in range(12):
        if game.screen != "Play":
            pads[1].press("south")
    assert (game.world.stage.number, cast(game)) == (2, PARTY)
    game.close()

    game = launch()
    pads = pads_for(game)
    for label in ("PLAY", "CONTINUE"):
        choose(game, pads[0], label)
    for pad in pads[1:]:
        assert game.screen == "Join"
        pad.press("south")
    game.get_ready()
    game.wait(2)
    assert (cast(game), shares.of_each(game.world)) == (PARTY, [1000] * 4)
    game.world.outcome = Outcome.DEFEAT
    game.wait_for("Results")
    pads[2].press("south", "south")
    choose(game, pads[2], "STOP HERE")
    assert game.screen == "NameEntry"
    game.picture()
    pads[3].press("start")
    game.picture()
    [entry] = game.services.data.scores.value.tables[-1].entries
    assert (entry.hero, entry.shares) == ("Scott & Scott & Ada & Ada", (1000,) * 4)


@pytest.mark.long
def test_four_pads_play_survival_through_a_perk(game):
    pads = pads_for(game)
    for label in ("PLAY", "CHALLENGES", "SURVIVAL"):
        choose(game, pads[0], label)
    pads[0].press("south")
    all_choose(game, pads)
    game.get_ready()
    game.world.outcome = Outcome.VICTORY
    game.wait_for("PerkSelect")
    game.wait(60)
    pads[2].unplug()
    pads[3].press("south")
    game.wait(2)
    assert game.screen == "Pause"
    pads[2].plug_in()
    assert (game.screen, cast(game)) == ("WavePlay", PARTY)


def test_three_drop_in_without_stopping_play_and_one_leaves_and_returns_as_he_was(alone):
    world, pads = alone.world, pads_for(alone)
    pads[0].set("dpad_right", True)
    alone.wait(5)
    for pad in pads[1:]:
        pad.press("west")
        alone.wait(6)
    assert (alone.screen, states(alone)) == ("Play", ["walk"])
    pads[0].set("dpad_right", False)
    pads[1].press("dpad_left", "south")
    assert alone.scene.drop_in.choices[1].lock.startswith("Dr. X holds")
    alone.picture()
    pads[1].press("dpad_left")
    drops_in(alone, lambda: [pad.press("south") for pad in pads[1:]])
    assert cast(alone) == [("scott", 0), ("scott", 2), ("grace", 0), ("scott", 1)]
    second, player = world.heroes[1], world.players[1]
    second.health, second.weapon, player.meter = 5, Weapon("bat", 2), 20
    world.score.find(400)
    pads[1].press("start")
    choose(alone, pads[1], "PLAYERS")
    pads[1].press("south")
    pads[3].press("west")
    assert states(alone) == ["stand", "stand", "jab"]
    assert [each.points for each in shares_in(world)] == [100] * 4
    pads[1].press("west")
    drops_in(alone, lambda: pads[1].press("south"))
    assert cast(alone)[1] == ("scott", 2)
    assert (second.health, second.weapon, player.meter) == (5, Weapon("bat", 2), 20)


def test_one_who_is_alone_changes_to_a_pad_and_a_stray_start_comes_to_nothing(alone):
    [pad] = pads_for(alone, 1)
    pad.press("west")
    assert (states(alone), alone.services.controls.seats.taken) == (["jab"], {})
    alone.press("lctrl")
    pad.press("start")
    alone.wait(6)
    alone.scene.drop_in.choices[1].age = GIVES_UP_TICKS
    alone.wait(2)
    assert (alone.screen, alone.services.controls.seats.taken) == ("Play", {})


def test_the_mouse_changes_colours_and_the_last_two_sets_are_locked_at_first(game):
    game.choose("PLAY", "STORY")
    [choice], card = game.scene.choices, game.scene._cards[0]
    area = next(area for row, area in row_areas(card, choice).items() if row.field == "colors")
    game.click((area.left + 10, area.centery))
    game.click_button("SCOTT")
    assert (game.screen, choice.loadout.colors, game.sounds[-1]) == ("HeroSelect", 5, "menu_deny")
    game.services.data.career.change(lambda career: career.with_done("unlock/colors/scott"))
    game.click_button("SCOTT")
    assert game.screen == "DifficultySelect"


def test_the_players_flag_asks_for_each_device_and_goes_straight_in(launch, tmp_path):
    game = launch("--players", "3", "--level", level_file(tmp_path, rules="story"))
    [pad] = pads_for(game, 1)
    pad.press("south")
    game.press("return", "return")
    game.get_ready()
    game.press("f", "period")
    pad.press("south")
    assert [hero.state for hero in game.world.heroes] == ["jump", "jab", "side_kick"]
