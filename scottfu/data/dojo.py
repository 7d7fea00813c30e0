"""Loads the dojo's courses, and lists their lessons and trials alike as drills."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.dojo_format import Belt, Course, DojoConfig, Exercise
from scottfu.data.loading import load_content
from scottfu.data.reader.problems import ContentError, Problem, unknown
from scottfu.data.rules import DEFAULT_RULES, load_rules
from scottfu.language import from_data, from_id


class Drill(NamedTuple):
    """A lesson or a trial."""

    id: str
    """Its name in the career: `lesson/ID` or `trial/HERO/N`."""
    hero: str
    name: str
    about: str
    exercises: tuple[Exercise, ...]
    number: int | None = None
    """A trial's, from 1."""

    @property
    def steps(self) -> list[str]:
        return [step for each in self.exercises for step in each.steps]


@CATALOG.cached
def load_dojo() -> DojoConfig:
    return load_content(DojoConfig, Content.DOJO)


@CATALOG.cached
def load_courses() -> tuple[Course, ...]:
    courses = {name: load_content(Course, Content.COURSE, name) for name in load_dojo().courses}
    for name, course in courses.items():
        if problems := list(_problems(course)):
            raise ContentError(CATALOG.find(Content.COURSE, name), *problems)
    return tuple(courses.values())


def drills_of(course: Course) -> list[Drill]:
    hero, lessons, trials = course.hero, course.lessons.items(), enumerate(course.trials, 1)
    return [
        *(
            Drill(f"lesson/{id}", hero, from_data(e.name), from_data(e.about), e.exercises)
            for id, e in lessons
        ),
        *(
            Drill(f"trial/{hero}/{n}", hero, from_data(e.name), from_data(e.say), (e,), n)
            for n, e in trials
        ),
    ]


def all_drills() -> list[Drill]:
    return [drill for course in load_courses() for drill in drills_of(course)]


def name_of(hero: str, deed: str) -> str:
    """What a player is told that a deed is called."""
    for course in load_courses():
        if course.hero == hero and deed in course.names:
            return from_data(course.names[deed])
    if special := load_rules(DEFAULT_RULES).fighters[hero].specials.get(deed):
        return from_data(special.title)
    known = load_dojo().deeds.get(deed)
    return from_data(known.name) if known else from_id(deed)


class Standing(NamedTuple):
    """How far a player has come."""

    passed: int
    total: int
    belt: Belt
    next_belt: Belt | None
    to_go: int
    """Until the next belt."""


def standing(done: Container[str]) -> Standing:
    drills, belts = all_drills(), load_dojo().belts
    passed = sum(each.id in done for each in drills)
    to_go = [-(-each.share * len(drills) // 100) - passed for each in belts]
    held = sum(each <= 0 for each in to_go[1:])
    if held == len(belts) - 1:
        return Standing(passed, len(drills), belts[held], None, 0)
    return Standing(passed, len(drills), belts[held], belts[held + 1], to_go[held + 1])


def _problems(course: Course) -> Iterator[Problem]:
    rules = load_rules(DEFAULT_RULES)
    if course.hero not in rules.tuning.playable:
        yield Problem(unknown("hero", course.hero, rules.tuning.playable), ("hero",))
        return
    deeds = [*load_dojo().deeds, *rules.fighters[course.hero].attacks]
    for drill in drills_of(course):
        for each in drill.exercises:
            named = [("deed", deed, deeds) for deed in (*each.steps, *each.avoid, *each.shown)]
            named += [("fighter", foe.kind, list(rules.fighters)) for foe in each.foes]
            named += [("weapon", each.weapon, list(rules.things.weapons))] if each.weapon else []
            named += [
                ("attack", foe.attack, list(rules.fighters[foe.kind].attacks))
                for foe in each.foes
                if foe.attack and foe.kind in rules.fighters
            ]
            for noun, name, known in named:
                if name not in known:
                    yield Problem(f"in {drill.name}: {unknown(noun, name, known)}")
