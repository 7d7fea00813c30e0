"""The macOS disk image: the app beside a link to Applications, to drag it onto."""

import platform
import shutil
from pathlib import Path

from tools.release import product
from tools.release.frozen import Frozen
from tools.release.programs import run


def pack(frozen: Frozen, out: Path) -> list[Path]:
    volume = frozen.scratch("volume")
    # ditto keeps the links and signatures inside the app, and nothing may be added to it.
    run("ditto", frozen.build / product.MAC_APP, volume / product.MAC_APP)
    shutil.copytree(frozen.licences, volume / frozen.licences.name)
    (volume / "Applications").symlink_to("/Applications")
    image = out / f"ScottFu-{product.VERSION}-macos-{platform.machine()}.dmg"
    run("hdiutil", "create", "-ov", "-volname", product.NAME, "-srcfolder", volume, image)
    return [image]
