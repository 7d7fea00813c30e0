"""The screen flow of making a pack: opening the pack editor, and playing from it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Protocol

from scottfu.app.game_flow import GameFlow, Step
from scottfu.data.packs.pack import Pack
from scottfu.data.packs.pack_work import PackWork
from scottfu.data.progress import Cast
from scottfu.data.reader.problems import ContentError
from scottfu.editor.model.edits import numbered
from scottfu.editor.model.packs.draft import PackDraft
from scottfu.editor.model.packs.files import can_be_edited, media_of, work_in
from scottfu.editor.model.packs.stages import new_pack
from scottfu.editor.ui.packs.screen import PackEditor, PackOutlets
from scottfu.language import N_, cause_of
from scottfu.screens.dialogs import Dialog, Message
from scottfu.screens.packs.covers import cover_of, sign_cover
from scottfu.screens.packs.labels import first_mistakes
from scottfu.screens.packs.shelf import Boxes, PackBox
from scottfu.screens.stack import Services
from scottfu.session.modes import Campaign, Mode
from scottfu.session.session import Session
from scottfu.storage.pack_drafts import PackDrafts
from scottfu.storage.safe_write import ChangedError, fingerprint_of
from scottfu.storage.saves import SlotClaim
from scottfu.ui.menu import MenuButton

_NEW = "+new"
_FIRST_NAME = "My Pack"
_UNUSABLE = N_("It is damaged, or names things that this game lacks.")


class Shelf(Protocol):
    """The flow of the packs that are ready to play."""

    def browse(self, then: Step) -> None: ...

    def install(self, pack: Pack) -> None: ...

    def export(self, pack: Pack) -> None: ...


class MakingFlow:
    """Packs that are being made have their own boxes on the shelf."""

    def __init__(self, services: Services, game: GameFlow, shelf: Shelf) -> None:
        self._services, self._stack = services, services.stack
        self._game, self._shelf = game, shelf
        self._drafts = PackDrafts(services.data.folder)

    def boxes(self) -> Boxes:
        boxes: Boxes = {str(path): partial(self._box, path) for path in self._drafts.paths()}
        return boxes | {_NEW: self._new_box}

    def start(self) -> None:
        self._open(new_pack(numbered(_FIRST_NAME, self._by_name())))

    def edit(self, path: Path) -> None:
        """A copy of the pack there."""
        try:
            self.edit_copy(work_in(path))
        except ContentError as error:
            self._refuse(first_mistakes(error))

    def edit_copy(self, work: PackWork) -> None:
        """Asks first if one of its name is being made."""

        def answer(step: Step) -> None:
            self._stack.pop()
            step()

        if (begun := self._by_name().get(work.manifest.name)) is None:
            self._open(work)
            return
        buttons = [
            MenuButton(N_("CARRY ON"), partial(answer, partial(self._carry_on, begun))),
            MenuButton(N_("NEW COPY"), partial(answer, partial(self._open, work))),
        ]
        detail = N_("You are already making {name}.", name=work.manifest.name)
        self._stack.push(Dialog(self._services, N_("CARRY ON?"), detail, buttons), wipe=False)

    def takes_in(self, file: Path) -> bool:
        """Hands a dropped file to the pack editor, if nothing but a dialog is over it."""
        scenes = self._stack.scenes
        over = len(list(takewhile(lambda each: isinstance(each, Dialog), reversed(scenes))))
        if isinstance(editor := next(reversed(scenes[: len(scenes) - over]), None), PackEditor):
            self._stack.back_to(editor)
            editor.take_in(file)
            return True
        return False

    def _by_name(self) -> dict[str, Path]:
        """Of two with one name, the latest."""
        named = ((self._drafts.name_in(path), path) for path in reversed(self._drafts.paths()))
        return {name: path for name, path in named if name}

    # Translators: NEW is in huge letters on a box, so at most about 6.
    def _new_box(self) -> PackBox:
        about = N_(
            "Chain your own stages, tell a story, make new enemies and bosses, "
            "and use your own pictures and music. Export gives you one file to share."
        )
        return PackBox(
            N_("Make a pack"),
            sign_cover(N_("NEW")),
            [MenuButton(N_("START"), self.start)],
            "",
            about,
        )

    def _box(self, path: Path) -> PackBox:
        seen = None
        with suppress(OSError):
            seen = fingerprint_of(path)
        delete = MenuButton(N_("DELETE"), partial(self._ask_to_delete, path, seen))
        if (draft := self._read(path)) is None:
            return PackBox(
                path.stem, sign_cover("!"), [delete], "", _UNUSABLE, N_("CANNOT BE OPENED")
            )
        work, manifest = draft.now, draft.now.manifest
        pack = Pack(manifest, work.levels, (), work.rules_name, media_of(work), {})
        about = manifest.about or N_("You are making this one. Every change is kept.")
        buttons = [MenuButton(N_("EDIT"), partial(self._carry_on, path)), delete]
        cover = cover_of(pack, self._services.sheet_cache)
        return PackBox(manifest.name, cover, buttons, manifest.author, about, N_("BEING MADE"))

    def _read(self, path: Path) -> PackDraft | None:
        file = self._drafts.file(path)
        with suppress(ContentError, KeyError):
            if can_be_edited(work := file.read()):
                return PackDraft(work, file)
        return None

    def _carry_on(self, path: Path) -> None:
        if draft := self._read(path):
            self._show(draft)
        else:
            self._refuse(_UNUSABLE)

    def _open(self, work: PackWork) -> None:
        self._show(PackDraft(work, self._drafts.file()))

    def _show(self, draft: PackDraft) -> None:
        outlets = PackOutlets(partial(self._play, draft), self._shelf.install, self._shelf.export)
        self._stack.push(PackEditor(self._services, draft, self._game.new_seed, outlets))

    def _play(self, draft: PackDraft, pack: Pack) -> None:
        def come_back() -> None:
            self._game.to_title()
            self._shelf.browse(partial(self._show, draft))

        def begin(heroes: Cast, difficulty: str) -> None:
            trial.begin(Campaign.of(pack.stage(1, difficulty), trial.new_seed(), heroes))

        trial = _TrialFlow(self._services, come_back, self._game.new_seed())
        trial.choose_cast(pack.stage().rules, begin)

    def _ask_to_delete(self, path: Path, seen: str | None) -> None:
        def delete() -> None:
            try:
                self._drafts.throw_away(path, seen)
            except (ChangedError, OSError) as error:
                notice = N_(
                    "{file} was not deleted: {cause}.", file=path.name, cause=cause_of(error)
                )
                self._services.data.notices.append(notice)
            self._stack.pop()

        detail = N_("It will be moved to the deleted folder, inside your pack-drafts folder.")
        if not self._services.capabilities.shows_data_folder:
            detail = N_("You will not be able to get it back. Export it first to keep a copy.")
        self._game.ask(N_("DELETE IT?"), detail, MenuButton(N_("DELETE"), delete))

    def _refuse(self, detail: str) -> None:
        self._stack.push(Message(self._services, N_("CANNOT OPEN IT"), detail), wipe=False)


class _TrialFlow(GameFlow):
    """A game that keeps nothing. Every way out of it leads back to the editor."""

    def __init__(self, services: Services, come_back: Callable[[], None], seed: int) -> None:
        super().__init__(services, come_back, come_back, seed)

    def open_session(self, mode: Mode, slot: SlotClaim | None = None) -> Session:
        self._session = Session(mode.seating(self.players))
        return self._session

    def show_scores(self, session: Session, again: MenuButton) -> None:
        self.to_title()
