"""Toggles, one-handed layouts and the prompts for them, through real keys, pads and fingers."""

import re

import pytest
from msgspec.structs import replace

from scottfu.data.dojo import all_drills
from scottfu.data.media.help_pages import load_help
from scottfu.data.moves import State
from scottfu.input import one_handed
from scottfu.input.actions import Action, Control, Device
from scottfu.input.bindings import TITLES, bound, in_menus, rebind, restored
from scottfu.input.command_builder import CommandBuilder, Toggles
from scottfu.sim.command import Aids, Command
from scottfu.sim.events import Bought
from scottfu.sim.world import World
from scottfu.storage.settings import ControlSettings
from scottfu.ui.glyphs import parse_prompt, reworded
from tests.arena import START, STORY, Prop, stage_of, story_dummies
from tests.driver import level_file
from tests.fingers import Fingers
from tests.sampling import sampled
from tests.screens.test_options import back_to_play, open_row
from tests.virtual_pad import VirtualPad

HANDS = ("left", "right")
TAUGHT = re.compile(
    r"(?i)hold(ing)? (<|back|it\b)|> (twice|held)|hammer <|press buttons|(<(down|left|right)>)\4"
)
UNDER = {
    ("left", Device.KEYBOARD): {*"qertasdfgzxcvb", "space"},
    ("right", Device.KEYBOARD): {*"yuiophjklnm", "space", "semicolon", "backspace"}
    | {"leftbracket", "rightbracket"},
    ("left", Device.PAD): {"left_shoulder", "left_trigger", "left_stick", "back"}
    | {f"{part}_{way}" for part in ("stick", "dpad") for way in ("left", "right", "up", "down")},
    ("right", Device.PAD): {"right_shoulder", "right_trigger", "right_stick", "start"}
    | {"south", "east", "west", "north"}
    | {f"right_stick_{way}" for way in ("left", "right", "up", "down")},
}


@pytest.fixture
def story(launch, tmp_path):
    def start(enemies=(), **controls):
        game = launch("--level", level_file(tmp_path, enemies, rules="story"))
        game.services.preferences.change("controls", **controls)
        game.scene.age = game.scene.intro_outro.ready_ticks
        return game

    return start


class Taps:
    """Each press is let go at once."""

    def __init__(self, arena, **toggles):
        self.arena, self._builder, self._toggles = arena, CommandBuilder(), Toggles(**toggles)

    def tap(self, action, ticks=20):
        self._builder.press("key", action, self._toggles)
        self._builder.release("key")
        for _ in range(ticks):
            self.arena.step(self._builder.take())
        return self.arena.hero.state


def test_a_tap_crouches_until_the_next_or_a_jump_or_a_direction():
    taps = Taps(story_dummies(), holds=True)
    for way_up in (Action.CROUCH, Action.JUMP, Action.LEFT):
        assert taps.tap(Action.CROUCH) == taps.tap(Action.KICK, 50) == State.CROUCH
        assert taps.tap(way_up, 60) == State.STAND


def test_a_tap_buys_one_thing():
    arena = story_dummies(Prop("vending", START))
    arena.hero.health, arena.score.find_points = 1, 9999
    Taps(arena, holds=True).tap(Action.PUNCH, 120)
    assert len(arena.events(Bought)) == 1


@pytest.mark.parametrize("hero", sampled(STORY.tuning.playable, ["brute_force_hero"]))
def test_a_tap_throws_a_partner(hero):
    world, builder = World(stage_of(mode="story"), 1, [hero, "ada"]), CommandBuilder()
    world.fighters[1].x = world.hero.x
    builder.press("key", Action.PUNCH, Toggles(holds=True))
    builder.release("key")
    for _ in range(52):
        world.step(builder.take(), Command(down=True))
    assert world.fighters[1].state == State.CANNONBALL


def test_taps_walk_run_turn_and_stop():
    taps = Taps(story_dummies(), walking=True)
    assert (taps.tap(Action.RIGHT), taps.tap(Action.RIGHT)) == (State.WALK, State.STAND)
    assert (taps.tap(Action.RIGHT, 8), taps.tap(Action.RIGHT)) == (State.WALK, State.RUN)
    assert (taps.tap(Action.LEFT), taps.tap(Action.JUMP, 70)) == (State.WALK, State.WALK)
    assert (taps.tap(Action.PUNCH), taps.arena.hero.facing) == (State.STAND, -1)


def test_toggles_work_on_keys_end_at_a_pause_and_mark_no_score(story):
    game = story(toggles=True, tap_to_walk=True, no_mashing=True, runs_by_itself=True, hand="left")
    game.press("f")
    game.wait(40)
    assert game.world.hero.state == State.RUN
    game.press("q", "a")
    game.wait(20)
    assert (game.world.hero.state, game.scene.session.mode.start.helped) == (State.STAND, False)
    game.services.preferences.change("assists", rewind=True)
    game.wait(40)
    tick = game.world.tick
    game.press("z")
    game.wait(5)
    game.press("z")
    assert game.world.tick == tick - 6 * 3 + 1


@pytest.mark.long
def test_one_button_is_on_as_soon_as_it_is_chosen(story):
    game = story([("thug", 240)])
    open_row(game, "EASIER INPUT", "One-button combos")
    game.press("return")
    back_to_play(game)
    game.press("x")
    game.wait(20)
    assert game.world.fighters[-1].health < 10 and game.scene.session.mode.start.helped
    assert game.scene.session.history.commands(0, 20)[-1][0].aids == Aids(one_button=True)


@pytest.mark.parametrize("hand", HANDS)
def test_all_that_a_prompt_shows_is_under_the_one_hand(game, hand):
    game.services.preferences.change("controls", hand=hand)
    for device in (Device.KEYBOARD, Device.PAD):
        assert one_handed.IN_PLAY[hand][device].keys() == TITLES.keys()
        for action in (*TITLES, *in_menus(ControlSettings(), device)):
            shown = game.services.controls.for_action(action, device)
            spare = device is Device.PAD and action in (Action.USE, Action.RESTART, Action.REPLAY)
            assert shown[0].name in UNDER[hand, device] if shown else spare, action


def test_a_layout_is_rebound_apart_from_the_players_own_bindings():
    key = Control(Device.KEYBOARD, "1")
    own = rebind(ControlSettings(), Action.KICK, 0, key).settings
    left = rebind(replace(own, hand="left"), Action.PUNCH, 0, key).settings
    assert bound(left, Device.KEYBOARD)[Action.PUNCH] == ("1",)
    assert bound(replace(left, hand="right"), Device.KEYBOARD)[Action.PUNCH] == ("space",)
    assert bound(replace(left, hand=None), Device.KEYBOARD) == bound(own, Device.KEYBOARD)
    assert restored(left) == ControlSettings(hand="left")


@pytest.mark.long
@pytest.mark.parametrize(
    ("hand", "axis", "pause"), [("left", 0, "back"), ("right", 2, "start")], ids=HANDS
)
def test_one_hand_plays_pauses_and_chooses_on_a_pad(story, hand, axis, pause):
    game = story(hand=hand)
    pad = VirtualPad(game)
    pad.tilt(axis, 1)
    game.wait(3)
    assert game.world.hero.state == State.WALK
    pad.tilt(axis, 0)
    pad.press(f"{hand}_shoulder")
    assert game.world.hero.state == "jab"
    pad.press(pause)
    for tilt, selected in ((1, 1), (0, 1), (-1, 0), (0, 0)):
        pad.tilt(axis + 1, tilt)
        game.wait(2)
        assert game.scene.menu.selected == selected
    pad.press(f"{hand}_shoulder")
    assert game.screen == "Play"


@pytest.mark.long
@pytest.mark.parametrize("hand", HANDS)
def test_one_thumb_has_all_the_touch_controls_and_need_hold_none(story, monkeypatch, hand):
    game = story(hand=hand)
    fingers = Fingers(game, monkeypatch)
    fingers.wake()
    layout = game.services.controls.touch.layout
    discs = [layout.pad, *(disc for _, disc in layout.buttons)]
    places = [*(each.centre[0] for each in discs), *(each.area[0] for each in layout.tabs)]
    assert {x < 640 for x in places} == {hand == "left"}
    assert all(each.gap_to(layout.pad.centre) > layout.pad.radius for each in discs[1:])
    fingers.tap(fingers.on_the_pad(0.7))
    game.wait(20)
    assert game.world.hero.state == State.WALK


def test_no_prompt_teaches_a_hold_a_mash_or_a_double_tap_that_is_off(game):
    controls, ways = game.services.controls, ("toggles", "tap_to_walk", "no_mashing")
    game.services.preferences.change("controls", runs_by_itself=True, **dict.fromkeys(ways, True))
    cards = [card for page in load_help() for card in page.cards]
    prompts = [
        *((each.text, each.instead) for each in STORY.things.tips.values()),
        *((each.keys, each.keys_instead) for each in cards),
        *((each.text, each.text_instead) for each in cards),
        *((e.say, e.instead) for drill in all_drills() for e in drill.exercises),
    ]
    for text, instead in prompts:
        said = reworded(controls, text, instead).replace("{toward}", "{right}")
        parts = parse_prompt(controls, said.replace("{away}", "{left}"))
        words = "".join(each if isinstance(each, str) else f"<{each.name}>" for each in parts)
        assert not TAUGHT.search(words), words
