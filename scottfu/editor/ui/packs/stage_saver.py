"""The level editor's way of saving a level that is part of a pack."""

from collections.abc import Callable

from scottfu.editor.model.packs.draft import StageDraft
from scottfu.editor.ui.packs.desk import Desk
from scottfu.language import N_


class StageSaver:
    """Its changes go into the pack by themselves, so leaving asks nothing."""

    export_tip = N_("Goes back to the pack, and gives you all of it as one file.")
    save_tip = N_("A stage is saved by itself, as part of its pack.")

    def __init__(self, desk: Desk, stage: StageDraft, export_pack: Callable[[], None]) -> None:
        self._desk, self._stage, self._export_pack = desk, stage, export_pack

    @property
    def saved(self) -> bool:
        return self._desk.draft.is_kept and not self._stage.changed

    def autosave(self) -> bool:
        self._stage.put_back()
        return self._desk.keep()

    def save(self) -> None:
        self._desk.services.audio.play("checkpoint" if self.autosave() else "menu_deny")

    def export(self) -> None:
        self.leave()
        self._export_pack()

    def leave(self) -> None:
        self._desk.services.audio.play("menu_back")
        self._desk.services.stack.pop()
