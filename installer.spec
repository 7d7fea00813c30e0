# Freezes the game into one folder for the system that this runs on.
# `python -m tools.release` runs it and packs the result.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)

from tools.release import gamepads, locale_data, product

# Unused, but reachable from some library's optional imports.
UNWANTED = [
    *("numpy", "tkinter", "setuptools", "pkg_resources", "unittest", "pydoc", "doctest"),
    *("_hashlib", "bz2", "_bz2", "sqlite3", "readline", "curses"),
    *("pygame.docs", "pygame.examples", "pygame.tests", "yaml", "tomli_w"),
    *("anyio", "trio", "sniffio", "httpx2", "httpcore2", "idna", "aioquic", "cryptography"),
    *("requests", "urllib3", "socks", "wmi", "pythoncom", "cffi", "pycparser", "pytz"),
]

# The game finds these by listing their folders, so no import leads to them.
COMPONENTS = [
    ".".join(file.relative_to(product.ROOT).with_suffix("").parts)
    for folder in ("ai/behaviours", "combat/effects")
    for file in sorted((product.ROOT / "scottfu" / "sim" / folder).glob("[!_]*.py"))
]

# PyNaCl imports this from C.
FROM_NATIVE_CODE = ["_cffi_backend"]

analysis = Analysis(
    [str(product.ROOT / "scottfu" / "__main__.py")],
    pathex=[str(product.ROOT)],
    datas=[
        *((str(product.ROOT / name), f"scottfu/{name}") for name in ("assets", "levels")),
        *collect_data_files("grapheme"),
        (str(gamepads.write_mappings(Path(workpath))), "scottfu/assets"),
    ],
    hiddenimports=COMPONENTS + FROM_NATIVE_CODE,
    excludes=UNWANTED,
)

# Every Linux has these, and a graphics driver that finds an older copy of one fails to load.
FROM_THE_SYSTEM = ("libstdc++.so", "libgcc_s.so", "libz.so", "libuuid.so")
binaries = [entry for entry in analysis.binaries if not entry[0].startswith(FROM_THE_SYSTEM)]

# PyInstaller's hook for Babel brings the data of every locale.
sources = {Path(name).as_posix(): Path(source) for name, source, _ in analysis.datas}
datas = [e for e in analysis.datas if not locale_data.is_locale_data(Path(e[0]).as_posix())]
for name, contents in locale_data.trimmed(lambda name: sources[name].read_bytes()).items():
    (file := Path(workpath, name)).parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(contents)
    datas.append((str(Path(name)), str(file), "DATA"))

extras = {}
if sys.platform == "win32":
    from tools.release.version_info import version_info

    extras = {"icon": str(product.WINDOWS_ICON), "version": version_info()}

# Single-file builds and UPX both set off virus scanners.
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=product.PROGRAMS[product.this_system()],
    console=False,
    upx=False,
    **extras,
)
folder = COLLECT(program, binaries, datas, name=product.FOLDER, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=product.MAC_APP,
        icon=str(product.MAC_ICON),
        bundle_identifier=product.MAC_IDENTIFIER,
        version=product.VERSION,
        info_plist={
            "CFBundleVersion": product.VERSION,
            "LSApplicationCategoryType": "public.app-category.action-games",
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": product.COPYRIGHT,
            "NSLocalNetworkUsageDescription": "To find and join games on your own network.",
        },
    )
