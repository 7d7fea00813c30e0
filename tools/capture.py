"""`python -m tools.capture`: films the expert bot in the real game, for the README."""

import io
import os
import tempfile
from itertools import dropwhile, islice
from pathlib import Path

from PIL import Image

from scottfu.app.app import App
from scottfu.data.levels import own_stage
from scottfu.platform.desktop.platform import DesktopPlatform
from scottfu.screens.play.play import Play
from scottfu.session.modes import STORY, Campaign
from scottfu.sim.state import SCREEN
from scottfu.storage.player_data import PlayerData
from tools.footprint.autopilot import TICKS_A_FRAME, fly

FILM = Path(__file__).parent.parent / "docs" / "pictures" / "play.webp"
SIZE = (640, 360)
SCENES = ((1, 0, "scott"), (2, 0, "malgosia"), (5, 2, "ada"))
"""A stage, one of its later sections, and who fights there."""
TICKS_A_SCENE = 200
CROWD = 2


def film(app: App, number: int, section: int, hero: str) -> list[Image.Image]:
    mode = Campaign.of(own_stage(STORY, number), 1, [hero])
    app.flow.game.play(mode.starting(checkpoint=mode.stage.level.sections[section].name))
    app.finish_loading()
    play, window = app.stack.top, app.services.window
    assert isinstance(play, Play)
    world = play.world

    def is_quiet(_: None) -> bool:
        fighting = [each for each in world.active if each.in_fight and each.upright]
        central = [each for each in fighting if world.on_screen(each.x, SCREEN // 8)]
        return len(central) < CROWD or not world.on_screen(world.hero.x, SCREEN // 4)

    return [
        Image.open(io.BytesIO(window.screenshot())).convert("RGB").resize(SIZE)
        for _ in islice(dropwhile(is_quiet, fly(app)), TICKS_A_FRAME, TICKS_A_SCENE, TICKS_A_FRAME)
    ]


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as folder:
        data = PlayerData(Path(folder))
        app = App(DesktopPlatform(data, mute=True), data, seed=1)
        first, *rest = (frame for scene in SCENES for frame in film(app, *scene))
        app.close()
    first.save(FILM, save_all=True, append_images=rest, duration=50, quality=40, loop=0)


if __name__ == "__main__":
    main()
