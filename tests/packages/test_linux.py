"""The Linux packages in `dist/`, which `python -m tools.release` must have built."""

import ctypes
import os
import re
import tempfile
from pathlib import Path

import pygame
import pytest
from PyInstaller.archive.readers import pkg_archive_contents

from tests.desktop import desktop
from tests.packages.trial import (
    assert_frozen_with_every_language,
    assert_simulates_like_the_checkout,
    assert_two_copies_play_online,
    pass_the_welcome,
    run,
    win_a_level,
)
from tests.packages.upgrade import OLDER, Veteran, assert_holds_only, released_package
from tools.release import glibc
from tools.release.licences import dependencies
from tools.release.product import ROOT, VERSION
from tools.release.programs import BuildError

# Root can write anywhere, so a read-only folder means nothing unless someone else plays.
AS_A_PLAYER = {"user": 65534, "group": 65534, "extra_groups": []} if os.getuid() == 0 else {}
GUID_DIGITS = 32


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory(prefix="Jeux é ") as name:
        Path(name).chmod(0o777)
        yield Path(name)


def package(pattern):
    [found] = (ROOT / "dist").glob(pattern)
    return found


@pytest.fixture
def game(folder):
    run("tar", "-xf", package(f"ScottFu-{VERSION}-linux-*.tar.gz"), "-C", folder)
    return folder / "ScottFu"


def test_the_tarball_plays_from_a_read_only_folder(folder, game):
    run("chmod", "-R", "a-w", game)
    run("test", "!", "-w", game, **AS_A_PLAYER)
    assert_simulates_like_the_checkout([game / "scottfu"], cwd=folder, **AS_A_PLAYER)
    with desktop() as screen:
        pass_the_welcome(screen, [game / "scottfu"], folder, **AS_A_PLAYER)
        win_a_level(screen, [game / "scottfu"], folder, **AS_A_PLAYER)
    unwanted = ("numpy", "skia", "tools", "pyglet")
    assert not [path for path in game.rglob("*") if path.name in unwanted]


def test_two_copies_of_the_tarball_play_online(folder, game):
    assert_two_copies_play_online([game / "scottfu"], cwd=folder, **AS_A_PLAYER)


def test_meeting_by_code_and_languages_are_bundled_without_the_build_tools_libraries(game):
    modules = set(pkg_archive_contents(game / "scottfu"))
    assert {"aioice.ice", "paho.mqtt.client", "ifaddr", "truststore._openssl", "ssl"} <= modules
    assert "scottfu.platform.desktop.network.rendezvous" in modules
    assert not {"httpx2", "anyio", "h11"} & modules
    assert list(game.rglob("_ssl.*"))
    assert_frozen_with_every_language(game, modules)


def test_everything_bundled_has_its_licence_and_notice(game):
    bundled = {"Scott Fu", "Python", "pyglet", *dependencies()}
    licences = {file.stem for file in (game / "Licences").rglob("*.txt")}
    assert {*bundled, "LICENSE.sdl2"} <= licences
    notices = (game / "Licences/README.txt").read_text("utf-8")
    assert [name for name in bundled if name not in notices] == []


def test_sdl_takes_every_gamepad_mapping(game):
    file = game / "_internal/scottfu/assets/gamecontrollerdb.txt"
    lines = file.read_text("utf-8").splitlines()
    assert len(lines) > 250
    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_RWFromFile.restype = ctypes.c_void_p
    stream = ctypes.c_void_p(sdl.SDL_RWFromFile(bytes(file), b"rb"))
    # It counts only new pads, and takes a line with a hint only if the hint holds.
    plain = {line[:GUID_DIGITS] for line in lines if "hint:" not in line}
    assert sdl.SDL_GameControllerAddMappingsFromRW(stream, 1) >= len(plain)


def test_the_deb_asks_for_the_glibc_that_its_binaries_need(folder):
    deb = package(f"scottfu_{VERSION}_*.deb")
    [asked] = re.findall(r"libc6 \(>= ([\d.]+)\)", run("dpkg-deb", "--field", deb, "Depends"))
    run("dpkg-deb", "--extract", deb, folder)
    binaries = [folder / "usr/games/scottfu", *folder.rglob("*.so"), *folder.rglob("*.so.*")]
    used = re.findall(r"Name: GLIBC_([\d.]+)", run("readelf", "--version-info", *binaries))
    assert glibc.version(asked) == max(map(glibc.version, used))


def test_a_build_that_needs_too_new_a_glibc_is_refused(game):
    glibc.require_at_most(glibc.needed(game), game)
    with pytest.raises(BuildError, match=r"not start on glibc 2\.9;(?s:.*)libpython.* needs 2\."):
        glibc.require_at_most(glibc.version("2.9"), game)


def test_the_deb_has_a_menu_entry_that_starts_the_game(folder):
    deb = package(f"scottfu_{VERSION}_*.deb")
    assert run("dpkg-deb", "--field", deb, "Maintainer") == "Scott Fu developers\n"
    run("dpkg-deb", "--extract", deb, folder)
    file = folder / "usr/share/applications/scottfu.desktop"
    assert run("desktop-file-validate", file) == ""
    entry = dict(line.split("=") for line in file.read_text("utf-8").splitlines()[1:])
    assert entry["Comment[pl]"] != entry["Comment"]
    assert (folder / f"usr/share/icons/hicolor/256x256/apps/{entry['Icon']}.png").is_file()
    assert run(f"{folder}{entry['Exec']}", "--version", **AS_A_PLAYER) == f"Scott Fu {VERSION}\n"


def stand_in_deb(folder):
    """It has a file that today's package lacks, and one that today's has too."""
    for name, text in {
        "DEBIAN/control": f"Package: scottfu\nVersion: {OLDER}\nArchitecture: all\n",
        "usr/lib/scottfu/_internal/dropped.so": "older",
        "usr/lib/scottfu/_internal/scottfu/levels/neighborhood.json": "older",
    }.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    run("chmod", "-R", "u=rwX,go=rX", folder)
    run("dpkg-deb", "--build", folder)
    return folder.with_suffix(".deb")


def test_the_deb_upgrades_an_older_one_and_the_player_carries_on(folder):
    root, home = folder / "root", folder / "home"
    (root / "var/lib/dpkg").mkdir(parents=True)

    def dpkg(*arguments):
        # Under this root, none of the libraries that the package needs is known.
        forced = "--force-depends,not-root,bad-path,unsafe-io"
        run("dpkg", f"--root={root}", f"--log={folder}/dpkg.log", forced, *arguments)

    released = released_package("scottfu_*.deb")
    dpkg("--install", released or stand_in_deb(folder / "older"))
    with desktop() as screen:
        screen.environment["HOME"] = str(home)
        screen.environment.pop("XDG_DATA_HOME", None)
        data = home / ".local/share/ScottFu"
        player = Veteran(screen, [root / "usr/games/scottfu"], folder, data)
        if released:
            player.play_the_older_release()
        dpkg("--install", package(f"scottfu_{VERSION}_*.deb"))
        assert_holds_only(root / "usr/lib/scottfu", ROOT / "build/linux/ScottFu")
        player.assert_nothing_was_touched()
        player.assert_carries_on()
    dpkg("--purge", "scottfu")
    assert not (root / "usr").exists()
