"""The Windows installer and portable zip."""

import os
import shutil
from pathlib import Path, PureWindowsPath

from tools.release import product
from tools.release.frozen import Frozen
from tools.release.programs import run

# NSIS's own installer puts it here, and not on the PATH.
_NSIS_ON_WINDOWS = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")


def pack(frozen: Frozen, out: Path) -> list[Path]:
    portable = out / f"ScottFu-{product.VERSION}-windows-portable"
    return [
        build_installer(frozen, out, product.VERSION),
        Path(shutil.make_archive(str(portable), "zip", frozen.build, product.FOLDER)),
    ]


def build_installer(frozen: Frozen, out: Path, version: str) -> Path:
    installer = out / f"ScottFu-Setup-{version}.exe"
    removals = frozen.scratch("nsis") / "removals.nsh"
    removals.write_text(_removals(frozen.folder), encoding="utf-8")
    settings = {
        "NAME": product.NAME,
        "VERSION": version,
        "PUBLISHER": product.PUBLISHER,
        "COPYRIGHT": product.COPYRIGHT,
        "PROGRAM": f"{product.PROGRAMS['windows']}.exe",
        "ICON": product.WINDOWS_ICON,
        "PICTURE": product.INSTALLER_PICTURE,
        "FILES": frozen.folder / "*",
        "REMOVALS": removals,
        "INSTALLER": installer,
    }
    run(
        str(_NSIS_ON_WINDOWS) if _NSIS_ON_WINDOWS.is_file() else "makensis",
        *("-V2", "-WX", "-INPUTCHARSET", "UTF8"),
        *(f"-D{name}={value}" for name, value in settings.items()),
        Path(__file__).with_name("setup.nsi"),
    )
    return installer


def _removals(folder: Path) -> str:
    """Names each installed file, so that uninstalling can never take anything else."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)
