"""The editor's list of errors: what stops a level from being played or won."""

import re
from itertools import islice
from typing import NamedTuple

from scottfu.data.levels import Stage, level_problems
from scottfu.data.reader.problems import MOST_PROBLEMS_TOLD, Place, Problem
from scottfu.editor.model.dead_ends import dead_ends
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.palette import spelt, title_at

_KIND_IN_QUOTES = re.compile(r'"([a-z_]+)"')


class Mistake(NamedTuple):
    """An error as the editor shows it, with the thing at fault."""

    text: str
    place: Place | None
    """The thing to go to, unless the level as a whole is at fault."""
    playable: bool = False
    """The level can be tried out all the same."""


def mistakes_in(layout: Layout) -> list[Mistake]:
    if problems := list(islice(level_problems(layout.level, layout.rules), MOST_PROBLEMS_TOLD)):
        return [_told(problem, layout) for problem in problems]
    stage = Stage(layout.level, layout.rules)
    return [_told(problem, layout)._replace(playable=True) for problem in dead_ends(stage)]


def _told(problem: Problem, layout: Layout) -> Mistake:
    owners = (problem.place[:length] for length in range(len(problem.place), 0, -1))
    place = next((each for each in owners if each in layout.areas), None)
    cause = _KIND_IN_QUOTES.sub(lambda name: spelt(name[1]), problem.cause)
    title = title_at(layout.level, place, layout.rules) if place else "Level"
    return Mistake(cause if cause.startswith(title) else f"{title}: {cause}", place)
