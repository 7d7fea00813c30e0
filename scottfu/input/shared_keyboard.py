"""The keys of two players on one keyboard. Those that play needs are fixed; the rest can change."""

from typing import cast

from msgspec.structs import replace

from scottfu.input.actions import Action, Device
from scottfu.input.bindings import COMMUNAL, RESERVED, BindingError, BindingTable, action_of, bound
from scottfu.input.key_names import usual_name
from scottfu.storage.settings import Bindable, ControlSettings

SHARED_KEYBOARD: tuple[BindingTable, ...] = (
    {
        Action.LEFT: ("a",),
        Action.RIGHT: ("d",),
        Action.JUMP: ("w",),
        Action.CROUCH: ("s",),
        Action.PUNCH: ("f",),
        Action.KICK: ("g",),
        Action.SPECIAL: ("h",),
        Action.DODGE: ("t",),
        Action.SUPER: ("y",),
    },
    {
        Action.LEFT: ("left",),
        Action.RIGHT: ("right",),
        Action.JUMP: ("up",),
        Action.CROUCH: ("down",),
        Action.PUNCH: ("comma",),
        Action.KICK: ("period",),
        Action.SPECIAL: ("slash",),
        Action.DODGE: ("l",),
        Action.SUPER: ("semicolon",),
    },
)
"""The parts of a keyboard that is shared, given out in the order of the seats."""

CHANGEABLE = (Action.DODGE, Action.SUPER)


def shared_keyboard(settings: ControlSettings) -> tuple[BindingTable, ...]:
    """The parts as they now stand. A default gives way to a key that a player has chosen."""
    parts = [
        {action: keys[action] for action in keys if action not in CHANGEABLE}
        for keys in SHARED_KEYBOARD
    ]
    taken = {
        name for table in (*parts, _kept(settings)) for keys in table.values() for name in keys
    }
    chosen = [
        (part, Action(action), names)
        for part, changes in zip(parts, settings.shared_keyboard, strict=True)
        for action, names in changes.items()
    ]
    defaults = [
        (part, action, keys[action])
        for part, keys in zip(parts, SHARED_KEYBOARD, strict=True)
        for action in CHANGEABLE
    ]
    for part, action, names in (*chosen, *defaults):
        if action in CHANGEABLE and action not in part:
            part[action] = tuple(name for name in map(usual_name, names[:1]) if name not in taken)
            taken.update(part[action])
    return tuple(parts)


def with_shared_key(
    settings: ControlSettings, player: int, action: Action, key: str | None
) -> ControlSettings:
    """Gives a player's action that key, or none. Raises `BindingError` if the key is in use."""
    parts = shared_keyboard(settings)
    if key and key not in parts[player][action]:
        for table in (*parts, _kept(settings)):
            if owner := action_of(table, key):
                raise BindingError(owner, reserved=True)
    changes = list(settings.shared_keyboard)
    changes[player] = changes[player] | {cast(Bindable, action.value): (key,) if key else ()}
    return replace(settings, shared_keyboard=tuple(changes))


def _kept(settings: ControlSettings) -> BindingTable:
    """The keys that work whoever is playing."""
    usual = bound(settings, Device.KEYBOARD)
    return RESERVED[Device.KEYBOARD] | {action: usual[action] for action in COMMUNAL}
