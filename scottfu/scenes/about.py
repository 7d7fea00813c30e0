"""Who made the game, and the licences of what comes with it."""

import pygame

from scottfu import __version__
from scottfu.scenes.book import Book, Page
from scottfu.scenes.stack import Services
from scottfu.ui import styles
from scottfu.ui.text import write, write_paragraph

_BUNDLED = (
    ("pygame-ce or pygame", "LGPL 2.1"),
    ("SDL and its image, mixer and font libraries", "zlib"),
    ("FreeType", "FreeType License"),
    ("Other codecs and libraries inside pygame", "each under its own licence"),
    ("Python", "PSF License"),
    ("msgspec", "BSD 3-Clause"),
    ("platformdirs, filelock", "MIT"),
    ("Instruments: FluidR3 GM, by Frank Wen", "MIT"),
)


class About(Book):
    def __init__(self, services: Services) -> None:
        pages = [Page("The game", self._draw_credits), Page("Licences", _draw_licences)]
        super().__init__(services, "ABOUT", pages)

    def _draw_credits(self, canvas: pygame.Surface, area: pygame.Rect, age: float) -> None:
        self.library.sheet("logo")["logo"].looped(age).draw(canvas, area.centerx, area.top + 140)
        for sheet, clip, x in (
            ("scott", "stand", area.left + 90),
            ("malgosia", "cheer", area.right - 90),
        ):
            self.library.sheet(sheet)[clip].looped(age).draw(canvas, x, area.bottom - 30)
        write(
            canvas,
            f"VERSION {__version__}",
            styles.HEADING,
            (area.centerx, area.top + 312),
            "center",
        )
        text = (
            "Made by the Scott Fu developers,\n"
            "based on the 2001 game design by Scott Stella.\n"
            "Code, art, lettering and music are free under the MIT licence."
        )
        write_paragraph(canvas, text, styles.BODY, area.move(0, 346), centred=True)


def _draw_licences(canvas: pygame.Surface, area: pygame.Rect, age: float) -> None:
    write(canvas, "BUILT WITH", styles.HEADING, (area.left + 40, area.top + 28))
    for row, (name, licence) in enumerate(_BUNDLED):
        y = area.top + 88 + row * 47
        write(canvas, name, styles.BODY, (area.left + 40, y))
        write(canvas, licence, styles.NOTE, (area.right - 40, y), "midright")
