"""Hands the player a file, and asks him for one, in whichever way the platform has."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Input, asks
from scottfu.language import N_, cause_of, joined
from scottfu.screens.dialogs import Dialog, Message
from scottfu.screens.stack import Services
from scottfu.ui import styles
from scottfu.ui.rows import ActionRow, RowList
from scottfu.ui.text import shortened

_MOST_LISTED, _ROW_HEIGHT, _WIDEST_NAME = 6, 56, 520
_LISTED = N_("These are the newest in Downloads and on the desktop. Drop any other on this window.")
_NONE_FOUND = N_(
    "There is none in Downloads or on the desktop. Put it there, or drop it on this window."
)


def hand_over(services: Services, name: str, data: bytes, *notes: str) -> None:
    """Tells him where it has gone, and then each of the notes."""
    try:
        file = services.files.give(name, data)
    except OSError as error:
        heading = N_("NOT EXPORTED")
        lines = [N_("{file} cannot be written: {cause}.", file=name, cause=cause_of(error))]
    else:
        where = N_("Look for {file} in your downloads.", file=name)
        if file:
            where = N_("{file} is in {folder}", file=file.name, folder=str(file.parent))
        heading, lines = N_("EXPORTED!"), [where, *notes]
    services.stack.push(Message(services, heading, joined("\n", *lines)), wipe=False)


def export_level(services: Services, name: str, data: bytes) -> None:
    hand_over(services, name, data, N_("Anyone can open it under Custom levels."))


def ask_for_a_file(
    services: Services, heading: str, endings: Sequence[str], chosen: Callable[[Path], None]
) -> None:
    """A file from the system's own picker does not go to `chosen`, but arrives as if dropped."""
    found = services.files.ask(endings)
    if found:
        services.stack.push(FileList(services, heading, found[:_MOST_LISTED], chosen), wipe=False)
    elif found is not None:
        services.stack.push(Message(services, heading, _NONE_FOUND), wipe=False)


class FileList(Dialog):
    """A few files to choose from, on a platform that has no picker."""

    def __init__(
        self,
        services: Services,
        heading: str,
        files: Sequence[Path],
        chosen: Callable[[Path], None],
    ) -> None:
        self.content_height = _ROW_HEIGHT * len(files) + 8
        super().__init__(services, heading, _LISTED, [])
        rows = [ActionRow(_label(file), "", partial(self._choose, file)) for file in files]
        self.list = RowList(rows, self.content_area(self.panel), self.audio)
        self._chosen = chosen

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.leave()
        else:
            self.list.handle(event)

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        self.list.draw(canvas, active=True)

    def _choose(self, file: Path) -> None:
        self.audio.play("menu_confirm")
        self.services.stack.pop()
        self._chosen(file)


def _label(file: Path) -> str:
    return shortened(file.name, styles.BODY, _WIDEST_NAME)
