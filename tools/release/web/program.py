"""Packs Pyodide, Python's library and the game, as `web/src/python.ts` unpacks them."""

import io
import json
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from scottfu.data.packs.contents import CODE_PAGES
from tools.release import locale_data, product
from tools.release.web import tooling
from tools.release.web.site import Site

_NOT_IN_A_PAGE = (
    *("scottfu/platform/desktop/", "scottfu/cli/", "scottfu/bots/online.py"),
    *("scottfu/net/", "scottfu/screens/online/", "scottfu/app/online/", "scottfu/__main__.py"),
)
_ENTRY = ("scottfu/cli/__init__.py", "scottfu/cli/page.py")
_XML = ("__init__", "dom/")
"""ExifRead imports `minidom`."""
_UNUSED_LIBRARY = (
    *("_pyrepl", "bdb", "cProfile", "cmd", "configparser", "dbm", "doctest", "email", "ftplib"),
    *("html", "http", "imaplib", "mailbox", "multiprocessing", "optparse", "pdb", "pickletools"),
    *("plistlib", "poplib", "pydoc", "_pydatetime", "_pydecimal", "_pyio", "smtplib", "sqlite3"),
    *("socketserver", "tomllib", "trace", "unittest", "venv", "wave", "wsgiref", "xmlrpc"),
    *("_markupbase", "argparse", "compileall", "csv", "filecmp", "fileinput", "getopt"),
    *("mimetypes", "modulefinder", "profile", "pstats", "py_compile", "pyclbr", "symtable"),
    *("tabnanny", "tarfile", "timeit", "zipapp"),
)
_UNUSED_PARTS = (
    *("asyncio/__main__", "asyncio/proactor_", "asyncio/tools", "asyncio/windows_"),
    *("concurrent/futures/interpreter", "concurrent/futures/process", "concurrent/interpreters/"),
    *("logging/config", "logging/handlers", "urllib/request", "urllib/robotparser"),
    *("babel/messages/", "babel/support", "babel/units"),
    *("filelock/_async_lock/", "filelock/_soft/_read_write/", "filelock/_sqlite/"),
)
"""Of packages that are used. Nothing imports them until they are asked for."""
_ENCODINGS = (
    "__init__",
    "aliases",
    "ascii",
    *CODE_PAGES,
    "idna",
    "latin_1",
    "utf_",
    "unicode_",
    "raw_",
)


def runtime() -> dict[str, str]:
    """What Pyodide says of itself: its Python, its processor and its ABI."""
    lock = json.loads((tooling.PYODIDE / "pyodide-lock.json").read_bytes())
    return dict(lock["info"])


def add_program(site: Site, content: Mapping[str, bytes]) -> list[str]:
    """`content` is what the catalog is to find. Returns their names in the manifest."""
    library = _contents(tooling.PYODIDE / "python_stdlib.zip")
    library = {name: each for name, each in library.items() if _is_used(name)}
    game = {**content, **_game_sources()}
    for wheel in tooling.wheels(runtime()):
        game |= {name: each for name, each in _contents(wheel).items() if _is_run(name)}
    trimmed = locale_data.trimmed(game.__getitem__)
    game = {name: each for name, each in game.items() if not locale_data.is_locale_data(name)}
    game |= trimmed
    files = {
        "pyodide.wasm": (tooling.PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "pyodide.js": (tooling.PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide-lock.json": json.dumps({"info": runtime(), "packages": {}}).encode(),
        "library.zip": _zipped(tooling.compiled(library)),
        "game.zip": _zipped(tooling.compiled(game)),
    }
    for name, contents in files.items():
        site.add(f"program/{name}", tooling.compressed(contents), packed=True)
    return [f"program/{name}" for name in files]


def is_in_a_page(source: str) -> bool:
    """By its path from the repository's root."""
    return source in _ENTRY or not source.startswith(_NOT_IN_A_PAGE)


def _game_sources() -> dict[str, bytes]:
    files = (product.ROOT / "scottfu").rglob("*.py")
    named = {file.relative_to(product.ROOT).as_posix(): file for file in files}
    return {name: file.read_bytes() for name, file in named.items() if is_in_a_page(name)}


def _is_used(name: str) -> bool:
    first, _, rest = name.removesuffix(".py").partition("/")
    parts = {"encodings": _ENCODINGS, "xml": _XML}.get(first)
    if parts:
        return rest.startswith(parts)
    return first not in _UNUSED_LIBRARY and not name.startswith(_UNUSED_PARTS)


def _is_run(name: str) -> bool:
    return (
        ".dist-info/" not in name
        and not name.startswith(_UNUSED_PARTS)
        and not name.endswith(".pyi")
    )


def _contents(archive: Path) -> dict[str, bytes]:
    with ZipFile(archive) as opened:
        return {each.filename: opened.read(each) for each in opened.infolist() if not each.is_dir()}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Not compressed: it is smaller packed as a whole, and then quicker to read."""
    contents = io.BytesIO()
    with ZipFile(contents, "w") as archive:
        for name in sorted(files):
            # A bare `ZipInfo` has a fixed date, so builds repeat.
            archive.writestr(ZipInfo(name), files[name])
    return contents.getvalue()
