"""What stops a pack from being played, in the editor's words."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from scottfu.data.level_format import Level
from scottfu.data.packs.course import Course
from scottfu.data.packs.pack_work import PackWork
from scottfu.data.packs.story_checks import story_problems
from scottfu.data.reader.parts import parts_of
from scottfu.data.reader.problems import Place, Problem
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.mistakes import Judge, Mistake
from scottfu.editor.model.packs.draft import PackDraft
from scottfu.editor.model.packs.story import ENDINGS, always_fits, moment_of, moment_words
from scottfu.editor.model.packs.surroundings import Surroundings
from scottfu.editor.model.places import at
from scottfu.editor.model.titles import labelled
from scottfu.language import N_, joined

_GONE = N_("it waits for something that no stage sets; choose again")


class _Verdict(NamedTuple):
    """The mistakes in one version of a level."""

    level: Level
    around: Surroundings
    mistakes: list[Mistake]


class PackJudge:
    """Looks a short step at a time, and at a level only once it or its pack has changed."""

    def __init__(self, draft: PackDraft) -> None:
        self.mistakes: list[Mistake] = []
        """The last list that it finished. Each place is one that a page lists."""
        self._draft = draft
        self._work: PackWork | None = None
        self._steps: Iterator[bool] = iter(())
        self._verdicts: dict[str, _Verdict] = {}

    def step(self) -> bool:
        """False if its list is up to date."""
        if self._work is not self._draft.now:
            self._work, self._steps = self._draft.now, self._looking(self._draft.now)
        return next(self._steps, False)

    def finish(self) -> list[Mistake]:
        while self.step():
            pass
        return self.mistakes

    def _looking(self, work: PackWork) -> Iterator[bool]:
        draft, manifest = self._draft, work.manifest
        found = [_of_the_course(work, each) for each in Course(manifest).problems()]
        found += _missing_files(work) if work.missing else ()
        for index, (file, level) in enumerate(zip(manifest.levels, work.levels, strict=True)):
            around, known = draft.around(file), self._verdicts.get(file)
            if known is None or known.level is not level or known.around != around:
                judge, layout = Judge(), Layout(level, around.rules(level))
                while judge.step(layout):
                    yield True
                known = self._verdicts[file] = _Verdict(level, around, judge.mistakes)
            found += [
                Mistake(joined(" ", f"{level.name}.", each.text), ("levels", index), each.playable)
                for each in known.mistakes
            ]
        told = story_problems(manifest, draft.rules, draft.flags())
        self.mistakes = [*found, *(_of_the_story(work, e) for e in told), *_hidden_endings(work)]


def _missing_files(work: PackWork) -> Iterator[Mistake]:
    """One for each use."""
    for place, path, marks in parts_of(work.manifest):
        if "file" in marks and path in work.missing:
            cause = N_("{file} is missing; choose it again, or another file")
            yield Mistake(cause.format(file=PurePosixPath(path).name), ("manifest", *place[:-1]))


# Translators: a mistake in a pack. It follows the name of a stage, panel or ending, and a colon.
def _of_the_course(work: PackWork, problem: Problem) -> Mistake:
    manifest, (part, index) = work.manifest, problem.place[:2]
    place = ("manifest", part, index)
    thing = at(work, place)
    if part == "levels":
        cause = N_("no stage leads to it; add a fork that does")
        return Mistake(labelled(work.level_in(thing).name, cause), ("levels", index))
    if part == "forks":
        cause = N_("it can lead only to a later stage; choose again")
        text = labelled(work.level_in(thing.after).name, cause)
        return Mistake(text, ("levels", manifest.levels.index(thing.after)))
    if part == "story":
        cause = N_("no road goes that way, so this panel is never shown")
        return Mistake(labelled(moment_words(work, moment_of(work, place)), cause), place)
    stage = work.level_in(thing.after).name
    cause = N_("the pack never ends after {stage}; choose again", stage=stage)
    return Mistake(labelled(thing.title, cause), place)


def _of_the_story(work: PackWork, problem: Problem) -> Mistake:
    place: Place = ("manifest", *problem.place[: 4 if "panels" in problem.place else 2])
    thing = at(work, place)
    if place[1] == "forks":
        index = work.manifest.levels.index(thing.after)
        text = N_("{stage}, a fork: {cause}", stage=work.levels[index].name, cause=_GONE)
        return Mistake(text, ("levels", index))
    if place[:-1] == ENDINGS:
        return Mistake(labelled(thing.title, _GONE), place)
    cause = N_("somebody has a pose that he cannot strike") if "pose" in problem.place else _GONE
    when = moment_words(work, moment_of(work, place))
    # Translators: {when} is such as "Before Stage 2", and a panel is a comic's.
    return Mistake(N_("{when}, a panel: {cause}", when=when, cause=cause), place)


def _hidden_endings(work: PackWork) -> Iterator[Mistake]:
    endings = work.manifest.endings
    first = next((n for n, each in enumerate(endings[:-1]) if always_fits(each)), None)
    if first is not None:
        # Translators: "it" is an ending that has no conditions.
        cause = N_("it always fits, so the endings after it are never shown")
        yield Mistake(labelled(endings[first].title, cause), (*ENDINGS, first), playable=True)
