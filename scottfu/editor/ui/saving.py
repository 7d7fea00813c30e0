"""Saving a draft and leaving the editor, with a question before anything is lost."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Protocol

from scottfu.editor.model.draft import Draft
from scottfu.editor.ui.dialogs import Leaving
from scottfu.language import N_, _, cause_of
from scottfu.screens.dialogs import Dialog, Message
from scottfu.screens.files import export_level
from scottfu.screens.stack import Services
from scottfu.storage.custom_levels import CustomLevels, file_stem
from scottfu.storage.safe_write import ChangedError
from scottfu.ui.menu import MenuButton

_Callback = Callable[[], None]
_SaveTo = Callable[[CustomLevels], None]

_log = logging.getLogger(__name__)


class Saver(Protocol):
    """Where the open level goes: into a file of its own, or into a pack."""

    export_tip: str

    @property
    def saved(self) -> bool: ...

    @property
    def save_tip(self) -> str: ...

    def autosave(self) -> bool: ...

    def save(self) -> None: ...

    def export(self) -> None: ...

    def leave(self) -> None: ...


class DraftSaver:
    """Saves and autosaves the open level, and asks the player about conflicts and errors."""

    export_tip = N_("Gives you this level as a file, to keep or to send to a friend.")

    def __init__(self, services: Services, draft: Draft, leave: _Callback) -> None:
        self._services, self._stack, self._levels = services, services.stack, services.data.levels
        self._draft, self._leave = draft, leave
        self._warned = False

    @property
    def saved(self) -> bool:
        return self._draft.file is not None and not self._draft.changed

    @property
    def save_tip(self) -> str:
        if not self.saved:
            return N_("Saves it under Custom levels. (Ctrl+S)")
        named = self._services.capabilities.shows_data_folder
        return (
            _("Saved as {file}", file=str(self._draft.file))
            if named
            else N_("Saved under Custom levels.")
        )

    def export(self) -> None:
        """As it is now, whether or not it has been saved."""
        name = f"{file_stem(self._draft.level.name)}.json"
        export_level(self._services, name, self._draft.text.encode())

    def autosave(self) -> bool:
        """Backs up unsaved changes, and returns whether that worked."""
        try:
            self._draft.keep(self._levels)
        except OSError as error:
            if not self._warned:
                notice = N_("Unsaved changes cannot be backed up: {cause}.", cause=cause_of(error))
                self._services.data.notices.append(notice)
                _log.warning("%s", notice)
            self._warned = True
            return False
        return True

    def save(self, then: _Callback = lambda: None) -> None:
        if self._draft.would_lose_comments:
            detail = N_("This file has comments in it, and saving over it removes them.")
            self._ask(N_("LOSE THE COMMENTS?"), detail, N_("SAVE ANYWAY"), self._draft.save, then)
        else:
            self._write(self._draft.save, then)

    def leave(self) -> None:
        if not self._draft.changed:
            self._leave()
            return
        self.autosave()
        buttons = [
            MenuButton(N_("SAVE"), self._answer(partial(self.save, self._leave))),
            MenuButton(N_("DON'T SAVE"), self._answer(self._abandon)),
            MenuButton(N_("KEEP EDITING"), self._stack.pop),
        ]
        self._stack.push(
            Leaving(self._services, buttons, self._answer(self._leave_for_now)), wipe=False
        )

    def _answer(self, step: _Callback) -> _Callback:
        def answer() -> None:
            self._stack.pop()
            step()

        return answer

    def _leave_for_now(self) -> None:
        self._warned = False
        if self.autosave():
            self._leave()

    def _abandon(self) -> None:
        self._draft.abandon(self._levels)
        self._leave()

    def _write(self, write: _SaveTo, then: _Callback) -> None:
        try:
            write(self._levels)
        except ChangedError as change:
            self._ask_about_change(change.found, then)
        except OSError as error:
            self.autosave()
            detail = N_(
                "{cause}. Your level is still open, so you can try again.", cause=cause_of(error)
            )
            self._stack.push(Message(self._services, N_("NOT SAVED"), detail), wipe=False)
        else:
            self._services.audio.play("checkpoint")
            then()

    def _ask_about_change(self, found: str | None, then: _Callback) -> None:
        write = partial(self._draft.save_over, seen=found)
        if found:
            detail = N_(
                "Its file was changed outside this editor. Overwriting loses those changes."
            )
            self._ask(N_("THIS LEVEL HAS CHANGED"), detail, N_("OVERWRITE"), write, then)
        else:
            detail = N_("Its file was moved or deleted outside this editor.")
            self._ask(N_("THIS LEVEL HAS GONE"), detail, N_("PUT IT BACK"), write, then)

    def _ask(self, heading: str, detail: str, label: str, write: _SaveTo, then: _Callback) -> None:
        """Offers a copy first, because that loses nothing."""
        self.autosave()
        buttons = [
            MenuButton(
                N_("SAVE A COPY"), self._answer(partial(self._write, self._draft.save_copy, then))
            ),
            MenuButton(label, self._answer(partial(self._write, write, then))),
            MenuButton(N_("CANCEL"), self._stack.pop),
        ]
        self._stack.push(Dialog(self._services, heading, detail, buttons), wipe=False)
