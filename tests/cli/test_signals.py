"""Whichever signal ends the game, it closes as it does for the window's button."""

import os
import signal
import time

import pytest

from scottfu.app.app import App
from scottfu.cli import signals
from scottfu.cli.main import main
from scottfu.storage.player_data import PlayerData
from tests.desktop import read_scores
from tests.driver import level_file

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows cannot send these signals")

ENDINGS = [("SIGHUP", 0), ("SIGTERM", 0), ("SIGINT", 130)]


@pytest.fixture(autouse=True)
def unhandled_signals_fail_the_test():
    def fail(number, _):
        pytest.fail(f"the game did not handle signal {number}")

    before = {name: signal.signal(getattr(signal, name), fail) for name, _ in ENDINGS}
    yield
    for name, handler in before.items():
        assert signal.signal(getattr(signal, name), handler) is fail


@pytest.fixture
def send_during(monkeypatch):
    def arrange(owner, method, name):
        original = getattr(owner, method)

        def signalled(*arguments, **flags):
            os.kill(os.getpid(), getattr(signal, name))
            return original(*arguments, **flags)

        monkeypatch.setattr(owner, method, signalled)

    return arrange


@pytest.mark.parametrize(("name", "code"), ENDINGS)
def test_play_is_recorded_even_if_the_signal_comes_again_while_closing(
    name, code, send_during, monkeypatch, tmp_path
):
    def play_a_while(app):
        app.finish_loading()
        for _ in range(200):
            app.tick()

    monkeypatch.setattr(App, "read_input", play_a_while)
    send_during(App, "read_input", name)
    send_during(PlayerData, "flush", name)
    assert main(["--data-dir", str(tmp_path), "--level", level_file(tmp_path)]) == code
    assert read_scores(tmp_path)["statistics"]["ticks"] > 0


@pytest.mark.parametrize(("name", "code"), ENDINGS)
def test_a_signal_during_loading_closes_the_game_before_its_first_frame(
    name, code, send_during, monkeypatch, tmp_path
):
    steps, close = [], App.close
    monkeypatch.setattr(App, "read_input", lambda app: steps.append("frame") or app.stop())
    monkeypatch.setattr(App, "close", lambda app: steps.append("close") or close(app))
    send_during(App, "__init__", name)
    assert (main(["--data-dir", str(tmp_path)]), steps) == (code, ["close"])


def test_nohup_is_respected():
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    with signals.signals_ask_to_close():
        during = signal.signal(signal.SIGHUP, before)
    assert during == signal.SIG_IGN


def test_ctrl_c_breaks_into_a_game_that_has_hung(monkeypatch):
    with signals.signals_ask_to_close():
        signal.raise_signal(signal.SIGINT)
        later = time.monotonic() + signals.HUNG_AFTER_SECONDS + 1
        monkeypatch.setattr(time, "monotonic", lambda: later)
        with pytest.raises(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)
