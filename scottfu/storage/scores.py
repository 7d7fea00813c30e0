"""Top tens and lifetime statistics."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from scottfu.data.derived_modes import SURVIVAL
from scottfu.data.moves import Count
from scottfu.data.reader.conform import Name
from scottfu.storage.formats import Format, Migration

TABLE_SIZE = 10
BETWEEN_HEROES = " & "
"""In the `hero` of a party's entry, whatever the language."""
MOST_CUSTOM_TABLES = 200
"""This many full tables of the longest names still fit the limits on a file.

A pack's are never dropped, and so are kept apart, in `pack_scores.py`.
"""
MOST_DAILY_TABLES = 7
"""They are dropped by when they were last played and not by date, since the clock may be wrong."""

Text = Annotated[str, Meta(max_length=200)]


class Entry(Struct, frozen=True):
    """One row of a high-score table."""

    name: Text
    score: Count
    hero: Text
    date: Text
    won: bool = False
    id: Text = ""
    """The game's. A game has one entry, however often it is retried or continued."""
    helped: bool = False
    waves: Count = 0
    """Survived, in Survival."""
    shares: Annotated[tuple[Count, ...], Meta(max_length=8)] = ()
    """Of a party's score, in the order of its heroes' names."""
    splits: Annotated[tuple[Count, ...], Meta(max_length=100)] = ()
    """In boss rush: the clock, in ticks, at the fall of each boss who was beaten."""
    rules_changed: bool = False

    @property
    def standing(self) -> tuple[int, tuple[int, ...], int]:
        """The least comes first: the most bosses, the sooner beaten, and then the best score."""
        return -len(self.splits), self.splits[-1:], -self.score

    @property
    def marked(self) -> bool:
        return self.helped or self.rules_changed

    def merged(self, later: "Entry") -> "Entry":
        """With another ending of the same game: its best score, and whether it was ever won."""
        best = later if later.score > self.score else self
        won_with_help = later.won and later.helped and not self.won
        return replace(
            best, name=self.name, won=self.won or later.won, helped=best.helped or won_with_help
        )


class _Board1(Struct, frozen=True):
    """A table's key in format 1."""

    mode: Text
    difficulty: Text = "normal"
    level: Text = ""
    """Empty for the mode's own levels; otherwise a custom level's fingerprint, or a day's date."""


class Board(_Board1, frozen=True):
    """The key of a high-score table: its mode, difficulty and level."""

    retired: Text = ""
    """The last release with the rules that it was played by, if they have since changed."""


def is_a_packs(board: str) -> bool:
    """Of a `Board.level`."""
    return board.startswith("pack/")


class _Table1(Struct, frozen=True):
    """A table in format 1."""

    board: _Board1
    title: Text
    entries: Annotated[tuple[Entry, ...], Meta(max_length=TABLE_SIZE)] = ()
    most_health: Count = 0
    """At a winning finish."""
    fastest_ticks: Count | None = None
    stage_bests: dict[Name, Count] = {}


class Table(_Table1, frozen=True):
    """A top ten, with the records for the same mode, difficulty and level."""

    board: Board
    stage_ticks: dict[Name, Count] = {}
    """The fastest win of each stage."""
    stage_secrets: tuple[Name, ...] = ()
    """The stages whose secret has been found."""
    most_waves: Count = 0
    """In Survival, with no assist or rule change."""

    def place_of(self, entry_id: str) -> int | None:
        return next((n for n, entry in enumerate(self.entries) if entry.id == entry_id), None)


class Statistics(Struct, frozen=True):
    """Lifetime totals, or one game's share of them."""

    games: Count = 0
    victories: Count = 0
    ticks: Count = 0
    knockouts: Count = 0
    damage_taken: Count = 0
    finds: Count = 0
    best_streak: Count = 0

    def plus(self, game: "Statistics") -> "Statistics":
        return Statistics(
            self.games + game.games,
            self.victories + game.victories,
            self.ticks + game.ticks,
            self.knockouts + game.knockouts,
            self.damage_taken + game.damage_taken,
            self.finds + game.finds,
            max(self.best_streak, game.best_streak),
        )


class Sources(Struct, frozen=True, omit_defaults=True):
    """Which data folders a file's totals were earned in, so that no import counts twice."""

    own: Text = ""
    """A random name for this one, from its first export."""
    imported: dict[Text, dict[Text, Count]] = {}
    """Each other's share, by its name."""


class Scores(Struct, frozen=True):
    """The contents of `scores.json`."""

    format: int
    last_name: Text = ""
    tables: tuple[Table, ...] = ()
    """The most recently played comes last."""
    statistics: Statistics = Statistics()
    reached: tuple[Name, ...] = ()
    """Story's stages, in any game. They stay open once their save has been replaced."""
    sources: Sources = field(default_factory=Sources)

    def table(self, board: Board, title: str) -> Table:
        return next((each for each in self.tables if each.board == board), Table(board, title))

    def with_table(self, table: Table) -> "Scores":
        tables = [*(each for each in self.tables if each.board != table.board), table]
        dated = [each for each in tables if each.board.level and each.board.mode == SURVIVAL]
        custom = [each for each in tables if each.board.level and each.board.mode != SURVIVAL]
        if len(dated) > MOST_DAILY_TABLES:
            tables.remove(dated[0])
        if len(custom) > MOST_CUSTOM_TABLES:
            tables.remove(_least_missed(custom))
        return replace(self, tables=tuple(tables))

    def with_statistics(self, game: Statistics) -> "Scores":
        return replace(self, statistics=self.statistics.plus(game))

    def with_game(
        self, board: Board, title: str, entry: Entry, health: int, ticks: int | None
    ) -> "Scores":
        """`ticks` is the game's whole time, if that is known."""
        table = self.table(board, title)
        entries, place = list(table.entries), table.place_of(entry.id)
        if place is not None:
            entries[place] = entries[place].merged(entry)
        elif entry.score or entry.splits:
            entries.append(entry)
        elif not entry.won:
            return self
        # The sort is stable, so of two equal scores the earlier keeps its place.
        entries.sort(key=lambda each: each.standing)
        waves = max(table.most_waves, _most_waves([entry]))
        table = replace(table, entries=tuple(entries[:TABLE_SIZE]), most_waves=waves)
        if entry.won and not entry.marked:
            fastest = min(filter(None, (table.fastest_ticks, ticks)), default=None)
            table = replace(
                table, most_health=max(table.most_health, health), fastest_ticks=fastest
            )
        return self.with_table(table)

    def with_stage(
        self, board: Board, title: str, level: str, score: int, ticks: int | None = None
    ) -> "Scores":
        """`ticks` is the time of this win, if that is known."""
        table = self.table(board, title)
        best = max(score, table.stage_bests.get(level, 0))
        table = replace(table, stage_bests=table.stage_bests | {level: best})
        if ticks is not None and ticks < table.stage_ticks.get(level, ticks + 1):
            table = replace(table, stage_ticks=table.stage_ticks | {level: ticks})
        return self.with_table(table)

    def with_secret(self, board: Board, title: str, level: str) -> "Scores":
        table = self.table(board, title)
        found = tuple(dict.fromkeys((*table.stage_secrets, level)))
        return self.with_table(replace(table, stage_secrets=found))

    def with_reached(self, *levels: str) -> "Scores":
        return replace(self, reached=tuple(dict.fromkeys((*self.reached, *levels))))

    def with_name(self, entry_id: str, name: str) -> "Scores":
        def renamed(table: Table) -> Table:
            entries = (replace(e, name=name) if e.id == entry_id else e for e in table.entries)
            return replace(table, entries=tuple(entries))

        return replace(self, last_name=name, tables=tuple(map(renamed, self.tables)))


def _most_waves(entries: Iterable[Entry]) -> int:
    return max((each.waves for each in entries if not each.marked), default=0)


def _least_missed(tables: list[Table]) -> Table:
    """Each edit starts a new table, so an old draft goes before any other level."""
    latest = {table.title: table.board.level for table in tables}
    return next((each for each in tables if each.board.level != latest[each.title]), tables[0])


class _Scores1(Struct, frozen=True):
    """The scores as release 0.1.0 wrote them."""

    format: int
    last_name: Text = ""
    tables: tuple[_Table1, ...] = ()
    statistics: Statistics = Statistics()


def _from_format_1(old: _Scores1) -> Scores:
    def upgraded(table: _Table1) -> Table:
        retired = "0.1.0" if table.board.mode in ("story", "survival") else ""
        board = Board(**asdict(table.board), retired=retired)
        return replace(Table(**asdict(table)), board=board, most_waves=_most_waves(table.entries))

    return Scores(2, old.last_name, tuple(map(upgraded, old.tables)), old.statistics)


SCORES: Format[Scores] = Format(
    "scores.json", Scores, lambda: Scores(SCORES.newest), (Migration(_Scores1, _from_format_1),)
)
