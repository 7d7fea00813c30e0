"""An arcade cabinet: a short game of another mode, played while the stage waits."""

from scottfu.data.levels import own_stage
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.data.things import Game
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.geometry import WIDTH
from scottfu.gfx.lettering import draw_words_of
from scottfu.gfx.steps import Steps
from scottfu.gfx.variants import turned
from scottfu.input.actions import Action, Input, Interrupted, asks
from scottfu.language import N_
from scottfu.screens.loading import Loading
from scottfu.screens.play.announcer import Announcer, IntroOutro
from scottfu.screens.play.conductor import Conductor
from scottfu.screens.play.thumbs import thumb_actions
from scottfu.screens.stack import Scene, Services
from scottfu.session.modes import Mode
from scottfu.session.session import Session
from scottfu.sim.world import World
from scottfu.ui import plates, styles
from scottfu.ui.banner import Banner
from scottfu.ui.hint_bar import Hint
from scottfu.ui.text import write
from scottfu.view.assets import keep_only_for, load_assets
from scottfu.view.level.scenery import SceneryCache
from scottfu.view.world_view import WorldView

READY_TICKS, OVER_TICKS = 60, 150
_BEZEL = "bezel"
_STICK_ANGLE = 22


def open_cabinet(services: Services, host: World, seat: int, game: Game) -> None:
    """The session has no recorder, so nothing of it is saved or scored."""
    session, sceneries = Session(Mode.of(own_stage(game.rules), host.tick)), SceneryCache()

    def load() -> Steps[None]:
        cache = services.sheet_cache
        yield from load_assets(session.world, sceneries, cache, services.audio, beside=host)
        cache.sheet(_BEZEL)

    def show() -> None:
        services.stack.push(Cabinet(services, host, seat, session, sceneries, game.seconds))

    services.stack.push(Loading(services, load(), show), wipe=False)


class Cabinet(Scene):
    """Plays a session inside a bezel, with one seat's controls, until it ends or time is up."""

    playing = True
    # Translators: Stops playing an arcade machine that is in the level.
    hints = (Hint(Action.PAUSE, N_("Walk away")),)

    def __init__(
        self,
        services: Services,
        host: World,
        seat: int,
        session: Session,
        sceneries: SceneryCache,
        seconds: int,
    ) -> None:
        super().__init__(services)
        self.world = session.world
        self._host, self._session, self._seat = host, session, seat
        player = services.controls.seats.player_at(seat) or 0
        self._builder = services.controls.command_builders[player]
        self._assists = services.data.settings.value.assists
        self._view = WorldView(
            self.world,
            sceneries.get,
            self.sheet_cache,
            self.audio,
            lambda strength, milliseconds, _: services.controls.rumble(
                strength, milliseconds, seat
            ),
            services.aids,
        )
        self._view.calm = self._assists.calm
        self._announcer = Announcer(self.world, self.audio, IntroOutro(READY_TICKS, OVER_TICKS))
        self._conductor = Conductor(self.world, self.audio)
        self._bezel = self.sheet_cache.sheet(_BEZEL)
        self._ticks_left = seconds * TICKS_PER_SECOND
        self._time_up: Banner | None = None
        self._over_for = self._owed = 0

    def close(self) -> None:
        keep_only_for(self._host, self.sheet_cache, self.audio)

    def thumb_actions(self, seat: int) -> list[Action]:
        return thumb_actions(self.world, 0) if seat == self._seat else []

    def handle(self, event: Input) -> None:
        if asks(event, Action.PAUSE):
            self.leave()
        elif isinstance(event, Interrupted):
            self.services.stack.pop()
            self.services.stack.handle(event)

    def update(self) -> None:
        self._announcer.tick()
        if self.age <= READY_TICKS:
            self._builder.forget_presses()
            self._view.update(())
            if self.age == READY_TICKS:
                self._announcer.begin()
        elif self._ticks_left and not self.world.outcome:
            self._play()
        else:
            self._wind_down()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._view.draw(canvas, blend, inspecting=self.services.inspecting)
        (self._time_up or self._announcer).draw(canvas, blend)
        front = self._bezel["front"].still
        marks = front.marks
        scale = (marks["screen_end"][0] - marks["screen"][0]) / WIDTH
        canvas.draw(canvas.snapshot(), marks["screen"], (0, 0), Transform(scale=scale))
        front.draw(canvas, 0, 0)
        draw_words_of(canvas, front, 0, 0)
        seconds = -(-self._ticks_left // TICKS_PER_SECOND)
        write(canvas, str(seconds), styles.HEADLINE, marks["clock"], "center")
        holds = self._builder.holds
        lean = _STICK_ANGLE * (holds(Action.LEFT) - holds(Action.RIGHT))
        turned(self._bezel["stick"].still, lean).draw(canvas, *marks["stick"])
        for action in (Action.PUNCH, Action.KICK):
            button = self._bezel["button_down" if holds(action) else "button"].still
            button.draw(canvas, *marks[action.value])

    def _play(self) -> None:
        self._ticks_left -= 1
        self._owed += self._assists.speed
        if self._owed >= 100:
            self._owed -= 100
            events = self._session.tick(self._builder.take(repeating=self._assists.hold_to_repeat))
            self._view.update(events)
            self._announcer.announce(events)
            self._conductor.update()

    def _wind_down(self) -> None:
        if self._over_for == OVER_TICKS:
            self.services.stack.pop()
            return
        if not self._over_for and self.world.outcome:
            self._announcer.end(OVER_TICKS, more_to_come=False)
        elif not self._over_for:
            score = N_("You scored {score}", score=self.world.score.total)
            self._time_up = Banner(N_("TIME UP!"), OVER_TICKS, plates.DARK, score)
            self.audio.play("time_out")
        self._over_for += 1
        self._view.update(())
        if self._time_up:
            self._time_up.update()
