"""Tells the player why the game stopped, wherever they will see it."""

import logging
import sys
import textwrap
import traceback
from contextlib import suppress

from scottfu.cli.log import Log
from scottfu.cli.privacy import anonymous
from scottfu.cli.streams import nobody_reads_streams

_LONGEST_CAUSE = 200

_log = logging.getLogger(__name__)


def refuse(message: str) -> None:
    """For a mistake that the player can mend, such as a bad level."""
    unread = nobody_reads_streams()
    print(message, file=sys.stderr)
    if unread:
        _show_box(message)


def report_crash(error: Exception, log: Log) -> None:
    _log.critical("The game crashed", exc_info=error)
    if log.failed:
        print_traceback(error)
        cause = anonymous(traceback.format_exception_only(error)[-1])
        cause = textwrap.shorten(cause, _LONGEST_CAUSE)
        details = f"The cause was {cause}\nThe details could not be written to"
    else:
        details = "The details are in"
    message = f"Sorry, Scott Fu has crashed.\n{details}\n{anonymous(str(log.file))}"
    print(message.replace("\n", " "), file=sys.stderr)
    _show_box(message)


def print_traceback(error: Exception) -> None:
    print(anonymous("".join(traceback.format_exception(error))), end="", file=sys.stderr)


def _show_box(message: str) -> None:
    # Imported here so that `check` and `simulate` never load pygame. It may also be what broke.
    with suppress(ImportError):
        from scottfu.platform.desktop.message_box import show_error

        show_error(message)
