"""The plate under a replay: its play button, its speed, its timeline and its clock."""

from functools import lru_cache

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import GOLD, INK, LILAC, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.language import decimal
from scottfu.screens.replay.playhead import FULL_SPEED, Playhead
from scottfu.screens.replay.timeline import Timeline
from scottfu.session.replay import Replay
from scottfu.ui import plates
from scottfu.ui.text import clock_time, write

PLAY_BUTTON = Rect(40, 592, 72, 56)
SPEED_BUTTON = Rect(110, 592, 92, 56)

_PLATE = Rect(14, 574, 1250, 92)
_TIMELINE = Rect(208, 582, 896, 76)
_CLOCK_X = 1192
_SPEED = Style(22, PAPER, ink=2, least=22)
_SECONDS = Style(28, GOLD, ink=3)
_TICKS = Style(20, PAPER, ink=2)
_LENGTH = Style(17, LILAC, "reading", ink=0)
_ICON_SIDE, _OVERSAMPLE = 26, 4


class Deck:
    """Shows a playhead's state. The screen reads the mouse against its parts."""

    def __init__(self, replay: Replay, playhead: Playhead) -> None:
        self._episode, self._playhead = replay.episode, playhead
        self.timeline = Timeline(_TIMELINE, replay.episode, replay.moments)

    def draw(self, canvas: Canvas) -> None:
        playhead, (start, end, _, _) = self._playhead, self._episode
        plates.draw_plate(canvas, _PLATE, plates.GLASS)
        plates.draw_plate(canvas, PLAY_BUTTON, plates.SELECTED)
        canvas.draw(_icon(pause=playhead.playing), PLAY_BUTTON.center, "center")
        usual = playhead.speed == FULL_SPEED
        plates.draw_plate(canvas, SPEED_BUTTON, plates.DARK if usual else plates.HOT)
        write(canvas, speed_label(playhead.speed), _SPEED, SPEED_BUTTON.center, "center")
        self.timeline.draw(canvas, playhead.tick)
        seconds, ticks = divmod(playhead.tick - start, TICKS_PER_SECOND)
        y = _PLATE.centery
        write(canvas, clock_time(seconds), _SECONDS, (_CLOCK_X, y - 11), "midright")
        write(canvas, f"+{ticks:02}", _TICKS, (_CLOCK_X, y - 8))
        length = clock_time((end - start) // TICKS_PER_SECOND)
        write(canvas, f"/ {length}", _LENGTH, (_CLOCK_X - 14, y + 18), "center")


def speed_label(speed: int) -> str:
    return f"×{speed / FULL_SPEED:g}".replace(".", decimal(0, 1)[1])


@lru_cache(maxsize=2)
def _icon(*, pause: bool) -> Image:
    side = _ICON_SIDE * _OVERSAMPLE
    big = new_layer((side, side))
    big.fill((*INK, 0))
    if pause:
        for left in (side // 12, side * 7 // 12):
            big.rect(INK, (left, 0, side // 3, side), radius=side // 12)
    else:
        big.polygon(INK, [(side / 8, 0), (side, side / 2), (side / 8, side)])
    return big.resized((_ICON_SIDE, _ICON_SIDE))
