"""The editor's keys."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from scottfu.data.rules import SCREEN_WIDTH
from scottfu.input.actions import Device, Press
from scottfu.input.controls import Controls

if TYPE_CHECKING:
    from scottfu.editor.ui.screen import Editor

_SAME_AS = {"backspace": "delete", "kp_enter": "return"}
_NUDGES = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
REPEATING = frozenset(f"shift+{key}" for key in _NUDGES)


def shortcuts(editor: "Editor") -> dict[str, Callable[[], object]]:
    bench, view = editor.bench, editor.view
    return {
        "escape": editor.back_out,
        "pad_east": editor.back_out,
        "return": editor.play,
        "b": editor.try_it,
        "g": editor.toggle_snapping,
        "delete": bench.delete,
        "mouse_right": editor.rub_out,
        "ctrl+s": editor.filing.save,
        "ctrl+z": bench.undo,
        "ctrl+y": bench.redo,
        "ctrl+shift+z": bench.redo,
        "ctrl+c": bench.copy,
        "ctrl+x": bench.cut,
        "ctrl+v": editor.paste,
        "ctrl+d": bench.duplicate,
        "home": lambda: view.centre_on(0),
        "end": lambda: view.centre_on(bench.level.length),
        "pageup": partial(view.scroll, -SCREEN_WIDTH),
        "pagedown": partial(view.scroll, SCREEN_WIDTH),
        **{f"shift+{key}": partial(bench.nudge, *way) for key, way in _NUDGES.items()},
    }


def chord_of(press: Press, controls: Controls) -> str:
    """Such as `ctrl+shift+z`. A letter goes by its label, as in any other editor."""
    if press.control is None:
        return ""
    device, name = press.control
    if device is Device.PAD:
        return f"pad_{name}"
    name = press.doubles_as or name
    label = controls.key_label(name).lower()
    name = label if len(label) == 1 and "a" <= label <= "z" else _SAME_AS.get(name, name)
    return "ctrl+" * press.ctrl + "shift+" * press.shift + name
