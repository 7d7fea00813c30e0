"""Names a key press as the editor's table of shortcuts does."""

from scottfu.desktop import keys
from scottfu.desktop.actions import Device, Press

_SAME_AS = {"backspace": "delete", "kp_enter": "return"}


def chord_of(press: Press) -> str:
    """Such as `ctrl+shift+z`. A letter goes by its label, as in any other editor."""
    if press.control is None:
        return ""
    device, name = press.control
    if device is Device.PAD:
        return f"pad_{name}"
    label = keys.key_label(name).lower()
    name = label if len(label) == 1 and "a" <= label <= "z" else _SAME_AS.get(name, name)
    return "ctrl+" * press.ctrl + "shift+" * press.shift + name
