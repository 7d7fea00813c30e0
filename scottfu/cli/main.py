"""The entry point: picks a command and turns failures into messages and exit codes."""

import io
import multiprocessing
import os
import sys
from argparse import Namespace
from contextlib import redirect_stderr

from scottfu.cli.arguments import parse
from scottfu.cli.check import check
from scottfu.cli.failures import refuse, report_crash
from scottfu.cli.log import logging_to
from scottfu.cli.signals import INTERRUPTED
from scottfu.cli.simulate import simulate
from scottfu.cli.streams import prepare_streams
from scottfu.content.problems import ContentError
from scottfu.storage.player_data import default_folder


def _bench(options: Namespace) -> int:
    from scottfu.cli.bench import bench

    return bench(options)


_TOOLS = {"check": check, "simulate": simulate, "bench": _bench}


def main(arguments: list[str] | None = None) -> int:
    multiprocessing.freeze_support()
    prepare_streams()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    options = _parse(sys.argv[1:] if arguments is None else arguments)
    try:
        return _TOOLS.get(options.command, _play)(options)
    except ContentError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has what it wanted, as with `| head`. This keeps the final flush quiet.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _parse(arguments: list[str]) -> Namespace:
    if _TOOLS.keys() & arguments:
        return parse(arguments)
    complaint = io.StringIO()
    try:
        with redirect_stderr(complaint):
            return parse(arguments)
    finally:
        if complaint.getvalue():
            refuse(complaint.getvalue().rstrip())


def _play(options: Namespace) -> int:
    with logging_to(options.data_dir or default_folder()) as log:
        try:
            # Imported here so that `check` and `simulate` never load pygame.
            from scottfu.cli.play import play

            return play(options)
        except ContentError as error:
            refuse(str(error))
        except Exception as error:
            report_crash(error, log)
        return 1
