"""The order of a pack's levels, as the campaign's map."""

from collections.abc import Iterator
from itertools import count

from scottfu.data.packs.contents import folded_path, tidy_path
from scottfu.data.packs.pack_format import PackManifest
from scottfu.data.reader.conform import plain_name
from scottfu.data.reader.problems import Place, Problem, quoted, unknown
from scottfu.data.tuning import Link
from scottfu.language import N_


class Course:
    """Ask for its `problems` before anything but its `ids`."""

    def __init__(self, manifest: PackManifest) -> None:
        self._manifest = manifest
        self.ids: list[str] = []
        """What a save calls each level. They come from the files' names, so outlive reordering."""
        self._by_file: dict[str, str] = {}
        for file in manifest.levels:
            stem = plain_name(folded_path(file).removesuffix(".json")) or "level"
            names = (f"{stem}_{n}" if n > 1 else stem for n in count(1))
            self.ids.append(next(each for each in names if each not in self.ids))
            self._by_file.setdefault(folded_path(file), self.ids[-1])

    def id_of(self, file: str) -> str:
        return self._by_file[folded_path(file)]

    def links_from(self, level: str) -> tuple[Link, ...]:
        """The last that is open is taken."""
        links = []
        for fork in (each for each in self._manifest.forks if self.id_of(each.after) == level):
            links += [Link(self.id_of(fork.to), fork.only_if)] if fork.to else []
            if fork.only_if is None:
                return tuple(reversed(links))
        following = self.ids[self.ids.index(level) + 1 :][:1]
        return (*map(Link, following), *reversed(links))

    def leading_to(self, level: str) -> list[str]:
        return [each for each in self.ids if any(e.to == level for e in self.links_from(each))]

    @property
    def last_levels(self) -> list[str]:
        """Those after which a game can end."""
        return [each for each in self.ids if all(link.flag for link in self.links_from(each))]

    def problems(self) -> Iterator[Problem]:
        yield from list(self._unknown_levels()) or list(self._fork_problems()) or self._unreached()

    def _unknown_levels(self) -> Iterator[Problem]:
        manifest, named = self._manifest, dict[Place, str | None]()
        for n, fork in enumerate(manifest.forks):
            named |= {("forks", n, "after"): fork.after, ("forks", n, "to"): fork.to}
        for n, panel in enumerate(manifest.story):
            named |= {("story", n, "after"): panel.after, ("story", n, "before"): panel.before}
        named |= {("endings", n, "after"): each.after for n, each in enumerate(manifest.endings)}
        for place, file in named.items():
            if file and folded_path(file) not in self._by_file:
                yield Problem(unknown("level", file, map(tidy_path, manifest.levels)), place)

    # Translators: a fork is where the road through a pack divides. Keep what is in straight quotes
    # as it is: it is a key in the pack's file.
    def _fork_problems(self) -> Iterator[Problem]:
        settled = set()
        for index, fork in enumerate(self._manifest.forks):
            level, place = self.id_of(fork.after), ("forks", index)
            if fork.to and self.ids.index(self.id_of(fork.to)) <= self.ids.index(level):
                cause = N_(
                    'a fork cannot lead back; list {level} later in "levels"', level=quoted(fork.to)
                )
                yield Problem(cause, (*place, "to"))
            elif fork.only_if and not fork.to:
                cause = N_(
                    'add "to"; or give the ways on an "if", and end with a fork that has neither'
                )
                yield Problem(cause, place)
            elif level in settled:
                cause = N_('it is never taken, since one before it has no "if"; put that one last')
                yield Problem(cause, place)
            if fork.only_if is None:
                settled.add(level)

    def _unreached(self) -> Iterator[Problem]:
        manifest, reached = self._manifest, {self.ids[0]}
        for index, level in enumerate(self.ids):
            if level in reached:
                reached.update(each.to for each in self.links_from(level))
            else:
                cause = N_(
                    "no level leads to {level}; add a fork that does",
                    level=quoted(manifest.levels[index]),
                )
                yield Problem(cause, ("levels", index))
        for index, panel in enumerate(manifest.story):
            after, before = panel.after, panel.before
            if after and before and self.id_of(after) not in self.leading_to(self.id_of(before)):
                cause = N_(
                    "{one} never leads to {other}; remove one of them",
                    one=quoted(after),
                    other=quoted(before),
                )
                yield Problem(cause, ("story", index))
        for index, ending in enumerate(manifest.endings):
            if ending.after and self.id_of(ending.after) not in self.last_levels:
                cause = N_(
                    "the pack never ends after {level}; remove this", level=quoted(ending.after)
                )
                yield Problem(cause, ("endings", index, "after"))
