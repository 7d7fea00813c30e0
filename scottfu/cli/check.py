"""`scottfu check`: validates level files and the game's own data, and can have a bot play them."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress

from scottfu.cli.streams import ReaderGoneError
from scottfu.data.checks.game_checks import check_game_data
from scottfu.data.levels import Stage, load_stage
from scottfu.data.reader.problems import ContentError, Problem
from scottfu.data.rules import load_rules, rules_names
from scottfu.editor.model.dead_ends import dead_ends
from scottfu.editor.model.trial import Trial
from scottfu.sim.kind_checks import check_kinds
from scottfu.view.sheet_checks import sheet_problems


def check(options: Namespace) -> int:
    check_game_data()
    for mode in rules_names():
        for difficulty in load_rules(mode).difficulties:
            check_kinds(load_rules(mode, difficulty))
    status = 0
    for file in options.levels:
        try:
            stage = load_stage(file, options.mode, _flaws)
        except ContentError as error:
            print(error, file=sys.stderr)
            status = 1
            continue
        level, report = stage.level, Trial(stage).finish() if options.play else None
        if report and report.ending != "won":
            print(f"{file}: {report}", file=sys.stderr)
            status = 1
        else:
            things = f"enemies: {len(level.enemies)}, items: {len(level.items)}"
            played = f"; {report}" if report else ""
            line = f'{file}: ok ("{level.name}", length: {level.length}, {things}){played}'
            # The exit code speaks for every level, even if nobody reads the rest.
            with suppress(ReaderGoneError):
                print(line, flush=True)
    return status


def _flaws(stage: Stage) -> Iterator[Problem]:
    """What a level's maker should know, though it loads: it cannot be drawn, or cannot be won."""
    yield from sheet_problems(stage.level, stage.rules)
    yield from dead_ends(stage)
