"""The editor's toolbar buttons and keyboard shortcuts, and the command that each runs."""

from collections.abc import Callable, Iterator
from functools import partial

from scottfu.editor.ui.chrome import history_buttons, toolbar_slot
from scottfu.editor.ui.minimap import MAP
from scottfu.editor.ui.viewport import AREA
from scottfu.editor.ui.widgets import GO, Widget, lit
from scottfu.editor.ui.workspace import Workspace
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Device, Press
from scottfu.input.controls import Controls
from scottfu.language import N_, NP_, percent
from scottfu.ui import plates

_SAME_AS = {"backspace": "delete", "kp_enter": "return", "kp_plus": "+", "kp_minus": "-"}
_SIGNS = {"=": "+", "+": "+", "-": "-"}
_NUDGES = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
REPEATING = frozenset(f"shift+{key}" for key in _NUDGES)


# Translators: the editor's buttons have room for about 10 letters, or two lines. SNAP lines things
# up on a grid, and its word may be "GRID". What is in brackets is a key.
def toolbar(workspace: Workspace) -> Iterator[Widget]:
    bench, draft = workspace.bench, workspace.bench.draft

    saved, where = workspace.saver.saved, workspace.saver.save_tip
    yield Widget(
        N_("← BACK"), toolbar_slot(6, 104), workspace.saver.leave, N_("Leaves the editor. (Esc)")
    )
    finish = plates.HOT if draft.changed and not saved else plates.DARK
    yield Widget(
        N_("SAVED") if saved else N_("SAVE"),
        toolbar_slot(108, 96),
        workspace.saver.save,
        where,
        finish,
    )
    yield from history_buttons(draft, 212, bench.undo, bench.redo)
    tip = N_("Lines things up on a grid. (G)")
    yield Widget(
        N_("SNAP"), toolbar_slot(394, 88), workspace.toggle_snapping, tip, lit(bench.snapping)
    )
    tip = N_("The level's name, setting, length and music.")
    yield Widget(N_("LEVEL"), toolbar_slot(480, 92), workspace.deselect, tip)
    tip = workspace.saver.export_tip
    yield Widget(N_("EXPORT"), toolbar_slot(580, 104), workspace.saver.export, tip)
    tip = N_("Plays from the left of this view. Enter plays from the mouse.")
    yield Widget(N_("PLAY"), toolbar_slot(936, 110), workspace.play, tip, GO, size=22)
    tip = N_("The expert bot plays your level, and plots where it is empty or deadly. (B)")
    yield Widget(
        N_("CAN IT BE BEATEN?"), toolbar_slot(1046, 226), workspace.run_bot, tip, plates.SELECTED
    )


# Translators: FIT shows the whole level, and has room for 5 letters: "ALL" will do.
def zoom_buttons(workspace: Workspace) -> Iterator[Widget]:
    def slot(left: int, width: int) -> Rect:
        return Rect(MAP.right + left, MAP.top - 3, width, 32)

    zoom = workspace.view.zoom
    tip = N_("Zooms out. The wheel does too. (-)")
    yield Widget("–", slot(8, 38), partial(workspace.zoom, -1), tip)
    words = percent(round(100 * zoom)) if zoom >= 0.01 else f"<{percent(1)}"
    yield Widget(words, slot(42, 62), workspace.actual_size, N_("Back to one screen. (1)"), size=14)
    tip = N_("Zooms in. The wheel does too. (+)")
    yield Widget("+", slot(100, 38), partial(workspace.zoom, 1), tip)
    yield Widget(
        NP_("zoom", "FIT"), slot(134, 54), workspace.fit, N_("Shows the whole level. (0)"), size=14
    )


def shortcuts(workspace: Workspace) -> dict[str, Callable[[], object]]:
    bench, view = workspace.bench, workspace.view
    return {
        "escape": workspace.back_out,
        "pad_east": workspace.back_out,
        "return": workspace.play,
        "b": workspace.run_bot,
        "g": workspace.toggle_snapping,
        "+": partial(workspace.zoom, 1),
        "shift++": partial(workspace.zoom, 1),
        "-": partial(workspace.zoom, -1),
        "0": workspace.fit,
        "1": workspace.actual_size,
        "ctrl+a": bench.select_all,
        "delete": bench.delete,
        "mouse_right": workspace.erase,
        "ctrl+s": workspace.saver.save,
        "ctrl+z": bench.undo,
        "ctrl+y": bench.redo,
        "ctrl+shift+z": bench.redo,
        "ctrl+c": bench.copy,
        "ctrl+x": bench.cut,
        "ctrl+v": workspace.paste,
        "ctrl+d": bench.duplicate,
        "home": lambda: view.centre_on(0),
        "end": lambda: view.centre_on(bench.level.length),
        "pageup": partial(view.scroll, -AREA.width),
        "pagedown": partial(view.scroll, AREA.width),
        **{f"shift+{key}": partial(bench.nudge, *way) for key, way in _NUDGES.items()},
    }


def chord_of(press: Press, controls: Controls) -> str:
    """A press as a shortcut, such as `ctrl+shift+z`. Letters follow the keyboard's layout."""
    if press.control is None:
        return ""
    device, name = press.control
    if device is Device.PAD:
        return f"pad_{name}"
    name = press.doubles_as or name
    label = controls.key_label(name).lower()
    is_letter = len(label) == 1 and "a" <= label <= "z"
    name = label if is_letter else _SIGNS.get(label) or _SAME_AS.get(name, name)
    return "ctrl+" * press.ctrl + "shift+" * press.shift + name
