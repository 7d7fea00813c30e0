import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pytest

from tests.driver import Driver


@pytest.fixture
def launch(tmp_path):
    """Starts the game as the command line would. Launching again closes the copy before."""
    running = []

    def start(*flags):
        while running:
            running.pop().close()
        running.append(Driver("--data-dir", str(tmp_path / "data"), "--seed", "1", *flags))
        return running[-1]

    yield start
    while running:
        running.pop().close()


@pytest.fixture
def game(launch):
    return launch()
