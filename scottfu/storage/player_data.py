"""The player's data folder."""

from collections import deque
from datetime import datetime
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from scottfu.storage.career import CAREER
from scottfu.storage.safe_write import write_new
from scottfu.storage.saves import SaveSlots
from scottfu.storage.scores import SCORES, Scores, is_a_packs
from scottfu.storage.settings import SETTINGS
from scottfu.storage.store import Store

if TYPE_CHECKING:
    from scottfu.storage.custom_levels import CustomLevels
    from scottfu.storage.pack_scores import PackScores
    from scottfu.storage.packs import InstalledPacks


def screenshot_stamp() -> str:
    return datetime.now().strftime("%Y-%m-%d %H.%M.%S")


class PlayerData:
    """All of the player's files, open for reading and changing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[str] = deque()
        """What the player has yet to be told about their files."""
        self.goals_met: deque[str] = deque()
        """The unlocks and achievements that have yet to be announced."""
        self.scores = Store(folder, SCORES, self.notices.append)
        self.settings = Store(folder, SETTINGS, self.notices.append)
        self.career = Store(folder, CAREER, self.notices.append)
        self.saves = SaveSlots(folder / "saves", self.notices.append)

    @cached_property
    def levels(self) -> "CustomLevels":
        # Imported here so that the title need not wait for it.
        from scottfu.storage.custom_levels import CustomLevels

        return CustomLevels(self.folder / "levels")

    @cached_property
    def packs(self) -> "InstalledPacks":
        # Imported here so that the title need not wait for it.
        from scottfu.storage.packs import InstalledPacks

        return InstalledPacks(self.folder, self.notices.append)

    @cached_property
    def pack_scores(self) -> "PackScores":
        from scottfu.storage.pack_scores import PackScores

        return PackScores(self.folder, self.notices.append)

    def scores_for(self, board: str) -> Store[Scores]:
        """The file that has the top tens of a `Board.level`."""
        return self.pack_scores.of(board) if is_a_packs(board) else self.scores

    def save_screenshot(self, png: bytes) -> Path:
        """Never overwrites one. Raises `OSError`."""
        stamp = screenshot_stamp()
        names = (f"{stamp} ({n}).png" if n > 1 else f"{stamp}.png" for n in count(1))
        return write_new((self.folder / "screenshots" / name for name in names), png)

    def flush(self) -> None:
        self.scores.flush()
        self.pack_scores.flush()
        self.settings.flush()
        self.career.flush()
        for slot in self.saves:
            slot.flush()
        self.packs.flush()
