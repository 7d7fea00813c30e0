"""Picks a command, and turns its failures into messages and exit codes."""

import io
import sys
from argparse import Namespace
from contextlib import redirect_stderr, suppress

from scottfu.cli.arguments import default_folder, parse
from scottfu.cli.failures import print_traceback, refuse, report_crash
from scottfu.cli.log import logging_to
from scottfu.cli.streams import OutputError, ReaderGoneError
from scottfu.data.reader.problems import ContentError
from scottfu.language import cause_of


# Each command is imported only when it is run, so that the game waits for none of the tools.
def _check(options: Namespace) -> int:
    from scottfu.cli.check import check

    return check(options)


def _simulate(options: Namespace) -> int:
    if options.host or options.join:
        from scottfu.cli.simulate_online import simulate_online

        return simulate_online(options)
    from scottfu.cli.simulate import simulate

    return simulate(options)


def _bench(options: Namespace) -> int:
    from scottfu.cli.bench.report import bench

    return bench(options)


_TOOLS = {"check": _check, "simulate": _simulate, "bench": _bench}


def run(arguments: list[str]) -> int:
    try:
        try:
            options = _parse(arguments)
            return _TOOLS.get(options.command, _play)(options)
        finally:
            # A full disk may show only now, and after --help and --version too.
            with suppress(ReaderGoneError):
                sys.stdout.flush()
    except ReaderGoneError:
        return 0
    except OutputError as error:
        print(f"scottfu: cannot write the output: {error}", file=sys.stderr)
    except ContentError as error:
        print(error, file=sys.stderr)
    except OSError as error:
        print(f"scottfu: {error.strerror or error}", file=sys.stderr)
    except Exception as error:
        print_traceback(error)
    return 1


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
            refuse(cause_of(error), options)
        except Exception as error:
            report_crash(error, log, options)
        return 1
