"""Turns the text typed after a flag into its value, or tells argparse what is wrong with it."""

import argparse
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from scottfu.data.languages import known_codes
from scottfu.data.reader.conform import plain_name
from scottfu.data.reader.problems import either, quoted, unknown
from scottfu.data.routes import Route
from scottfu.language import STRETCHED
from scottfu.language.codes import best_match

if TYPE_CHECKING:
    from scottfu.bots.script import ScriptStep
    from scottfu.net.address import Address
    from scottfu.net.room_code import RoomCode

LARGEST_SEED = 2**63 - 1


def one_of(what: str, names: Iterable[str]) -> Callable[[str], str]:
    def choose(typed: str) -> str:
        if plain_name(typed) not in names:
            raise argparse.ArgumentTypeError(unknown(what, typed, names))
        return plain_name(typed)

    return choose


def language(typed: str) -> str:
    if typed == STRETCHED.code:
        return typed
    if code := best_match([typed], known_codes()):
        return code
    raise argparse.ArgumentTypeError(
        f"unknown language {quoted(typed)}; use {either(known_codes())}"
    )


def whole(least: int, most: int) -> Callable[[str], int]:
    wanted = f"{least}" if least == most else f"a whole number from {least} to {most}"

    def convert(typed: str) -> int:
        try:
            if least <= int(typed) <= most:
                return int(typed)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"expected {wanted} but found {quoted(typed)}")

    return convert


def route_among(routes: Iterable[Route]) -> Callable[[str], Route]:
    known = {",".join(map(str, each)): each for each in routes}

    def choose(typed: str) -> Route:
        if (plain := ",".join(typed.replace(",", " ").split())) not in known:
            cause = f"the map has no route {quoted(typed)}; use {' or '.join(known)}"
            raise argparse.ArgumentTypeError(cause)
        return known[plain]

    return choose


def path(typed: str) -> Path:
    # An unset variable in a script leaves this, and `Path` would take it for the working folder.
    if not typed:
        raise argparse.ArgumentTypeError("expected a path but found nothing")
    return Path(typed)


def seed(typed: str) -> int:
    return whole(-LARGEST_SEED, LARGEST_SEED)(typed)


def steps(typed: str) -> tuple["ScriptStep", ...]:
    # Imported here because it brings the simulation, which the title does without.
    from scottfu.bots.script import parse_inputs

    try:
        return parse_inputs(typed)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def address(typed: str) -> "Address":
    # Imported here, like the code below, since nothing of the network is until it is asked for.
    from scottfu.net.address import Address

    try:
        return Address.parse(typed)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def room_code(typed: str) -> "RoomCode":
    from scottfu.net.room_code import RoomCode

    try:
        return RoomCode.parse(typed)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
