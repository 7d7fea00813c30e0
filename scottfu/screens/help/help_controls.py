"""Draws Help's table of controls, from each player's current bindings."""

from collections.abc import Callable
from functools import partial

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Control, Device
from scottfu.input.bindings import COMMUNAL, TITLES
from scottfu.input.controls import Controls
from scottfu.input.shared_keyboard import SHARED_KEYBOARD
from scottfu.ui import plates, styles
from scottfu.ui.glyphs import draw_glyph, glyph
from scottfu.ui.text import write

_COLUMNS = (240, 760)
_TALLEST_ROW, _MARGINS = 38, 50
_FOOTER = "F11: fullscreen   ·   F12: screenshot   ·   F3: boxes and ranges"

ControlsFor = Callable[[Action], list[Control]]


def columns(controls: Controls) -> dict[str, ControlsFor]:
    """Under each heading, what to press for an action."""

    def shared(player: int, action: Action) -> list[Control]:
        works = action in SHARED_KEYBOARD[0] or action in COMMUNAL
        if action is Action.PAUSE:
            return controls.for_action(action, Device.KEYBOARD)[:1]
        return controls.for_action(action, player=player) if works else []

    if controls.seats.share_keyboard:
        return {f"PLAYER {each + 1}": partial(shared, each) for each in controls.seats.typists}
    return {
        "KEYBOARD AND MOUSE": partial(controls.for_action, device=Device.KEYBOARD),
        "GAMEPAD": partial(controls.for_action, device=Device.PAD),
    }


def draw_controls(controls: Controls, canvas: Canvas, area: Rect, age: float) -> None:
    listed = columns(controls)
    for heading, x in zip(listed, _COLUMNS, strict=True):
        write(canvas, heading, styles.SMALL_LABEL, (area.left + x, area.top + 8))
    write(canvas, _FOOTER, styles.NOTE, (area.centerx, area.bottom - 4), "center")
    in_use = [action for action in TITLES if any(column(action) for column in listed.values())]
    pitch = min(_TALLEST_ROW, (area.height - _MARGINS) // len(in_use))
    for index, action in enumerate(in_use):
        row = Rect(area.left, area.top + 26 + index * pitch, area.width, pitch)
        if index % 2 == 0:
            plates.draw_stripe(canvas, row)
        write(canvas, TITLES[action], styles.BODY, (row.left + 36, row.centery))
        for column, offset in zip(listed.values(), _COLUMNS, strict=True):
            x = row.left + offset
            for control in column(action):
                x = draw_glyph(canvas, glyph(control, controls), x, row.centery)
