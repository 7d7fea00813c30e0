import ctypes
import os
import sys
from functools import lru_cache

from scottfu.gfx.backend import install
from scottfu.platform.desktop.software.backend import SoftwareBackend
from scottfu.ui.text_size import use_larger_text

os.environ["SDL_VIDEODRIVER"] = "dummy"
# Otherwise SDL first tries each graphics card's driver on a window that is not there.
os.environ["SDL_RENDER_DRIVER"] = "software"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# Whatever the system speaks.
os.environ["LANGUAGE"] = "en"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
if sys.platform == "win32":
    # Wine's has a thread that runs on, and crashes, once SDL has quit and unloaded it.
    ctypes.WinDLL("xinput1_4")

import pygame
import pytest

from scottfu.audio import bank
from scottfu.data.catalog import CATALOG, GAME_ROOT
from scottfu.gfx import garbage, pictures, sheet_cache
from scottfu.gfx.steps import finish
from scottfu.language import ENGLISH, use
from scottfu.platform.desktop import file_exchange
from scottfu.view.level import scenery
from tests.driver import Driver, level_file
from tests.guard import network_guard


def in_one_step(load):
    def steps(*arguments, **how):
        loaded = load(*arguments, **how)
        yield 1.0
        return loaded

    return steps


def remembered(picture):
    """Whichever back end asks for it."""
    kept = {}

    def load(backend, file):
        if file not in kept:
            kept[file] = picture(backend, file)
        return kept[file]

    return load


@pytest.fixture(autouse=True, scope="session")
def decode_each_sheet_once():
    """Hundreds of tests launch the game, and decoding its pictures is most of a launch."""
    with pytest.MonkeyPatch.context() as patch:
        for name, most in (("load_sheet", 128), ("load_clip", 32)):
            patch.setattr(sheet_cache, name, lru_cache(most)(getattr(sheet_cache, name)))
            patch.setattr(pictures, name, getattr(sheet_cache, name))
        patch.setattr(sheet_cache, "load_sheet_in_steps", in_one_step(sheet_cache.load_sheet))
        patch.setattr(SoftwareBackend, "picture", remembered(SoftwareBackend.picture))
        load_tiled = scenery.load_tiled
        tiled = lru_cache(maxsize=64)(lambda sheet: finish(load_tiled(sheet)))
        patch.setattr(scenery, "load_tiled", in_one_step(tiled))
        patch.setattr(bank, "SoundPack", lru_cache(2)(bank.SoundPack))
        # It would go over all that is remembered here, at every load.
        patch.setattr(garbage, "collect", lambda: None)
        yield


@pytest.fixture(autouse=True, scope="session")
def never_wait_for_the_disk():
    """Tests of what a failing disk does put their own `fsync` in, or run in another process."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda descriptor: None)
        yield


@pytest.fixture(scope="session")
def breaches(tmp_path_factory):
    """Gives what the game has tried to reach beyond this machine, here or in a subprocess."""
    file = tmp_path_factory.mktemp("guard") / "breaches.txt"
    with pytest.MonkeyPatch.context() as patch:
        for name, value in network_guard.environment(file).items():
            patch.setenv(name, value)
        network_guard.install()
        yield lambda: network_guard.take_breaches(file)


@pytest.fixture(autouse=True)
def stays_on_this_machine(breaches):
    yield
    assert not breaches(), "give the game a test network and its own servers, or `Nowhere`"


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use(ENGLISH)
    use_larger_text(False)


@pytest.fixture
def display():
    """Software drawing with no game running."""
    pygame.display.init()
    install(SoftwareBackend())
    yield
    pygame.display.quit()


@pytest.fixture
def launch(tmp_path):
    """Starts the game as the command line would. Launching again closes the copy before."""
    running = []

    def start(*flags, **how):
        while running:
            running.pop().close()
        running.append(Driver("--data-dir", str(tmp_path / "data"), "--seed", "1", *flags, **how))
        return running[-1]

    yield start
    while running:
        running.pop().close()


@pytest.fixture(autouse=True)
def downloads(tmp_path, monkeypatch):
    """In place of the real Downloads folder and desktop. It is not made until a test needs it."""
    for name in ("downloads", "desktop"):
        monkeypatch.setattr(file_exchange, f"user_{name}_path", lambda name=name: tmp_path / name)
    return tmp_path / "downloads"


@pytest.fixture
def game(launch):
    return launch()


@pytest.fixture
def duel(launch, tmp_path):
    return launch("--mode", "classic", "--level", level_file(tmp_path, [("dr_x", 500)]))


@pytest.fixture
def street(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, [("thug", 1300)]))
    game.get_ready()
    return game


@pytest.fixture
def game_copy(tmp_path):
    """The catalog's only root: a copy of the game's JSON, with empty files for all the rest."""
    root = tmp_path / "game"
    for folder in ("assets", "levels"):
        for file in (GAME_ROOT / folder).rglob("*.*"):
            copy = root / file.relative_to(GAME_ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(file.read_bytes() if file.suffix == ".json" else b"")
    CATALOG.set_roots(root)
    yield root
    CATALOG.set_roots(GAME_ROOT)
