"""Follows `docs/adding-a-fighter.md` in a copy of the game."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scottfu.sim.ai.behaviour import BEHAVIOURS
from scottfu.sim.combat.effect import EFFECTS

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "adding-a-fighter.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^Save this as `(\S+)`.*?```\w+\n(.*?)```", PAGE, re.S | re.M))

FIGHT = """
from pathlib import Path
from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.cli.main import main
from scottfu.data.levels import load_stage
from scottfu.sim.world import World

assert main(["check", "door.json"]) == 0
world, bot = World(load_stage(Path("door.json"), "story"), 1), make_bot("masher", 1)
world.hero.health = 999
while not world.outcome and world.tick < 5000:
    world.step(bot.command(look(world)))
    if world.hero.stopped:
        world.load(world.save())
print(world.outcome, *(each.kind_name for each in world.fighters))
"""


@pytest.mark.long
def test_the_bouncer_needs_only_his_data_and_one_file_and_calls_for_backup_once(tmp_path):
    assert list(FILES) == [
        "assets/rules/story/fighters/bouncer.json",
        "scottfu/sim/ai/behaviours/calls_backup.py",
        "door.json",
    ]
    for folder in ("scottfu", "assets", "levels"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    run = subprocess.run(
        [sys.executable, "-c", FIGHT], cwd=tmp_path, capture_output=True, text=True, timeout=50
    )
    assert run.stdout.endswith("victory scott bouncer bouncer thug thug\n"), run.stderr


def test_the_page_lists_every_behaviour_and_effect():
    listed = set(re.findall(r"^\| `(\w+)` \|", PAGE.partition("\n## Behaviours")[2], re.M))
    assert listed == {*BEHAVIOURS.classes, *EFFECTS.classes}
