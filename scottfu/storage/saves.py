"""Save slots: where a campaign stands, and how far it has ever got."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from hashlib import blake2b
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from scottfu.data.moves import Count
from scottfu.data.progress import Progress
from scottfu.data.reader.conform import Name
from scottfu.data.tuning import NORMAL
from scottfu.language import N_
from scottfu.storage.formats import Format, Migration
from scottfu.storage.scores import Text
from scottfu.storage.store import Store

SLOTS = 3
"""Are offered for new games. More are made only for games that have lost their own."""
MOST_SLOTS = 99

_FULL_METER_IN_FORMAT_1, _FULL_METER_IN_FORMAT_2 = 20, 80


class SaveFormat1(Struct, frozen=True):
    """A save as release 0.1.0 wrote it."""

    format: int
    difficulty: Name = NORMAL
    stage: Name | None = None
    """Its level's name, which unlike a number outlives the adding of stages."""
    progress: Progress | None = field(default=None, name="bookmark")
    reached: Annotated[tuple[Name, ...], Meta(max_length=100)] = ()
    finished: bool = False
    saved_at: Text = ""


class Save(SaveFormat1, frozen=True):
    """A saved campaign: Story, or a pack."""

    game_id: Text = ""
    """The id of the campaign's entry in the top ten."""
    timed: bool = True
    """Whether `progress` has the campaign's whole time, all of it under today's rules."""
    serial: Count = 0
    """One more than any slot had when it was saved, since the clock may be wrong."""
    pack: Text = ""
    stage_name: Text = ""
    """Both are as the player knows them, to tell him of a pack or a level that has gone."""


def _from_format_1(old: SaveFormat1) -> Save:
    # Its stages were shorter than today's, so no time that it holds can be compared.
    played = old.progress and (old.progress.ticks or old.progress.score or len(old.reached) > 1)
    return Save(
        **asdict(replace(old, progress=old.progress and _with_longer_meters(old.progress))),
        game_id=blake2b(msgspec.json.encode(old), digest_size=8).hexdigest(),
        timed=not played,
    )


def _with_longer_meters(old: Progress) -> Progress:
    """Each is as full as it was."""
    before, now = _FULL_METER_IN_FORMAT_1, _FULL_METER_IN_FORMAT_2
    party = (replace(each, meter=min(now, each.meter * now // before)) for each in old.party)
    return replace(old, party=tuple(party))


_MIGRATIONS = (Migration(SaveFormat1, _from_format_1),)


def empty_save() -> Save:
    return Save(len(_MIGRATIONS) + 1)


def save_format(file_name: str) -> Format[Save]:
    return Format(file_name, Save, empty_save, _MIGRATIONS)


class SaveSlots:
    """Every slot in the saves folder, in order."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._folder, self._tell = folder, tell
        self._stores: list[Store[Save]] = []
        self.reload()

    def __getitem__(self, index: int) -> Store[Save]:
        return self._stores[index]

    def __iter__(self) -> Iterator[Store[Save]]:
        return iter(self._stores)

    def reload(self) -> None:
        """Takes in what another running copy may have written."""
        for store in self._stores:
            store.reload()
        found = {file.name for file in self._folder.glob("slot-*.json")}
        numbers = (n for n in range(SLOTS, MOST_SLOTS + 1) if _file_name(n) in found)
        for _ in range(max(numbers, default=SLOTS) - len(self._stores)):
            self._add()

    def keeps_secret(self, level: str | None) -> bool:
        """Whether what is secret until that level still is, since no slot has reached it."""
        return level is not None and not any(level in each.value.reached for each in self)

    def number_of(self, store: Store[Save]) -> int:
        return self._stores.index(store) + 1

    def latest_first(self) -> list[Store[Save]]:
        return sorted(self._stores, key=lambda store: recency(store.value), reverse=True)

    def claim(self, store: Store[Save], *, anew: bool = False) -> "SlotClaim":
        """Call as the player chooses the slot. A game begun `anew` replaces what it holds."""
        return SlotClaim(self, store, empty_save() if anew else store.value, self._tell)

    def free(self) -> Iterator[Store[Save]]:
        """The empty slots, and then new ones."""
        for index in range(MOST_SLOTS):
            store = self._stores[index] if index < len(self._stores) else self._add()
            if store.value.progress is None:
                yield store

    def add(self, save: Save) -> None:
        """Puts a game into the first slot that is still free when it is written."""
        for store in (each for each in self.free() if not each.is_foreign):
            store.change(lambda now: now if now.progress else save)
            if store.value == save:
                return

    def take_in(self, save: Save) -> None:
        """Adds it as the latest, unless it is an earlier point of a game that is here."""
        behind = any(_is_ahead(store.value, save) for store in self)
        serial = 0 if behind else 1 + max(store.value.serial for store in self)
        self.add(replace(save, serial=serial))

    def _add(self) -> Store[Save]:
        form = save_format(_file_name(len(self._stores) + 1))
        self._stores.append(Store(self._folder, form, self._tell))
        return self._stores[-1]


class SlotClaim:
    """A game's right to write to a slot, which lasts while the slot holds what the game last saw.

    If something else has changed the slot, the game moves to a free one, and both are kept.
    """

    def __init__(
        self, slots: SaveSlots, store: Store[Save], save: Save, tell: Callable[[str], None]
    ) -> None:
        self.save = save
        """The game's own, as it last wrote it."""
        self._slots, self._store, self._tell = slots, store, tell
        self._seen = store.value

    def write(self, save: Save) -> None:
        slots, first = self._slots, self._store
        slots.reload()
        self.save = replace(
            save,
            saved_at=datetime.now().astimezone().isoformat(timespec="microseconds"),
            serial=1 + max(store.value.serial for store in slots),
        )
        if self._swap(first, self._seen):
            return
        if any(self._swap(store, store.value) for store in slots.free()):
            self._tell(
                # Translators: another game has been saved in this one's numbered slot.
                N_(
                    "Slot {old} is no longer this game's, and is left as it is. "
                    "This game is now saved in slot {new}.",
                    old=slots.number_of(first),
                    new=slots.number_of(self._store),
                )
            )

    def _swap(self, store: Store[Save], seen: Save) -> bool:
        save = self.save
        if store.is_foreign:
            return False
        store.change(lambda now: save if now == seen else now)
        if store.value == save:
            self._store, self._seen = store, save
        return store.value == save


def _file_name(number: int) -> str:
    return f"slot-{number}.json"


def game_in(save: Save) -> Save:
    """The same for any copy of it."""
    return replace(save, serial=0, saved_at="")


def _is_ahead(mine: Save, theirs: Save) -> bool:
    def reach(save: Save) -> tuple[int, int]:
        at = save.progress
        return len(save.reached), at.score.get("earlier_ticks", 0) + at.ticks if at else 0

    return mine.game_id == theirs.game_id and reach(mine) > reach(theirs)


def recency(save: Save) -> tuple[bool, int, float]:
    """Saves of format 1 have no serial, and their times may be of different zones."""
    when = 0.0
    with suppress(ValueError, OverflowError, OSError):
        when = datetime.fromisoformat(save.saved_at).timestamp()
    return save.progress is not None, save.serial, when
