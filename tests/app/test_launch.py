"""The title waits for none of the game behind it."""

import json
import subprocess
import sys

import pytest

from scottfu.bots.names import BOT_NAMES
from scottfu.bots.registry import BOTS
from scottfu.data.catalog import GAME_ROOT

LAUNCH = """
import json, sys
import scottfu.cli.main, scottfu.cli.commands
from scottfu.cli.arguments import parse
from scottfu.cli.play import start

def imported():
    return {name for name in sys.modules if name.startswith("scottfu.")}

app = start(parse(["--mute", "--data-dir", sys.argv[1]]))
app.read_input()
app.tick()
app.draw(0)
at_title, steps = imported(), []
while sys.argv[2:] and "scottfu.app.flow" not in sys.modules:
    before = len(imported())
    assert app.load_step()
    steps.append(len(imported()) - before)
app.close()
print(json.dumps([sorted(at_title), steps]))
"""
BEHIND_THE_TITLE = (
    *("app.flow", "sim.world", "sim.state", "session", "view", "bots.registry", "editor.ui"),
    *("screens.play", "screens.help", "screens.scores", "screens.options.options"),
    *("data.levels", "screens.options.pad_setup", "ui.touch"),
)
MOST_MODULES_AT_THE_TITLE, MOST_MORE_AT_FIRST, MOST_MODULES_A_STEP = 190, 12, 60


@pytest.fixture(scope="module")
def launches(tmp_path_factory):
    """The first, and the one after it."""
    command = [sys.executable, "-c", LAUNCH, tmp_path_factory.mktemp("data")]
    commands = command, [*command, "and all the rest"]
    said = [subprocess.check_output(each, cwd=GAME_ROOT, text=True) for each in commands]
    return [json.loads(each.splitlines()[-1]) for each in said]


def test_the_first_launch_waits_for_little_more_than_any_other(launches):
    first, later = (set(at_title) for at_title, _ in launches)
    assert "scottfu.screens.options.welcome" in first - later
    assert len(first - later) <= MOST_MORE_AT_FIRST


def test_the_title_is_drawn_before_the_game_and_the_other_screens_are_imported(launches):
    at_title, _ = launches[1]
    assert "scottfu.screens.menus.title" in at_title
    assert not {f"scottfu.{name}" for name in BEHIND_THE_TITLE} & set(at_title)
    assert len(at_title) <= MOST_MODULES_AT_THE_TITLE


def test_the_rest_is_imported_behind_it_a_little_at_a_time(launches):
    _, steps = launches[1]
    assert max(steps) <= MOST_MODULES_A_STEP < sum(steps)


def test_the_command_line_knows_every_bot_by_name():
    assert tuple(BOTS) == BOT_NAMES
