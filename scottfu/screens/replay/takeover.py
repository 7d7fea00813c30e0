"""Practice: a replay that has been taken over, after a count-in."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image, Transform
from scottfu.gfx.colors import CREAM, GOLD, INK, ORANGE
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.input.actions import Action, Input, Interrupted, asks
from scottfu.language import N_, _
from scottfu.screens.footnote import room_beside_hints
from scottfu.screens.play.announcer import Announcer, IntroOutro
from scottfu.screens.play.conductor import Conductor
from scottfu.screens.play.pause import Pause
from scottfu.screens.play.session_driver import SessionDriver
from scottfu.screens.play.thumbs import thumb_actions
from scottfu.screens.replay.comparison import Comparison
from scottfu.screens.replay.deck import speed_label
from scottfu.screens.replay.playhead import FULL_SPEED
from scottfu.screens.stack import Scene, Services
from scottfu.session.replay import Attempt
from scottfu.session.session import Status
from scottfu.ui import plates, styles
from scottfu.ui.easing import overshoot
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import fit_line, render_text, write
from scottfu.view.assets import SceneryFor
from scottfu.view.world_view import WorldView

COUNTS, TICKS_A_COUNT = 3, 28
COUNT_IN_TICKS = COUNTS * TICKS_A_COUNT
COMPARED_AFTER_TICKS = 80

_POP_TICKS = 8
_NUMERAL = Style(150, CREAM, ink=10, fade_to=ORANGE)
_NUMERAL_PLACE = (WIDTH // 2, 210)
_FRAME, _TAPE_HEIGHT, _STRIPE = 4, 14, 24
_TAG = Rect(14, HEIGHT - 58, 196, 46)
_NOTE = Style(20, GOLD, ink=3)


class TakeoverCallbacks(NamedTuple):
    """The ways out of an attempt."""

    again: Callable[[], None]
    replay: Callable[[], None]
    game: Callable[[], None]


class Takeover(Scene):
    """Plays an attempt with the players' commands, at the replay's speed if that was slow."""

    playing = True
    hints = (Hint(Action.REPLAY, N_("Try again")), Hint(Action.PAUSE, N_("Pause")))

    def __init__(
        self,
        services: Services,
        attempt: Attempt,
        sceneries: SceneryFor,
        callbacks: TakeoverCallbacks,
        speed: int,
    ) -> None:
        super().__init__(services)
        self.attempt, self._callbacks = attempt, callbacks
        self.world = world = attempt.session.world
        self._view = WorldView(
            world, sceneries, self.sheet_cache, self.audio, services.controls.rumble, services.aids
        )
        self._view.score_nothing()
        self._view.settle_hud()
        self._driver = SessionDriver(services, attempt.session)
        seats, party = services.controls.seats, dict(enumerate(attempt.party))
        places = {each: seats.place_of(each) for each in seats.playing}
        self._driver.picks = {n: party[place] for n, place in places.items() if place in party}
        self._view.calm = self._driver.settings.calm
        self._speed = min(speed, self._driver.settings.speed)
        self._announcer = Announcer(world, self.audio, IntroOutro(COUNT_IN_TICKS, 0))
        self._announcer.clear()
        self._conductor = Conductor(world, self.audio)
        self._owed = self._over_for = 0

    def reword(self) -> None:
        self._view.reword()

    def resume(self) -> None:
        self._driver.forget_presses()

    def thumb_actions(self, seat: int) -> list[Action]:
        return thumb_actions(self.world, seat)

    def handle(self, event: Input) -> None:
        if asks(event, Action.PAUSE) or isinstance(event, Interrupted):
            self._pause()
        elif asks(event, Action.REPLAY) or asks(event, Action.RESTART):
            self._callbacks.again()

    def update(self) -> None:
        self._announcer.tick()
        if self.age <= COUNT_IN_TICKS:
            self._count_in()
            return
        due, self._owed = divmod(self._owed + self._speed, FULL_SPEED)
        if due:
            self._step()
        if self._over_for:
            self._over_for += 1
        if self._over_for > COMPARED_AFTER_TICKS:
            comparison = Comparison(
                self.services, self.attempt, self._ways_out(), self._callbacks.replay
            )
            self.services.stack.push(comparison, wipe=False)

    def draw(self, canvas: Canvas, blend: float) -> None:
        between_ticks = min(1, (self._owed + blend * self._speed) / FULL_SPEED)
        self._view.draw(canvas, between_ticks, inspecting=self.services.inspecting)
        if self.age < COUNT_IN_TICKS:
            counted, ticks = divmod(self.age, TICKS_A_COUNT)
            pop = Transform(scale=0.5 + overshoot((ticks + blend) / _POP_TICKS) / 2)
            canvas.draw(render_text(str(COUNTS - counted), _NUMERAL), _NUMERAL_PLACE, "center", pop)
        elif not self.world.freeze:
            self._announcer.draw(canvas, blend)
        self._draw_warning(canvas)

    def _draw_warning(self, canvas: Canvas) -> None:
        canvas.rect(GOLD, (0, 0, WIDTH, HEIGHT), _FRAME)
        canvas.draw(_tape(), (0, HEIGHT - _TAPE_HEIGHT))
        word, note = (
            fit_line(_("PRACTICE"), styles.LABEL_ON_GOLD, _TAG.width - 30),
            _("NOTHING HERE COUNTS"),
        )
        plates.draw_plate(canvas, _TAG, plates.SELECTED)
        write(canvas, *word, _TAG.center, "center")
        if self._speed < FULL_SPEED:
            note += f"   ·   {_('Speed').upper()} {speed_label(self._speed)}"
        room = room_beside_hints(self.services, _TAG.right + 10) + 10
        write(canvas, note, _NOTE, (_TAG.right + 10, _TAG.centery + 2), width=room)

    def _count_in(self) -> None:
        self._driver.forget_presses()
        self._view.update(())
        if self.age == COUNT_IN_TICKS:
            self._announcer.begin()
        elif self.age % TICKS_A_COUNT == 1:
            self.audio.play("tally")

    def _step(self) -> None:
        events = self._driver.step()
        self._view.update(events)
        self._announcer.announce(events)
        self._conductor.update()
        ended = self.attempt.session.status is not Status.PLAYING
        if not self._over_for and (ended or (events and self.attempt.performance.outcome)):
            self._over_for = 1

    def _pause(self) -> None:
        stack = self.services.stack
        buttons = [MenuButton(N_("RESUME"), stack.pop), *self._ways_out()]
        stack.push(
            Pause(self.services, self.world, N_("Practice: nothing here counts"), buttons),
            wipe=False,
        )

    def _ways_out(self) -> list[MenuButton]:
        again, replay, game = self._callbacks
        return [
            MenuButton(N_("TRY AGAIN"), again),
            MenuButton(N_("REPLAY"), replay),
            MenuButton(N_("REAL GAME"), game),
        ]


@lru_cache(maxsize=1)
def _tape() -> Image:
    """A roadworks' warning tape, as wide as the screen."""
    tape, foot = new_layer((WIDTH, _TAPE_HEIGHT), opaque=True), _TAPE_HEIGHT
    tape.fill(INK)
    for x in range(0, WIDTH + _STRIPE, 2 * _STRIPE):
        right = x + _STRIPE
        tape.polygon(GOLD, [(x, 2), (right, 2), (right - foot, foot - 3), (x - foot, foot - 3)])
    return tape
