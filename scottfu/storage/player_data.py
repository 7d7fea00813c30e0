"""The player's data folder."""

from collections import deque
from pathlib import Path

from platformdirs import user_data_path

from scottfu.storage.custom_levels import CustomLevels
from scottfu.storage.saves import SaveSlots
from scottfu.storage.scores import SCORES
from scottfu.storage.settings import SETTINGS
from scottfu.storage.store import Store


def default_folder() -> Path:
    return user_data_path("ScottFu", appauthor=False)


class PlayerData:
    """All of the player's files, open for reading and changing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[str] = deque()
        """What the player has yet to be told about their files."""
        self.scores = Store(folder, SCORES, self.notices.append)
        self.settings = Store(folder, SETTINGS, self.notices.append)
        self.saves = SaveSlots(folder / "saves", self.notices.append)
        self.levels = CustomLevels(folder / "levels")

    def flush(self) -> None:
        self.scores.flush()
        self.settings.flush()
        for slot in self.saves:
            slot.flush()
