"""The Debian package and the tarball."""

import platform
import shutil
import tarfile
from pathlib import Path

from tools.release import glibc, product, words
from tools.release.frozen import Frozen
from tools.release.programs import run

_PROGRAM = product.PROGRAMS["linux"]

_DESKTOP_ENTRY = f"""\
[Desktop Entry]
Type=Application
Name={product.NAME}
{{comments}}
Exec=/usr/games/{_PROGRAM}
Icon={_PROGRAM}
Terminal=false
Categories=Game;ActionGame;ArcadeGame;
Keywords=brawler;fighting;
StartupWMClass={_PROGRAM}
"""

# SDL opens X11 or Wayland while running, so no tool can find these for us.
_CONTROL = f"""\
Package: {_PROGRAM}
Version: {product.VERSION}
Architecture: {{architecture}}
Maintainer: {product.PUBLISHER}
Installed-Size: {{kilobytes}}
Depends: libc6 (>= {{glibc}}), libstdc++6, libuuid1, libx11-6, libxext6, zlib1g
Recommends: ca-certificates, libgl1, libpulse0, libxcursor1, libxi6, libxrandr2
Section: games
Priority: optional
Description: {product.SUMMARY}
 A programmer punches and kicks his way through Dr. X's thugs to get back his
 wife and a virus disk.
"""


def pack(frozen: Frozen, out: Path) -> list[Path]:
    return [_deb(frozen, out), _tarball(frozen, out)]


def _deb(frozen: Frozen, out: Path) -> Path:
    root = frozen.scratch("deb")

    def place(name: str) -> Path:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        return root / name

    shutil.copytree(frozen.folder, place(f"usr/lib/{_PROGRAM}"), symlinks=True)
    place(f"usr/games/{_PROGRAM}").symlink_to(f"../lib/{_PROGRAM}/{_PROGRAM}")
    place(f"usr/share/applications/{_PROGRAM}.desktop").write_text(_desktop_entry(), "utf-8")
    shutil.copy(product.ROOT / "LICENSE", place(f"usr/share/doc/{_PROGRAM}/copyright"))
    for size, icon in product.LINUX_ICONS.items():
        shutil.copy(icon, place(f"usr/share/icons/hicolor/{size}x{size}/apps/{_PROGRAM}.png"))
    architecture = run("dpkg", "--print-architecture").strip()
    control = _CONTROL.format(
        architecture=architecture,
        kilobytes=sum(path.lstat().st_size for path in root.rglob("*")) // 1024,
        glibc=glibc.written(glibc.needed(frozen.folder)),
    )
    place("DEBIAN/control").write_text(control, "utf-8")
    run("chmod", "-R", "u=rwX,go=rX", root)
    package = out / f"{_PROGRAM}_{product.VERSION}_{architecture}.deb"
    # Most of it is pictures and music, which harder compression does not shrink.
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", root, package)
    return package


def _desktop_entry() -> str:
    english = product.SUMMARY
    texts = words.in_each_language(english)
    others = (f"Comment[{code}]={text}" for code, text in texts.items() if text != english)
    return _DESKTOP_ENTRY.format(comments="\n".join([f"Comment={english}", *others]))


def _tarball(frozen: Frozen, out: Path) -> Path:
    def ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        member.mode = 0o755 if member.mode & 0o100 else 0o644
        return member

    package = out / f"ScottFu-{product.VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(package, "w:gz", compresslevel=6) as archive:
        archive.add(frozen.folder, product.FOLDER, filter=ownerless)
    return package
