"""The buttons along the top of the editor."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from scottfu.editor.ui.widgets import GO, Widget, lit
from scottfu.gfx.geometry import Rect
from scottfu.ui import plates

if TYPE_CHECKING:
    from scottfu.editor.ui.screen import Editor


def toolbar(editor: "Editor") -> Iterator[Widget]:
    bench, draft = editor.bench, editor.bench.draft

    def slot(left: int, width: int) -> Rect:
        return Rect(left, 6, width, 40)

    saved = draft.file is not None and not draft.changed
    where = f"Saved as {draft.file}" if saved else "Saves it under Custom levels. (Ctrl+S)"
    yield Widget("← BACK", slot(6, 104), editor.filing.leave, "Leaves the editor. (Esc)")
    finish = plates.HOT if draft.changed else plates.DARK
    yield Widget("SAVED" if saved else "SAVE", slot(108, 96), editor.filing.save, where, finish)
    yield Widget(
        "UNDO",
        slot(212, 88),
        bench.undo,
        "Takes back the last change. (Ctrl+Z)",
        enabled=draft.can_undo,
    )
    yield Widget(
        "REDO", slot(298, 88), bench.redo, "Does it again. (Ctrl+Y)", enabled=draft.can_redo
    )
    tip = "Lines things up on a grid. (G)"
    yield Widget("SNAP", slot(394, 88), editor.toggle_snapping, tip, lit(bench.snapping))
    tip = "The level's name, setting, length and music."
    yield Widget("LEVEL", slot(480, 92), editor.show_level, tip)
    tip = "Plays from the left of this view. Enter plays from the mouse."
    yield Widget("PLAY", slot(936, 110), editor.play, tip, GO, size=22)
    tip = "The expert bot plays your level, and shows how far it got. (B)"
    yield Widget("CAN IT BE BEATEN?", slot(1046, 226), editor.try_it, tip, plates.SELECTED)
