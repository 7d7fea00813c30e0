"""What a player can ask for, whatever the device."""

from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple


class Action(StrEnum):
    """What a control can mean: in play, in menus, or on every screen."""

    LEFT = auto()
    RIGHT = auto()
    JUMP = auto()
    CROUCH = auto()
    PUNCH = auto()
    KICK = auto()
    USE = auto()
    SPECIAL = auto()
    DODGE = auto()
    SUPER = auto()
    PAUSE = auto()
    RESTART = auto()
    REWIND = auto()
    REPLAY = auto()

    MENU_UP = auto()
    MENU_DOWN = auto()
    MENU_LEFT = auto()
    MENU_RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    ERASE = auto()
    SKIP_BACK = auto()
    SKIP_ON = auto()
    TAKE_OVER = auto()

    FULLSCREEN = auto()
    SCREENSHOT = auto()
    INSPECT = auto()


_STEERING = (Action.MENU_UP, Action.MENU_DOWN, Action.MENU_LEFT, Action.MENU_RIGHT, Action.CONFIRM)


class Device(StrEnum):
    """A kind of input device."""

    KEYBOARD = auto()
    """With the mouse, since one player holds both."""
    PAD = auto()
    TOUCH = auto()
    """Its controls are named after their actions, and cannot be rebound."""


class Control(NamedTuple):
    """A key, button or stick direction."""

    device: Device
    name: str


@dataclass(frozen=True, slots=True)
class Press:
    """One control going down. It can mean one thing in play and another in a menu."""

    actions: frozenset[Action]
    control: Control | None = None
    """None for the wheel, or a click on a hint."""
    ctrl: bool = False
    """Whether Ctrl, or a Mac's Command, was held."""
    shift: bool = False
    wheel: bool = False
    repeat: bool = False
    """It is still held from an earlier press."""
    doubles_as: str | None = None
    """The key whose job it does, as 7 on the number pad does Home's."""
    pad: int | None = None
    player: int | None = None
    """Whose it is, as the players are seated. A key that two typists share is nobody's."""

    def __contains__(self, action: Action) -> bool:
        return action in self.actions


@dataclass(frozen=True, slots=True)
class Point:
    """The mouse has moved to this place on the canvas."""

    place: tuple[int, int]
    dragging: bool = False


@dataclass(frozen=True, slots=True)
class Click:
    """The left mouse button has gone down."""

    place: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Release:
    """The mouse button that made a `Click` has come up."""

    place: tuple[int, int]


@dataclass(frozen=True, slots=True)
class FileDropped:
    """A file has been dropped on the window, or chosen in the system's picker."""

    file: Path


@dataclass(frozen=True, slots=True)
class Typed:
    """Text has been entered in a field."""

    text: str


@dataclass(frozen=True, slots=True)
class Composing:
    """All that an input method now holds. It is `Typed` later, perhaps as something else."""

    text: str


@dataclass(frozen=True, slots=True)
class Interrupted:
    """The player can no longer be playing: the window lost the focus, or a pad was unplugged."""


@dataclass(frozen=True, slots=True)
class Reconnected:
    """A player whose pad was unplugged has one again."""


Input = (
    Press | Point | Click | Release | FileDropped | Typed | Composing | Interrupted | Reconnected
)


def asks(event: Input, action: Action) -> bool:
    return isinstance(event, Press) and action in event


def asks_only_for(event: Input, action: Action) -> bool:
    """Like `asks`, unless the control has been rebound from one that no menu can do without."""
    return isinstance(event, Press) and action in event and event.actions.isdisjoint(_STEERING)


def is_from_a_pad(event: Input) -> bool:
    return isinstance(event, Press) and bool(event.control and event.control.device is Device.PAD)
