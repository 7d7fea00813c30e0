"""The screen flow of custom levels: the level list, the editor and dropped files."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from scottfu.app.game_flow import GameFlow
from scottfu.app.pack_flow import PackFlow
from scottfu.data.levels import Stage, own_stage
from scottfu.data.packs.pack_work import PackWork
from scottfu.data.progress import Cast
from scottfu.data.reader.problems import ContentError
from scottfu.data.routes import in_order_of_play, secret_stages
from scottfu.data.rules import DEFAULT_RULES, load_rules, rules_names
from scottfu.editor.model.draft import BLANK, Draft
from scottfu.editor.ui.level_list import LevelDetails, LevelEntry, LevelList
from scottfu.editor.ui.painter import LevelPainter
from scottfu.gfx.colors import CYAN, GOLD, GREEN, LILAC, PINK
from scottfu.language import N_, _, cause_of, later, ngettext
from scottfu.screens.dialogs import Dialog, Message
from scottfu.screens.files import ask_for_a_file, export_level
from scottfu.screens.scores.wording import MODE_NAMES
from scottfu.screens.stack import Services
from scottfu.session.boards import stages_reached
from scottfu.storage.custom_levels import Unsaved, describe, file_stem
from scottfu.storage.safe_write import ChangedError, fingerprint_of
from scottfu.ui.menu import MenuButton

_FROM_A_FILE, _PACKS = "from a file", "packs"


class CustomFlow:
    """Fills the list of custom levels, and carries out what its buttons do."""

    def __init__(self, services: Services, game: GameFlow, packs: PackFlow) -> None:
        self._services, self._stack, self._shelf = services, services.stack, services.data.levels
        self._game, self._packs = game, packs

    def browse(self) -> LevelList:
        self._services.controls.seat()
        painter = LevelPainter(self._services.sheet_cache)
        listing = LevelList(self._services, self._entries, painter)
        self._stack.push(listing)
        return listing

    def edit_any(self, opened: Draft | PackWork | None) -> None:
        """What the command line has named."""
        if isinstance(opened, PackWork):
            self._packs.browse(partial(self._packs.making.edit_copy, opened))
        else:
            self.edit(opened)

    def edit(self, draft: Draft | None = None) -> None:
        """Opens a draft, or a new level, unless the player would rather have unsaved work back."""
        file = draft.file if draft else None
        unsaved = self._shelf.unsaved().items()
        waiting = [each for each in unsaved if draft is None or _is_for(each[1], file)]
        draft = draft or self._blank()
        if not waiting:
            self._open(draft)
            return

        def answer(*, recover: bool) -> None:
            self._stack.pop()
            if recover:
                self._recover(*waiting[0])
            else:
                self._open(draft)

        buttons = [
            MenuButton(N_("CARRY ON"), partial(answer, recover=True)),
            # Translators: open the level as it was last saved.
            MenuButton(
                N_("OPEN SAVED") if file else N_("NEW LEVEL"), partial(answer, recover=False)
            ),
        ]
        detail = N_(
            "You have changes to {level} that were never saved.", level=waiting[0][1].level.name
        )
        self._stack.push(Dialog(self._services, N_("CARRY ON?"), detail, buttons), wipe=False)

    def take_in(self, source: Path) -> None:
        """A level's file has been dropped on the window, or chosen."""
        tell = self._services.data.notices.append
        try:
            file = self._shelf.take_in(source)
        except (ContentError, OSError) as error:
            cause = error.problems[0].told if isinstance(error, ContentError) else cause_of(error)
            tell(N_("{file} was not added: {cause}.", file=source.name, cause=cause))
            return
        found = describe(file)
        if found.stage:
            tell(N_("{name} is now under Play, in Custom levels.", name=found.stage.level.name))
        else:
            tell(
                N_(
                    "{file} is in Custom levels, but cannot be played: {cause}",
                    file=file.name,
                    cause=found.reason,
                )
            )
        if isinstance(self._stack.top, LevelList):
            self._stack.top.refresh(file)

    def _entries(self) -> list[LevelEntry]:
        unsaved = self._shelf.unsaved().items()
        return [
            *(LevelEntry(ticket, partial(self._unsaved, ticket, work)) for ticket, work in unsaved),
            LevelEntry(BLANK, self._new),
            LevelEntry(_PACKS, self._pack_shelf),
            *(LevelEntry(file, partial(self._saved, file)) for file in self._shelf.files()),
            LevelEntry(_FROM_A_FILE, self._from_a_file),
            *(LevelEntry(each, partial(self._shipped, *each)) for each in self._own_stages()),
        ]

    def _own_stages(self) -> Iterator[tuple[str, int]]:
        """In the order of play. A secret one stays a secret until it has been reached."""
        reached = stages_reached(self._services.data)
        for mode in sorted(rules_names(), key=lambda mode: mode != DEFAULT_RULES):
            tuning = load_rules(mode).tuning
            hidden = secret_stages(tuning).keys() - reached
            yield from ((mode, each) for each in in_order_of_play(tuning) if each not in hidden)

    def _new(self) -> LevelDetails:
        buttons = [MenuButton(N_("START"), lambda: self._open(self._blank()))]
        note = N_("Build your own level from any of the game's enemies, traps and places.")
        stage = Stage(BLANK, load_rules(DEFAULT_RULES))
        return LevelDetails(N_("+ MAKE A NEW LEVEL"), "", GREEN, buttons, stage, note)

    def _pack_shelf(self) -> LevelDetails:
        buttons = [
            MenuButton(N_("OPEN"), self._packs.browse),
            # Translators: make a pack.
            MenuButton(N_("MAKE ONE"), self._make_a_pack),
        ]
        note = N_("Whole games that players have made, with their own stories, enemies and music.")
        packs, art = self._packs.count, self._packs.preview()
        # Translators: how many packs there are. Keep it short.
        tag = later(lambda: ngettext("{count} ON THE SHELF", "{count} ON THE SHELF", packs))
        return LevelDetails(N_("PACKS"), tag, GOLD, buttons, None, note, art)

    def _make_a_pack(self) -> None:
        self._packs.browse(self._packs.making.start)

    def _play(self, stage: Stage) -> None:
        def begin(heroes: Cast, difficulty: str) -> None:
            self._game.play_level(stage.at(difficulty), heroes)

        self._game.choose_cast(stage.rules, begin)

    def _from_a_file(self) -> LevelDetails:
        choose = partial(
            ask_for_a_file, self._services, N_("OPEN A LEVEL"), [".json"], self.take_in
        )
        note = N_("Adds a level that somebody has exported, to play or to edit.")
        stage = Stage(BLANK, load_rules(DEFAULT_RULES))
        buttons = [MenuButton(N_("OPEN"), choose)]
        return LevelDetails(N_("+ OPEN A LEVEL FILE"), "", GREEN, buttons, stage, note)

    def _saved(self, file: Path) -> LevelDetails:
        seen = None
        with suppress(OSError):
            seen = fingerprint_of(file)
        found = describe(file)
        buttons = [
            MenuButton(N_("EDIT"), partial(self._edit_file, file)),
            MenuButton(N_("EXPORT"), partial(self._export, file)),
            MenuButton(N_("DELETE"), partial(self._ask_to_delete, file, seen)),
        ]
        if found.stage is None:
            return LevelDetails(file.stem, N_("NEEDS FIXING"), PINK, buttons, None, found.reason)
        play = MenuButton(N_("PLAY"), partial(self._play, found.stage))
        # Translators: a tag on a level that the player has made or added.
        return LevelDetails(
            found.stage.level.name, N_("YOURS"), CYAN, [play, *buttons], found.stage
        )

    def _shipped(self, mode: str, number: int) -> LevelDetails:
        stage = own_stage(mode, number)
        buttons = [MenuButton(N_("EDIT"), lambda: self._open(Draft(stage.level)))]
        note = N_("One of the game's own levels. It opens as a copy, so change anything you like.")
        # Translators: a tag on one of the game's levels. {mode} is STORY or CLASSIC. Keep it short.
        tag = N_("COPY FROM {mode}", mode=MODE_NAMES.get(mode, mode).upper())
        return LevelDetails(stage.words(stage.level.name), tag, LILAC, buttons, stage, note)

    def _unsaved(self, ticket: str, work: Unsaved) -> LevelDetails:
        def forget() -> None:
            self._shelf.forget_unsaved(ticket)
            self._stack.pop()

        detail = N_("These changes will be gone for good.")
        delete = MenuButton(
            N_("DELETE"),
            partial(self._game.ask, N_("DELETE IT?"), detail, MenuButton(N_("DELETE"), forget)),
        )
        try:
            draft = Draft.recovered(ticket, work)
        except ContentError as error:
            return LevelDetails(
                work.level.name, N_("NOT SAVED"), GOLD, [delete], None, cause_of(error)
            )
        buttons = [MenuButton(N_("EDIT"), partial(self._open, draft)), delete]
        note = N_("You left these changes without saving. They are all still here.")
        stage = Stage(draft.level, draft.rules)
        return LevelDetails(work.level.name, N_("NOT SAVED"), GOLD, buttons, stage, note)

    def _blank(self) -> Draft:
        stems = {file.stem for file in self._shelf.files()}
        # Translators: the name of a new level, until the player changes it.
        first = _("My Level")
        names = (f"{first} {n}" if n > 1 else first for n in count(1))
        name = next(each for each in names if file_stem(each) not in stems)
        return Draft(replace(BLANK, name=name))

    def _edit_file(self, file: Path) -> None:
        try:
            self.edit(Draft.of(file))
        except ContentError as error:
            advice = N_(
                "Mend {file} in a text editor: {cause}",
                file=file.name,
                cause=error.problems[0].told,
            )
            if not self._services.capabilities.shows_data_folder:
                advice = N_(
                    "Export it, mend it in a text editor and open it: {cause}",
                    cause=error.problems[0].told,
                )
            self._refuse(N_("CANNOT OPEN IT"), advice)

    def _export(self, file: Path) -> None:
        try:
            export_level(self._services, file.name, file.read_bytes())
        except OSError as error:
            self._refuse(
                N_("NOT EXPORTED"),
                N_("{file} cannot be read: {cause}.", file=file.name, cause=cause_of(error)),
            )

    def _recover(self, ticket: str, work: Unsaved) -> None:
        try:
            self._open(Draft.recovered(ticket, work))
        except ContentError as error:
            self._refuse(N_("CANNOT OPEN IT"), cause_of(error))

    def _open(self, draft: Draft) -> None:
        # Imported here so that the title need not wait for it.
        from scottfu.editor.ui.screen import Editor

        listing = self._stack.top if isinstance(self._stack.top, LevelList) else self.browse()
        self._stack.push(Editor(self._services, draft, listing.painter, self._game.new_seed))

    def _ask_to_delete(self, file: Path, seen: str | None) -> None:
        def delete() -> None:
            try:
                self._shelf.throw_away(file, seen)
            except (ChangedError, OSError) as error:
                notice = N_(
                    "{file} was not deleted: {cause}.", file=file.name, cause=cause_of(error)
                )
                self._services.data.notices.append(notice)
            self._stack.pop()

        # Translators: keep "deleted" and "levels", which are the names of folders.
        detail = N_("It will be moved to the “deleted” folder, inside your “levels” folder.")
        if not self._services.capabilities.shows_data_folder:
            detail = N_("You will not be able to get it back. Export it first to keep a copy.")
        self._game.ask(N_("DELETE IT?"), detail, MenuButton(N_("DELETE"), delete))

    def _refuse(self, heading: str, detail: str) -> None:
        self._stack.push(Message(self._services, heading, detail), wipe=False)


def _is_for(work: Unsaved, file: Path | None) -> bool:
    return bool(file and work.file and os.path.realpath(work.file) == os.path.realpath(file))
