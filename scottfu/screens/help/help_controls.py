"""Draws Help's table of controls, from each player's current bindings."""

from collections.abc import Callable
from functools import lru_cache, partial

from scottfu.data.rewording import Instead
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Control, Device
from scottfu.input.bindings import COMMUNAL, TITLES
from scottfu.input.controls import Controls
from scottfu.input.shared_keyboard import SHARED_KEYBOARD
from scottfu.language import N_
from scottfu.ui import plates, styles
from scottfu.ui.glyphs import HEIGHT as ICON_HEIGHT
from scottfu.ui.glyphs import draw_glyph, glyph, reworded
from scottfu.ui.text import fit_snugly, width_of, write, write_snugly
from scottfu.ui.text_size import grown, text_is_larger
from scottfu.ui.touch.pictures import button

_COLUMNS, _WIDEST_TITLE = (240, 760), 400
_TALLEST_ROW, _HEADINGS = 38, 26
_ICONS_KEPT = 64
_FOOTER = N_("F11: fullscreen   ·   F12: screenshot   ·   F3: boxes and ranges")

# Translators: "the pad" is the round direction pad on a touch screen. To catch is to parry.
_BY_TOUCH = (
    (Action.RIGHT, N_("Walk"), N_("Press a side of the pad. Tap it twice to run.")),
    (Action.CROUCH, TITLES[Action.CROUCH], N_("Press the bottom of the pad.")),
    (Action.LEFT, N_("Catch"), N_("Tap the pad toward a blow as it lands.")),
    (Action.DODGE, TITLES[Action.DODGE], N_("It goes the way that you hold.")),
    (Action.PAUSE, TITLES[Action.PAUSE], N_("Its menu has Restart and Replay too.")),
    (Action.PUNCH, TITLES[Action.PUNCH], N_("Also swings a weapon.")),
    (Action.KICK, TITLES[Action.KICK], N_("Also throws a weapon.")),
    (Action.JUMP, TITLES[Action.JUMP], N_("Slide on to Kick for a flying kick.")),
    (Action.SPECIAL, TITLES[Action.SPECIAL], N_("It borrows health.")),
    (Action.SUPER, TITLES[Action.SUPER], N_("It appears when the meter is full.")),
    (Action.USE, TITLES[Action.USE], N_("It appears beside a weapon. Hold it to buy.")),
)
_BY_TOUCH_INSTEAD: dict[Action, Instead] = {
    Action.RIGHT: {
        "tap_to_walk": N_("Tap a side of the pad, and again to stop."),
        "runs_by_itself": N_("Press a side of the pad. Keep on to run."),
    },
    Action.CROUCH: {"toggles": N_("Tap the bottom of the pad, and again to rise.")},
    Action.DODGE: {"tap_to_walk": N_("It goes the way that you face.")},
    Action.USE: {"toggles": N_("It appears beside a weapon. Tap it to buy.")},
}
_ONE_THUMB_NOTE = N_("The pad comes to your thumb, beside the buttons.")
_TOUCH_ROWS, _TOUCH_BUTTON = 6, 62
_TOUCH_NOTE = N_("The pad comes to your left thumb, wherever it lands.")

ControlsFor = Callable[[Action], list[Control]]


def columns(controls: Controls) -> dict[str, ControlsFor]:
    """Under each heading, what to press for an action."""

    def shared(player: int, action: Action) -> list[Control]:
        works = action in SHARED_KEYBOARD[0] or action in COMMUNAL
        if action is Action.PAUSE:
            return controls.for_action(action, Device.KEYBOARD)[:1]
        return controls.for_action(action, player=player) if works else []

    if controls.seats.share_keyboard:
        return {
            N_("PLAYER {number}", number=each + 1): partial(shared, each)
            for each in controls.seats.typists
        }
    return {
        N_("KEYBOARD AND MOUSE"): partial(controls.for_action, device=Device.KEYBOARD),
        N_("GAMEPAD"): partial(controls.for_action, device=Device.PAD),
    }


def pages_of_controls() -> int:
    return 2 if text_is_larger() else 1


def draw_controls(controls: Controls, page: int, canvas: Canvas, area: Rect, age: float) -> None:
    if controls.device is Device.TOUCH:
        _draw_touch(controls, page, canvas, area)
        return
    listed = columns(controls)
    in_use = [action for action in TITLES if any(column(action) for column in listed.values())]
    room = min(_WIDEST_TITLE, max(width_of(TITLES[each], styles.BODY) for each in in_use))
    first = max(_COLUMNS[0], room + 60)
    lefts = first, max(_COLUMNS[1], (first + area.width) // 2 + 60)
    for heading, x, end in zip(listed, lefts, (lefts[1], area.width), strict=True):
        write(
            canvas, heading, styles.SMALL_LABEL, (area.left + x, area.top + 8), width=end - x - 12
        )
    footer = fit_snugly(_FOOTER, styles.NOTE, area.width)
    foot = area.bottom + 10 - footer.size[1]
    footer.draw(canvas, area._replace(top=foot))
    rows, top = -(-len(in_use) // pages_of_controls()), area.top + grown(_HEADINGS)
    pitch = min(grown(_TALLEST_ROW), (foot - 4 - top) // rows)
    for index, action in enumerate(in_use[page * rows :][:rows]):
        row = Rect(area.left, top + index * pitch, area.width, pitch)
        if index % 2 == 0:
            plates.draw_stripe(canvas, row)
        write(canvas, TITLES[action], styles.BODY, (row.left + 36, row.centery), width=room)
        for column, offset in zip(listed.values(), lefts, strict=True):
            x = row.left + offset
            for control in column(action):
                x = draw_glyph(canvas, _no_taller(glyph(control, controls), pitch), x, row.centery)


@lru_cache(maxsize=_ICONS_KEPT)
def _no_taller(icon: Image, height: int) -> Image:
    """Or else each row's icons would lie over those of the row before."""
    scale = height / ICON_HEIGHT
    return (
        icon.resized((round(icon.width * scale), round(icon.height * scale))) if scale < 1 else icon
    )


def _draw_touch(controls: Controls, page: int, canvas: Canvas, area: Rect) -> None:
    """The pad's in one column and the buttons in another, or with larger text a page each."""
    abreast = 2 // pages_of_controls()
    width, pitch = area.width // abreast, area.height // _TOUCH_ROWS
    for index, (action, title, note) in enumerate(_BY_TOUCH):
        column, place = divmod(index + (index >= _TOUCH_ROWS - 1), _TOUCH_ROWS)
        if column // abreast != page:
            continue
        row = Rect(area.left + column % abreast * width, area.top + place * pitch, width, pitch)
        if place % 2 == 0:
            plates.draw_stripe(canvas, row)
        canvas.draw(button(action, _TOUCH_BUTTON), (row.left + 56, row.centery), "center")
        x, room = row.left + 100, width - 110
        write(canvas, title.upper(), styles.FIGURE, (x, row.centery - grown(14)), width=room)
        words = reworded(controls, note, _BY_TOUCH_INSTEAD.get(action, {}))
        write(canvas, words, styles.NOTE, (x, row.centery + 16), width=room)
    if not page:
        words = _ONE_THUMB_NOTE if controls.settings.hand else _TOUCH_NOTE
        foot = area.left + 24, area.bottom - pitch // 2
        write_snugly(canvas, words, styles.NOTE, foot, width=width - 40)
