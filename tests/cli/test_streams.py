"""Exit codes and messages when a pipe closes or a disk is full."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from scottfu.cli import streams
from scottfu.cli.main import main
from tests.samples import SHORT_STREET

COMMANDS = ["--help", "--version", "check --help", "check good", "simulate --bot idle --ticks 1"]


class Failing(io.RawIOBase):
    def __init__(self, number):
        self.number = number

    def writable(self):
        return True

    def write(self, data):
        raise OSError(self.number, os.strerror(self.number))


@pytest.fixture(params=["buffered", "unbuffered"])
def run(request, monkeypatch, tmp_path):
    (tmp_path / "good").write_text(SHORT_STREET)
    monkeypatch.chdir(tmp_path)

    def run(words, **failures):
        with monkeypatch.context() as patch:
            for name, number in failures.items():
                raw = Failing(number)
                buffer = io.BufferedWriter(raw) if request.param == "buffered" else raw
                lines = name == "stderr"
                stream = io.TextIOWrapper(buffer, "utf-8", line_buffering=lines, write_through=True)
                patch.setattr(sys, name, stream)
            try:
                return main(words.split())
            except SystemExit as stop:
                return stop.code

    return run


@pytest.mark.parametrize("words", COMMANDS)
def test_a_full_disk_is_an_error_in_plain_words(run, capsys, words):
    assert run(words, stdout=errno.ENOSPC) == 1
    cause = os.strerror(errno.ENOSPC)
    assert capsys.readouterr().err == f"scottfu: cannot write the output: {cause}\n"


@pytest.mark.parametrize("words", COMMANDS)
def test_a_closed_pipe_is_no_error(run, capsys, words):
    assert (run(words, stdout=errno.EPIPE), capsys.readouterr().err) == (0, "")


@pytest.mark.parametrize("number", [errno.EPIPE, errno.ENOSPC])
@pytest.mark.parametrize(
    ("words", "code"),
    [("check good absent", 1), ("check absent good", 1), ("--level absent", 1), ("--absent", 2)],
)
def test_a_failure_keeps_its_exit_code_when_nothing_can_be_printed(run, words, code, number):
    assert run(words, stdout=number, stderr=number) == code


@pytest.mark.parametrize(
    ("system", "meaning"), [("win32", streams.ReaderGoneError), ("linux", streams.OutputError)]
)
def test_einval_is_a_closed_pipe_only_on_windows(monkeypatch, system, meaning):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", io.TextIOWrapper(Failing(errno.EINVAL), "utf-8"))
        patch.setattr(sys, "platform", system)
        with streams.guarded_streams(), pytest.raises(meaning):
            print("line", flush=True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_the_real_program_keeps_its_exit_code_to_the_end():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "scottfu", "--version"]
        done = subprocess.run(command, cwd=Path(__file__).parents[2], stdout=full, stderr=full)
    assert done.returncode == 1


def test_a_file_name_that_is_not_utf_8_is_printed(run, capsys):
    assert run("check caf\udce9") == 1
    assert capsys.readouterr().err.startswith("caf\\udce9: cannot be read")
