"""`scottfu`: opens the window and runs the game."""

import sys
from argparse import Namespace

from scottfu.content.levels import load_stage
from scottfu.desktop import loop
from scottfu.desktop.window import NoDisplayError
from scottfu.scenes.app import App
from scottfu.storage.player_data import PlayerData, default_folder


def play(options: Namespace) -> int:
    try:
        app = start(options)
    except NoDisplayError as error:
        print(f"scottfu: cannot open a window: {error}", file=sys.stderr)
        return 1
    try:
        loop.run(app)
    finally:
        app.close()
    return 0


def start(options: Namespace) -> App:
    # The level comes first, so that a bad one is refused before a window opens.
    stage = load_stage(options.level, options.mode) if options.level or options.mode else None
    data = PlayerData(options.data_dir or default_folder())
    app = App(data, fullscreen=options.fullscreen, mute=options.mute, seed=options.seed)
    if stage:
        app.flow.play(stage)
    else:
        app.flow.title()
    return app
