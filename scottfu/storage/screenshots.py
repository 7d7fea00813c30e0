"""Where screenshots go."""

from datetime import datetime
from itertools import count
from pathlib import Path

from scottfu.storage.safe_write import write_new


def save_screenshot(data_folder: Path, png: bytes) -> Path:
    """Never overwrites one. Raises `OSError`."""
    stamp = datetime.now().strftime("%Y-%m-%d %H.%M.%S")
    names = (f"{stamp} ({n}).png" if n > 1 else f"{stamp}.png" for n in count(1))
    return write_new((data_folder / "screenshots" / name for name in names), png)
