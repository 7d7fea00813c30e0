"""`python -m tools.capture`: films the expert bot at High quality, for the README's pictures."""

import argparse
import subprocess
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image

from scottfu.audio.mixer import Audio
from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.data.capabilities import Capabilities
from scottfu.data.levels import own_stage
from scottfu.data.progress import Cast, Loadout
from scottfu.data.rules import TICKS_PER_SECOND, load_rules
from scottfu.gfx.geometry import WIDTH
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.steps import finish
from scottfu.input.controls import Controls
from scottfu.platform.desktop.input_devices import SdlInputDevices
from scottfu.session.modes import STORY, Mode
from scottfu.sim.command import Command
from scottfu.sim.events import Struck, Swung
from scottfu.sim.fighters.fighter import FLYING, HOLDING, Fighter
from scottfu.sim.state import SCREEN
from scottfu.sim.world import World
from scottfu.ui.aids import ViewAids
from scottfu.view.assets import load_assets
from scottfu.view.level.scenery import SceneryCache
from scottfu.view.world_view import WorldView
from tools.film import open_window

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SIZE = (864, 486)
"""About as wide as GitHub shows a README."""
TICKS_A_FRAME = 2
STILL_QUALITY = 82
SEED = 1
_ENCODING = (
    "-vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -color_range tv -colorspace bt709 "
    "-color_primaries bt709 -color_trc iec61966-2-1 -c:v libsvtav1 -preset 8 -crf 50 -g 1000"
)
"""A lower `crf` is sharper. This one keeps the film to about 4 MB."""

SCOUTED_TICKS = 60 * TICKS_PER_SECOND
LEAD_IN_TICKS = 30
"""Filmed before the cue."""
_SPARK_TICKS = 3
"""From a blow until its spark is at its largest."""
_FLYING_WORTH, _BLOW_WORTH = 4, 30
"""Beside 1 for each enemy in view, on each tick."""

Cue = Callable[[World], bool]


def _enemies_in_view(world: World) -> list[Fighter]:
    return [each for each in world.active if each.kind.role.hostile and world.on_screen(each.x, 0)]


def a_blow(world: World) -> bool:
    return any(isinstance(each, Struck) for each in world.events)


def a_juggle(world: World) -> bool:
    in_the_air = any(each.state in FLYING for each in _enemies_in_view(world))
    return in_the_air and a_blow(world) and not world.heroes[0].grounded


def a_hold(world: World) -> bool:
    return world.heroes[0].state in HOLDING


def a_super(world: World) -> bool:
    return any(isinstance(each, Swung) and each.attack.is_super for each in world.events)


class Shot(NamedTuple):
    """Where the heroes start, and what to wait for."""

    stage: int
    checkpoint: str
    heroes: Cast
    cue: Cue = a_blow
    ticks: int = 160


_FULL_METER = load_rules(STORY).tuning.full_meter
PARTY = [Loadout(each, meter=_FULL_METER) for each in ("scott", "malgosia", "ada", "grace")]
FILM = (
    Shot(6, "The Food Court", ["scott"], a_juggle),
    Shot(8, "The Quay", ["grace"], a_hold),
    Shot(3, "The Sleeping Car", ["ada"], a_juggle),
    Shot(7, "The Fibre", ["malgosia"], a_super, ticks=200),
    Shot(4, "Open Plan", ["scott"]),
    Shot(8, "The Bridge", ["grace"]),
    Shot(1, "The Park", PARTY, a_super, ticks=300),
)
STILLS = (
    Shot(5, "The Lift", ["grace"]),
    Shot(2, "Scaffold Yard", ["malgosia"]),
    Shot(3, "The Viaduct", ["ada"]),
    Shot(1, "The Loading Yard", ["scott"]),
)


class Take(NamedTuple):
    """A shot as the bots played it."""

    shot: Shot
    commands: list[list[Command]]
    action: list[int]
    """How much was going on, after each tick."""
    cues: list[int]

    def best_ticks(self) -> range:
        starts = [cue - LEAD_IN_TICKS for cue in self.cues if cue >= LEAD_IN_TICKS]
        whole = [each for each in starts if each + self.shot.ticks <= len(self.action)]
        if not whole:
            raise SystemExit(f"{self.shot.checkpoint} did not give {self.shot.cue.__name__}")
        start = max(whole, key=lambda each: sum(self.action[each : each + self.shot.ticks]))
        return range(start, start + self.shot.ticks, TICKS_A_FRAME)

    def best_tick(self) -> int:
        return max(self.best_ticks(), key=self.action.__getitem__) + _SPARK_TICKS


def _world_of(shot: Shot) -> World:
    mode = Mode.of(own_stage(STORY, shot.stage), SEED, shot.heroes)
    return mode.starting(checkpoint=shot.checkpoint).world()


def _action_in(world: World) -> int:
    """It is worth most with the heroes in the middle, and nothing with one at the edge."""
    enemies = _enemies_in_view(world)
    flying = sum(each.state in FLYING for each in enemies)
    blows = sum(isinstance(each, Struck) for each in world.events)
    heroes = [each for each in world.heroes if world.players[each.id].seated]
    room = min(
        min(each.x - world.camera.left, world.camera.left + SCREEN - each.x) for each in heroes
    )
    return (len(enemies) + _FLYING_WORTH * flying + _BLOW_WORTH * blows) * room * abs(room)


def scout(shot: Shot) -> Take:
    """Plays with no picture, which is far quicker."""
    world, take = _world_of(shot), Take(shot, [], [], [])
    bots = [make_bot("expert", SEED, seat) for seat in range(len(shot.heroes))]
    section = world.progress.section
    while len(take.commands) < SCOUTED_TICKS and world.progress.section == section:
        commands = [bot.command(look(world, seat)) for seat, bot in enumerate(bots)]
        world.step(*commands)
        if shot.cue(world):
            take.cues.append(len(take.commands))
        take.commands.append(commands)
        take.action.append(_action_in(world))
    return take


class Studio:
    """Plays takes again, in a window that is never seen."""

    def __init__(self) -> None:
        self._window = open_window("high", WIDTH)
        self._controls = Controls(SdlInputDevices(self._window), Capabilities(), print)
        self._sheets, self._sceneries, self._audio = SheetCache(), SceneryCache(), Audio(None)

    def frames(self, take: Take, ticks: range | list[int]) -> Iterator[Image.Image]:
        world, window = _world_of(take.shot), self._window
        finish(load_assets(world, self._sceneries, self._sheets, self._audio))
        view = WorldView(
            world, self._sceneries.get, self._sheets, self._audio, self._controls.rumble, ViewAids
        )
        for tick, commands in enumerate(take.commands[: ticks[-1] + 1]):
            view.update(world.step(*commands))
            if tick in ticks:
                view.draw(window.canvas, 1)
                picture = window.display.picture()
                pixels = pygame.image.tobytes(picture, "RGB")
                yield Image.frombytes("RGB", picture.size, pixels).resize(SIZE)


def save_film(frames: Iterable[Image.Image]) -> None:
    """As AVIF, since WebP codes every frame afresh and would be several times the size."""
    rate, (width, height) = TICKS_PER_SECOND // TICKS_A_FRAME, SIZE
    source = f"-f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {rate} -i -"
    command = ["ffmpeg", "-v", "error", "-y", *source.split(), *_ENCODING.split()]
    pixels = b"".join(each.tobytes() for each in frames)
    subprocess.run([*command, PICTURES / "play.avif"], input=pixels, check=True)


def save_stills(stills: list[Image.Image]) -> None:
    """Two to a row."""
    width, height = SIZE
    sheet = Image.new("RGB", (2 * width, len(stills) // 2 * height))
    for number, still in enumerate(stills):
        sheet.paste(still, (number % 2 * width, number // 2 * height))
    sheet.save(PICTURES / "story.jpg", quality=STILL_QUALITY, optimize=True)


def main() -> None:
    argparse.ArgumentParser(description="Film the README's pictures.").parse_args()
    studio = Studio()
    takes = map(scout, FILM)
    save_film(each for take in takes for each in studio.frames(take, take.best_ticks()))
    takes = map(scout, STILLS)
    save_stills([each for take in takes for each in studio.frames(take, [take.best_tick()])])


if __name__ == "__main__":
    main()
