"""The screen flow of packs: the shelf, installing and removing, and starting a game."""

from collections.abc import Callable
from functools import cache, cached_property, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from scottfu.app.game_flow import GameFlow
from scottfu.data.catalog import CATALOG, Content
from scottfu.data.downloads import Wanted, downloads
from scottfu.data.packs.opening import build_pack, load_pack
from scottfu.data.packs.pack import Pack
from scottfu.data.progress import Cast
from scottfu.data.reader.problems import ContentError
from scottfu.editor.ui.level_list import LevelList
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, NP_, cause_of, from_id, joined, later, ngettext
from scottfu.screens.dialogs import Dialog, Message
from scottfu.screens.files import ask_for_a_file, hand_over
from scottfu.screens.loading import after_any_wait
from scottfu.screens.packs.covers import draw_fan, sign_cover
from scottfu.screens.packs.decoding import Media, when_decoded
from scottfu.screens.packs.labels import Labels, PackLabel, first_mistakes, stage_names
from scottfu.screens.packs.shelf import BestScore, Boxes, PackBox, PackShelf
from scottfu.screens.scores.wording import name_of
from scottfu.screens.stack import Services
from scottfu.session.boards import best_entries
from scottfu.session.modes import Campaign
from scottfu.storage.custom_levels import file_stem
from scottfu.storage.packs import is_under_way
from scottfu.storage.saves import Save, empty_save
from scottfu.storage.store import Store
from scottfu.ui.menu import MenuButton

if TYPE_CHECKING:
    from scottfu.app.making_flow import MakingFlow

_IMPORT = "+"
_BEST_SHOWN, _COVERS_PREVIEWED, _GAMES_OFFERED = 3, 3, 3
# Translators: under BEST SCORES, for a pack that has changed since it was played.
_CHANGED = N_("None for this version. Those for another are in High scores.")


class PackFlow:
    """Fills the shelf of packs, and carries out what its buttons do."""

    def __init__(self, services: Services, game: GameFlow) -> None:
        self._services, self._stack, self._packs = services, services.stack, services.data.packs
        self._game = game
        self._labels = Labels(services.sheet_cache)

    @cached_property
    def making(self) -> "MakingFlow":
        # Imported here so that the title need not wait for it.
        from scottfu.app.making_flow import MakingFlow

        return MakingFlow(self._services, self._game, self)

    @property
    def count(self) -> int:
        return len(self._packs.installed()) + len(self._packs.shipped())

    def browse(self, then: Callable[[], None] = lambda: None) -> None:
        def show() -> None:
            self._services.controls.seat()
            self._stack.push(PackShelf(self._services, self._boxes))
            then()

        after_any_wait(self._services, (share for share in downloads().fetch(_shipped())), show)

    def preview(self) -> Callable[[Canvas, Rect, float], None]:
        """Draws the first few covers, which it reads once the game's own packs are here."""

        @cache
        def covers() -> list[Image]:
            return [each().cover for each in islice(self._boxes().values(), _COVERS_PREVIEWED)]

        def draw(canvas: Canvas, area: Rect, age: float) -> None:
            draw_fan(covers() if downloads().ask_for(*shipped) else (), canvas, area, age)

        shipped = _shipped()
        return draw

    def take_in(self, source: Path) -> None:
        """A pack has been dropped on the window, or chosen."""
        if self._stack.top.playing:
            self._services.data.notices.append(N_("To install a pack, drop it on a menu."))
            return

        def refuse(error: ContentError) -> None:
            unusable = N_("{file} cannot be used.", file=source.name)
            self._refuse(N_("NOT INSTALLED"), joined("\n", unusable, first_mistakes(error)))

        def decoded(pack: Pack, failed: Media) -> None:
            try:
                if failed:
                    # The reader has the words and the lines.
                    bad = {each.contents for each in failed}
                    build_pack(pack.files, source.name, lambda each: each.contents not in bad)
            except ContentError as error:
                refuse(error)
            else:
                self.install(pack)

        try:
            pack = load_pack(source)
        except ContentError as error:
            refuse(error)
            return
        files: Media = [*pack.media.photos.values(), *pack.media.tunes.values()]
        when_decoded(self._services, files, partial(decoded, pack))

    def install(self, pack: Pack) -> None:
        """Asks first if another of its name is installed."""
        labels = {key: self._labels.of(path) for key, path in self._paths().items()}
        good = {key: each for key, each in labels.items() if isinstance(each, PackLabel)}
        installed, name = self._packs.installed(), pack.name.casefold()
        same = [key for key, each in good.items() if each.fingerprint == pack.fingerprint]
        namesakes = [k for k in installed if k in good and good[k].manifest.name.casefold() == name]
        if same:
            self._show(same[0], N_("You already have {pack}.", pack=pack.name))
        elif namesakes:
            key = max(namesakes, key=lambda each: good[each].manifest.author == pack.author)
            self._ask_about_namesake(pack, key, good[key])
        else:
            self._store(pack)

    def _paths(self) -> dict[str, Path]:
        shipped = self._packs.shipped() if downloads().ask_for(*_shipped()) else {}
        return self._packs.installed() | shipped

    def _boxes(self) -> Boxes:
        paths = self._paths()
        boxes: Boxes = {key: partial(self._box, key, path) for key, path in paths.items()}
        for key in self._packs.keys_with_saves():
            if key not in paths and is_under_way(self._slot(key).value):
                boxes[key] = partial(self._gone, key)
        return boxes | self.making.boxes() | {_IMPORT: self._import_box}

    def _slot(self, key: str) -> Store[Save]:
        return self._packs.slots_of(key)[0]

    def _box(self, key: str, path: Path) -> PackBox:
        label, removable = self._labels.of(path), key not in self._packs.shipped()
        remove = [MenuButton(N_("REMOVE"), partial(self._ask_to_remove, path))] * removable
        edit = MenuButton(N_("EDIT A COPY"), partial(self.making.edit, path))
        if isinstance(label, str):
            why = MenuButton(N_("PLAY"), partial(self._refuse, N_("CANNOT BE PLAYED"), label))
            return PackBox(
                path.name, sign_cover("!"), [why, edit, *remove], "", label, N_("NEEDS FIXING")
            )
        manifest, save = label.manifest, self._slot(key).value
        buttons = [
            MenuButton(N_("PLAY"), partial(self._with_pack, path, partial(self._start, key)))
        ]
        if is_under_way(save):
            carry_on = partial(self._with_pack, path, partial(self._continue, key))
            anew = partial(self._ask_to_start_afresh, buttons[0].choose)
            buttons = [MenuButton(N_("CONTINUE"), carry_on), MenuButton(N_("NEW GAME"), anew)]
        buttons += [MenuButton(N_("EXPORT"), partial(self._with_pack, path, self.export))]
        buttons += [edit, *remove]
        best = best_entries(self._services.data, label.board)[:_BEST_SHOWN]
        box = PackBox(
            label.words(manifest.name),
            label.cover,
            buttons,
            manifest.author,
            label.words(manifest.about),
            # Translators: across the corner of a pack's box.
            N_("FINISHED") if save.finished else "" if save.progress else NP_("pack", "NEW"),
            _status(label, save),
            [(name, each in save.reached) for each, name in label.stages.items()],
            [BestScore(name_of(entry), entry.score, from_id(each)) for entry, each in best],
        )
        titles = () if best else (e.title for e in self._services.data.pack_scores.tables())
        played_before = any(manifest.name in (each, each.rpartition(":")[0]) for each in titles)
        return box._replace(no_scores=_CHANGED) if played_before else box

    def _gone(self, key: str) -> PackBox:
        def forget() -> None:
            for slot in self._packs.saves_of(key):
                if slot.value.progress:
                    slot.change(lambda _: empty_save())
            self._stack.pop()

        save = self._slot(key).value
        about = N_(
            "You have a game saved in {stage}, but its pack has gone. "
            "Install the pack again to carry on. Its scores are still in High scores.",
            stage=save.stage_name,
        )
        detail, yes = N_("The saved game will be gone for good."), MenuButton(N_("DELETE"), forget)
        buttons = [
            MenuButton(N_("IMPORT"), self._choose_a_file),
            MenuButton(N_("DELETE SAVE"), partial(self._game.ask, N_("DELETE IT?"), detail, yes)),
        ]
        return PackBox(save.pack, sign_cover("?"), buttons, "", about, N_("PACK GONE"))

    def _import_box(self) -> PackBox:
        about = N_(
            "A pack is a whole game that somebody has made, in one zip file: "
            "stages, a story, new enemies, pictures and music."
        )
        buttons = [MenuButton(N_("IMPORT"), self._choose_a_file)]
        return PackBox(N_("Import a pack"), sign_cover("+"), buttons, "", about)

    def _choose_a_file(self) -> None:
        ask_for_a_file(self._services, N_("IMPORT A PACK"), [".zip"], self.take_in)

    def _with_pack(self, path: Path, use: Callable[[Pack], None]) -> None:
        try:
            pack = load_pack(path)
        except ContentError as error:
            self._refuse(N_("CANNOT OPEN IT"), first_mistakes(error))
        else:
            use(pack)

    def _start(self, key: str, pack: Pack) -> None:
        # Claimed now, so that only the game that the player is shown can be replaced.
        slot = self._packs.saves_of(key).claim(self._slot(key))

        def begin(heroes: Cast, difficulty: str) -> None:
            stage = pack.stage(1, difficulty)
            self._game.begin(Campaign.of(stage, self._game.new_seed(), heroes), slot)

        self._game.choose_cast(pack.stage().rules, begin)

    def _continue(self, key: str, pack: Pack) -> None:
        def answer(slot: Store[Save]) -> None:
            self._stack.pop()
            self._resume(key, pack, slot)

        slots = self._packs.slots_of(key)[:_GAMES_OFFERED]
        games = [(n, slot) for n, slot in enumerate(slots, 1) if is_under_way(slot.value)]
        if len(games) < 2:
            self._resume(key, pack, self._slot(key))
            return
        names = stage_names(pack)
        lines = (joined(" ", f"{n}.", _whereabouts(names, slot.value)) for n, slot in games)
        detail = joined("\n", *lines)
        buttons = [
            MenuButton(N_("GAME {number}", number=n), partial(answer, slot)) for n, slot in games
        ]
        self._stack.push(Dialog(self._services, N_("WHICH GAME?"), detail, buttons), wipe=False)

    def _resume(self, key: str, pack: Pack, slot: Store[Save]) -> None:
        if saved := Campaign.saved(slot.value, self._game.new_seed(), pack):
            self._game.resume(saved, self._packs.saves_of(key).claim(slot))
        else:
            detail = N_(
                "Your game was saved in {stage}, which is no longer in this pack. "
                "The save is kept until you start a new game, and so are your scores.",
                stage=slot.value.stage_name,
            )
            self._refuse(N_("THAT LEVEL HAS GONE"), detail)

    def _ask_to_start_afresh(self, start: Callable[[], object]) -> None:
        def go_on() -> None:
            self._stack.pop()
            start()

        detail = N_("Your saved game in this pack will be lost. Its high scores are kept.")
        self._game.ask(N_("NEW GAME?"), detail, MenuButton(N_("REPLACE"), go_on))

    def export(self, pack: Pack) -> None:
        note = N_("Anyone can drop it on the game to install it.")
        hand_over(self._services, f"{file_stem(pack.name)}.zip", pack.zipped(), note)

    def _ask_about_namesake(self, pack: Pack, key: str, other: PackLabel) -> None:
        def answer(replacing: str | None) -> None:
            self._stack.pop()
            self._store(pack, replacing)

        name, author = other.manifest.name, other.manifest.author
        have = N_("You have another pack called {pack}.", pack=name)
        if author:
            have = N_("You have another pack called {pack}, by {author}.", pack=name, author=author)
        detail = joined("\n", have, N_("Either way, its scores and your saved game are kept."))
        buttons = [
            MenuButton(N_("CANCEL"), self._stack.pop),
            MenuButton(N_("KEEP BOTH"), partial(answer, None)),
            MenuButton(N_("REPLACE"), partial(answer, key)),
        ]
        self._stack.push(Dialog(self._services, N_("REPLACE IT?"), detail, buttons), wipe=False)

    def _store(self, pack: Pack, replacing: str | None = None) -> None:
        try:
            if replacing and (path := self._packs.installed().get(replacing)):
                self._packs.replace(path, pack.zipped())
            else:
                replacing = self._packs.install(pack.name, pack.course.ids, pack.zipped())
        except OSError as error:
            self._refuse(
                N_("NOT INSTALLED"),
                N_("{pack} cannot be saved: {cause}.", pack=pack.name, cause=cause_of(error)),
            )
            return
        self._services.audio.play("checkpoint")
        self._show(replacing, N_("{name} is now under Play, in Custom levels.", name=pack.name))

    def _show(self, key: str, notice: str) -> None:
        self._services.data.notices.append(notice)
        top = self._stack.top
        if isinstance(top, PackShelf):
            top.refresh(key)
        elif isinstance(top, LevelList):
            top.refresh()

    def _ask_to_remove(self, path: Path) -> None:
        def remove() -> None:
            try:
                self._packs.remove(path)
            except OSError as error:
                self._services.data.notices.append(
                    N_("{file} was not removed: {cause}.", file=path.name, cause=cause_of(error))
                )
            self._stack.pop()

        detail = N_("Its scores and your saved game are kept, in case you install it again.")
        self._game.ask(N_("REMOVE IT?"), detail, MenuButton(N_("REMOVE"), remove))

    def _refuse(self, heading: str, detail: str) -> None:
        self._services.audio.play("menu_deny")
        self._stack.push(Message(self._services, heading, detail), wipe=False)


def _shipped() -> list[Wanted]:
    """A web page fetches the game's own packs."""
    return [Wanted(Content.PACK, each) for each in CATALOG.ids(Content.PACK)]


def _status(label: PackLabel, save: Save) -> str:
    if not is_under_way(save):
        return later(lambda: ngettext("{count} stage", "{count} stages", len(label.stages)))
    return _whereabouts(label.stages, save)


def _whereabouts(stages: dict[str, str], save: Save) -> str:
    if save.stage not in stages:
        return N_("Saved in {stage}, which has gone.", stage=save.stage_name)
    return joined(
        "   ·   ", N_("Saved in {stage}", stage=stages[save.stage]), from_id(save.difficulty)
    )
