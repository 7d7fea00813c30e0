"""Where the party, the guests, the rule changes, the challenges and the replay meet."""

import pygame
import pytest
from msgspec.structs import replace

from scottfu.data.goals import UNLOCK, goals_named
from scottfu.data.progress import Loadout, Progress
from scottfu.screens.menus.survival import INPUT_DELAY_TICKS
from scottfu.screens.rush import versus
from scottfu.sim.command import toward
from scottfu.sim.snapshot import Outcome
from scottfu.view.effects.jolts import Jolt
from tests.driver import level_file
from tests.fights import in_a_fight
from tests.screens import test_cabinet
from tests.screens.test_four_players import choose, pads_for, replug
from tests.virtual_pad import VirtualPad


def opens_everything(game, *rule_changes):
    game.services.data.career.change(
        lambda career: replace(career.with_done(*goals_named(UNLOCK)), rule_changes=rule_changes)
    )


def two_in(game, *labels):
    """The second has the pad that is returned."""
    game.choose("PLAY", *labels)
    pad = VirtualPad(game)
    pad.press("start")
    game.wait(6)
    return pad


def test_one_who_is_ready_can_go_on_once_his_partner_has_backed_out(game):
    pad = two_in(game, "STORY")
    game.press("return")
    pad.press("east")
    game.press("return")
    assert game.screen == "DifficultySelect"


@pytest.mark.long
@pytest.mark.parametrize("mishap", ["unplugged", "looked away", "neither, in the end"])
def test_a_boss_who_comes_on_by_himself_waits_for_a_player_who_has_gone(launch, mishap):
    game = launch("--mode", "boss_rush")
    pad = VirtualPad(game)
    pad.press("north")
    if mishap != "looked away":
        pad.unplug()
    if mishap != "unplugged":
        game.post(pygame.WINDOWFOCUSLOST)
    game.wait()
    if mishap == "neither, in the end":
        game.press("lshift")
    game.scene.age = versus.GOES_ON
    game.wait(3)
    assert game.screen == ("RushPlay" if mishap == "neither, in the end" else "Pause")


@pytest.mark.long
def test_a_takeover_waits_for_a_pad_that_was_unplugged_during_the_replay(game):
    in_a_fight(game)
    pad = VirtualPad(game)
    pad.press("start")
    game.wait(6)
    game.press("backspace")
    pad.unplug()
    game.press("t")
    game.wait(2)
    assert game.screen == "Pause"
    pad.plug_in()
    assert game.screen == "Takeover"


def test_the_cabinet_rumbles_as_hard_as_its_blows_ask(game):
    classic, pad = test_cabinet.play(game), VirtualPad(game)
    game.wait(test_cabinet.READY_TICKS)
    thug = classic.fighters[1]
    thug.x = classic.hero.x + classic.tuning.body_gap * 100
    classic.wake(thug)
    pad.press("west")
    game.wait(20)
    assert pad.rumbles and min(pad.rumbles) > Jolt.LIGHT.rumble[0] / 2


@pytest.mark.long
def test_the_hero_flag_takes_a_difficulty(launch):
    world = launch("--hero", "grace", "--difficulty", "legacy").world
    assert (world.hero.kind_name, world.stage.rules.difficulty) == ("grace", "legacy")


def test_two_long_tips_keep_clear_of_the_hints_and_of_each_other(launch, tmp_path):
    tips = [{"kind": "jump", "x": 0}]
    game = launch("--players", "2", "--level", level_file(tmp_path, rules="story", tips=tips))
    game.press("return", "return")
    prompts = game.scene.tutorial_prompts
    [(_, _, hint)] = game.app.stack.hint_bar().layout()
    kinds = sorted(game.world.things.tips, key=lambda each: len(game.world.things.tips[each].text))
    other = kinds.pop(len(kinds) // 2)
    for kind in kinds[::4]:
        for state, showing in zip(prompts.states, (kind, other), strict=False):
            state.showing, state._age, state._left = showing, 100, 100
        first, second = (area for area, _, _ in prompts.layout(hint.left))
        assert not (first.overlaps(second) or first.overlaps(hint) or second.overlaps(hint))


@pytest.mark.long
def test_a_save_with_choices_that_are_unknown_or_locked_is_played_and_kept(launch, misfits):
    game = launch()
    party = (
        Loadout("hopper", special="nanosecond", colors=40),
        Loadout("ten_x_hero", colors=40),
        Loadout("ada", special="bubble_sort", colors=5),
    )
    start = Progress(party, captive="nobody", rule_changes=("big_heads", "time_travel"))
    game.services.data.saves[0].change(
        lambda save: replace(
            save, stage="story_1_neighborhood", difficulty="legacy", progress=start
        )
    )
    game.choose("PLAY")
    assert game.scene.menu.buttons[0].note.endswith("Ada and Ten-X")
    game.choose("STORY")
    assert misfits(game) == []
    game.press("return")
    game.choose("CONTINUE")
    for pad in pads_for(game, 2):
        pad.press("south")
    game.get_ready()
    game.wait(40)
    game.press("escape")
    game.choose("SAVE AND QUIT")
    save = game.services.data.saves[0].value
    played = [(e.hero, e.special, e.colors) for e in save.progress.party if e.seated]
    assert played == [("scott", None, 0), ("ten_x_hero", None, 0), ("ada", "bubble_sort", 5)]
    assert (save.difficulty, save.progress.rule_changes) == ("legacy", start.rule_changes)


@pytest.mark.long
def test_a_partys_shares_are_clear_of_its_perks_after_survival(game, misfits):
    pad = two_in(game, "CHALLENGES", "SURVIVAL", "FREE RUN")
    pad.press("south")
    game.press("return")
    game.get_ready()
    game.world.score.find(1_888_888)
    game.world.outcome = Outcome.DEFEAT
    game.wait_for("RunResults")
    assert misfits(game, 160) == []


def brawl(game, pads, done):
    """Each goes for the boss and punches. They are kept on their feet."""
    world = game.world
    for turn in range(400):
        if done():
            break
        boss = world.fighters[world.boss_ids[0]]
        for hero, pad in zip(world.heroes, pads, strict=True):
            hero.health = hero.full_health
            pad.set("dpad_left", toward(boss.x - hero.x) < 0)
            pad.set("dpad_right", toward(boss.x - hero.x) > 0)
            pad.set("west", turn % len(pads) == hero.id)
        game.wait(3)
    else:
        raise AssertionError("the brawl got nowhere")
    for pad in pads:
        for button in ("dpad_left", "dpad_right", "west"):
            pad.set(button, False)


@pytest.mark.long
def test_four_pads_play_a_boss_rush_with_a_guest_a_second_special_and_a_rule_change(game, misfits):
    def cast():
        seats = zip(game.world.fighters, game.world.players, strict=False)
        return [(hero.kind_name, e.colors, e.special) for hero, e in seats if e.seated]

    opens_everything(game, "low_gravity")
    pads = pads_for(game)
    for label in ("PLAY", "CHALLENGES", "BOSS RUSH"):
        choose(game, pads[0], label)
    for pad in pads[1:]:
        pad.press("south")
        game.wait(6)
    pads[0].press("dpad_left")
    pads[3].press("dpad_down", "dpad_right", "dpad_down", "dpad_right")
    for pad in pads:
        pad.press("south")
    choose(game, pads[1], "EASY")
    party = [("ten_x_hero", 0, None), ("malgosia", 0, None), ("ada", 0, None)]
    party += [("grace", 1, "hard_reset")]
    assert (game.screen, misfits(game, versus.CLASHES_AT + 20)) == ("Versus", [])
    replug(game, pads[2])
    pads[2].press("south")
    game.get_ready()
    assert cast() == party
    first = game.world
    brawl(game, pads, lambda: all(first.habits.get(hero) for hero, _, _ in party))
    boss = first.fighters[first.boss_ids[0]]
    boss.health = 1
    brawl(game, pads, lambda: not boss.health)
    first.heroes[1].health = 2
    game.wait_for("Versus", 1200)

    pads[3].press("back")
    assert game.screen == "ReplayViewer"
    pads[1].press("east")
    pads[2].unplug()
    game.wait(INPUT_DELAY_TICKS)
    pads[0].press("south")
    game.wait(2)
    assert game.screen == "Pause"
    pads[2].plug_in()
    game.get_ready()
    assert (game.scene.session.mode.rung, cast()) == (1, party)
    assert (game.world.heroes[1].health, game.world.rule_changes) == (5, ("low_gravity",))
    pads[2].press("start")
    choose(game, pads[2], "PLAYERS")
    pads[2].press("south")
    game.wait(5)
    assert cast() == [*party[:2], party[3]]

    pads[0].press("start")
    choose(game, pads[0], "END RUN")
    choose(game, pads[0], "END RUN")
    assert (game.screen, misfits(game, 120)) == ("RushResults", [])
    assert [each.seat for each in game.scene.picture.shares] == [0, 1, 2, 3]
    pads[1].press("south", "start")
    [entry] = game.scene.table.entries
    assert (entry.hero, entry.splits) == ("Ten-X & Malgosia & Ada & Grace", (first.tick,))
    assert (entry.rules_changed, sum(entry.shares)) == (True, entry.score)
    choose(game, pads[3], "PLAY AGAIN")
    assert (game.scene.session.mode.rung, cast()) == (0, [*party[:2], party[3]])
