"""The sign that urges on a player who has nobody left to fight."""

from collections.abc import Sequence

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import WIDTH
from scottfu.gfx.sheets import Clip
from scottfu.sim.events import Event, WaveCleared
from scottfu.view.speaker import Speaker

_AFTER_TICKS = 4 * TICKS_PER_SECOND
_AFTER_A_FIGHT_TICKS = 70
_SHOWN_TICKS = 150
_PLACE = (WIDTH - 150, 260)


class GoSign:
    def __init__(self, clip: Clip, speaker: Speaker) -> None:
        self._clip = clip
        self._speaker = speaker
        self.cut()

    def cut(self) -> None:
        self._due_in = _AFTER_TICKS

    def update(self, events: Sequence[Event], *, way_is_clear: bool) -> None:
        if any(isinstance(event, WaveCleared) and event.last for event in events):
            self._due_in = _AFTER_A_FIGHT_TICKS
        elif way_is_clear and self._due_in > -_SHOWN_TICKS:
            self._due_in -= 1
            if self._due_in == 0:
                self._speaker.play("go")
        else:
            self._due_in = _AFTER_TICKS

    def draw(self, canvas: Canvas, tick: float) -> None:
        if -_SHOWN_TICKS < self._due_in <= 0:
            self._clip.looped(tick).draw(canvas, *_PLACE)
