"""The log, and what a player is told when the game crashes or cannot start."""

import errno
import logging
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from msgspec.structs import replace

from scottfu import __version__
from scottfu.app import loop
from scottfu.cli import failures, log, privacy
from scottfu.cli.main import main
from scottfu.cli.streams import nobody_reads_streams
from scottfu.language.stretched import OPENING, STRETCHED
from scottfu.platform.desktop import message_box
from scottfu.screens.stack import Scene
from scottfu.storage import store
from scottfu.storage.player_data import PlayerData
from scottfu.storage.settings import AudioSettings
from tests.desktop import ERROR_BOX, desktop, read_scores
from tests.driver import level_file

GAME = (sys.executable, "-m", "scottfu")
NOWHERE = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has its own way")


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(message_box, "show_error", shown.append)
    return shown


def crash(*_):
    raise RuntimeError("Małgosia fell over")


def note(handler, text):
    handler.handle(logging.makeLogRecord({"msg": text}))


def test_a_crash_is_logged_and_the_player_is_told_where(boxes, monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(loop, "run", crash)
    assert main(["--data-dir", str(tmp_path / "zażółć")]) == 1
    file = tmp_path / "zażółć" / "scottfu.log"
    [line], [box] = capsys.readouterr().err.splitlines(), boxes
    told = os.path.join(privacy.HOME, "zażółć", "scottfu.log")  # noqa: PTH118
    assert line.endswith(told) and box.endswith(told)
    first, second, *rest = file.read_text("utf-8").splitlines()
    assert first.startswith(f"Scott Fu {__version__}, Python 3.") and "SDL 2." in second
    assert rest[-1] == "RuntimeError: Małgosia fell over"


@pytest.mark.parametrize("flags", [[], ["--level", "absent.json"]], ids=["in play", "at the start"])
def test_the_box_is_in_the_players_language_and_the_terminal_in_english(
    flags, boxes, monkeypatch, capsys, tmp_path
):
    monkeypatch.setattr(loop, "run", crash)
    monkeypatch.setattr(failures, "nobody_reads_streams", lambda: True)
    assert main(["--data-dir", str(tmp_path), "--language", STRETCHED.code, *flags]) == 1
    assert boxes[0].startswith(OPENING) and OPENING not in capsys.readouterr().err


def test_a_crash_loses_nothing_even_if_scenes_fail_to_close(boxes, monkeypatch, tmp_path):
    class Broken(Scene):
        def draw(self, canvas, blend):
            pass

        def close(self):
            raise ValueError("cannot close")

    def full_disk(*_):
        raise OSError(errno.ENOSPC, "full")

    def run(app):
        app.finish_loading()
        for _ in range(200):
            app.tick()
        with monkeypatch.context() as disk:
            disk.setattr(store, "write_with_backup", full_disk)
            app.services.data.settings.change(lambda old: replace(old, audio=AudioSettings(35)))
        for _ in range(2):
            app.stack.push(Broken(app.services))
        crash()

    monkeypatch.setattr(loop, "run", run)
    assert main(["--data-dir", str(tmp_path), "--level", level_file(tmp_path)]) == 1
    assert read_scores(tmp_path)["statistics"]["ticks"] > 0
    assert PlayerData(tmp_path).settings.value.audio.master == 35
    text = (tmp_path / "scottfu.log").read_text("utf-8")
    assert "cannot close" in text and text.endswith("fell over\n") and len(boxes) == 1


def test_with_no_log_to_be_had_the_cause_is_told_instead(boxes, monkeypatch, capsys, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setattr(loop, "run", crash)
    assert main(["--data-dir", str(tmp_path / "file" / "data")]) == 1
    assert "fell over" in boxes[0] and "could not be written" in boxes[0]
    assert "Traceback" in capsys.readouterr().err


@pytest.mark.parametrize("folder", ["data", "file/data"], ids=["logged", "with no log"])
def test_a_crash_names_neither_the_user_nor_their_home(
    folder, boxes, monkeypatch, capsys, tmp_path
):
    def crash_at_home(_):
        raise OSError(errno.EIO, "/media/Zofia/stick", str(home / "level.json"))

    (home := tmp_path / "Nowak\u00a0Z").mkdir()
    (home / "file").touch()
    monkeypatch.setattr(Path, "home", lambda: home)
    monkeypatch.setenv("LOGNAME", "zofia")
    monkeypatch.setattr(loop, "run", crash_at_home)
    assert main(["--data-dir", str(home / folder)]) == 1
    logged = [file.read_text("utf-8") for file in home.glob("data/*.log")]
    told = "".join([*logged, *boxes, capsys.readouterr().err])
    assert f"/media/<user>/stick: '{privacy.HOME}" in told
    assert "zofia" not in told.lower() and "Nowak" not in told


def test_a_name_is_left_out_however_it_is_quoted_but_not_from_other_words(monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: Path(r"C:\Users\scott"))
    monkeypatch.setenv("LOGNAME", "scott")
    told = privacy.anonymous(r"'C:\\Users\\scott' c:/users/Scott/scottfu D:\scott")
    assert told == rf"'{privacy.HOME}' {privacy.HOME}/scottfu D:\<user>"


@pytest.mark.long
def test_the_log_is_bounded_and_always_starts_with_the_versions(tmp_path):
    handler = log.Log(tmp_path)
    for number in range(40):
        note(handler, f"start {'ł' * log.MOST_BYTES} \udcff end {number}")
    for name in ("scottfu.log.old", "scottfu.log"):
        assert (tmp_path / name).stat().st_size <= log.MOST_BYTES
        assert (tmp_path / name).read_text("utf-8").startswith("Scott Fu ")
    assert handler.file.read_text("utf-8").endswith("end 39\n")


def test_two_copies_share_the_log_and_lose_no_line_as_it_fills(tmp_path):
    def write(copy):
        handler = log.Log(tmp_path)
        for number in range(100):
            note(handler, f"{'x' * 2000} {copy}-{number}")

    with ThreadPoolExecutor() as copies:
        list(copies.map(write, "ab"))
    text = "".join((tmp_path / name).read_text() for name in ("scottfu.log.old", "scottfu.log"))
    assert len({line.split()[-1] for line in text.splitlines() if "xxx" in line}) == 200


@pytest.mark.parametrize("unread", [True, False])
@pytest.mark.parametrize(
    ("words", "is_game"),
    [
        ("--level absent.json", True),
        ("--absent", True),
        ("check absent.json", False),
        ("check --absent x", False),
        ("--seed 1 simulate absent.json --bot idle", False),
        ("simulate --bot absent", False),
    ],
)
def test_a_mistake_gets_a_box_only_from_the_game_with_no_terminal(
    words, is_game, unread, boxes, monkeypatch, capsys
):
    monkeypatch.setattr(failures, "nobody_reads_streams", lambda: unread)
    with suppress(SystemExit):
        main(words.split())
    [line] = capsys.readouterr().err.splitlines()
    assert "absent" in line
    assert boxes == ([line] if is_game and unread else [])


@posix_only
@pytest.mark.parametrize(
    ("name", "unread"),
    [(os.devnull, True), (".xsession-errors", True), ("journal", True), ("output.txt", False)],
)
def test_where_desktops_send_output_counts_as_unread(name, unread, monkeypatch, tmp_path):
    (tmp_path / "journal").touch()
    journal = (tmp_path / "journal").stat()
    with (tmp_path / name).open("w") as stream, monkeypatch.context() as session:
        session.setenv("HOME", str(tmp_path))
        session.setenv("JOURNAL_STREAM", f"{journal.st_dev}:{journal.st_ino}")
        for each in ("stdin", "stdout", "stderr"):
            session.setattr(sys, each, stream)
        assert nobody_reads_streams() == unread


def test_missing_streams_are_survived(boxes, monkeypatch, tmp_path):
    with monkeypatch.context() as windowed:
        for each in ("stdin", "stdout", "stderr"):
            windowed.setattr(sys, each, None)
        assert main(["--level", str(tmp_path / "absent.json")]) == 1
        sys.stderr.close()
    assert "absent.json" in boxes[0]


def test_a_long_message_is_cut_to_fit_a_screen():
    lines = message_box.fitted("\udcff" + "mistake " * 30 + "\nanother" * 50).splitlines()
    assert (len(lines), lines[-1]) == (message_box.MOST_LINES, "(and 34 more lines)")
    assert max(map(len, lines)) <= message_box.MOST_COLUMNS


@pytest.mark.long
def test_real_boxes_open_wait_and_close(tmp_path):
    crashing = "import runpy, scottfu.app.loop as l; del l.run; runpy.run_module('scottfu',"
    crashing += " run_name='__main__')"
    with desktop() as screen:
        script = screen.start([*GAME, "--absent"], stderr=subprocess.PIPE)
        assert script.wait(30) == 2, "a script that reads the message must not be held up"
        for command, status in [
            ([*GAME, "--absent"], 2),
            ([sys.executable, "-c", crashing, "--data-dir", tmp_path], 1),
        ]:
            game = screen.start(command, **NOWHERE)
            screen.wait_for_window(ERROR_BOX)
            screen.xdotool("key", "Return")
            assert game.wait(30) == status


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_exits(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        [*GAME, "--data-dir", tmp_path],
        env=bare | {"XDG_RUNTIME_DIR": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("scottfu: cannot open a window: ")


def test_a_failure_while_closing_is_a_crash_too(boxes, monkeypatch, tmp_path):
    monkeypatch.setattr(loop, "run", lambda app: monkeypatch.setattr(app.stack.top, "close", crash))
    assert main(["--data-dir", str(tmp_path)]) == 1
    assert "scottfu.log" in boxes[0]
