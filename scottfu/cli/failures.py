"""Tells the player why the game stopped: in English on a terminal, in their language in a box."""

import logging
import sys
import textwrap
import traceback
from argparse import Namespace
from contextlib import suppress

from scottfu.cli.arguments import default_folder
from scottfu.cli.log import Log
from scottfu.cli.privacy import anonymous
from scottfu.cli.streams import nobody_reads_streams
from scottfu.data.reader.problems import ContentError
from scottfu.language import ENGLISH, N_, Language, current, shown, speaking

_LONGEST_CAUSE = 200

_log = logging.getLogger(__name__)


def refuse(message: str, options: Namespace | None = None) -> None:
    """For a mistake that the player can mend, such as a bad level."""
    unread = nobody_reads_streams()
    print(message, file=sys.stderr)
    if unread:
        _show_box(message, options)


def report_crash(error: Exception, log: Log, options: Namespace) -> None:
    _log.critical("The game crashed", exc_info=error)
    file = anonymous(str(log.file))
    message = N_("Sorry, Scott Fu has crashed.\nThe details are in\n{file}", file=file)
    if log.failed:
        print_traceback(error)
        cause = anonymous(traceback.format_exception_only(error)[-1])
        # Translators: {cause} is Python's own error, in English.
        message = N_(
            "Sorry, Scott Fu has crashed.\nThe cause was {cause}\n"
            "The details could not be written to\n{file}",
            cause=textwrap.shorten(cause, _LONGEST_CAUSE),
            file=file,
        )
    print(message.replace("\n", " "), file=sys.stderr)
    _show_box(message, options)


def print_traceback(error: Exception) -> None:
    print(anonymous("".join(traceback.format_exception(error))), end="", file=sys.stderr)


def _show_box(message: str, options: Namespace | None) -> None:
    # Imported here so that `check` and `simulate` never load pygame. It may also be what broke.
    with suppress(ImportError):
        from scottfu.platform.desktop.message_box import show_error

        language = current()
        if options and language is ENGLISH:
            # The game may have stopped before it chose one, and for a cause that stops this too.
            with suppress(Exception):
                language = _wanted_language(options)
        with speaking(language):
            show_error(shown(message))


def _wanted_language(options: Namespace) -> Language:
    from scottfu.data.languages import code_for, load_language
    from scottfu.data.reader.documents import read_bytes
    from scottfu.platform.desktop.languages import preferred_languages
    from scottfu.storage.settings import SETTINGS

    stored, file = None, (options.data_dir or default_folder()) / SETTINGS.file_name
    with suppress(ContentError):
        stored = SETTINGS.decode(read_bytes(file)).language
    return load_language(options.language or code_for([stored, *preferred_languages()]))
