"""A level that is being edited: its past, its future and its file."""

import secrets
from pathlib import Path

from scottfu.content import documents
from scottfu.content.conform import SCHEMA_KEY
from scottfu.content.encodings import decode_text
from scottfu.content.lenient_json import Members, has_comments
from scottfu.content.level_checks import known_names
from scottfu.content.level_format import LEVEL_FORMAT, Level
from scottfu.content.levels import load_stage, parse_level
from scottfu.content.locations import LEVELS
from scottfu.content.parts import parts_of
from scottfu.content.problems import ContentError, Problem
from scottfu.content.rules import DEFAULT_RULES, SCREEN_WIDTH, load_rules, rules_names
from scottfu.storage.custom_levels import CustomLevels, Unsaved
from scottfu.storage.level_text import level_text
from scottfu.storage.safe_write import write_safely, write_with_backup

BLANK = Level(LEVEL_FORMAT, "My Level", "neighborhood", length=3 * SCREEN_WIDTH, start=80)


class Draft:
    def __init__(self, level: Level, file: Path | None = None) -> None:
        self.level = level
        """It may be set freely during a drag, which `settle` then makes into one step."""
        self.rules = load_rules(level.rules or DEFAULT_RULES)
        self.file = file
        self.ticket = secrets.token_hex(8)
        self._settled = level
        self._saved: Level | None = level
        self._kept: Level | None = None
        self._past: list[Level] = []
        self._future: list[Level] = []

    @classmethod
    def of(cls, file: Path) -> "Draft":
        """One of the game's own levels opens as a copy. Raises `ContentError`."""
        shipped = LEVELS.resolve() in file.resolve().parents
        level = documents.build(parse_level(file), Level, file)
        if not _can_be_drawn(level):
            # The loader has the words and the lines for unknown names.
            load_stage(file)
        return cls(level, None if shipped else file.absolute())

    @classmethod
    def recovered(cls, ticket: str, work: Unsaved) -> "Draft":
        if not _can_be_drawn(work.level):
            raise ContentError(work.level.name, Problem("it names things that this game lacks"))
        draft = cls(work.level, Path(work.file) if work.file else None)
        draft.ticket, draft._saved, draft._kept = ticket, None, work.level
        return draft

    @property
    def changed(self) -> bool:
        return self.level != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def would_lose_comments(self) -> bool:
        try:
            return bool(self.file and has_comments(decode_text(documents.read_bytes(self.file))))
        except (ContentError, UnicodeDecodeError):
            return False

    def change(self, level: Level) -> None:
        self.level = level
        self.settle()

    def settle(self) -> None:
        if self.level != self._settled:
            self._past.append(self._settled)
            self._future.clear()
            self._settled = self.level

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def save(self, shelf: CustomLevels, *, as_copy: bool = False) -> None:
        """Raises `OSError`."""
        file = self.file if self.file and not as_copy else shelf.new_file(self.level.name)
        write = write_with_backup if file.exists() else write_safely
        write(file, level_text(self.level, _schema_of(file)).encode())
        self.file, self._saved = file, self.level
        self.keep(shelf)

    def keep(self, shelf: CustomLevels) -> None:
        """Puts unsaved changes where they outlive a crash. Raises `OSError`."""
        wanted = self.level if self.changed else None
        if wanted == self._kept:
            return
        if wanted:
            shelf.keep_unsaved(self.ticket, Unsaved(wanted, str(self.file) if self.file else None))
        else:
            shelf.forget_unsaved(self.ticket)
        self._kept = wanted

    def abandon(self, shelf: CustomLevels) -> None:
        self._saved = self.level
        self.keep(shelf)

    def _travel(self, source: list[Level], target: list[Level]) -> None:
        self.settle()
        if source:
            target.append(self.level)
            self.level = self._settled = source.pop()


def _schema_of(file: Path) -> str | None:
    try:
        root = parse_level(file).value
    except ContentError:
        return None
    named = dict(root.pairs).get(SCHEMA_KEY) if isinstance(root, Members) else None
    return named.value if named and isinstance(named.value, str) else None


def _can_be_drawn(level: Level) -> bool:
    """Any other mistake can be mended in the editor."""
    if (level.rules or DEFAULT_RULES) not in rules_names():
        return False
    names = known_names(load_rules(level.rules or DEFAULT_RULES))
    named = ((marks["one_of"], value) for _, value, marks in parts_of(level) if "one_of" in marks)
    return all(value in names[what] for what, value in named)
