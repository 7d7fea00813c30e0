"""`python -m tools.capture`: films the expert bot in the real game, for the README."""

import io
import os
import tempfile
from itertools import dropwhile, islice
from operator import itemgetter
from pathlib import Path

from PIL import Image

from scottfu.app.app import App
from scottfu.data.levels import own_stage
from scottfu.language import ENGLISH
from scottfu.platform.desktop.platform import DesktopPlatform
from scottfu.screens.play.play import Play
from scottfu.session.modes import STORY, Campaign
from scottfu.sim.fighters.fighter import FLYING
from scottfu.sim.state import SCREEN
from scottfu.sim.world import World
from scottfu.storage.player_data import PlayerData
from tools.footprint.autopilot import TICKS_A_FRAME, fly

FILM = Path(__file__).parent.parent / "docs" / "pictures" / "play.webp"
SIZE = (640, 360)
SCENES = ((1, 1, "scott"), (2, 1, "malgosia"), (5, 2, "ada"))
"""A stage, one of its later sections, and who fights there."""
TICKS_A_SCENE = 180
SCOUTED = (360, 1800)
"""The ticks in which a moment is looked for: the first few have banners over them."""
LEAD_IN = 90
"""Ticks filmed before the moment at which most enemies are in the air."""


def start(app: App, number: int, section: int, hero: str) -> World:
    mode = Campaign.of(own_stage(STORY, number), 1, [hero])
    app.flow.game.play(mode.starting(checkpoint=mode.stage.level.sections[section].name))
    app.finish_loading()
    play = app.stack.top
    assert isinstance(play, Play)
    return play.world


def bowled(world: World) -> int:
    in_view = (each for each in world.active if world.on_screen(each.x, SCREEN // 8))
    return sum(each.kind.role.hostile and each.state in FLYING for each in in_view)


def film(app: App, number: int, section: int, hero: str) -> list[Image.Image]:
    """The scene is played twice, and the same each time: once to find its best moment."""
    world = start(app, number, section, hero)
    moments = ((bowled(world), world.tick) for _ in islice(fly(app), *SCOUTED))
    _, best = max(moments, key=itemgetter(0))
    world, window = start(app, number, section, hero), app.services.window
    ticks = dropwhile(lambda _: world.tick < best - LEAD_IN - TICKS_A_FRAME, fly(app))
    return [
        Image.open(io.BytesIO(window.screenshot())).convert("RGB").resize(SIZE)
        for _ in islice(ticks, TICKS_A_FRAME, TICKS_A_SCENE, TICKS_A_FRAME)
    ]


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as folder:
        data = PlayerData(Path(folder))
        app = App(DesktopPlatform(data, mute=True), data, seed=1, language=ENGLISH.code)
        first, *rest = (frame for scene in SCENES for frame in film(app, *scene))
        app.close()
    first.save(FILM, save_all=True, append_images=rest, duration=50, quality=40, loop=0)


if __name__ == "__main__":
    main()
