"""Monkeys set down on every screen, since one who starts at the title seldom gets far."""

import random

import pytest

from tests.fingers import Fingers
from tests.monkey import act
from tests.virtual_pad import VirtualPad
from tests.ways import WAYS_TO

MONKEYS, FRAMES = 4, 600
DRAWN_EVERY = 7


@pytest.mark.parametrize("screen", WAYS_TO)
@pytest.mark.parametrize("seed", range(MONKEYS))
def test_a_monkey_raises_nothing(game, screen, seed):
    for step in WAYS_TO[screen]:
        step(game)
    assert game.screen == screen
    luck, pad = random.Random(f"{screen} {seed}"), VirtualPad(game)
    for frame in range(FRAMES):
        if luck.random() < 0.4:
            act(game, pad, luck)
        game.wait()
        if frame % DRAWN_EVERY == 0:
            game.app.paint(0.5)
    assert game.app.stack.scenes


@pytest.mark.parametrize("screen", WAYS_TO)
def test_a_finger_alone_gets_back_to_the_title(game, monkeypatch, screen):
    for step in WAYS_TO[screen]:
        step(game)
    fingers = Fingers(game, monkeypatch)
    fingers.wake()
    game.app.paint(0.5)
    fingers.leave_for_the_title()
