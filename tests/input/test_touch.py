"""Touch: two thumbs in play, and a finger in the menus."""

import struct
from itertools import combinations
from math import dist

import pygame
import pytest

from scottfu.data.moves import State
from scottfu.gfx.geometry import HEIGHT, Rect
from scottfu.input.actions import Action, Click, Control, Device
from scottfu.input.devices import Finger
from scottfu.input.touch import Disc, TouchLayout, TouchScreen, TouchStroke
from scottfu.platform.desktop import sdl
from scottfu.sim.snapshot import Outcome
from scottfu.ui.hint_bar import Hint
from scottfu.ui.touch.layout import play_layout
from scottfu.view.hud.hud import HUD_FOOT
from tests.driver import level_file
from tests.fingers import LEFT_THUMB, RIGHT_THUMB, SCREENS, Fingers
from tests.virtual_pad import VirtualPad

BUTTONS = ((Action.PUNCH, Disc((1000, 600), 60)), (Action.KICK, Disc((1130, 600), 60)))


@pytest.fixture
def glass():
    touch = TouchScreen()
    touch.layout = TouchLayout(10, (), Disc((150, 550), 100), BUTTONS, True, 640)
    return touch


@pytest.fixture
def story(launch, tmp_path, monkeypatch):
    def begin(*enemies, **changes):
        game = launch("--level", level_file(tmp_path, enemies, rules="story", **changes))
        fingers = Fingers(game, monkeypatch)
        fingers.wake()
        game.get_ready()
        return game, fingers

    return begin


def slide(glass, *places, end="up"):
    """What goes down and comes up, such as `+left`."""
    phases = ["down", *["moved"] * (len(places) - 1), end]
    events = map(Finger, [0] * len(phases), phases, [*places, places[-1]])
    strokes = [each for event in events for each in glass.read(event)]
    return " ".join("-+"[e.down] + e.action for e in strokes if isinstance(e, TouchStroke))


@pytest.mark.parametrize(
    ("places", "strokes"),
    [
        ([(220, 550)], "+right -right"),
        ([(220, 550), (150, 580), (80, 550)], "+right -right +left -left"),
        ([(150, 630), (200, 610)], "+crouch +right -right -crouch"),
        ([(180, 550), (172, 550), (180, 550)], "+right -right"),
        ([(150, 460)], ""),
        ([(500, 300)], ""),
        ([(500, 300), (460, 300)], "+left -left"),
        ([(220, 550), (600, 550), (460, 550)], "+right -right +left -left"),
        ([(1000, 600), (1130, 600)], "+punch -punch +kick -kick"),
        ([(1050, 600), (1068, 600), (1050, 600), (900, 300)], "+punch -punch"),
        ([(910, 600)], "+punch -punch"),
        ([(800, 300), (1000, 600)], "+punch -punch"),
    ],
)
def test_a_sliding_thumb(glass, places, strokes):
    assert slide(glass, *places) == strokes


def test_a_pad_that_has_floated_waits_for_a_second_tap_and_then_goes_home(glass):
    slide(glass, (500, 300), (560, 300))
    assert slide(glass, (560, 300)) == "+right -right"
    for _ in range(90):
        glass.tick()
    assert glass.pad == glass.layout.pad


def test_a_cancelled_touch_lets_go_and_taps_nothing(glass):
    assert slide(glass, (1000, 600), end="cancelled") == "+punch -punch"
    glass.layout = TouchLayout()
    for end, taps in (("cancelled", False), ("up", True)):
        glass.read(Finger(0, "down", (5, 5)))
        assert (Click((5, 5)) in glass.read(Finger(0, end, (5, 5)))) == taps


@pytest.mark.parametrize("percent", [85, 100, 115])
@pytest.mark.parametrize("screen", SCREENS)
def test_the_controls_fit_thumbs_and_keep_clear(display, screen, percent):
    glass = SCREENS[screen]
    hints = (
        Hint(Action.REWIND, "Show me"),
        Hint(Action.RESTART, "Reset"),
        Hint(Action.PAUSE, "Menu"),
    )
    layout = play_layout(glass, hints, frozenset(Action), percent, swap=False)
    discs = [layout.pad, *dict(layout.buttons).values()]
    punch = 2 * dict(layout.buttons)[Action.PUNCH].radius / glass.millimetre
    assert 10.5 < punch < 16
    for (x, y), radius in discs:
        box = Rect.at((round(x), round(y)), (round(2 * radius),) * 2, "center")
        assert box.intersection(glass.area) == box
        assert box.top > HUD_FOOT
        assert not any(box.overlaps(Rect(*tab.area)) for tab in layout.tabs)
        assert not box.overlaps(Rect(440, 0, 400, HEIGHT - 100))
    for first, second in combinations(discs, 2):
        assert dist(first.centre, second.centre) > first.radius + second.radius


def test_a_bot_wins_a_fight_with_two_thumbs(story):
    game, fingers = story(("thug", 600), ("thug", 800))
    fingers.fight(until=lambda world: not any(each.health for each in world.fighters[4:]))
    assert [each.health for each in game.world.fighters if each.kind_name == "thug"] == [0, 0]


def test_every_move_is_under_a_thumb(story):
    game, fingers = story(length=4000)
    hero, player = game.world.hero, game.world.players[0]

    def does(*places, ticks=3):
        game.wait(70)
        for finger, place in places:
            fingers.lift(finger)
            fingers.put(finger, place)
            game.wait(ticks)
        done = hero.state
        fingers.lift(LEFT_THUMB)
        fingers.lift(RIGHT_THUMB)
        return done

    right, down = ((LEFT_THUMB, fingers.on_the_pad(*way)) for way in ((1, 0), (0, 1)))
    button = {action: (RIGHT_THUMB, place) for action, place in fingers.buttons.items()}
    assert does(right, right) == State.RUN
    assert does(down, button[Action.KICK]) == "sweep"
    assert does(button[Action.JUMP], button[Action.KICK], ticks=8) == "flying_kick"
    assert does(right, button[Action.DODGE]) == State.DODGE
    assert does(button[Action.SPECIAL]) == "special"
    assert Action.SUPER not in button
    player.meter = game.world.tuning.full_meter
    game.wait()
    assert does((RIGHT_THUMB, fingers.buttons[Action.SUPER])) == "super"


def test_pick_up_is_offered_beside_a_weapon(story):
    game, fingers = story(items=[{"kind": "bat", "x": 310}])
    game.wait(5)
    fingers.tap(fingers.buttons[Action.USE])
    game.wait(5)
    assert game.world.hero.weapon.kind == "bat"
    assert Action.USE not in fingers.buttons


def test_they_come_with_a_touch_go_with_a_key_or_pad_and_let_go_with_the_focus(street, monkeypatch):
    controls, fingers = street.services.controls, Fingers(street, monkeypatch, "laptop")
    for other in (lambda: street.press("left"), lambda: VirtualPad(street).press("west")):
        fingers.wake()
        assert controls.for_action(Action.KICK) == [Control(Device.TOUCH, "kick")]
        assert set(fingers.buttons) == {Action.PUNCH, Action.KICK}
        street.picture()
        other()
        assert not controls.touching
    fingers.put(LEFT_THUMB, fingers.on_the_pad(1))
    street.wait()
    assert controls.command_builders[0].holds(Action.RIGHT)
    street.post(pygame.WINDOWFOCUSLOST)
    street.wait()
    fingers.tap(fingers.tabs["Resume"])
    assert street.screen == "Play"
    assert not controls.command_builders[0].holds(Action.RIGHT)


def test_a_friend_on_a_pad_does_not_put_them_away(story):
    game, fingers = story()
    pad = VirtualPad(game)
    fingers.tap(fingers.buttons[Action.PUNCH])
    pad.press("start")
    game.wait(10)
    controls = game.services.controls
    assert [seat.device for seat in controls.seats.taken.values()] == [Device.TOUCH, Device.PAD]
    assert controls.touching
    fingers.tap(fingers.tabs["Pause"])
    assert game.screen == "Pause"


def test_menus_take_taps_swipes_and_drags(game, monkeypatch):
    fingers = Fingers(game, monkeypatch)
    fingers.choose("HELP")
    game.picture()
    fingers.drag((900, 400), (600, 410))
    assert game.scene.index == 1
    fingers.tap(fingers.tabs["Back"])
    fingers.choose("OPTIONS", "AUDIO")
    y = game.scene.section.areas[1].centery
    fingers.drag((1100, y), (900, y))
    assert game.services.preferences.now.audio.music == 30
    fingers.drag(fingers.tabs["Back"], (600, 300))
    assert game.screen == "Options"


def test_sdl_gives_a_finger_its_place_on_the_picture_and_no_second_click(game):
    game.services.window.size = (1280, 1000)
    game.wait()
    event = struct.pack("IIqqff", pygame.FINGERDOWN, 0, 1, 7, 0.25, 0.32)
    sdl.library().SDL_PushEvent(event.ljust(56, b"\0"))
    game.post(pygame.MOUSEBUTTONDOWN, pos=(320, 180), button=1, touch=True)
    events = [each for each in game.services.controls.poll() if isinstance(each, tuple)]
    assert events == [Finger(7, "down", pytest.approx((320, 180), abs=1))]


@pytest.mark.long
def test_stage_one_from_the_title_by_touch_alone(game, monkeypatch):
    fingers = Fingers(game, monkeypatch)
    fingers.choose("PLAY", "STORY", "SCOTT", "NORMAL")
    fingers.tap(fingers.tabs["Skip"])
    game.get_ready()
    # Drawing it would take most of the time.
    monkeypatch.setattr(game.app, "draw", lambda blend: None)
    fingers.fight(patience=30_000)
    assert game.world.outcome is Outcome.VICTORY
    game.wait_for("Results")
    fingers.leave_for_the_title()
