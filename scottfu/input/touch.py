"""Turns fingers into presses of the on-screen controls, and into taps and swipes in menus."""

from dataclasses import dataclass
from enum import Enum, auto
from math import atan2, degrees, dist
from typing import NamedTuple

from scottfu.input.actions import Action, Click, Input, Point, Press, Release
from scottfu.input.devices import Finger

Place = tuple[float, float]

PAD_WAYS = (Action.LEFT, Action.RIGHT, Action.CROUCH)

_PUSHED, _STILL_PUSHED = 0.26, 0.18
"""Of the pad's radius. The gap keeps a trembling thumb from tapping twice."""
_PUSHED_DOWN = 0.42
"""More, since a thumb that changes sides dips as it goes."""
_CROUCHES_FROM, _WALKS_UNTIL, _WALKS_UP_TO, _STICKS_BY = 42, 60, 72, 5
"""Degrees from the level. Between the first two it does both."""
_ON_THE_PAD = 1.3
"""Radii. A thumb that lands farther off brings the pad to itself."""
_PAD_LINGERS_TICKS, _PAD_RETURNS_BY = 40, 0.2
"""It waits where it was left, for the second tap of a run."""
_BUTTON_SLACK, _TAP_SLACK, _SWIPE, _SCROLL_STEP = 5, 2.5, 9, 6
"""Millimetres."""
_HELD_TABS = frozenset(
    {Action.REWIND, Action.MENU_LEFT, Action.MENU_RIGHT, Action.MENU_UP, Action.MENU_DOWN}
)
"""These act as the finger lands. The rest wait for it to lift, and can be slid off."""


class Dragging(Enum):
    """What a moving finger does on a screen that has no pad."""

    POINTS = auto()
    """It selects what it passes over."""
    TURNS = auto()
    """A swipe across turns a page, and one up or down goes through a list."""
    GRABS = auto()
    """It is a mouse with its button down."""


class Disc(NamedTuple):
    """The pad, or a thumb's button."""

    centre: Place
    radius: float

    def gap_to(self, place: Place) -> float:
        return dist(place, self.centre) - self.radius


class Tab(NamedTuple):
    """A hint, as a labelled button."""

    action: Action
    text: str
    area: tuple[int, int, int, int]

    def contains(self, place: Place, slack: float) -> bool:
        """The slack is above and below, where it has no neighbour."""
        (left, top, width, height), (x, y) = self.area, place
        return left <= x < left + width and top - slack / 2 <= y < top + height + slack


class TouchLayout(NamedTuple):
    """Where the controls are, in the canvas's units."""

    millimetre: float = 1
    tabs: tuple[Tab, ...] = ()
    pad: Disc | None = None
    buttons: tuple[tuple[Action, Disc], ...] = ()
    crouches: bool = False
    middle: float = 0
    """To the left of this, a thumb is on the pad."""
    dragging: Dragging = Dragging.POINTS
    mirrored: bool = False
    """The pad is to the right of `middle`, and the buttons to the left."""

    def is_the_pads(self, place: Place) -> bool:
        return self.pad is not None and (place[0] < self.middle) != self.mirrored


class TouchStroke(NamedTuple):
    """An on-screen control going down or coming up under one finger."""

    finger: int
    action: Action
    down: bool
    is_tab: bool = False


class _Role(Enum):
    """What a finger landed on."""

    PAD = auto()
    BUTTONS = auto()
    TAB = auto()
    SCREEN = auto()
    SPENT = auto()
    """Its screen has gone, or another finger has taken its job."""


@dataclass(slots=True)
class _Contact:
    """A finger that is on the glass."""

    role: _Role
    start: Place
    place: Place
    tab: Tab | None = None
    holds: tuple[Action, ...] = ()
    strayed: bool = False
    """It has gone too far to be a tap."""


class TouchScreen:
    """Reads fingers against the layout that it was last given."""

    def __init__(self) -> None:
        self.layout = TouchLayout()
        self._contacts: dict[int, _Contact] = {}
        self._pad_shift: Place = (0, 0)
        self._pad_idle = 0

    @property
    def pad(self) -> Disc | None:
        """Where the pad is now."""
        if home := self.layout.pad:
            (x, y), (across, down) = home.centre, self._pad_shift
            return Disc((x + across, y + down), home.radius)
        return None

    @property
    def thumb(self) -> Place | None:
        """The finger on the pad."""
        return next((e.place for e in self._contacts.values() if e.role is _Role.PAD), None)

    def is_pressed(self, action: Action) -> bool:
        return any(
            action in each.holds or (each.tab is not None and each.tab.action is action)
            for each in self._contacts.values()
        )

    def begin_scene(self) -> None:
        """What thumbs hold stays held, as keys do, but no tap carries over."""
        for each in self._contacts.values():
            if each.role in (_Role.TAB, _Role.SCREEN):
                each.role, each.tab = _Role.SPENT, None

    def let_go(self) -> None:
        self._contacts.clear()

    def tick(self) -> None:
        self._pad_idle = 0 if self.thumb else self._pad_idle + 1
        if self._pad_idle > _PAD_LINGERS_TICKS:
            (x, y), kept = self._pad_shift, 1 - _PAD_RETURNS_BY
            self._pad_shift = int(x * kept), int(y * kept)

    def read(self, finger: Finger) -> list[TouchStroke | Input]:
        number, phase, place = finger
        if phase == "down":
            # The system may have lost the end of the last finger with this number.
            return [*self._lift(number), *self._land(number, place)]
        contact = self._contacts.get(number)
        if contact is None:
            return []
        if phase == "moved":
            return self._move(number, contact, place)
        return [*self._lift(number), *self._finish(number, contact, place, meant=phase == "up")]

    def _land(self, number: int, place: Place) -> list[TouchStroke | Input]:
        layout, contact = self.layout, _Contact(_Role.SCREEN, place, place)
        slack, others = _TAP_SLACK * layout.millimetre, dict(self._contacts)
        self._contacts[number] = contact
        if tab := next((each for each in layout.tabs if each.contains(place, slack)), None):
            contact.role, contact.tab = _Role.TAB, tab
            return self._hold(number, contact, (tab.action,) if tab.action in _HELD_TABS else ())
        if layout.pad:
            return self._land_in_play(number, contact, others)
        if any(each.role is _Role.SCREEN for each in others.values()):
            contact.role = _Role.SPENT
        elif layout.dragging is Dragging.GRABS:
            return [Click(_whole(place))]
        elif layout.dragging is Dragging.POINTS:
            return [Point(_whole(place))]
        return []

    def _land_in_play(
        self, number: int, contact: _Contact, others: dict[int, _Contact]
    ) -> list[TouchStroke | Input]:
        layout, pad, place = self.layout, self.pad, contact.place
        button = self._button_at(place, _BUTTON_SLACK * layout.millimetre)
        if button or not pad or not layout.is_the_pads(place):
            contact.role = _Role.BUTTONS
            return self._hold(number, contact, button)
        strokes: list[TouchStroke | Input] = []
        for other, each in others.items():
            if each.role is _Role.PAD:
                strokes += self._hold(other, each, ())
                each.role = _Role.SPENT
        contact.role = _Role.PAD
        if dist(place, pad.centre) > _ON_THE_PAD * pad.radius:
            self._bring_pad(pad, place, within=0)
        return strokes + self._steer(number, contact)

    def _move(self, number: int, contact: _Contact, place: Place) -> list[TouchStroke | Input]:
        layout, contact.place = self.layout, place
        slack = _TAP_SLACK * layout.millimetre
        match contact.role:
            case _Role.PAD:
                return self._steer(number, contact)
            case _Role.BUTTONS:
                # Only well onto the next, so that a thumb between two does not hammer both.
                return self._hold(number, contact, self._button_at(place, 0) or contact.holds)
            case _Role.TAB if contact.tab and not contact.tab.contains(place, 2 * slack):
                contact.tab = None
                return self._hold(number, contact, ())
            case _Role.SCREEN:
                contact.strayed |= dist(place, contact.start) > slack
                return [*self._drag(contact)]
            case _Role.SPENT if layout.is_the_pads(place) and not self.thumb:
                # A thumb that was waiting for play to begin.
                return [*self._lift(number), *self._land(number, place)]
        return []

    def _drag(self, contact: _Contact) -> list[Input]:
        layout, (x, y), (first_x, first_y) = self.layout, contact.place, contact.start
        if layout.dragging is not Dragging.TURNS:
            # So that a finger on its way down a list sets no slider.
            level = abs(x - first_x) > abs(y - first_y)
            grabs = layout.dragging is Dragging.GRABS
            return [Point(_whole((x, y)), grabs or level)] if contact.strayed or grabs else []
        if abs(y - first_y) < max(_SCROLL_STEP * layout.millimetre, abs(x - first_x)):
            return []
        contact.start = contact.place
        return [Press(frozenset({Action.MENU_DOWN if y < first_y else Action.MENU_UP}))]

    def _finish(
        self, number: int, contact: _Contact, place: Place, *, meant: bool
    ) -> list[TouchStroke | Input]:
        layout, across = self.layout, place[0] - contact.start[0]
        if meant and contact.tab and contact.tab.action not in _HELD_TABS:
            return [TouchStroke(number, contact.tab.action, down, True) for down in (True, False)]
        if contact.role is not _Role.SCREEN:
            return []
        if layout.dragging is Dragging.GRABS:
            return [Release(_whole(place))]
        if meant and not contact.strayed:
            return [Click(_whole(contact.start)), Release(_whole(contact.start))]
        if meant and layout.dragging is Dragging.TURNS and abs(across) > _SWIPE * layout.millimetre:
            return [Press(frozenset({Action.MENU_RIGHT if across < 0 else Action.MENU_LEFT}))]
        return []

    def _lift(self, number: int) -> list[TouchStroke | Input]:
        contact = self._contacts.pop(number, None)
        return self._hold(number, contact, ()) if contact else []

    def _hold(
        self, number: int, contact: _Contact, wanted: tuple[Action, ...]
    ) -> list[TouchStroke | Input]:
        before, contact.holds, is_tab = contact.holds, wanted, contact.role is _Role.TAB
        return [
            *(TouchStroke(number, each, False, is_tab) for each in before if each not in wanted),
            *(TouchStroke(number, each, True, is_tab) for each in wanted if each not in before),
        ]

    def _button_at(self, place: Place, slack: float) -> tuple[Action, ...]:
        gaps = ((disc.gap_to(place), action) for action, disc in self.layout.buttons)
        return tuple(action for gap, action in sorted(gaps)[:1] if gap <= slack)

    def _steer(self, number: int, contact: _Contact) -> list[TouchStroke | Input]:
        if not (pad := self.pad):
            return []
        ways = _ways(pad, contact.place, contact.holds)
        # A thumb that overshoots then has no farther to come back.
        self._bring_pad(pad, contact.place, within=pad.radius)
        return self._hold(number, contact, ways)

    def _bring_pad(self, pad: Disc, place: Place, *, within: float) -> None:
        if (far := dist(place, pad.centre)) > within:
            (x, y), share = self._pad_shift, 1 - within / far
            across, down = place[0] - pad.centre[0], place[1] - pad.centre[1]
            self._pad_shift = x + across * share, y + down * share


def _ways(pad: Disc, place: Place, held: tuple[Action, ...]) -> tuple[Action, ...]:
    across, down = ((place[axis] - pad.centre[axis]) / pad.radius for axis in (0, 1))
    side, slope = Action.RIGHT if across > 0 else Action.LEFT, degrees(atan2(down, abs(across)))
    walking, crouching = side in held, Action.CROUCH in held
    far_enough = abs(across) > (_STILL_PUSHED if walking else _PUSHED)
    walks = far_enough and -_WALKS_UP_TO < slope < _WALKS_UNTIL + _STICKS_BY * walking
    low_enough = down > (_PUSHED if crouching else _PUSHED_DOWN)
    crouches = low_enough and slope > _CROUCHES_FROM - _STICKS_BY * crouching
    return (side,) * walks + (Action.CROUCH,) * crouches


def _whole(place: Place) -> tuple[int, int]:
    return round(place[0]), round(place[1])
