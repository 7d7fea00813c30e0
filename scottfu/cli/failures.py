"""Tells the player why the game stopped, wherever they will see it."""

import logging
import sys
import textwrap
import traceback
from contextlib import suppress

from scottfu.cli.log import Log
from scottfu.cli.streams import nobody_reads_streams

_LONGEST_CAUSE = 200

_log = logging.getLogger(__name__)


def refuse(message: str) -> None:
    """For a mistake that the player can mend, such as a bad level."""
    _print(message)
    if nobody_reads_streams():
        _show_box(message)


def report_crash(error: Exception, log: Log) -> None:
    _log.critical("The game crashed", exc_info=error)
    if log.failed:
        _print("".join(traceback.format_exception(error)).rstrip())
        cause = textwrap.shorten(traceback.format_exception_only(error)[-1], _LONGEST_CAUSE)
        details = f"The cause was {cause}\nThe details could not be written to"
    else:
        details = "The details are in"
    message = f"Sorry, Scott Fu has crashed.\n{details}\n{log.file}"
    _print(message.replace("\n", " "))
    _show_box(message)


def _print(message: str) -> None:
    # The terminal may have been closed since the game began.
    with suppress(OSError):
        print(message, file=sys.stderr, flush=True)


def _show_box(message: str) -> None:
    # Imported here so that `check` and `simulate` never load pygame. It may also be what broke.
    with suppress(ImportError):
        from scottfu.desktop.message_box import show_error

        show_error(message)
