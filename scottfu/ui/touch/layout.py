"""Where the touch controls go on a screen of any shape. They are measured in millimetres."""

from collections.abc import Iterator, Sequence

from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.gfx.window import Glass
from scottfu.input.actions import Action
from scottfu.input.touch import Disc, Dragging, Tab, TouchLayout
from scottfu.language import per_language
from scottfu.storage.settings import Hand
from scottfu.ui.hint_bar import Hint
from scottfu.ui.touch.pictures import tab_width

BELOW_THE_HUD = 230
"""No thumb's button comes higher on the canvas."""

_BUTTONS = {
    Action.JUMP: (7.5, 7.5, 6),
    Action.PUNCH: (21.5, 8, 6.6),
    Action.KICK: (13, 20, 6),
    Action.SPECIAL: (25.5, 20.5, 4.4),
    Action.DODGE: (5, 29.5, 4.4),
    Action.SUPER: (16, 32.5, 4.8),
    Action.USE: (27, 31, 4.2),
}
"""Each one's distance from the right and from the foot, and its radius. The first three all
touch, so that a thumb can slide between any two."""
_SWAPPED = {Action.PUNCH: Action.KICK, Action.KICK: Action.PUNCH}
_PAD = (14, 14, 12)
_ONE_THUMBS_PAD = (42, 11.5, 10)
"""From the same side as the buttons."""
_NEEDED_WIDTH, _NEEDED_HEIGHT = 62, 38
_MOST_LIFT = 8
"""Off the foot, where there is room: a thumb does not bend so low."""
_TABLET_WIDTH, _TABLET_INSET = 180, 6
"""A tablet is held by a frame that thumbs reach well past."""
_LEAST_MILLIMETRE = 3.5
"""In units. A desktop may say nothing true of its display."""
_TAB_HEIGHT, _TAB_MARGIN = 7.5, 1
_TABS_IN_THE_PICTURE = Rect(12, HEIGHT - 54, WIDTH - 24, 50)
"""Where the hints are, for other devices."""


@per_language(4)
def menu_layout(
    glass: Glass, hints: tuple[Hint, ...], dragging: Dragging, hand: Hand | None = None
) -> TouchLayout:
    millimetre = max(_LEAST_MILLIMETRE, glass.millimetre)
    margin, height = round(_TAB_MARGIN * millimetre), round(_TAB_HEIGHT * millimetre)
    under = Rect(margin, HEIGHT + margin, WIDTH - 2 * margin, height)
    tabs = tuple(_from_the_right(hints, under))
    if any(Rect(*each.area).bottom > glass.area.bottom for each in tabs):
        tabs = tuple(_from_the_right(hints, _TABS_IN_THE_PICTURE))
    return _for_the(hand, TouchLayout(millimetre, tabs, dragging=dragging), WIDTH // 2)


@per_language(8)
def play_layout(
    glass: Glass,
    hints: tuple[Hint, ...],
    actions: frozenset[Action],
    percent: int,
    *,
    swap: bool,
    hand: Hand | None = None,
) -> TouchLayout:
    """The last of the hints is in the middle, whatever others come and go."""
    area, true = glass.area, max(_LEAST_MILLIMETRE, glass.millimetre)
    most = min(area.width / _NEEDED_WIDTH, (area.bottom - BELOW_THE_HUD) / _NEEDED_HEIGHT)
    unit = min(true * percent / 100, most)
    spare = area.bottom - HEIGHT - _NEEDED_HEIGHT * unit
    foot = area.bottom - max(0, min(spare / 2, _MOST_LIFT * unit))
    if area.width > _TABLET_WIDTH * true:
        area = area.inflate(-round(2 * _TABLET_INSET * true), 0)
    buttons = []
    for spot, (x, y, radius) in _BUTTONS.items():
        if (action := _SWAPPED.get(spot, spot) if swap else spot) in actions:
            buttons.append((action, Disc((area.right - x * unit, foot - y * unit), radius * unit)))
    x, y, radius = (each * unit for each in (_ONE_THUMBS_PAD if hand else _PAD))
    pad = Disc((area.right - x if hand else area.left + x, foot - y), radius) if actions else None
    margin, height = round(_TAB_MARGIN * true), round(_TAB_HEIGHT * true)
    crouches = Action.CROUCH in actions
    if hand:
        top = round(foot - _NEEDED_HEIGHT * unit) - height
        tabs = tuple(_from_the_right(hints, Rect(area.left, top, area.width - margin, height)))
        layout = TouchLayout(true, tabs, pad, tuple(buttons), crouches, area.right - x + radius)
        return _for_the(hand, layout, area.centerx)
    row = Rect(0, -margin - height, WIDTH, height)
    if row.top < area.top:
        # Between the fighters' feet and a phone's own bar.
        row = _TABS_IN_THE_PICTURE.move(0, min(0, area.bottom - HEIGHT) // 2)
    tabs = tuple(_from_the_middle(hints, row))
    return TouchLayout(true, tabs, pad, tuple(buttons), crouches, area.centerx)


def _for_the(hand: Hand | None, layout: TouchLayout, axis: int) -> TouchLayout:
    """The left hand's is the right's in a mirror."""

    def across(disc: Disc) -> Disc:
        return disc._replace(centre=(2 * axis - disc.centre[0], disc.centre[1]))

    if hand != "left":
        return layout
    tabs = (
        Tab(action, text, (2 * axis - left - width, top, width, height))
        for action, text, (left, top, width, height) in layout.tabs
    )
    return layout._replace(
        tabs=tuple(tabs),
        pad=layout.pad and across(layout.pad),
        buttons=tuple((action, across(disc)) for action, disc in layout.buttons),
        middle=2 * axis - layout.middle,
        mirrored=True,
    )


def _from_the_right(hints: Sequence[Hint], row: Rect) -> Iterator[Tab]:
    right, top = row.right, row.top
    for action, text in reversed(hints):
        width = tab_width(text, row.height)
        if right - width < row.left:
            right, top = row.right, top + row.height + row.height // 5
        right -= width
        yield Tab(action, text, (right, top, width, row.height))


def _from_the_middle(hints: Sequence[Hint], row: Rect) -> Iterator[Tab]:
    left = right = row.centerx
    for place, (action, text) in enumerate(reversed(hints)):
        width = tab_width(text, row.height)
        x = left - width // 2 if not place else left - width if place % 2 else right
        left, right = min(left, x), max(right, x + width)
        yield Tab(action, text, (x, row.top, width, row.height))
