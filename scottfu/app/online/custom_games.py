"""The shelf from which a host chooses one of his packs or custom levels."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from scottfu.data.levels import Stage
from scottfu.data.packs.opening import load_pack
from scottfu.data.reader.problems import ContentError
from scottfu.language import N_
from scottfu.screens.packs.covers import sign_cover
from scottfu.screens.packs.labels import Labels
from scottfu.screens.packs.shelf import Boxes, PackBox, PackShelf
from scottfu.screens.stack import Services
from scottfu.session.modes import STORY
from scottfu.storage.custom_levels import describe
from scottfu.storage.packs import is_under_way
from scottfu.storage.saves import Save
from scottfu.ui.menu import MenuButton

# Translators: of a level or a pack that is to be played online.
_ALL_NEED_IT = N_("Everybody needs a copy. Export it under Custom levels, and send it to them.")
_ONLY_STORY = N_("Only Story's rules can be played online.")


class CustomGames:
    """`chosen` is given the first stage, and any save to carry on from."""

    def __init__(self, services: Services, chosen: Callable[[Stage, Save | None], None]) -> None:
        self._services, self._chosen = services, chosen
        self._labels = Labels(services.sheet_cache)

    def browse(self) -> None:
        self._services.stack.push(PackShelf(self._services, self._boxes, N_("PACKS AND LEVELS")))

    def _boxes(self) -> Boxes:
        data = self._services.data
        packs = data.packs.installed() | data.packs.shipped()
        boxes: Boxes = {key: partial(self._pack_box, key, path) for key, path in packs.items()}
        return boxes | {str(file): partial(self._level_box, file) for file in data.levels.files()}

    def _pack_box(self, key: str, path: Path) -> PackBox:
        def choose(save: Save | None) -> None:
            try:
                self._choose(load_pack(path).stage(), save)
            except ContentError as error:
                cause = error.problems[0].told
                self._services.data.notices.append(
                    N_("{place}: {cause}", place=path.name, cause=cause)
                )

        if isinstance(label := self._labels.of(path), str):
            return self._broken(path, label)
        save = self._services.data.packs.slots_of(key)[0].value
        buttons = [MenuButton(N_("NEW GAME"), partial(choose, None))]
        if is_under_way(save) and save.stage in label.stages:
            buttons.insert(0, MenuButton(N_("CONTINUE"), partial(choose, save)))
        manifest = label.manifest
        return PackBox(
            manifest.name, label.cover, buttons, manifest.author, _ALL_NEED_IT, N_("PACK")
        )

    def _level_box(self, file: Path) -> PackBox:
        stage, reason = describe(file)
        if stage is None:
            return self._broken(file, reason)
        buttons, name = (
            [MenuButton(N_("PLAY"), partial(self._choose, stage, None))],
            stage.level.name,
        )
        return PackBox(name, sign_cover(name[:1].upper()), buttons, "", _ALL_NEED_IT, N_("LEVEL"))

    def _broken(self, path: Path, why: str) -> PackBox:
        back = [MenuButton(N_("BACK"), self._services.stack.pop)]
        return PackBox(path.name, sign_cover("!"), back, "", why, N_("NEEDS FIXING"))

    def _choose(self, stage: Stage, save: Save | None) -> None:
        if stage.rules.name == STORY:
            self._chosen(stage, save)
        else:
            self._services.audio.play("menu_deny")
            self._services.data.notices.append(_ONLY_STORY)
