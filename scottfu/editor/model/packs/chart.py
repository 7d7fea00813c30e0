"""Lays a pack's levels out as a map, from left to right."""

from collections import Counter
from typing import NamedTuple

from scottfu.data.packs.pack_work import PackWork
from scottfu.editor.model.packs.stages import flag_words, way_on
from scottfu.language import N_


class Stop(NamedTuple):
    """A level, or the end."""

    column: int
    row: float
    """From the middle of its column."""


class Road(NamedTuple):
    """A way from one stop to another, by their indexes."""

    start: int
    end: int
    sign: str


class Chart(NamedTuple):
    """It has a stop for each level, and then one for the end."""

    stops: list[Stop]
    roads: list[Road]


def chart_of(work: PackWork) -> Chart:
    files = (*work.manifest.levels, None)
    roads = []
    for index, (file, level) in enumerate(zip(work.manifest.levels, work.levels, strict=True)):
        forks = [(e.to, e.only_if) for e in work.manifest.forks if e.after == file and e.only_if]
        roads += [Road(index, files.index(to), flag_words(work, flag)) for to, flag in forks]
        rest = [way.name for way in level.exits if all(way.sets != flag for _, flag in forks)]
        sign = "" if not forks else rest[0] if len(rest) == 1 else N_("Otherwise")
        roads.append(Road(index, files.index(way_on(work, file)), sign))
    columns = [0]
    for index in range(1, len(files)):
        before = [columns[each.start] + 1 for each in roads if each.start < each.end == index]
        columns.append(max(before, default=max(1, columns[-1])))
    columns[-1] = max(columns[:-1]) + 1
    heights = Counter(columns)
    rows = (columns[:n].count(each) - (heights[each] - 1) / 2 for n, each in enumerate(columns))
    return Chart(list(map(Stop, columns, rows)), roads)
