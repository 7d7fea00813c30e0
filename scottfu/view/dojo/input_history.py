"""The latest commands down the right of the screen, each with how many ticks it lasted."""

from collections import deque

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, LILAC, NIGHT, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Action
from scottfu.input.controls import Controls
from scottfu.sim.command import LEFT, RIGHT, Command
from scottfu.ui import plates
from scottfu.ui.text import write
from scottfu.view.dojo.prompts import draw_in_a_row, pictures_of

_KEPT = 9
_LONGEST_TICKS = 99
_FIRST = Rect(WIDTH - 12 - 170, 168, 170, 35)
_PLATE = plates.PlateStyle(PLUM, NIGHT, alpha=190)
_TICKS = Style(17, LILAC, ink=2)
_NEWEST = _TICKS._replace(color=GOLD)
_MOVES = {LEFT: Action.LEFT, RIGHT: Action.RIGHT}


class InputHistory:
    """The newest is at the top. A pause with nothing held counts toward the input before it."""

    def __init__(self, controls: Controls) -> None:
        self.rows: deque[tuple[tuple[Action, ...], int]] = deque(maxlen=_KEPT)
        """What went down, with what was held, and the ticks from then until the next."""
        self._controls = controls
        self._before = Command()

    def note(self, command: Command) -> None:
        before, self._before = self._before, command
        stepped = command.move and command.move != before.move
        if command.press or stepped or (command.down and not before.down):
            actions = (
                Action.CROUCH if command.down else None,
                _MOVES.get(command.move),
                Action(command.press) if command.press else None,
            )
            self.rows.appendleft((tuple(filter(None, actions)), 1))
        elif self.rows:
            held, ticks = self.rows[0]
            self.rows[0] = held, min(_LONGEST_TICKS, ticks + 1)

    def clear(self) -> None:
        self.rows.clear()

    def draw(self, canvas: Canvas) -> None:
        for row, (actions, ticks) in enumerate(self.rows):
            area = _FIRST.move(0, row * _FIRST.height)
            plates.draw_plate(canvas, area, _PLATE)
            prompt = "".join(f"{{{each}}}" for each in actions)
            pictures = pictures_of(self._controls, prompt, _TICKS)
            draw_in_a_row(canvas, pictures, area.left + 12, area.centery)
            place = (area.right - 14, area.centery)
            write(canvas, str(ticks), _TICKS if row else _NEWEST, place, "midright")
