"""Stage: a level with the rules that it is played by, and the functions that load one."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from scottfu.data.catalog import CATALOG, Content, is_own_level
from scottfu.data.checks.level_checks import lacking_parts, part_problems
from scottfu.data.custom_enemies import rules_with
from scottfu.data.fingerprint import level_fingerprint
from scottfu.data.level_format import LEVEL_FORMAT, Level
from scottfu.data.loading import load_content
from scottfu.data.reader import documents
from scottfu.data.reader.lenient_json import Node
from scottfu.data.reader.parts import PARTS_A_STEP, Part, parts_of
from scottfu.data.reader.problems import Checking, Problem, unknown
from scottfu.data.remixes import remixed
from scottfu.data.rules import DEFAULT_RULES, Rules, load_rules, rules_names
from scottfu.data.tuning import NORMAL
from scottfu.language import from_data

if TYPE_CHECKING:
    from scottfu.data.media.comics import Comics


class Series(Protocol):
    """A pack, as a game that is played in it sees it."""

    @property
    def name(self) -> str: ...

    @property
    def author(self) -> str: ...

    @property
    def fingerprint(self) -> str:
        """Of all that it holds, however it was zipped."""

    @property
    def board(self) -> str:
        """Names its top tens. Only a change to what is played makes it another."""

    @property
    def comics(self) -> "Comics": ...

    def stage(self, number: int = 1, difficulty: str = NORMAL) -> "Stage": ...

    def words(self, text: str) -> str:
        """Its name, a caption or the like, to be shown. Only the game's own is translated."""


@dataclass(frozen=True, slots=True)
class Stage:
    """A level together with the rules that it has been checked against."""

    level: Level
    rules: Rules
    number: int | None = None
    """Its place, from 1, among its pack's levels or the mode's own; None for a custom level."""
    fingerprint: str | None = field(default=None, compare=False)
    """That of the file that it was loaded from, if it is a custom level."""
    pack: Series | None = field(default=None, compare=False)
    has_own_words: bool = field(default=False, compare=False)
    """Whether the level came with the game, so that its words are translated."""
    made_up_name: str | None = field(default=None, compare=False)
    """Of a level that code has made: its name as a `Phrase`, which a `Level` cannot hold."""

    def words(self, text: str) -> str:
        """A name or a line from the level, to be shown. A player's is left as he wrote it."""
        if self.made_up_name and text == self.made_up_name:
            return self.made_up_name
        return from_data(text) if self.has_own_words else text

    def fighter_words(self, text: str) -> str:
        """A fighter's name or title, to be shown. A variant's goes with the level's words."""
        return self.words(text) if text in self.rules.variant_words else from_data(text)

    @property
    def is_own(self) -> bool:
        """Whether it is one of the game's own stages."""
        return bool(self.number) and self.pack is None

    def numbered(self, number: int) -> "Stage":
        """Another of the same campaign, at the same difficulty."""
        if self.pack:
            return self.pack.stage(number, self.rules.difficulty)
        return own_stage(self.rules.name, number, self.rules.difficulty)

    def at(self, difficulty: str) -> "Stage":
        if self.pack:
            return self.pack.stage(self.number or 1, difficulty)
        rules = rules_with(self.rules.name, difficulty, self.level.variants)
        if self.number and rules.pressure.remix != self.rules.pressure.remix:
            return own_stage(rules.name, self.number, difficulty)
        return replace(self, rules=rules)


def rules_for(level: Level, mode: str | None = None) -> Rules:
    """On Normal, with the level's variants, which must have no `variant_problems`."""
    return rules_with(mode or level.rules or DEFAULT_RULES, NORMAL, level.variants)


def level_problems(level: Level, rules: Rules) -> Iterator[Problem]:
    return filter(None, checking(level, rules))


def checking(level: Level, rules: Rules) -> Checking:
    # Imported here so that the title need not wait for them.
    from scottfu.data.checks.layout_checks import layout_problems
    from scottfu.data.checks.script_checks import script_problems

    walk, parts = parts_of(level), list[Part]()
    while more := list(islice(walk, PARTS_A_STEP)):
        parts += more
        yield None
    # Each step may take the ones before it for granted.
    for step in (
        lacking_parts(level, rules, parts),
        part_problems(level, rules, parts),
        script_problems(level, rules, parts),
        layout_problems(level, rules),
    ):
        failed = False
        for problem in step:
            failed |= problem is not None
            yield problem
        if failed:
            return


def parse_level(file: Path) -> Node:
    """Only its syntax and its format number are checked."""
    return documents.parse_versioned(documents.read_bytes(file), file, LEVEL_FORMAT)[0]


@CATALOG.cached
def own_stage(mode: str, number: int = 1, difficulty: str = NORMAL) -> Stage:
    """One of the mode's own levels, which `check_game_data` has checked."""
    rules = load_rules(mode, difficulty)
    name = rules.tuning.levels[number - 1]
    level = remixed(load_content(Level, Content.LEVEL, name), name, rules)
    return Stage(level, rules, number, has_own_words=True)


def load_stage(
    file: Path | None = None,
    mode: str | None = None,
    inspect: Callable[[Stage], Iterable[Problem]] = lambda _: (),
) -> Stage:
    """Without a file, the mode's first level; without a mode, the level's own rules.

    `inspect` may find further problems in a file that has none of the usual.
    """
    if file is None:
        return own_stage(mode or DEFAULT_RULES)
    # Imported here so that the title need not wait for it.
    from scottfu.data.checks.variant_checks import variant_problems

    def check(level: Level) -> Iterator[Problem]:
        if mode is None and level.rules is not None and level.rules not in rules_names():
            # With no rules to go by, nothing else can be judged.
            yield Problem(unknown("rules", level.rules, rules_names()), ("rules",))
        elif faults := list(variant_problems(level.variants, mode or level.rules or DEFAULT_RULES)):
            yield from faults
        else:
            rules = rules_for(level, mode)
            yield from list(level_problems(level, rules)) or inspect(Stage(level, rules))

    level, tidied = documents.build_and_tidy(parse_level(file), Level, file, check)
    rules, fingerprint = rules_for(level, mode), level_fingerprint(tidied)
    return Stage(level, rules, fingerprint=fingerprint, has_own_words=is_own_level(file))
