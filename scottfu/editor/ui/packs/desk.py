"""What all the pages of the pack editor share: the draft, and the ways to change and to show it."""

import logging
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from pathlib import Path

from scottfu.data.media.lent import Photo, Tune
from scottfu.data.packs.contents import UNDECODABLE
from scottfu.data.packs.pack_work import PackWork
from scottfu.data.packs.story import PosedPanel
from scottfu.data.progress import Loadout
from scottfu.data.reader.problems import ContentError
from scottfu.editor.model.draft import Draft
from scottfu.editor.model.field import Edit
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.packs import media, stages
from scottfu.editor.model.packs.draft import PackDraft
from scottfu.editor.model.packs.lists import RefusedError
from scottfu.editor.model.packs.media import Upload
from scottfu.editor.model.packs.mistakes import PackJudge
from scottfu.editor.model.packs.surroundings import Surroundings
from scottfu.editor.model.texts import can_be_stored
from scottfu.editor.model.titles import full_stop, labelled
from scottfu.editor.ui.form import Form
from scottfu.editor.ui.packs.stills import Sitting, Stills
from scottfu.editor.ui.painter import LevelPainter
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Image
from scottfu.gfx.geometry import CANVAS_SIZE, Rect
from scottfu.language import N_, cause_of
from scottfu.screens.dialogs import Message
from scottfu.screens.files import ask_for_a_file
from scottfu.screens.packs.decoding import when_decoded
from scottfu.screens.packs.tableau import background_of, compose, scenery_length
from scottfu.screens.stack import Services
from scottfu.view.level.scenery import Scenery
from scottfu.view.viewport import PIXELS_PER_UNIT

VIEW = Rect(12, 96, 800, 450)
THUMBNAIL = (144, 81)

Use = Callable[[PackWork, Upload], PackWork]
"""Puts a file into the pack."""

_THUMBNAILS_KEPT, _BACKGROUNDS_KEPT = 120, 3
_CLOSER = Rect(80, 90, 1120, 630)
"""The part of a screen that a stage's thumbnail shows."""

_log = logging.getLogger(__name__)


class Desk:
    """Every change goes through `apply`, which refuses one that the format could not hold."""

    def __init__(self, services: Services, draft: PackDraft, painter: LevelPainter) -> None:
        self.services, self.draft, self.painter = services, draft, painter
        self.form = Form(services, self.apply)
        self.judge = PackJudge(draft)
        self.thumbnails = Stills(painter.sceneries, _THUMBNAILS_KEPT)
        self.backgrounds = Stills(painter.sceneries, _BACKGROUNDS_KEPT)
        self.asked_for: tuple[Sequence[str], Use] | None = None
        """What the next file is for, since one from the system's picker arrives as if dropped.

        A picker does not say that it was cancelled, so the next click or change forgets this.
        """
        self._warned = False

    @property
    def work(self) -> PackWork:
        return self.draft.now

    @property
    def party(self) -> list[Loadout]:
        """Who stands in for the players in a panel."""
        heroes = self.draft.rules.tuning.heroes
        return [Loadout(each) for each in (heroes[0], heroes[-1])]

    def apply(self, edit: Edit) -> None:
        try:
            work = edit(self.work)
        except RefusedError as refusal:
            self.refuse(N_("NOT ADDED"), cause_of(refusal))
            return
        known = set(map(id, self.work.levels))
        levels = (each for each in work.levels if id(each) not in known)
        if can_be_stored(work.manifest, self.work.manifest) and all(map(can_be_stored, levels)):
            self.draft.change(work)
        else:
            self.refuse(N_("NOT ADDED"), N_("There is no room in the pack for any more of those."))

    def refuse(self, heading: str, detail: str) -> None:
        self.services.audio.play("menu_deny")
        self.services.stack.push(Message(self.services, heading, detail), wipe=False)

    def keep(self) -> bool:
        """Writes any changes, and returns whether that worked."""
        tell = self.services.data.notices.append
        try:
            if not self.draft.keep():
                tell(N_("This pack was changed elsewhere, so yours goes on as a copy."))
        except OSError as error:
            if not self._warned:
                tell(notice := N_("Your pack cannot be saved: {cause}.", cause=cause_of(error)))
                _log.warning("%s", notice)
            self._warned = True
            return False
        self._warned = False
        return True

    def ask_for(self, heading: str, endings: Sequence[str], use: Use) -> None:
        self.asked_for = endings, use
        ask_for_a_file(self.services, heading, endings, partial(self.take_media, usual=use))

    def take_media(self, file: Path, usual: Use) -> None:
        """`usual` is what becomes of a picture that was not asked for."""
        asked, self.asked_for = self.asked_for, None
        try:
            upload = media.read_upload(file)
        except RefusedError as refusal:
            self.refuse(N_("NOT ADDED"), cause_of(refusal))
            return
        is_photo = isinstance(upload.media, Photo)
        use = usual if is_photo else media.with_backdrop_or_track
        if asked and (asked[0] == media.PICTURE_ENDINGS) == is_photo:
            use = asked[1]

        def done(failed: Sequence[Photo | Tune]) -> None:
            if failed:
                self.refuse(N_("NOT ADDED"), full_stop(UNDECODABLE.format(file=file.name)))
            else:
                self.services.audio.play("stamp")
                self.apply(lambda work: use(work, upload))

        when_decoded(self.services, [upload.media], done)

    def take_level(self, file: Path) -> None:
        try:
            level = Draft.of(file).level
        except ContentError as error:
            self.refuse(N_("NOT ADDED"), labelled(file.name, error.problems[0].told))
        else:
            self.apply(partial(stages.with_stage, level=level))

    def stage_picture(self, index: int) -> Image | None:
        file, draft = self.work.manifest.levels[index], self.draft
        level, lent, around = self.work.levels[index], draft.media, Surroundings.of(self.work)
        name = lent.scenery_id(level.scenery)
        end = min((each.x for each in level.sections), default=level.length)

        def paint(_: Scenery | None) -> Image:
            layer = new_layer(CANVAS_SIZE, opaque=True)
            self.painter.paint(layer, Layout(lent.dress(level), around.rules(level)), 0, 0)
            return layer.cropped(_CLOSER).resized(THUMBNAIL)

        state = level, name, self.work.manifest.variants
        return self.thumbnails.get(file, Sitting(state, paint, (name, end * PIXELS_PER_UNIT)))

    def panel_picture(self, slot: Hashable, panel: PosedPanel) -> Image | None:
        rules, party, cache = self.draft.rules, self.party, self.services.sheet_cache

        def paint(scenery: Scenery | None) -> Image:
            background = background_of(panel, scenery)
            return compose(panel, rules, party, cache, background).picture.resized(THUMBNAIL)

        state = panel, self.work.manifest.variants
        return self.thumbnails.get(slot, Sitting(state, paint, _scenery_of(panel)))

    def background(self, panel: PosedPanel) -> Image | None:
        """At the size of the screen."""
        slot = panel.photo.contents if panel.photo else (panel.scenery, panel.x)
        sitting = Sitting(None, partial(background_of, panel), _scenery_of(panel))
        return self.backgrounds.get(slot, sitting)


def _scenery_of(panel: PosedPanel) -> tuple[str, int] | None:
    return None if panel.photo else (panel.scenery, scenery_length(panel))
