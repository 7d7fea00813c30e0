"""Windows' accessibility shortcuts, against a pretend `SystemParametersInfo`."""

import copy

import pygame
import pytest

from scottfu.app import loop
from scottfu.cli.main import main
from scottfu.platform.desktop import sticky_keys
from scottfu.platform.desktop.window import SdlWindow
from scottfu.screens.stack import Stack
from scottfu.storage.settings import VideoSettings

STICKY, FILTER, TOGGLE = 0x3A, 0x32, 0x34
ON, SHORTCUT, SOUND = 0x1, 0x4, 0x10


class Windows:
    """Each record is under the number that reads it. The next number writes it."""

    def __init__(self):
        self.records = {STICKY: [8, 0x1FE], FILTER: [24, 0x7E, 1000, 1000, 500, 0]}
        self.records[TOGGLE] = [8, 0x3E]
        self.at_first = copy.deepcopy(self.records)
        self.refusing = False

    def __call__(self, action, size, record, persist):
        kept = self.records[action & ~1]
        assert size == record[0] == kept[0] == 4 * len(record)
        assert not persist
        if action in self.records:
            record[:] = kept
        elif self.refusing:
            return 0
        else:
            kept[:] = record
        return 1

    @property
    def shortcuts(self):
        return {feature for feature, record in self.records.items() if record[1] & SHORTCUT}


@pytest.fixture
def windows(monkeypatch):
    system = Windows()
    monkeypatch.setattr(sticky_keys, "this_system", lambda: system)
    return system


@pytest.fixture
def window(windows):
    yield SdlWindow(VideoSettings())
    pygame.quit()


def test_the_shortcuts_are_off_only_while_focused_and_nothing_else_changes(windows, window):
    assert windows.records == windows.at_first
    for leave in (lambda: window.focus_changed(False), window.close):
        window.focus_changed(True)
        window.focus_changed(True)
        assert windows.records == {
            feature: [size, flags - SHORTCUT, *timings]
            for feature, (size, flags, *timings) in windows.at_first.items()
        }
        leave()
        assert windows.records == windows.at_first


@pytest.mark.parametrize("feature", [STICKY, FILTER, TOGGLE])
def test_someone_who_uses_a_feature_keeps_its_shortcut(feature, windows, window):
    windows.records[feature][1] |= ON
    window.focus_changed(True)
    assert windows.shortcuts == {feature}


def test_a_shortcut_that_was_off_stays_off(windows, window):
    windows.records[STICKY][1] -= SHORTCUT
    window.focus_changed(True)
    window.close()
    assert windows.shortcuts == {FILTER, TOGGLE}


def test_a_change_made_meanwhile_stands(windows, window):
    window.focus_changed(True)
    windows.records[STICKY][1] -= SOUND
    window.close()
    assert windows.records[STICKY][1] == windows.at_first[STICKY][1] - SOUND


def test_a_refused_restore_is_tried_again_on_exit(windows, window):
    window.focus_changed(True)
    windows.refusing = True
    window.focus_changed(False)
    assert not windows.shortcuts
    windows.refusing = False
    window.close()
    assert windows.records == windows.at_first


def test_two_copies_never_leave_them_off(windows, window):
    other = sticky_keys.AccessibilityShortcuts(windows)
    window.focus_changed(True)
    other.suspend()
    window.focus_changed(False)
    other.restore()
    assert windows.records == windows.at_first


@pytest.mark.parametrize(("ending", "status"), [(None, 0), (KeyboardInterrupt, 130), (OSError, 1)])
def test_the_game_restores_them_however_it_ends(ending, status, windows, monkeypatch, tmp_path):
    during = []

    def run(app):
        pygame.event.post(pygame.event.Event(pygame.WINDOWFOCUSGAINED))
        app.read_input()
        during.append(windows.shortcuts)
        if ending:
            monkeypatch.setattr(Stack, "clear", lambda _: 1 / 0)
            raise ending

    monkeypatch.setattr(loop, "run", run)
    assert main(["--data-dir", str(tmp_path)]) == status
    assert (during, windows.records) == ([set()], windows.at_first)
