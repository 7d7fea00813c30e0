"""The entry point: picks a command and turns failures into messages and exit codes."""

import multiprocessing
import os
import sys
from argparse import Namespace

from scottfu.cli.arguments import parse
from scottfu.cli.check import check
from scottfu.cli.simulate import simulate
from scottfu.cli.streams import prepare_streams
from scottfu.content.problems import ContentError

INTERRUPTED = 130


def main(arguments: list[str] | None = None) -> int:
    multiprocessing.freeze_support()
    prepare_streams()
    options = parse(arguments)
    try:
        return {"check": check, "simulate": simulate, None: _play}[options.command](options)
    except ContentError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has what it wanted, as with `| head`. This keeps the final flush quiet.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _play(options: Namespace) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Imported here so that `check` and `simulate` never load pygame.
    from scottfu.cli.play import play

    return play(options)
