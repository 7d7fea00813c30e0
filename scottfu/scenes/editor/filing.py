"""Saving a draft and leaving the editor, with a question before anything is lost."""

from collections.abc import Callable
from functools import partial

from scottfu.editing.draft import Draft
from scottfu.scenes.dialogs import Dialog, Message
from scottfu.scenes.editor.dialogs import Leaving
from scottfu.scenes.stack import Services
from scottfu.ui.menu import Button

Step = Callable[[], None]


class Filing:
    def __init__(self, services: Services, draft: Draft, leave: Step) -> None:
        self._services, self._stack, self._shelf = services, services.stack, services.data.levels
        self._draft, self._leave = draft, leave
        self._warned = False

    def keep(self) -> bool:
        """Whether unsaved changes are now safe."""
        try:
            self._draft.keep(self._shelf)
        except OSError as error:
            if not self._warned:
                notice = f"Unsaved changes cannot be backed up: {error.strerror}."
                self._services.data.notices.append(notice)
            self._warned = True
            return False
        return True

    def save(self, then: Step = lambda: None) -> None:
        if not self._draft.would_lose_comments:
            self._write(then)
            return
        buttons = [
            Button("SAVE A COPY", self._answer(partial(self._write, then, as_copy=True))),
            Button("SAVE ANYWAY", self._answer(partial(self._write, then))),
            Button("CANCEL", self._stack.pop),
        ]
        detail = "This file has comments in it, and saving over it removes them."
        self._stack.push(Dialog(self._services, "LOSE THE COMMENTS?", detail, buttons), wipe=False)

    def leave(self) -> None:
        if not self._draft.changed:
            self._leave()
            return
        buttons = [
            Button("SAVE", self._answer(partial(self.save, self._leave))),
            Button("DON'T SAVE", self._answer(self._abandon)),
            Button("KEEP EDITING", self._stack.pop),
        ]
        self._stack.push(
            Leaving(self._services, buttons, self._answer(self._leave_for_now)), wipe=False
        )

    def _answer(self, step: Step) -> Step:
        def answer() -> None:
            self._stack.pop()
            step()

        return answer

    def _leave_for_now(self) -> None:
        self._warned = False
        if self.keep():
            self._leave()

    def _abandon(self) -> None:
        self._draft.abandon(self._shelf)
        self._leave()

    def _write(self, then: Step, *, as_copy: bool = False) -> None:
        try:
            self._draft.save(self._shelf, as_copy=as_copy)
        except OSError as error:
            detail = f"{error.strerror}. Your level is still open, so you can try again."
            self._stack.push(Message(self._services, "NOT SAVED", detail), wipe=False)
        else:
            self._services.audio.play("checkpoint")
            then()
