"""Which controls do what: the defaults, the player's changes, and what cannot be changed."""

from collections.abc import Set as AbstractSet
from typing import NamedTuple, cast

from msgspec.structs import replace

from scottfu.input import one_handed
from scottfu.input.actions import Action, Control, Device
from scottfu.input.key_names import usual_name
from scottfu.language import N_
from scottfu.storage.settings import MOST_BINDINGS, Bindable, ControlSettings, HandBindings

BindingTable = dict[Action, tuple[str, ...]]
Barred = AbstractSet[str]
"""Keys that this platform cannot use. Bindings to them stay in the settings, for one that can."""

# Translators: the name of an action that a key or a button does. Keep it short.
TITLES = {
    Action.LEFT: N_("Walk left"),
    Action.RIGHT: N_("Walk right"),
    Action.JUMP: N_("Jump"),
    Action.CROUCH: N_("Crouch"),
    Action.PUNCH: N_("Punch"),
    Action.KICK: N_("Kick"),
    Action.USE: N_("Pick up"),
    Action.SPECIAL: N_("Special"),
    Action.DODGE: N_("Dodge"),
    Action.SUPER: N_("Super"),
    Action.PAUSE: N_("Pause"),
    Action.RESTART: N_("Restart"),
    Action.REWIND: N_("Rewind"),
    Action.REPLAY: N_("Replay"),
}
"""The actions that can be rebound."""

COMMUNAL = (Action.REWIND, Action.REPLAY)
"""These are no one player's, so their keys work on a shared keyboard too."""

DEFAULTS: dict[Device, BindingTable] = {
    Device.KEYBOARD: {
        Action.LEFT: ("left", "a"),
        Action.RIGHT: ("right", "d"),
        Action.JUMP: ("up", "space", "w"),
        Action.CROUCH: ("down", "s"),
        Action.PUNCH: ("lshift", "rshift", "x", "j", "mouse_left"),
        Action.KICK: ("lctrl", "rctrl", "c", "k", "mouse_right"),
        Action.USE: ("e",),
        Action.SPECIAL: ("v", "l", "mouse_middle"),
        Action.DODGE: ("f", "i", "mouse_4"),
        Action.SUPER: ("q", "o", "mouse_5"),
        Action.PAUSE: ("p",),
        Action.RESTART: ("z",),
        Action.REWIND: ("r",),
        Action.REPLAY: ("backspace",),
    },
    Device.PAD: {
        Action.LEFT: ("dpad_left", "stick_left"),
        Action.RIGHT: ("dpad_right", "stick_right"),
        Action.JUMP: ("south",),
        Action.CROUCH: ("dpad_down", "stick_down"),
        Action.PUNCH: ("west",),
        Action.KICK: ("north",),
        Action.USE: ("left_shoulder",),
        Action.SPECIAL: ("east",),
        Action.DODGE: ("right_shoulder",),
        Action.SUPER: ("right_trigger",),
        Action.PAUSE: (),
        Action.RESTART: (),
        Action.REWIND: ("left_trigger",),
        Action.REPLAY: ("back",),
    },
}

# Nothing in these two tables can be changed, so no binding can lock a player out of the menus.
RESERVED: dict[Device, BindingTable] = {
    Device.KEYBOARD: {
        Action.PAUSE: ("escape",),
        Action.INSPECT: ("f3",),
        Action.FULLSCREEN: ("f11",),
        Action.SCREENSHOT: ("f12",),
    },
    Device.PAD: {Action.PAUSE: ("start",)},
}
IN_MENUS: dict[Device, BindingTable] = {
    Device.KEYBOARD: {
        Action.MENU_UP: ("up",),
        Action.MENU_DOWN: ("down",),
        Action.MENU_LEFT: ("left",),
        Action.MENU_RIGHT: ("right",),
        Action.CONFIRM: ("return", "kp_enter", "space"),
        Action.BACK: ("escape",),
        Action.ERASE: ("backspace", "delete"),
        Action.SKIP_BACK: ("leftbracket", "pageup"),
        Action.SKIP_ON: ("rightbracket", "pagedown"),
        Action.TAKE_OVER: ("t",),
    },
    Device.PAD: {
        Action.MENU_UP: ("dpad_up", "stick_up"),
        Action.MENU_DOWN: ("dpad_down", "stick_down"),
        Action.MENU_LEFT: ("dpad_left", "stick_left", "left_shoulder"),
        Action.MENU_RIGHT: ("dpad_right", "stick_right", "right_shoulder"),
        Action.CONFIRM: ("south", "start"),
        Action.BACK: ("east", "back"),
        Action.ERASE: ("west",),
        Action.SKIP_BACK: ("left_trigger",),
        Action.SKIP_ON: ("right_trigger",),
        Action.TAKE_OVER: ("north",),
    },
}

_NEEDED = {Action.LEFT, Action.RIGHT, Action.JUMP, Action.CROUCH, Action.PUNCH, Action.KICK}
OPTIONAL = frozenset(TITLES.keys() - _NEEDED)
"""Play needs none of these, so they may be left with no control."""

_SWAPPED = {Action.PUNCH: Action.KICK, Action.KICK: Action.PUNCH}


class Rebinding(NamedTuple):
    """The settings after a control is bound, and what that did to another action."""

    settings: ControlSettings
    taken_from: Action | None = None
    given_back: str | None = None
    """What the other action gets in exchange, because it would have had nothing left."""


class BindingError(Exception):
    """The change would leave `action` with nothing, or take a control that is reserved for it."""

    def __init__(self, action: Action, *, reserved: bool = False) -> None:
        self.action, self.reserved = action, reserved


def action_of(table: BindingTable, name: str) -> Action | None:
    return next((action for action, names in table.items() if name in names), None)


def in_menus(settings: ControlSettings, device: Device) -> BindingTable:
    """A one-handed layout has too few controls to give each only one meaning."""
    own = one_handed.IN_MENUS[settings.hand][device] if settings.hand else {}
    taken = {name for names in own.values() for name in names}
    return {
        action: (*own.get(action, ()), *without(taken, names))
        for action, names in IN_MENUS[device].items()
    }


def restored(settings: ControlSettings) -> ControlSettings:
    """The defaults, but for the options without which some players could press nothing."""
    kept = ("toggles", "tap_to_walk", "no_mashing", "runs_by_itself", "hand", "stick_sensitivity")
    return ControlSettings(**{each: getattr(settings, each) for each in kept})


def bound(settings: ControlSettings, device: Device, barred: Barred = frozenset()) -> BindingTable:
    """What a player can change, as it now stands."""
    stored = _stored(settings, device)
    table = {action: without(barred, names) for action, names in stored.items()}
    defaults = _as_played(settings, _defaults(settings, device))
    for action in (each for each in TITLES if each in _NEEDED and stored[each] and not table[each]):
        taken = {name for names in stored.values() for name in names} | barred
        table[action] = without(taken, defaults[action])
        if not table[action]:
            return {each: without(barred, names) for each, names in defaults.items()}
    return table


def without(barred: Barred, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in names if name not in barred)


def _defaults(settings: ControlSettings, device: Device) -> BindingTable:
    return (one_handed.IN_PLAY[settings.hand] if settings.hand else DEFAULTS)[device]


def _changes(settings: ControlSettings) -> ControlSettings | HandBindings:
    """Whichever has the player's changes to the layout in use."""
    if settings.hand is None:
        return settings
    return settings.left_hand if settings.hand == "left" else settings.right_hand


def _stored(settings: ControlSettings, device: Device) -> BindingTable:
    own = _changes(settings)
    changes = own.keyboard if device is Device.KEYBOARD else own.pad
    chosen = {Action(action): names for action, names in changes.items()}
    if device is Device.KEYBOARD:
        chosen = {action: tuple(map(usual_name, names)) for action, names in chosen.items()}
    # A file edited elsewhere may repeat a control. Its first use counts, and a default gives way.
    taken = {name for names in RESERVED[device].values() for name in names}
    table: BindingTable = {}
    for action, names in (*chosen.items(), *_defaults(settings, device).items()):
        if action not in table:
            table[action] = tuple(dict.fromkeys(name for name in names if name not in taken))
            taken.update(names)
    return _as_played(settings, table)


def rebind(
    settings: ControlSettings,
    action: Action,
    slot: int,
    control: Control,
    barred: Barred = frozenset(),
) -> Rebinding:
    """Puts a control in one of an action's slots, or after its last. Raises `BindingError`."""
    device, name = control
    if owner := action_of(RESERVED[device], name):
        raise BindingError(owner, reserved=True)
    table = bound(settings, device, barred)
    names, other = table[action], action_of(table, name)
    if other is action:
        return Rebinding(settings)
    replaced = names[slot] if slot < len(names) else None
    table[action] = (*names[:slot], name, *names[slot + 1 :])
    given_back = None
    if other:
        table[other] = tuple(each for each in table[other] if each != name)
        if not table[other] and replaced:
            table[other], given_back = (replaced,), replaced
        elif not table[other] and other not in OPTIONAL:
            raise BindingError(other)
    return Rebinding(_with_table(settings, device, table, barred), other, given_back)


def unbind(
    settings: ControlSettings,
    device: Device,
    action: Action,
    slot: int,
    barred: Barred = frozenset(),
) -> ControlSettings:
    """Raises `BindingError`."""
    table = bound(settings, device, barred)
    table[action] = (*table[action][:slot], *table[action][slot + 1 :])
    if not table[action] and action not in OPTIONAL:
        raise BindingError(action)
    return _with_table(settings, device, table, barred)


def _as_played(settings: ControlSettings, table: BindingTable) -> BindingTable:
    """Swapping twice undoes it, so this also turns a table back into what is stored."""
    swaps = _SWAPPED if settings.swap_attacks else {}
    return {action: table[swaps.get(action, action)] for action in TITLES}


def _with_table(
    settings: ControlSettings, device: Device, table: BindingTable, barred: Barred
) -> ControlSettings:
    before, whole = bound(settings, device, barred), _stored(settings, device)
    for action, names in table.items():
        if names != before[action]:
            kept = tuple(name for name in whole[action] if name in barred)
            whole[action] = (*names, *kept)[:MOST_BINDINGS]
    changes = {
        cast(Bindable, action.value): names
        for action, names in _as_played(settings, whole).items()
        if names != _defaults(settings, device)[action]
    }
    own = {device.value: changes}
    if settings.hand:
        return replace(settings, **{f"{settings.hand}_hand": replace(_changes(settings), **own)})
    return replace(settings, **own)
