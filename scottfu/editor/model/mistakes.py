"""The editor's list of errors: what stops a level from being played or won."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from scottfu.data.levels import Stage, checking
from scottfu.data.reader.problems import MOST_PROBLEMS_TOLD, Place, Problem
from scottfu.data.rules import Rules
from scottfu.editor.model.dead_ends import surveying
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.places import at, exists
from scottfu.editor.model.titles import any_title, full_stop, labelled, title_at
from scottfu.editor.model.wiring import is_made_up
from scottfu.language import N_, later, shown

_ID_IN_QUOTES = re.compile(r'"([a-z_]+)"(: true)?')
_ROWS = {
    "tall": N_("Tall"),
    "returns": N_("Comes back"),
    "repeats": N_("Repeats"),
    "holds": N_("Hides"),
    "width": N_("Width"),
    "height": N_("Height"),
}
"""The panel's labels for the keys that a cause may name."""


class Mistake(NamedTuple):
    """An error as the editor shows it, with the thing at fault."""

    text: str
    place: Place | None
    """The thing to go to, unless the level as a whole is at fault."""
    playable: bool = False
    """The level can be tried out all the same."""

    @property
    def sentence(self) -> str:
        return full_stop(self.text)


class Judge:
    """Looks for mistakes a short step at a time, and has the last list that it finished."""

    def __init__(self) -> None:
        self.mistakes: list[Mistake] = []
        self._layout: Layout | None = None
        self._steps: Iterator[Mistake | None] | None = None
        self._found: list[Mistake] = []

    def step(self, layout: Layout) -> bool:
        """False if its list is that of this layout already."""
        if layout is not self._layout:
            self._layout, self._steps, self._found = layout, _looking(layout), []
        if self._steps is None:
            return False
        for mistake in self._steps:
            if mistake is None:
                return True
            self._found.append(mistake)
            if len(self._found) == MOST_PROBLEMS_TOLD:
                break
        self.mistakes, self._steps = self._found, None
        return True


def _looking(layout: Layout) -> Iterator[Mistake | None]:
    failed = False
    for problem in checking(layout.level, layout.rules):
        failed |= problem is not None
        yield _told(problem, layout) if problem else None
    for problem in () if failed else surveying(Stage(layout.level, layout.rules)):
        yield _told(problem, layout)._replace(playable=True) if problem else None


def _told(problem: Problem, layout: Layout) -> Mistake:
    owners = (problem.place[:length] for length in range(len(problem.place), 0, -1))
    place = next((each for each in owners if each in layout.areas), None)
    cause = later(partial(_without_ids, problem.cause, layout.rules))
    if problem.cause.startswith("nothing sets it") and _names_a_made_up_flag(problem, layout):
        cause = N_("it waits for something that has been deleted; choose again")
    title = title_at(layout.level, place, layout.rules) if place else N_("Level")
    return Mistake(cause if cause.startswith(title) else labelled(title, cause), place)


def _without_ids(cause: str, rules: Rules) -> str:
    def title(found: re.Match[str]) -> str:
        words = _ROWS.get(found[1]) or any_title(found[1], rules)
        return shown(labelled(words, N_("Yes")) if found[2] else words)

    return _ID_IN_QUOTES.sub(title, shown(cause))


def _names_a_made_up_flag(problem: Problem, layout: Layout) -> bool:
    slot = tuple("only_if" if each == "if" else each for each in problem.place)
    return exists(layout.level, slot) and is_made_up(at(layout.level, slot))
