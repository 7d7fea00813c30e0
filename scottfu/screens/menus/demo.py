"""The expert bot plays, live, while the title is left alone."""

from scottfu.bots.sight import look
from scottfu.data.levels import own_stage
from scottfu.data.progress import Loadout, Progress
from scottfu.data.rules import TICKS_PER_SECOND, load_rules
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import HEIGHT, WIDTH
from scottfu.input.actions import Click, Input, Press
from scottfu.language import _
from scottfu.screens.loading import load_world
from scottfu.screens.stack import Scene, Services
from scottfu.session.modes import STORY, Mode
from scottfu.session.session import Session
from scottfu.ui import styles
from scottfu.ui.text import write
from scottfu.view.assets import SceneryFor
from scottfu.view.level.scenery import SceneryCache
from scottfu.view.world_view import WorldView

DEMO_TICKS = 40 * TICKS_PER_SECOND

_BLINK_TICKS = 40
_STAGES_SHOWN = (1, 6, 3, 2, 7, 8)
"""The last ones are kept as a surprise."""


def start_demo(services: Services, showing: int) -> None:
    """Each `showing` has another stage and hero."""
    tuning = load_rules(STORY).tuning
    stage = own_stage(STORY, _STAGES_SHOWN[showing % len(_STAGES_SHOWN)])
    hero = Loadout(tuning.heroes[showing % len(tuning.heroes)], meter=tuning.full_meter // 2)
    start = Progress((hero,), stage.level.sections[0].name)
    session, sceneries = Session(Mode(stage, start, showing)), SceneryCache()

    def show() -> None:
        services.stack.push(Demo(services, session, sceneries.get))

    load_world(services, session.world, sceneries, show)


class Demo(Scene):
    """The attract mode: a bot plays until any button is pressed."""

    playing = hands_off = True

    def __init__(self, services: Services, session: Session, sceneries: SceneryFor) -> None:
        # Imported here so that the title does not wait for the bots.
        from scottfu.bots.registry import make_bot

        super().__init__(services)
        self._session = session
        self.world = session.world
        self._bot = make_bot("expert", session.mode.seed)
        self._view = WorldView(
            self.world, sceneries, self.sheet_cache, self.audio, lambda *__: None, services.aids
        )

    def resume(self) -> None:
        self.audio.music(self.world.stage.level.music)

    def handle(self, event: Input) -> None:
        if isinstance(event, Press | Click):
            self.leave()

    def update(self) -> None:
        self._view.calm = self.services.data.settings.value.assists.calm
        self._view.update(self._session.tick(self._bot.command(look(self.world))))
        if self.age >= DEMO_TICKS or self.world.outcome:
            self.services.stack.pop()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._view.draw(canvas, blend, inspecting=self.services.inspecting)
        if self.age // _BLINK_TICKS % 3:
            place = (WIDTH / 2, HEIGHT - 34)
            touching = self.services.controls.touching
            words = _("DEMO  ·  TOUCH THE SCREEN") if touching else _("DEMO  ·  PRESS ANY BUTTON")
            write(canvas, words, styles.HEADING, place, "center", width=WIDTH - 80)
