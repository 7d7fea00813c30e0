"""The level being edited, with its undo history, autosave and file."""

from pathlib import Path
from typing import NamedTuple

from scottfu.data.catalog import is_own_level
from scottfu.data.checks.level_checks import known_names
from scottfu.data.checks.variant_checks import variant_problems
from scottfu.data.level_format import FIRST_FORMAT, LEVEL_FORMAT, Level
from scottfu.data.levels import Stage, load_stage, parse_level, rules_for
from scottfu.data.reader import documents
from scottfu.data.reader.conform import SCHEMA_KEY
from scottfu.data.reader.lenient_json import Members, has_comments
from scottfu.data.reader.parts import parts_of
from scottfu.data.reader.problems import ContentError, Problem
from scottfu.data.rules import DEFAULT_RULES, SCREEN_WIDTH, Rules, rules_names
from scottfu.editor.model.history import History
from scottfu.editor.model.texts import level_text
from scottfu.language import N_
from scottfu.storage.custom_levels import CustomLevels, Unsaved
from scottfu.storage.safe_write import (
    backup_of,
    expect,
    fingerprint,
    fingerprint_of,
    write_if_unchanged,
)

BLANK = Level(FIRST_FORMAT, "My Level", "neighborhood", length=3 * SCREEN_WIDTH, start=80)


class _Autosave(NamedTuple):
    """The latest autosave, and the id that it is stored under."""

    autosave_id: str
    work: Unsaved


class Draft(History[Level]):
    """A level being edited. Each change can be undone, and it knows whether it is saved."""

    def __init__(self, level: Level, file: Path | None = None, seen: str | None = None) -> None:
        super().__init__(level)
        self.file = file
        self._seen = seen
        """The fingerprint of the file as it was opened or last saved."""
        self._names_music = False
        """Whether its file did, which is part of its fingerprint even for the usual music."""
        self._backed_up: str | None = None
        """The fingerprint of the backup that the last save made."""
        self._saved: Level | None = level
        self._kept: _Autosave | None = None

    @classmethod
    def of(cls, file: Path) -> "Draft":
        """One of the game's own levels opens as a copy. Raises `ContentError`."""
        data = documents.read_bytes(file)
        root, _ = documents.parse_versioned(data, file, LEVEL_FORMAT)
        level, tidied = documents.build_and_tidy(root, Level, file, lambda _: ())
        if not _can_be_drawn(level):
            # The loader has the words and the lines for unknown names.
            load_stage(file)
        if is_own_level(file):
            return cls(level)
        draft = cls(level, file.absolute(), fingerprint(data))
        draft._names_music = "music" in tidied
        return draft

    @classmethod
    def recovered(cls, autosave_id: str, work: Unsaved) -> "Draft":
        if not _can_be_drawn(work.level):
            raise ContentError(work.level.name, Problem(N_("it names things that this game lacks")))
        draft = cls(work.level, Path(work.file) if work.file else None, work.seen)
        draft._saved, draft._kept = None, _Autosave(autosave_id, work)
        return draft

    @property
    def level(self) -> Level:
        return self.now

    @level.setter
    def level(self, level: Level) -> None:
        self.now = level

    @property
    def rules(self) -> Rules:
        return self.rules_for(self.level)

    def rules_for(self, level: Level) -> Rules:
        """Those of any version of it, since each may have other variants."""
        return rules_for(level)

    def stage_of(self, level: Level, difficulty: str) -> Stage:
        """Any version of it, ready to play."""
        return Stage(level, self.rules_for(level)).at(difficulty)

    def scenery_id(self, name: str) -> str:
        """What the view knows a setting by."""
        return name

    def track_id(self, name: str) -> str:
        return name

    @property
    def changed(self) -> bool:
        return self.level != self._saved

    @property
    def text(self) -> str:
        return level_text(self.level, name_music=self._names_music)

    @property
    def would_lose_comments(self) -> bool:
        """False for a file that has changed on the disk, which is the larger question."""
        try:
            data = documents.read_bytes(self.file) if self.file else b""
        except ContentError:
            return False
        return fingerprint(data) == self._seen and has_comments(documents.decode(data, self.file))

    def save(self, levels: CustomLevels) -> None:
        """Raises `ChangedError` if another program has been at the file, or `OSError`."""
        self.save_over(levels, self._seen)

    def save_over(self, levels: CustomLevels, seen: str | None) -> None:
        """As `save`, for a player who agrees to replace the file with that fingerprint."""
        if self.file is None:
            self.save_copy(levels)
            return
        expect(self.file, seen)
        # Outside the levels folder, a backup may be the player's own or a text editor's.
        backup, elsewhere = backup_of(self.file), self.file.parent != levels.folder.absolute()
        if seen and elsewhere and fingerprint_of(backup) not in (None, self._backed_up):
            levels.rescue(backup)
        data = level_text(self.level, _schema_of(self.file), name_music=self._names_music).encode()
        write_if_unchanged(self.file, data, seen)
        self._backed_up = seen or self._backed_up
        self._note_saved(levels, self.file, data)

    def save_copy(self, levels: CustomLevels) -> None:
        """Into a new file, which the draft then belongs to. Raises `OSError`."""
        data = self.text.encode()
        self._note_saved(levels, levels.add(self.level.name, data).absolute(), data)

    def keep(self, levels: CustomLevels) -> None:
        """Puts unsaved changes where they outlive a crash. Raises `OSError`."""
        work = Unsaved(self.level, str(self.file) if self.file else None, self._seen)
        before = self._kept
        # Another copy of the game may have recovered or deleted what was kept.
        if (
            self.changed
            and before
            and before.work == work
            and levels.has_unsaved(before.autosave_id)
        ):
            return
        self._kept = _Autosave(levels.keep_unsaved(work), work) if self.changed else None
        if before:
            levels.forget_unsaved(before.autosave_id)

    def abandon(self, levels: CustomLevels) -> None:
        self._saved = self.level
        self.keep(levels)

    def _note_saved(self, levels: CustomLevels, file: Path, data: bytes) -> None:
        self.file, self._seen, self._saved = file, fingerprint(data), self.level
        self.keep(levels)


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
    if any(variant_problems(level.variants, level.rules or DEFAULT_RULES)):
        return False
    return names_are_known(level, rules_for(level))


def names_are_known(level: Level, rules: Rules) -> bool:
    names = known_names(rules)
    named = ((marks["one_of"], value) for _, value, marks in parts_of(level) if "one_of" in marks)
    return all(value in names[what] for what, value in named)
