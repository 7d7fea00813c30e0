"""The entry point."""

import multiprocessing
import sys

from scottfu.cli.signals import INTERRUPTED
from scottfu.cli.streams import guarded_streams


def main(arguments: list[str] | None = None) -> int:
    multiprocessing.freeze_support()
    try:
        with guarded_streams():
            # Imported here so that an early Ctrl+C prints no traceback.
            from scottfu.cli.commands import run

            return run(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
