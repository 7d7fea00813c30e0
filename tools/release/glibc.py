"""Finds the oldest glibc that can load a Linux build, from the binaries themselves."""

import re
from pathlib import Path

from tools.release.programs import BuildError, run

Version = tuple[int, ...]

_ELF = b"\x7fELF"
# A binary with packed relocations asks for this by name, and not by number.
_PACKED_RELOCATIONS, _PACKED_RELOCATIONS_SINCE = "GLIBC_ABI_DT_RELR", "GLIBC_2.36"


def version(text: str) -> Version:
    return tuple(map(int, text.split(".")))


def written(numbers: Version) -> str:
    return ".".join(map(str, numbers))


def needed(folder: Path) -> Version:
    return max(_needs(folder).values())


def require_at_most(oldest: Version, folder: Path) -> None:
    too_new = [
        f"\n  {file.relative_to(folder)} needs {written(need)}"
        for file, need in _needs(folder).items()
        if need > oldest
    ]
    if too_new:
        raise BuildError(
            f"this build would not start on glibc {written(oldest)}; build on an older system"
            + "".join(too_new)
        )


def _needs(folder: Path) -> dict[Path, Version]:
    return {file: _need(file) for file in sorted(folder.rglob("*")) if _is_binary(file)}


def _need(binary: Path) -> Version:
    headers = run("objdump", "--private-headers", binary)
    headers = headers.replace(_PACKED_RELOCATIONS, _PACKED_RELOCATIONS_SINCE)
    return max(map(version, re.findall(r" GLIBC_([\d.]+)$", headers, re.MULTILINE)), default=())


def _is_binary(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_ELF)) == _ELF
