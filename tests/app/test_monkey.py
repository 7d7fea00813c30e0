"""Random keys, clicks and pad buttons through the real scene stack."""

import random
from collections import Counter

import pytest

from tests.driver import level_file
from tests.monkey import act, leave_for_the_title
from tests.virtual_pad import VirtualPad
from tests.ways import rebinds

FRAMES = 20_000
SEED = 1


@pytest.mark.long
def test_a_monkey_raises_nothing_and_can_always_get_back_to_the_title(launch, tmp_path):
    luck, seen = random.Random(SEED), Counter()
    game = launch("--level", level_file(tmp_path, [("thug", 500)], length=640))
    game.fight()
    game.finish()
    pad = VirtualPad(game)
    for frame in range(1, FRAMES + 1):
        if luck.random() < 0.3:
            act(game, pad, luck)
        game.wait()
        seen[game.screen] += 1
        if frame % 400 == 0:
            leave_for_the_title(game)
        if frame == FRAMES // 2:
            # It lies too deep in Options to be found by chance.
            rebinds(game)
    assert {"Play", "Pause", "Options", "Listening", "Question", "Help", "NameEntry"} <= set(seen)
