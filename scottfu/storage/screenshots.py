"""Where screenshots go."""

from datetime import datetime
from itertools import count
from pathlib import Path


def save_screenshot(data_folder: Path, png: bytes) -> Path:
    """Never overwrites one. Raises `OSError`."""
    folder = data_folder / "screenshots"
    folder.mkdir(parents=True, exist_ok=True)
    stamp = datetime.now().strftime("%Y-%m-%d %H.%M.%S")
    numbers = count(2)
    file = folder / f"{stamp}.png"
    while True:
        try:
            with file.open("xb") as stream:
                stream.write(png)
        except FileExistsError:
            file = folder / f"{stamp} ({next(numbers)}).png"
        except OSError:
            file.unlink(missing_ok=True)
            raise
        else:
            return file
