"""Starts the game as its command does, and says when a picture is up. It imports nothing more."""

import os
import sys

os.environ |= {
    "SDL_AUDIODRIVER": "dummy",
    "SDL_VIDEODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}

import scottfu.cli.commands
import scottfu.cli.main  # noqa: F401  (a real launch pays for these imports)
from scottfu.cli.arguments import parse
from scottfu.cli.play import start
from scottfu.gfx import garbage

if __name__ == "__main__":
    garbage.collect_only_when_asked()
    app = start(parse(["--data-dir", sys.argv[1]]))
    app.tick()
    app.draw(0)
    print("drawn")
    app.close()
