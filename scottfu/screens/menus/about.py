"""The About screen."""

from collections.abc import Sequence
from functools import partial

from scottfu import __version__
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.screens.book import Book, Page
from scottfu.screens.menu_art import draw_standing
from scottfu.screens.stack import Services
from scottfu.sim.command import LEFT, RIGHT
from scottfu.ui import plates, styles
from scottfu.ui.showcase import showcase
from scottfu.ui.text import write, write_centred

_BUNDLED = (
    ("Python", "PSF License"),
    ("msgspec, ExifRead, Babel; its CLDR data", "BSD 3-Clause; Unicode"),
    ("filelock, graphemeu, tinytag", "MIT"),
    ("Instruments: FluidR3 GM, by Frank Wen", "MIT"),
)
_HOSTS = (
    ("grace", -462, RIGHT),
    ("scott", -378, RIGHT),
    ("ada", 292, LEFT),
    ("malgosia_hero", 388, LEFT),
)
"""Each one's sheet, place from the middle, and facing."""
_STAGE_HEIGHT = 318
_ROW_HEIGHT = 37


class About(Book):
    """Pages that say who made the game, and give the licences of what comes with it."""

    def __init__(self, services: Services) -> None:
        licences = partial(_draw_licences, (*services.capabilities.built_with, *_BUNDLED))
        pages = [Page("The game", self._draw_credits), Page("Licences", licences)]
        super().__init__(services, "ABOUT", pages)

    def _draw_credits(self, canvas: Canvas, area: Rect, age: float) -> None:
        stage = Rect.at(area.topleft, (area.width, _STAGE_HEIGHT))
        with showcase(canvas, stage, stage.height - 50):
            for sheet, offset, facing in _HOSTS:
                ground = (stage.centerx + offset, stage.bottom - 26)
                drawing = self.sheet_cache.clip(sheet, "stand").looped(age)
                draw_standing(canvas, self.sheet_cache, drawing, ground, facing)
        logo = self.sheet_cache.sheet("logo")["logo"].looped(age)
        logo.draw(canvas, stage.centerx - 46, stage.centery)
        version = f"VERSION {__version__}"
        write(canvas, version, styles.HEADING, (area.centerx, stage.bottom + 36), "center")
        text = (
            "Made by the Scott Fu developers, based on the 2001 game design by Scott Stella.\n"
            "Code, art, lettering and music are free under the MIT licence."
        )
        write_centred(canvas, text, styles.BODY, area.move(0, _STAGE_HEIGHT + 66))


def _draw_licences(
    parts: Sequence[tuple[str, str]], canvas: Canvas, area: Rect, age: float
) -> None:
    write(canvas, "BUILT WITH", styles.HEADING, (area.left + 40, area.top + 28))
    for row, (name, licence) in enumerate(parts):
        y = area.top + 76 + row * _ROW_HEIGHT
        if row % 2 == 0:
            plates.draw_stripe(
                canvas, Rect(area.left, y - _ROW_HEIGHT // 2, area.width, _ROW_HEIGHT)
            )
        write(canvas, name, styles.BODY, (area.left + 40, y))
        write(canvas, licence, styles.NOTE, (area.right - 40, y), "midright")
