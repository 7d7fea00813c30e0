"""Node, npm and pip, as the site's build uses them. What they make is kept in `build/web/`."""

import hashlib
import shutil
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

import zstandard

from tools.release import product
from tools.release.programs import run

WEB = product.ROOT / "web"
MODULES = WEB / "node_modules"
PYODIDE = MODULES / "pyodide"

_CACHE = product.ROOT / "build" / "web"
_LIBRARIES = ("msgspec", "filelock", "graphemeu", "exifread", "tinytag", "babel")
"""All that the game imports in a page. Python there has Zstandard built in."""
_PINS = product.ROOT / "tools" / "release" / "requirements.txt"
_ZSTANDARD_LEVEL = 19
_KEEPS_DOCSTRINGS = ("pyodide/", "_pyodide/")


def install_modules() -> None:
    stamp, wanted = MODULES / ".installed", _hash((WEB / "package-lock.json").read_bytes())
    if not stamp.is_file() or stamp.read_text() != wanted:
        run("npm", "ci", "--prefix", WEB, "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.write_text(wanted)


def bundled_scripts() -> dict[str, bytes]:
    """The page's and the service worker's, by their files' names."""
    with tempfile.TemporaryDirectory() as folder:
        run("npm", "run", "--prefix", WEB, "bundle", "--", f"--outdir={folder}")
        return {script.name: script.read_bytes() for script in Path(folder).iterdir()}


def wheels(runtime: Mapping[str, str]) -> list[Path]:
    """At the desktop packages' versions. `runtime` is what Pyodide's lock file says of itself."""
    folder = _CACHE / f"wheels-{_hash(_PINS.read_bytes(), repr((runtime, _LIBRARIES)).encode())}"
    if not folder.is_dir():
        platform = f"pyemscripten_{runtime['abi_version']}_{runtime['arch']}"
        target = "--platform", platform, "--python-version", runtime["python"]
        how = "--no-deps", "--only-binary", ":all:", "--constraint", _PINS
        with tempfile.TemporaryDirectory() as scratch:
            run(sys.executable, "-m", "pip", "download", *target, *how, "-d", scratch, *_LIBRARIES)
            shutil.copytree(scratch, folder)
    return sorted(folder.glob("*.whl"))


def compiled(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """With bytecode in place of each `.py`, which a browser would take seconds to compile."""
    folder = _CACHE / f"bytecode-{_hash((PYODIDE / 'package.json').read_bytes())}"
    folder.mkdir(parents=True, exist_ok=True)
    jobs = {
        name: f"{name} {0 if name.startswith(_KEEPS_DOCSTRINGS) else 2}\n".encode() + source
        for name, source in files.items()
        if name.endswith(".py")
    }
    made = {name: folder / f"{_hash(job)}.pyc" for name, job in jobs.items()}
    if missing := [name for name, file in made.items() if not file.is_file()]:
        with tempfile.TemporaryDirectory(dir=_CACHE) as scratch:
            for name in missing:
                Path(scratch, made[name].stem + ".py").write_bytes(jobs[name])
            run("node", WEB / "compile.js", scratch)
            for name in missing:
                Path(scratch, made[name].name).replace(made[name])
    others = {name: contents for name, contents in files.items() if name not in jobs}
    return others | {f"{name}c": file.read_bytes() for name, file in made.items()}


def compressed(contents: bytes) -> bytes:
    """With Zstandard, which leaves the program a quarter smaller than gzip does."""
    file = _CACHE / f"{_hash(contents)}-{_ZSTANDARD_LEVEL}.zst"
    if not file.is_file():
        _CACHE.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(".tmp")
        draft.write_bytes(zstandard.compress(contents, _ZSTANDARD_LEVEL))
        draft.replace(file)
    return file.read_bytes()


def _hash(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:20]
