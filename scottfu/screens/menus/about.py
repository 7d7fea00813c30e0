"""The About screen."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from scottfu import __version__
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.variants import variant
from scottfu.language import ENGLISH, N_, _, current, joined
from scottfu.screens.book import WRITING_AREA, Book, Page
from scottfu.screens.extras.badges import draw_scaled
from scottfu.screens.stack import Services
from scottfu.sim.command import LEFT, RIGHT
from scottfu.ui import plates, styles
from scottfu.ui.showcase import showcase
from scottfu.ui.text import Block, fit_block, fit_snugly, line_pitch, write

# Translators: libraries and their licences. Keep the names as they are.
_BUNDLED = (
    (N_("Python"), N_("PSF License")),
    (N_("msgspec, ExifRead, Babel; its CLDR data"), N_("BSD 3-Clause; Unicode")),
    (N_("filelock, graphemeu, tinytag"), N_("MIT")),
    (N_("Instruments: FluidR3 GM, by Frank Wen"), N_("MIT")),
)
_CREDITS = joined(
    "\n",
    N_("Made by the Scott Fu developers, based on the 2001 game design by Scott Stella."),
    N_("Code, art, lettering and music are free under the MIT licence."),
)
# Translators: shown in every language but English.
MACHINE_TRANSLATION = N_("The words in this language are a machine translation.")
_HOSTS = (
    ("grace", -462, RIGHT),
    ("scott", -378, RIGHT),
    ("ada", 292, LEFT),
    ("malgosia_hero", 388, LEFT),
)
"""Each one's sheet, place from the middle, and facing."""
_STAGE_HEIGHT, _VERSION_HEIGHT, _INTO_THE_MARGIN = 318, 66, 12
_SMALL_CREDITS, _CAVEAT = Style(21, PAPER, "reading", ink=0), styles.NOTE._replace(color=GOLD)
_ROWS_TOP, _ROW_PADDING, _INDENT = 58, 3, 40
_NAME_WIDTH, _LICENCE_WIDTH = 610, 330


class _Part(NamedTuple):
    """Something that the game is built with, as its row shows it."""

    name: Block
    licence: Block

    @property
    def height(self) -> int:
        return max(self.name.size[1], self.licence.size[1], line_pitch(styles.BODY)) + _ROW_PADDING


class About(Book):
    """Pages that say who made the game, and give the licences of what comes with it."""

    def __init__(self, services: Services) -> None:
        pages = [Page(N_("The game"), self._draw_credits)]
        for parts in _in_pages((*services.capabilities.built_with, *_BUNDLED)):
            pages.append(Page(N_("Licences"), partial(_draw_licences, parts)))
        super().__init__(services, N_("ABOUT"), pages)

    def _draw_credits(self, canvas: Canvas, area: Rect, age: float) -> None:
        words = [fit_block(_CREDITS, styles.BODY, (area.width, 0))]
        if words[0].lines[2:]:
            words = [fit_block(_CREDITS, _SMALL_CREDITS, (area.width, 0))]
        if current().code != ENGLISH.code:
            words.append(fit_block(MACHINE_TRANSLATION, _CAVEAT, (area.width, 0)))
        spare = area.height + _INTO_THE_MARGIN - sum(each.size[1] for each in words)
        stage = area.with_height(min(_STAGE_HEIGHT, spare - _VERSION_HEIGHT))
        self._draw_stage(canvas, stage, age)
        version = _("VERSION {version}", version=__version__)
        write(canvas, version, styles.HEADING, (area.centerx, stage.bottom + 36), "center")
        top = stage.bottom + _VERSION_HEIGHT
        for block in words:
            top = block.draw(canvas, area._replace(top=top))

    def _draw_stage(self, canvas: Canvas, stage: Rect, age: float) -> None:
        scale = stage.height / _STAGE_HEIGHT
        shadow = self.sheet_cache.clip("effects", "shadow").still
        with showcase(canvas, stage, stage.height - 50):
            for sheet, offset, facing in _HOSTS:
                ground = (stage.centerx + offset, stage.bottom - 26)
                host = variant(self.sheet_cache.clip(sheet, "stand").looped(age), facing)
                draw_scaled(canvas, shadow, ground, scale)
                draw_scaled(canvas, host, ground, scale)
        logo = self.sheet_cache.sheet("logo")["logo"].looped(age)
        draw_scaled(canvas, logo, (stage.centerx - 46, stage.centery), scale)


def _in_pages(licences: Sequence[tuple[str, str]]) -> list[list[_Part]]:
    pages: list[list[_Part]] = [[]]
    for name, licence in licences:
        part = _Part(
            fit_snugly(name, styles.BODY, _NAME_WIDTH),
            fit_snugly(licence, styles.NOTE, _LICENCE_WIDTH),
        )
        if _ROWS_TOP + sum(each.height for each in (*pages[-1], part)) > WRITING_AREA.height:
            pages.append([])
        pages[-1].append(part)
    return pages


def _draw_licences(parts: Sequence[_Part], canvas: Canvas, area: Rect, age: float) -> None:
    write(canvas, _("BUILT WITH"), styles.HEADING, (area.left + _INDENT, area.top + 28))
    row = area.with_height(_ROWS_TOP)
    for index, part in enumerate(parts):
        row = row.move(0, row.height).with_height(part.height)
        if index % 2 == 0:
            plates.draw_stripe(canvas, row)
        inside = row.inflate(-2 * _INDENT, 0)
        part.name.draw(canvas, Rect.at(inside.midleft, part.name.size, "midleft"), centred=False)
        part.licence.draw(canvas, Rect.at(inside.midright, part.licence.size, "midright"))
