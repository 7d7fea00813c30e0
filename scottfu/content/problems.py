"""Mistakes in a file that a person may have typed, told so that they can be mended."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

Place = tuple[str | int, ...]
"""Keys and list positions from the top of a document down to one value."""

MOST_PROBLEMS_TOLD = 20
_LONGEST_QUOTE = 40


@dataclass(frozen=True, slots=True)
class Problem:
    cause: str
    place: Place = ()
    line: int | None = None

    def __str__(self) -> str:
        steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.place)
        path = "".join(steps).removeprefix(".")
        where = ", ".join(filter(None, (f"line {self.line}" if self.line else "", path)))
        return f"{where}: {self.cause}" if where else self.cause


class ContentError(Exception):
    def __init__(self, source: object, *problems: Problem) -> None:
        self.problems = problems
        lines = [f"{source}: {problem}" for problem in problems[:MOST_PROBLEMS_TOLD]]
        if len(problems) > MOST_PROBLEMS_TOLD:
            lines.append(f"{source}: there are more mistakes; mend these first")
        super().__init__("\n".join(lines))


def quoted(text: str) -> str:
    """Someone's text, made short and safe to print."""
    shown = "".join(each if each.isprintable() else "?" for each in text[:_LONGEST_QUOTE])
    return f'"{shown}…"' if len(text) > _LONGEST_QUOTE else f'"{shown}"'


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    choices = sorted(known)
    nearest = get_close_matches(name[:_LONGEST_QUOTE].lower(), choices, n=1)
    advice = f'did you mean "{nearest[0]}"?' if nearest else f"use {either(choices)}"
    return f"unknown {what} {quoted(name)}; {advice}"


def either(choices: Sequence[str]) -> str:
    *others, last = (f'"{choice}"' for choice in choices)
    return f"{', '.join(others)} or {last}" if others else last
