"""The base of the dojo's play screens."""

from collections.abc import Callable, Sequence

from scottfu.data.dojo import Drill
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Action, Input, Interrupted, asks
from scottfu.language import _, shown
from scottfu.screens.play.commands import take_command
from scottfu.screens.play.thumbs import thumb_actions
from scottfu.screens.stack import Scene, Services
from scottfu.session.session import Session
from scottfu.sim.command import Command
from scottfu.ui import plates
from scottfu.ui.text import fit_line, width_of, write
from scottfu.view.assets import SceneryFor
from scottfu.view.dojo.input_history import InputHistory
from scottfu.view.world_view import WorldView

_TITLE_PLATE = Rect(WIDTH // 2 - 226, 6, 452, 42)
_WIDEST_TITLE, _TITLE_INSET, _TITLE_GAP = 620, 24, 16
_TITLE, _KIND = Style(24, PAPER, ink=2), Style(18, GOLD, ink=2)
_PANELS = (Rect(0, 160, 330, 270), Rect(WIDTH - 186, 160, 186, 330))
"""The steps or the frame data, and the inputs."""
_AFTER_RESET_TICKS = 8
"""Presses that were meant for the last try are dropped for so long."""


class Mat(Scene):
    """Plays a session that can be put back to its start at once, with the inputs shown."""

    playing = True

    def __init__(
        self, services: Services, session: Session, sceneries: SceneryFor, pause: Callable[[], None]
    ) -> None:
        super().__init__(services)
        self.session, self.world = session, session.world
        self.inputs = InputHistory(services.controls)
        self.view = WorldView(
            self.world,
            sceneries,
            self.sheet_cache,
            self.audio,
            services.controls.rumble,
            services.aids,
        )
        self.view.hide_score()
        self._start = session.save()
        self._pause = pause
        self._owed = 0
        """Percent of a tick of the world that is due."""

    @property
    def pace(self) -> int:
        """In percent."""
        return self.services.data.settings.value.assists.speed

    def resume(self) -> None:
        self.services.controls.command_builders[0].forget_presses()
        self.audio.ducked = False
        self.audio.music(self.world.stage.level.music)
        self.view.calm = self.services.data.settings.value.assists.calm

    def reword(self) -> None:
        self.view.reword()

    def thumb_actions(self, seat: int) -> list[Action]:
        return [] if seat else thumb_actions(self.world, 0)

    def covered(self) -> Sequence[Rect]:
        return _PANELS

    def handle(self, event: Input) -> None:
        if asks(event, Action.PAUSE) or isinstance(event, Interrupted):
            self._pause()
        elif asks(event, Action.RESTART):
            self.reset()

    def update(self) -> None:
        self._owed += self.pace
        if self._owed >= 100:
            self._owed -= 100
            self.step()

    def step(self) -> None:
        """Plays one tick of the world."""
        raise NotImplementedError

    def reset(self) -> None:
        self.session.load(self._start)
        self.view.jump()
        self.audio.play("page")

    def players_command(self) -> Command:
        builder = self.services.controls.command_builders[0]
        if self.session.ticks < _AFTER_RESET_TICKS:
            builder.forget_presses()
        return take_command(self.services, 0)

    def play(self, command: Command) -> None:
        self.view.update(self.session.tick(command))
        self.inputs.note(command)

    def draw_world(self, canvas: Canvas, blend: float, *, boxes: bool = False) -> None:
        between_ticks = min(1, (self._owed + blend * self.pace) / 100)
        self.view.draw(canvas, between_ticks, inspecting=self.services.inspecting, boxes=boxes)

    def draw_title(self, canvas: Canvas, kind: str, title: str) -> None:
        taken = width_of(kind, _KIND) + 2 * _TITLE_INSET + _TITLE_GAP
        line = fit_line(shown(title).upper(), _TITLE, _WIDEST_TITLE - taken)
        plate = _TITLE_PLATE.inflate(max(0, taken + width_of(*line) - _TITLE_PLATE.width), 0)
        plates.draw_plate(canvas, plate, plates.DARK)
        write(canvas, kind, _KIND, (plate.left + _TITLE_INSET, plate.centery))
        write(canvas, *line, (plate.right - _TITLE_INSET, plate.centery), "midright")


def sort_of(drill: Drill) -> str:
    # Translators: In the dojo, a trial is a combo to land. Keep it short.
    return _("TRIAL {trial}", trial=drill.number) if drill.number else _("LESSON")
