"""The Windows installer and portable zip."""

import os
import shutil
from pathlib import Path, PureWindowsPath

from babel import Locale

from scottfu.data.languages import known_codes
from tools.release import product, words
from tools.release.frozen import Frozen
from tools.release.programs import run

# NSIS's own installer puts it here, and not on the PATH.
_NSIS_ON_WINDOWS = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
_NSIS_LANGUAGES = {"pt_BR": "PortugueseBR"}
"""NSIS calls the others by their English names."""


def pack(frozen: Frozen, out: Path) -> list[Path]:
    portable = out / f"ScottFu-{product.VERSION}-windows-portable"
    return [
        build_installer(frozen, out, product.VERSION),
        Path(shutil.make_archive(str(portable), "zip", frozen.build, product.FOLDER)),
    ]


def build_installer(frozen: Frozen, out: Path, version: str) -> Path:
    installer = out / f"ScottFu-Setup-{version}.exe"
    scratch = frozen.scratch("nsis")
    removals, languages = scratch / "removals.nsh", scratch / "languages.nsh"
    languages.write_text(_languages(), encoding="utf-8")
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
        "LANGUAGES": languages,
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


def _languages() -> str:
    """Each of the game's that NSIS has too. It picks the one that Windows is in, or the first."""
    texts = {key: words.in_each_language(phrase) for key, phrase in words.INSTALLER.items()}
    lines = []
    for code in known_codes():
        name = _NSIS_LANGUAGES.get(code) or str(Locale.parse(code).get_language_name("en"))
        lines += [
            f'!if /FileExists "${{NSISDIR}}/Contrib/Language files/{name}.nlf"',
            f"!insertmacro MUI_LANGUAGE {name}",
            *(f"LangString {key} ${{LANG_{name}}} {_quoted(texts[key][code])}" for key in texts),
            "!endif",
        ]
    return "\n".join([*lines, ""])


def _quoted(text: str) -> str:
    return '"{}"'.format(text.replace("$", "$$").replace('"', '$\\"').replace("\n", " "))


def _removals(folder: Path) -> str:
    """Names each installed file, so that uninstalling can never take anything else."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)
