"""The Linux packages in `dist/`, which `python -m tools.release` must have built."""

import os
import tempfile
from pathlib import Path

import pytest

from tests.desktop import desktop
from tests.packages.trial import assert_simulates_like_the_checkout, run, win_a_level
from tools.release.product import ROOT, VERSION

# Root can write anywhere, so a read-only folder means nothing unless someone else plays.
AS_A_PLAYER = {"user": 65534, "group": 65534, "extra_groups": []} if os.getuid() == 0 else {}


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory(prefix="Jeux é ") as name:
        Path(name).chmod(0o777)
        yield Path(name)


def package(pattern):
    [found] = (ROOT / "dist").glob(pattern)
    return found


def test_the_tarball_plays_from_a_read_only_folder(folder):
    run("tar", "-xf", package(f"ScottFu-{VERSION}-linux-*.tar.gz"), "-C", folder)
    game = folder / "ScottFu"
    run("chmod", "-R", "a-w", game)
    run("test", "!", "-w", game, **AS_A_PLAYER)
    assert_simulates_like_the_checkout([game / "scottfu"], cwd=folder, **AS_A_PLAYER)
    with desktop() as screen:
        win_a_level(screen, [game / "scottfu"], folder, **AS_A_PLAYER)
    licences = {file.stem for file in (game / "Licences").rglob("*.txt")}
    assert {"Scott Fu", "Python", "pygame-ce", "msgspec", "LICENSE.sdl2"} <= licences
    assert not [path for path in game.rglob("*") if path.name in ("numpy", "skia", "tools")]


def test_the_deb_has_a_menu_entry_that_starts_the_game(folder):
    deb = package(f"scottfu_{VERSION}_*.deb")
    assert run("dpkg-deb", "--field", deb, "Maintainer") == "Scott Fu developers\n"
    run("dpkg-deb", "--extract", deb, folder)
    file = folder / "usr/share/applications/scottfu.desktop"
    assert run("desktop-file-validate", file) == ""
    entry = dict(line.split("=") for line in file.read_text("utf-8").splitlines()[1:])
    assert (folder / f"usr/share/icons/hicolor/256x256/apps/{entry['Icon']}.png").is_file()
    assert run(f"{folder}{entry['Exec']}", "--version", **AS_A_PLAYER) == f"Scott Fu {VERSION}\n"
