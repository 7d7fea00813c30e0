"""One exercise of a lesson or a trial, tried by the player or shown to him."""

from collections.abc import Callable
from typing import NamedTuple

from scottfu.bots.sensei import Sensei
from scottfu.data.dojo import Drill
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import WHITE
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import HEIGHT, Rect
from scottfu.input.actions import Action, Input, asks
from scottfu.language import N_, _, from_data
from scottfu.screens.dojo.mat import Mat, sort_of
from scottfu.screens.footnote import room_beside_hints
from scottfu.screens.stack import Services
from scottfu.session.dojo.faults import nearest_foe
from scottfu.session.dojo.inputs import in_an_exercise
from scottfu.session.dojo.judge import Judge, Verdict
from scottfu.session.session import Session
from scottfu.sim.command import WAIT
from scottfu.ui import plates, styles
from scottfu.ui.banner import Banner
from scottfu.ui.easing import ease_out
from scottfu.ui.glyphs import reworded
from scottfu.ui.hint_bar import Hint
from scottfu.ui.text import fit_block
from scottfu.view.assets import SceneryFor
from scottfu.view.dojo.prompts import draw_caption
from scottfu.view.dojo.step_list import MARKS_SHEET, StepList

RESETS_AFTER_TICKS = 36
GOES_ON_AFTER_TICKS = 90

_SHOWS_AFTER_TICKS = 45
_LONGEST_SHOWING_TICKS = 20 * TICKS_PER_SECOND
_REMARK_TICKS, _SLIDE_TICKS = 5 * TICKS_PER_SECOND, 8
_CAPTION = Rect(336, 108, 730, 0)
_NOTE_TOP_BY_TOUCH = 232
_REMARK = Style(20, WHITE, "reading", ink=2)
_BANNER_SIZE = 72
_PAUSE = Hint(Action.PAUSE, N_("Menu"))
# Translators: In the dojo: asks for a demonstration; starts the exercise again.
_TRYING = (Hint(Action.REWIND, N_("Show me")), Hint(Action.RESTART, N_("Reset")), _PAUSE)
_WATCHING = (Hint(Action.REWIND, N_("Let me try")), _PAUSE)


class DrillCallbacks(NamedTuple):
    """What the screen of an exercise calls."""

    pause: Callable[[], None]
    earn: Callable[[], None]
    """Called at once when the player has passed the drill's last exercise."""
    go_on: Callable[[], None]
    """Called a moment after he has passed any."""


class DrillPlay(Mat):
    """A try that fails starts again by itself. A demonstration is judged too, but earns nothing."""

    _sensei: Sensei | None

    def __init__(
        self,
        services: Services,
        session: Session,
        sceneries: SceneryFor,
        drill: Drill,
        number: int,
        callbacks: DrillCallbacks,
    ) -> None:
        """`number` is the exercise's, from 0."""
        super().__init__(services, session, sceneries, callbacks.pause)
        self.drill, self.number = drill, number
        self.remark = ""
        self._exercise = drill.exercises[number]
        self._callbacks = callbacks
        self._done_earlier = sum(len(each.steps) for each in drill.exercises[:number])
        marks = self.sheet_cache.sheet(MARKS_SHEET)
        self._steps = StepList(drill, self.world.hero.kind, services.controls, marks)
        self._banner: Banner | None = None
        self._remarked_at = self._caption_foot = 0
        self._begin()

    @property
    def is_showing(self) -> bool:
        return self._sensei is not None

    def resume(self) -> None:
        super().resume()
        self._steps.fit()

    def reword(self) -> None:
        super().reword()
        self._steps.fit()

    def handle(self, event: Input) -> None:
        takes_over = any(asks(event, each) for each in (Action.REWIND, Action.PUNCH, Action.KICK))
        if self.is_showing and takes_over:
            self.reset()
        elif asks(event, Action.REWIND):
            self.show()
        else:
            super().handle(event)

    def reset(self) -> None:
        if self.is_showing or self.judge.verdict is not Verdict.PASSED:
            super().reset()
            self._begin()

    def show(self) -> None:
        self.reset()
        if self.judge.verdict is None:
            self._sensei = Sensei(self._exercise, self.world)
            self.hints, self.remark = _WATCHING, ""
            self.inputs.clear()

    def update(self) -> None:
        if self._banner:
            self._banner.update()
        self._steps.update(
            self._done_earlier + self.judge.done, failed=self.judge.verdict is Verdict.FAILED
        )
        super().update()

    def step(self) -> None:
        judge, steps = self.judge, self._exercise.steps
        command = in_an_exercise(self.players_command(), self.world, steps, judge.done)
        self._ticks += 1
        if self._sensei and self._ticks <= _SHOWS_AFTER_TICKS:
            self.view.update(())
            return
        if judge.verdict is Verdict.PASSED:
            command = WAIT
        elif self._sensei:
            command = self._sensei.command()
        self.play(command)
        if judge.verdict:
            self._linger(judge.verdict)
        elif self._sensei and self._ticks > _LONGEST_SHOWING_TICKS:
            self.reset()
        else:
            self._judge()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_world(canvas, blend)
        # A super's panel has the screen to itself.
        if self.world.freeze:
            return
        drill, hero, foe = self.drill, self.world.hero, nearest_foe(self.world)
        way = hero.way_to(foe.x) if foe and hero.partner is None else hero.facing
        self.draw_title(canvas, sort_of(drill), drill.name)
        self._steps.draw(canvas, way)
        if self._banner:
            self._banner.draw(canvas, blend)
            return
        self.inputs.draw(canvas)
        controls, exercise = self.services.controls, self._exercise
        say = from_data(reworded(controls, exercise.say, exercise.instead))
        self._caption_foot = draw_caption(canvas, controls, say, self._caption_room, way)
        if self.is_showing:
            self._draw_note(canvas, _("DEMONSTRATION"), styles.LABEL_ON_GOLD, plates.SELECTED, 1)
        elif self.remark:
            arrived = min(age := self.age - self._remarked_at, _REMARK_TICKS - age) / _SLIDE_TICKS
            self._draw_note(canvas, self.remark, _REMARK, plates.HOT, ease_out(arrived))

    def covered(self) -> list[Rect]:
        return [
            *super().covered(),
            self._caption_room.with_height(self._under_the_caption - _CAPTION.top),
        ]

    @property
    def _caption_room(self) -> Rect:
        left = max(_CAPTION.left, self._steps.right + 10)
        return _CAPTION._replace(left=left, width=_CAPTION.right - left)

    @property
    def _under_the_caption(self) -> int:
        return max(_NOTE_TOP_BY_TOUCH, self._caption_foot + 8)

    def _begin(self) -> None:
        self.judge = Judge(self._exercise, self.world)
        self.hints = _TRYING
        self._sensei = None
        self._ticks = self._lingered = 0

    def _judge(self) -> None:
        judge, done, remark = self.judge, self.judge.done, self.judge.remark
        judge.see()
        if judge.done > done:
            self.audio.play("tally")
        if judge.verdict is Verdict.PASSED and not self.is_showing:
            self._pass()
        elif judge.remark and (judge.verdict or judge.remark != remark) and not self.is_showing:
            self.remark, self._remarked_at = judge.remark, self.age
            self.audio.play("menu_deny")

    def _pass(self) -> None:
        last = self.number == len(self.drill.exercises) - 1
        word, plate = (N_("PASSED!"), plates.HOT) if last else (N_("GOOD!"), plates.DARK)
        self._banner = Banner(word, GOES_ON_AFTER_TICKS, plate, size=_BANNER_SIZE)
        self.audio.play("checkpoint" if last else "tip_done")
        self.hints = ()
        if last:
            self._callbacks.earn()

    def _linger(self, verdict: Verdict) -> None:
        """A super is always seen to its end."""
        attack = self.world.hero.attack
        self._lingered += not self.world.freeze and not (attack and attack.is_super)
        if verdict is Verdict.FAILED and self._lingered >= RESETS_AFTER_TICKS:
            self.reset()
        elif self._lingered >= GOES_ON_AFTER_TICKS:
            (self.reset if self.is_showing else self._callbacks.go_on)()

    def _draw_note(
        self, canvas: Canvas, words: str, style: Style, plate: plates.PlateStyle, arrived: float
    ) -> None:
        room = min(_CAPTION.width, room_beside_hints(self.services, 16) - 52)
        block = fit_block(words, style, (room, 0))
        width, height = block.size[0] + 52, max(46, block.size[1] + 14)
        area = Rect(16, HEIGHT - round((height + 8) * arrived), width, height)
        if self.services.controls.touching:
            # The foot of the screen is the thumbs'.
            if arrived < 1:
                return
            area = Rect.at(
                (self._caption_room.centerx, self._under_the_caption), area.size, "midtop"
            )
        plates.draw_plate(canvas, area, plate)
        block.draw(canvas, area.move(0, (height - block.size[1]) // 2))
