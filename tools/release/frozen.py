"""The game frozen by PyInstaller, ready to be packed."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from tools.release import product
from tools.release.programs import BuildError, run


@dataclass(frozen=True)
class Frozen:
    build: Path
    """Scratch space, emptied by each freeze."""

    @property
    def folder(self) -> Path:
        return self.build / product.FOLDER

    @property
    def licences(self) -> Path:
        return self.folder / "Licences"

    def require(self) -> None:
        if not self.folder.is_dir():
            raise BuildError(f"nothing is frozen in {self.build}; run --freeze-only on that system")

    def scratch(self, name: str) -> Path:
        folder = self.build / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        return folder


def freeze(frozen: Frozen) -> None:
    shutil.rmtree(frozen.build, ignore_errors=True)
    log = run(
        sys.executable,
        *("-m", "PyInstaller", "--noconfirm", "--clean"),
        *("--distpath", frozen.build, "--workpath", frozen.scratch("work")),
        product.ROOT / "installer.spec",
    )
    # PyInstaller only warns of this, and the result then fails on a player's machine.
    if missing := [line for line in log.splitlines() if "Library not found" in line]:
        raise BuildError("\n".join(missing))
