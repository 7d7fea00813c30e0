"""Draws Help's table of controls, from each player's current bindings."""

from collections.abc import Callable
from functools import partial

from scottfu.data.rewording import Instead
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Control, Device
from scottfu.input.bindings import COMMUNAL, TITLES
from scottfu.input.controls import Controls
from scottfu.input.shared_keyboard import SHARED_KEYBOARD
from scottfu.language import N_
from scottfu.ui import plates, styles
from scottfu.ui.glyphs import draw_glyph, glyph, reworded
from scottfu.ui.text import write
from scottfu.ui.touch.pictures import button

_COLUMNS = (240, 760)
_TALLEST_ROW, _MARGINS = 38, 50
_FOOTER = "F11: fullscreen   ·   F12: screenshot   ·   F3: boxes and ranges"

_BY_TOUCH = (
    (Action.RIGHT, "Walk", "Press a side of the pad. Tap it twice to run."),
    (Action.CROUCH, "Crouch", "Press the foot of the pad."),
    (Action.LEFT, "Catch", "Tap the pad toward a blow as it lands."),
    (Action.DODGE, "Dodge", "It goes the way that you hold."),
    (Action.PAUSE, "Pause", "Its menu has Restart and Replay too."),
    (Action.PUNCH, "Punch", "Also swings a weapon."),
    (Action.KICK, "Kick", "Also throws a weapon."),
    (Action.JUMP, "Jump", "Slide on to Kick for a flying kick."),
    (Action.SPECIAL, "Special", "It borrows health."),
    (Action.SUPER, "Super", "It appears when the meter is full."),
    (Action.USE, "Pick up", "It appears beside a weapon. Hold it to buy."),
)
_BY_TOUCH_INSTEAD: dict[Action, Instead] = {
    Action.RIGHT: {
        "tap_to_walk": N_("Tap a side of the pad, and again to stop."),
        "runs_by_itself": N_("Press a side of the pad. Keep on to run."),
    },
    Action.CROUCH: {"toggles": N_("Tap the foot of the pad, and again to rise.")},
    Action.DODGE: {"tap_to_walk": N_("It goes the way that you face.")},
    Action.USE: {"toggles": N_("It appears beside a weapon. Tap it to buy.")},
}
_ONE_THUMB_NOTE = N_("The pad comes to your thumb, beside the buttons.")
_TOUCH_ROWS, _TOUCH_BUTTON = 6, 62
_TOUCH_NOTE = "The pad comes to your left thumb, wherever it lands."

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
    if controls.device is Device.TOUCH:
        _draw_touch(controls, canvas, area)
        return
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


def _draw_touch(controls: Controls, canvas: Canvas, area: Rect) -> None:
    width, pitch = area.width // 2, area.height // _TOUCH_ROWS
    for index, (action, title, note) in enumerate(_BY_TOUCH):
        column, place = divmod(index + (index >= _TOUCH_ROWS - 1), _TOUCH_ROWS)
        row = Rect(area.left + column * width, area.top + place * pitch, width, pitch)
        if place % 2 == 0:
            plates.draw_stripe(canvas, row)
        canvas.draw(button(action, _TOUCH_BUTTON), (row.left + 56, row.centery), "center")
        write(canvas, title.upper(), styles.FIGURE, (row.left + 100, row.centery - 14))
        words = reworded(controls, note, _BY_TOUCH_INSTEAD.get(action, {}))
        write(canvas, words, styles.NOTE, (row.left + 100, row.centery + 16))
    words = _ONE_THUMB_NOTE if controls.settings.hand else _TOUCH_NOTE
    write(canvas, words, styles.NOTE, (area.left + 24, area.bottom - pitch // 2))
