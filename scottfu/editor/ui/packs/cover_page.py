"""The page of a pack's name, author and cover."""

from collections.abc import Iterator, Sequence
from functools import partial

from scottfu.data.packs.pack import Pack
from scottfu.data.packs.pack_format import LONGEST_AUTHOR, LONGEST_BLURB
from scottfu.data.packs.pack_work import PackWork
from scottfu.data.reader.problems import Place
from scottfu.editor.model.field import Field, Row
from scottfu.editor.model.packs.media import PICTURE_ENDINGS, Upload, with_file
from scottfu.editor.model.packs.story import optional_text
from scottfu.editor.model.places import put
from scottfu.editor.ui.packs.desk import VIEW
from scottfu.editor.ui.packs.page import Command, Page
from scottfu.editor.ui.packs.stills import Sitting
from scottfu.editor.ui.widgets import GO
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import GOLD, INK, NIGHT, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, NP_, _
from scottfu.screens.packs.covers import COVER, cover_of
from scottfu.ui import styles
from scottfu.ui.showcase import SPOTLIT, showcase
from scottfu.ui.text import line_pitch, lines_that_fit, shortened, write

_MANIFEST, _COVER = ("manifest",), ("manifest", "cover")
_BOX = Rect.at((VIEW.centerx, VIEW.top + 36), COVER.size, "midtop")
_ROOM = VIEW.width - 120
_ABOUT = Style(17, PAPER, "reading", ink=0)


class CoverPage(Page):
    """Shows the pack's box, as the shelf will."""

    title = NP_("pack", "COVER")
    advice = N_("This is how the shelf shows your pack. Drop a picture here to make it the cover.")

    def places_in(self, work: PackWork) -> list[Place]:
        return [_MANIFEST]

    def heading(self) -> str:
        return N_("The box")

    def rows(self) -> Iterator[Row]:
        yield Field(N_("Name"), ("name",), owners=(_MANIFEST,))
        yield optional_text(
            N_("Author"), "author", _MANIFEST, LONGEST_AUTHOR, N_("WHO MADE IT?"), ""
        )
        yield optional_text(
            NP_("pack", "About"), "about", _MANIFEST, LONGEST_BLURB, N_("WHAT IS IT ABOUT?"), ""
        )

    def commands(self) -> Sequence[Command]:
        choose = partial(
            self.desk.ask_for, N_("CHOOSE A COVER"), PICTURE_ENDINGS, self.with_picture
        )
        remove = self.doing(partial(put, place=_COVER, value=None) if self.thing.cover else None)
        return [
            Command(N_("PICTURE…"), choose, N_("A PNG or a JPEG, for the front of the box."), GO),
            Command(
                N_("NO PICTURE"), remove, N_("The box then shows the hero and the toughest enemy.")
            ),
        ]

    def with_picture(self, work: PackWork, upload: Upload) -> PackWork:
        return with_file(work, upload, _COVER)

    def draw(self, canvas: Canvas, tick: float) -> None:
        desk, manifest = self.desk, self.thing
        work, lent = desk.work, desk.draft.media

        def paint(scenery: object) -> Image:
            pack = Pack(manifest, work.levels, (), work.rules_name, lent, {})
            return cover_of(pack, desk.services.sheet_cache)

        state = lent.photos.get(manifest.cover or "") or (work.levels, manifest.variants)
        with showcase(canvas, VIEW, _BOX.bottom - VIEW.top - 16, SPOTLIT):
            canvas.rect(INK, _BOX.inflate(16, 16), radius=9)
            canvas.rect(GOLD, _BOX.inflate(9, 9), radius=6)
            canvas.fill(NIGHT, _BOX)
            if cover := desk.thumbnails.get(_COVER, Sitting(state, paint)):
                canvas.draw(cover, _BOX.topleft)
        name = shortened(manifest.name.upper(), styles.HEADING, _ROOM)
        write(canvas, name, styles.HEADING, (VIEW.centerx, _BOX.bottom + 46), "center")
        if manifest.author:
            author = shortened(_("by {author}", author=manifest.author), styles.NOTE, _ROOM)
            write(canvas, author, styles.NOTE, (VIEW.centerx, _BOX.bottom + 82), "center")
        for row, line in enumerate(lines_that_fit(manifest.about, _ABOUT, _ROOM, 3)):
            y = _BOX.bottom + 116 + row * line_pitch(_ABOUT)
            write(canvas, line, _ABOUT, (VIEW.centerx, y), "center")
