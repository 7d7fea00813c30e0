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
while "scottfu.app.flow" not in sys.modules:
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
MOST_MODULES_AT_THE_TITLE, MOST_MODULES_A_STEP = 190, 60


@pytest.fixture(scope="module")
def launch(tmp_path_factory):
    command = [sys.executable, "-c", LAUNCH, tmp_path_factory.mktemp("data")]
    said = subprocess.check_output(command, cwd=GAME_ROOT, text=True)
    return json.loads(said.splitlines()[-1])


def test_the_title_is_drawn_before_the_game_and_the_other_screens_are_imported(launch):
    at_title, _ = launch
    assert "scottfu.screens.menus.title" in at_title
    assert not {f"scottfu.{name}" for name in BEHIND_THE_TITLE} & set(at_title)
    assert len(at_title) <= MOST_MODULES_AT_THE_TITLE


def test_the_rest_is_imported_behind_it_a_little_at_a_time(launch):
    _, steps = launch
    assert max(steps) <= MOST_MODULES_A_STEP < sum(steps)


def test_the_command_line_knows_every_bot_by_name():
    assert tuple(BOTS) == BOT_NAMES
