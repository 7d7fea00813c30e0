"""The macOS disk image: the app beside a link to Applications, to drag it onto."""

import platform
import shutil
import time
from pathlib import Path

from tools.release import product
from tools.release.frozen import Frozen
from tools.release.programs import BuildError, run

_TRIES = 10
_SECONDS_BETWEEN_TRIES = 5


def pack(frozen: Frozen, out: Path) -> list[Path]:
    volume = frozen.scratch("volume")
    # ditto keeps the links and signatures inside the app, and nothing may be added to it.
    run("ditto", frozen.build / product.MAC_APP, volume / product.MAC_APP)
    shutil.copytree(frozen.licences, volume / frozen.licences.name)
    (volume / "Applications").symlink_to("/Applications")
    image = out / f"ScottFu-{product.VERSION}-macos-{platform.machine()}.dmg"
    _hdiutil("create", "-ov", "-volname", product.NAME, "-srcfolder", volume, image)
    return [image]


def _hdiutil(*arguments: str | Path) -> None:
    """Tries again while macOS's malware scanner holds the new volume."""
    for tries_left in reversed(range(_TRIES)):
        try:
            run("hdiutil", *arguments)
        except BuildError as error:
            if not tries_left or "Resource busy" not in str(error):
                raise
            time.sleep(_SECONDS_BETWEEN_TRIES)
        else:
            return
