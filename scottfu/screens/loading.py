"""The loading screen: the last picture, with a progress bar over it if the load is slow."""

from collections.abc import Callable

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, INK, PLUM
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.gfx.steps import Steps
from scottfu.input.actions import Input
from scottfu.language import N_
from scottfu.screens.stack import Scene, Services
from scottfu.sim.world import World
from scottfu.ui import plates, styles
from scottfu.ui.text import write
from scottfu.view.assets import load_assets
from scottfu.view.level.scenery import SceneryCache

HEADING = N_("LOADING")
BAR_DELAY_TICKS = TICKS_PER_SECOND // 4

_PLATE = Rect(WIDTH // 2 - 210, HEIGHT // 2 - 55, 420, 110)
_TRACK = Rect(_PLATE.left + 44, _PLATE.top + 68, _PLATE.width - 92, 16)


class Loading(Scene):
    """Stays on top while the loop runs `steps`. Then it leaves, and `then` opens the next scene.

    Input that arrives meanwhile goes to that scene, so a game that lost its pad starts paused.
    """

    playing = hands_off = loading = True

    def __init__(self, services: Services, steps: Steps[None], then: Callable[[], None]) -> None:
        super().__init__(services)
        self.progress = 0.0
        self._steps, self._then = steps, then
        self._last_picture = services.window.canvas.snapshot()
        self._input: list[Input] = []

    def load_step(self) -> bool:
        progress = next(self._steps, None)
        if progress is not None:
            # A step that gets no further is waiting for something that needs the frame to end.
            waiting, self.progress = progress == self.progress, progress
            return not waiting
        stack = self.services.stack
        stack.drop_top()
        self._then()
        for event in self._input:
            stack.handle(event)
        return True

    def close(self) -> None:
        self._steps.close()

    def handle(self, event: Input) -> None:
        self._input.append(event)

    def draw(self, canvas: Canvas, blend: float) -> None:
        canvas.draw(self._last_picture)
        if self.age < BAR_DELAY_TICKS:
            return
        plates.draw_plate(canvas, _PLATE, plates.DARK)
        place = _PLATE.centerx, _PLATE.top + 38
        write(canvas, HEADING, styles.HEADING, place, "center", width=_TRACK.width)
        filled = Rect.at(_TRACK.topleft, (round(_TRACK.width * self.progress), _TRACK.height))
        for color, area in ((INK, _TRACK.inflate(6, 6)), (PLUM, _TRACK), (GOLD, filled)):
            canvas.rect(color, area, radius=5)


def after_any_wait(services: Services, steps: Steps[None], then: Callable[[], None]) -> None:
    """Goes on at once if there are no steps, and otherwise over the same screen when they end."""

    def go_on() -> None:
        services.stack.back_to(services.stack.top)
        then()

    if next(steps, None) is None:
        then()
    else:
        services.stack.push(Loading(services, steps, go_on), wipe=False)


def load_world(
    services: Services, world: World, sceneries: SceneryCache, then: Callable[[], None]
) -> None:
    """Opens the loading screen for a world's assets."""
    steps = load_assets(world, sceneries, services.sheet_cache, services.audio)
    services.stack.push(Loading(services, steps, then), wipe=False)
