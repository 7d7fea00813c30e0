"""`scottfu check`: validates level files, and can have a bot play them."""

import sys
from argparse import Namespace
from contextlib import suppress

from scottfu.cli.streams import ReaderGoneError
from scottfu.data.reader.problems import ContentError
from scottfu.editor.model.inspection import inspected_stage
from scottfu.editor.model.trial import Trial


def check(options: Namespace) -> int:
    status = 0
    for file in options.levels:
        try:
            stage = inspected_stage(file, options.mode)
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
