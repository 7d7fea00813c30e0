"""The Windows packages in `dist/`, under the Wine that `.ci/windows` sets up."""

import os
import re
import subprocess
import tempfile
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pefile
import pytest
from PyInstaller.archive.readers import pkg_archive_contents

from scottfu.data.catalog import Content
from scottfu.data.languages import load_language
from tests.desktop import ERROR_BOX, desktop, eventually, read_scores
from tests.packages.trial import (
    assert_frozen_with_every_language,
    assert_simulates_like_the_checkout,
    assert_two_copies_play_online,
    pass_the_welcome,
    run,
    win_a_level,
)
from tests.packages.upgrade import OLDER, Veteran, assert_holds_only, files_in, released_package
from tests.project.test_asset_size import LIMIT_MEGABYTES
from tools.release import windows
from tools.release.frozen import Frozen
from tools.release.product import ROOT, VERSION

INSTALLER = ROOT / "dist" / f"ScottFu-Setup-{VERSION}.exe"
FROZEN = ROOT / "build/windows/ScottFu"
PICTURES = ROOT / "build" / "windows-screenshots"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\ScottFu"
# Wine's Python cannot write to a redirected file, only to a pipe.
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
MEGABYTES_BESIDES_ASSETS = 19
"""For Python, the libraries, the code and the levels."""


class Windows:
    def __init__(self, screen):
        self.screen = screen
        self.drive = Path(os.environ["WINEPREFIX"], "drive_c")
        [user] = (home for home in (self.drive / "users").iterdir() if home.name != "Public")
        self.data = user / "AppData/Local/ScottFu"
        self.default_folder = user / "AppData/Local/Programs/Scott Fu"
        self.shortcuts = [
            user / "Desktop/Scott Fu.lnk",
            user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Scott Fu.lnk",
        ]

    def wine(self, *command):
        return self.screen.start(["wine", *command], errors="replace", **PIPES)

    def succeed(self, *command):
        process = self.wine(*command)
        output = process.communicate(timeout=300)[0]
        assert process.returncode == 0, output
        return output

    def entry(self):
        # Not a pipe: Wine's services inherit it from whichever program starts them, and would
        # hold it open for as long as an installer waits on the screen.
        with tempfile.TemporaryFile("w+", errors="replace") as output:
            self.screen.start(["wine", "reg", "query", ENTRY], stdout=output).wait(60)
            output.seek(0)
            lines = output.readlines()
        rows = (line.strip().split(maxsplit=2) for line in lines if line.startswith(" "))
        return {name: value for name, _, value in rows}

    @contextmanager
    def setting(self, key, name, value):
        kind = "REG_DWORD" if isinstance(value, int) else "REG_SZ"
        self.succeed("reg", "add", key, "/v", name, "/t", kind, "/d", value, "/f")
        try:
            yield
        finally:
            self.succeed("reg", "delete", key, "/v", name, "/f")

    def uninstall(self, folder):
        # The uninstaller hands over to a copy of itself and returns at once.
        self.succeed(folder / "Uninstall.exe", "/S")
        eventually(lambda: not self.entry())

    def photograph(self, name):
        PICTURES.mkdir(exist_ok=True)
        self.screen.photograph(PICTURES / f"{name}.png")


@pytest.fixture
def pc():
    with desktop() as screen:
        screen.environment["LC_ALL"] = "C.UTF-8"
        del screen.environment["SDL_VIDEODRIVER"]
        yield Windows(screen)
        subprocess.run(["wineserver", "-k"], env=screen.environment)
        run("wineserver", "-w", env=screen.environment)


@pytest.fixture
def portable(tmp_path):
    zipfile.ZipFile(ROOT / "dist" / f"ScottFu-{VERSION}-windows-portable.zip").extractall(tmp_path)
    return tmp_path / "ScottFu/ScottFu.exe"


def test_install_play_upgrade_and_uninstall(pc, tmp_path):
    folder = pc.drive / "Gry Małgosi" / "Scott Fu é"
    program = ["wine", folder / "ScottFu.exe"]
    # NSIS takes the rest of the line as the folder, and it must not be quoted.
    into_folder = ("/S", r"/D=C:\Gry", r"Małgosi\Scott", "Fu", "é")
    pc.succeed(INSTALLER, *into_folder)
    installed = files_in(folder)
    assert installed == files_in(FROZEN) | {Path("Uninstall.exe")}
    assert all(shortcut.is_file() for shortcut in pc.shortcuts)
    assert {"DisplayVersion": VERSION, "Publisher": "Scott Fu developers"}.items() <= (
        pc.entry().items()
    )

    assert_simulates_like_the_checkout(program, cwd=tmp_path, env=pc.screen.environment)
    assert_two_copies_play_online(program, cwd=tmp_path, env=pc.screen.environment)
    for key in ("Shift_L", "Control_L"):
        win_a_level(pc.screen, program, tmp_path, keys=[key], data=pc.data, **PIPES)

    # Another test, or another run, may have been here first.
    for each in pc.data.glob("settings.json*"):
        each.unlink()
    pass_the_welcome(pc.screen, program, tmp_path, data=pc.data, **PIPES)
    game = pc.wine(folder / "ScottFu.exe")
    pc.screen.wait_for_window("Scott Fu")
    time.sleep(3)
    pc.photograph("title")
    assert pc.wine(INSTALLER, "/S").wait(60) == 2, "it must not install over a running game"
    pc.screen.close_window()
    assert game.wait(30) == 0
    scores = read_scores(pc.data)

    (folder / "mine.txt").write_text("not the installer's")
    (folder / "_internal/scottfu/levels/neighborhood.json").write_text("spoilt")
    pc.succeed(INSTALLER, "/S")
    assert files_in(folder) == installed | {Path("mine.txt")}
    assert_simulates_like_the_checkout(program, cwd=tmp_path, env=pc.screen.environment)

    pc.uninstall(folder)
    assert [path.name for path in folder.iterdir()] == ["mine.txt"]
    assert not any(shortcut.exists() for shortcut in pc.shortcuts)
    assert read_scores(pc.data) == scores
    assert scores["statistics"]["victories"] == 2


def stand_in_installer(folder):
    older = Frozen(folder)
    (older.folder / "_internal").mkdir(parents=True)
    (older.folder / "_internal/dropped.dll").write_text("only the older release has this")
    return windows.build_installer(older, folder, OLDER)


def test_a_double_click_upgrades_an_older_copy_and_the_player_carries_on(pc, tmp_path):
    released = released_package("ScottFu-Setup-*.exe")
    pc.succeed(released or stand_in_installer(tmp_path), "/S")
    assert pc.entry()["DisplayVersion"] == OLDER
    assert files_in(pc.default_folder) - files_in(FROZEN) > {Path("Uninstall.exe")}
    program = ["wine", pc.default_folder / "ScottFu.exe"]
    player = Veteran(pc.screen, program, tmp_path, pc.data, **PIPES)
    if released:
        player.play_the_older_release()

    setup = pc.wine(INSTALLER)
    eventually(lambda: pc.entry().get("DisplayVersion") == VERSION, 120)
    time.sleep(2)
    pc.photograph("installed")
    player.assert_nothing_was_touched()
    pc.screen.xdotool("key", "Return")
    pc.screen.wait_for_window("Scott Fu")
    assert setup.wait(30) == 0
    time.sleep(3)
    pc.screen.close_window()
    run("wineserver", "-w", env=pc.screen.environment)
    assert_holds_only(pc.default_folder, FROZEN, "Uninstall.exe")
    player.assert_carries_on()
    # Only here, because Wine writes a shortcut's target in the ANSI code page.
    for shortcut in pc.shortcuts:
        pc.wine("start", "/unix", shortcut)
        pc.screen.wait_for_window("Scott Fu")
        time.sleep(2)
        pc.screen.close_window()
        run("wineserver", "-w", env=pc.screen.environment)
    pc.uninstall(pc.default_folder)
    assert not pc.default_folder.exists()


def test_the_portable_zip_plays(pc, portable, tmp_path):
    program = ["wine", portable]
    game = pc.screen.start_game(
        "--mode", "classic", "--data-dir", ".", program=program, cwd=tmp_path, **PIPES
    )
    pc.screen.xdotool("keydown", "Right", "sleep", 6, "keyup", "Right", "key", "Control_L")
    pc.photograph("play")
    pc.screen.close_window()
    assert game.wait(30) == 0
    assert read_scores(tmp_path)["statistics"]["ticks"] > 0


def test_it_asks_windows_about_the_shortcuts_and_for_real_pixels(pc, portable, tmp_path):
    """Wine 8 answers a read only if the record's size is right, and says every shortcut is off.

    It implements no write, so turning them off and on again is left to `test_sticky_keys.py`.
    """
    traced = "user32.SystemParametersInfoW;user32.SetProcessDpiAwarenessContext"
    with (
        pc.setting(r"HKCU\Software\Wine\Debug", "RelayInclude", traced),
        # Without this, Wine makes every program aware of DPI before it can ask.
        pc.setting(r"HKCU\Control Panel\Desktop", "DpiScalingVer", 1),
    ):
        command = ["env", "WINEDEBUG=-all,+relay", "wine", portable, "--data-dir", "."]
        game = pc.screen.start(command, cwd=tmp_path, errors="replace", **PIPES)
        # The trace is more than a pipe holds, so it is read as it comes.
        output = ThreadPoolExecutor().submit(game.communicate)
        pc.screen.wait_for_window("Scott Fu")
        time.sleep(3)
        pc.screen.close_window()
        trace = output.result(60)[0]
    assert game.returncode == 0
    succeeded = re.findall(r"Call user32\.(.*) ret=.*\n.*:Ret .* retval=0*1 ", trace)
    # Wine 8 lacks the second version of per-monitor awareness, so SDL falls back to the first.
    first, second = (f"SetProcessDpiAwarenessContext(fffffffffffffff{end})" for end in "dc")
    assert second in trace and {first, second} & set(succeeded)
    for action, size in ((0x3A, 8), (0x32, 24), (0x34, 8)):
        read = f"SystemParametersInfoW({action:08x},{size:08x},"
        assert any(call.startswith(read) for call in succeeded), read


def test_with_no_terminal_a_bad_level_and_a_crash_each_get_a_box(pc, portable, tmp_path):
    def dismiss(name, *flags):
        command = ["wine", "start", "/unix", portable, "--data-dir", f"Z:{tmp_path}", *flags]
        pc.screen.start(command, **dict.fromkeys(PIPES, subprocess.DEVNULL))
        pc.screen.wait_for_window(ERROR_BOX)
        time.sleep(1)
        pc.photograph(name)
        pc.screen.xdotool("key", "Return")
        run("wineserver", "-w", env=pc.screen.environment)

    dismiss("bad-level", "--level", "Małgosia.json")
    (portable.parent / "_internal" / "scottfu" / Content.ICON.value).write_text("spoilt")
    dismiss("crash")
    assert "Traceback" in (tmp_path / "scottfu.log").read_text("utf-8")


@pytest.mark.parametrize("file", [INSTALLER, FROZEN / "ScottFu.exe"])
def test_each_program_has_the_icon_version_and_publisher_and_no_console(file):
    program = pefile.PE(file)
    [strings] = (part for part in program.FileInfo[0] if part.Key == b"StringFileInfo")
    facts = strings.StringTable[0].entries
    assert facts[b"CompanyName"] == b"Scott Fu developers"
    assert facts[b"ProductVersion"] == VERSION.encode()
    kinds = {kind.id: kind.directory.entries for kind in program.DIRECTORY_ENTRY_RESOURCE.entries}
    assert len(kinds[pefile.RESOURCE_TYPE["RT_ICON"]]) == 9
    assert program.OPTIONAL_HEADER.Subsystem == pefile.SUBSYSTEM_TYPE["IMAGE_SUBSYSTEM_WINDOWS_GUI"]


def test_it_has_every_language_and_speaks_that_of_windows(pc, portable, tmp_path):
    assert_frozen_with_every_language(portable.parent, pkg_archive_contents(portable))
    # Wine goes by the name of the host's locale, so any that exists will do under that name.
    (tmp_path / "pl_PL.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
    # The game heeds these itself. Without them, it can only ask Windows.
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        pc.screen.environment.pop(name, None)
    pc.screen.environment |= {"LOCPATH": str(tmp_path), "LANG": "pl_PL.UTF-8"}
    command = ["wine", "start", "/unix", portable, "--data-dir", f"Z:{tmp_path}", "--level", "x"]
    pc.screen.start(command, **dict.fromkeys(PIPES, subprocess.DEVNULL))
    title = load_language("pl").catalog.gettext(ERROR_BOX)
    assert title != ERROR_BOX
    pc.screen.wait_for_window(title)
    pc.photograph("polish")


def test_the_installer_adds_little_to_the_assets():
    assets = sum((ROOT / "assets" / name).stat().st_size for name in files_in(ROOT / "assets"))
    most = min(assets / 1e6, LIMIT_MEGABYTES) + MEGABYTES_BESIDES_ASSETS
    assert INSTALLER.stat().st_size / 1e6 < most
