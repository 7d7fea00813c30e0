"""Plays a typed list of inputs, such as `right*60 punch wait*30 right+kick`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scottfu.bots.sight import Sight
from scottfu.data.moves import Button
from scottfu.data.reader.problems import quoted, unknown
from scottfu.sim.command import WAIT, Command

_KEYS = ("left", "right", "up", "down", *Button, "wait")
_TICKS = re.compile(r"0*[1-9][0-9]{0,8}")


class ScriptStep(NamedTuple):
    """Keys that are held together for some ticks."""

    keys: frozenset[str]
    ticks: int


def parse_inputs(text: str) -> tuple[ScriptStep, ...]:
    """Raises `ValueError` with a message for the person who typed it."""
    steps = []
    for word in re.sub(r" ?([*+]) ?", r"\1", " ".join(text.replace(",", " ").split())).split():
        names, star, ticks = word.lower().partition("*")
        if star and not _TICKS.fullmatch(ticks):
            raise ValueError(f"in {quoted(word)}, put 1 to 999999999 ticks after the *")
        for key in names.split("+"):
            if key not in _KEYS:
                raise ValueError(unknown("input", key, _KEYS))
        steps.append(ScriptStep(frozenset(names.split("+")), int(ticks or 1)))
    return tuple(steps)


class Script:
    """A bot that plays its steps in order, and then waits."""

    def __init__(self, steps: tuple[ScriptStep, ...]) -> None:
        self._commands = _commands(steps)

    def command(self, sight: Sight) -> Command:
        return next(self._commands, WAIT)


def _commands(steps: tuple[ScriptStep, ...]) -> Iterator[Command]:
    held: frozenset[str] = frozenset()
    for keys, ticks in steps:
        move = ("right" in keys) - ("left" in keys)
        keys |= {Button.JUMP} if "up" in keys else set()
        pressed, held = keys - held, keys
        steady = Command(move, None, "down" in keys, Button.PUNCH in keys or Button.USE in keys)
        yield steady._replace(press=next((each for each in Button if each in pressed), None))
        for _ in range(ticks - 1):
            yield steady
