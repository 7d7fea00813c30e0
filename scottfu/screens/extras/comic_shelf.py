"""The gallery of the comics and endings that have been seen."""

from collections.abc import Sequence
from typing import NamedTuple

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.levels import own_stage
from scottfu.data.media.comics import ComicPanel, load_comics
from scottfu.data.progress import fresh
from scottfu.data.routes import in_order_of_play
from scottfu.data.rules import Rules
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import DUSK, GOLD, INK, LILAC, MAUVE, NIGHT, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.pictures import load_thumbnail
from scottfu.input.actions import Action
from scottfu.language import N_, from_data
from scottfu.screens.extras.grid_screen import GridScreen
from scottfu.screens.footnote import draw_footnote
from scottfu.screens.play.story import Story
from scottfu.screens.roster import Roster
from scottfu.screens.stack import Services
from scottfu.storage.career import Career
from scottfu.ui.hint_bar import Hint
from scottfu.ui.text import write, write_snugly

_SHELF = Rect(35, 96, 1210, 564)
_COLUMNS = 5
_COVER = (208, 117)
_NAMES = {True: Style(18, PAPER, ink=2), False: Style(18, LILAC, ink=2)}
_PAGES = Style(16, GOLD, ink=3)
_UNKNOWN = Style(80, DUSK, ink=0)


class Comic(NamedTuple):
    """The panels that are shown together, and those of them that the player has seen."""

    title: str
    clue: str
    """How to come by it."""
    pages: int
    seen: Sequence[ComicPanel]
    music: str = "story"


def comics_of(career: Career, rules: Rules) -> list[Comic]:
    def comic(title: str, clue: str, panels: Sequence[ComicPanel], music: str = "story") -> Comic:
        # A picture with a caption for each road is one page.
        pages = {each.picture: each for each in panels}
        seen = [each for name, each in pages.items() if career.has(f"seen/{name}")]
        return Comic(title, clue, len(pages), seen, music)

    comics = load_comics()
    # Translators: the title of the opening comic.
    shelf = [Comic(N_("How It Began"), "", len(comics.opening), comics.opening)]
    for number in in_order_of_play(rules.tuning):
        panels = comics.after.get(rules.tuning.levels[number - 1], ())
        name = from_data(own_stage(rules.name, number).level.name)
        after = comic(
            name,
            N_("Clear its stage in Story. Some have a page for each road that you can take."),
            panels,
        )
        # Two stages may share the page that follows them.
        shelf.append(after if panels[0] in after.seen else after._replace(seen=()))
    return shelf + [
        comic(from_data(e.title), from_data(e.clue), e.panels, "ending") for e in comics.endings
    ]


class ComicShelf(GridScreen):
    """A cover for each comic. Choosing one reads it again."""

    hints = (Hint(Action.CONFIRM, N_("Read")), Hint(Action.BACK, N_("Back")))

    def __init__(self, services: Services, rules: Rules) -> None:
        self.comics = comics_of(services.data.career.value, rules)
        super().__init__(services, N_("THE COMICS"), len(self.comics), _COLUMNS, _SHELF)
        self.owned = sum(bool(each.seen) for each in self.comics)
        self._roster = Roster.of(rules, fresh(rules.tuning.heroes[0]))
        self._covers: list[Image | None] = []
        """Made one a tick, since each is a whole picture to decode."""

    def resume(self) -> None:
        self.audio.music("title")

    def choose(self, index: int) -> None:
        comic, stack = self.comics[index], self.services.stack
        self.audio.play("page" if comic.seen else "menu_deny")
        if comic.seen:
            stack.push(Story(self.services, comic.seen, stack.pop, self._roster, comic.music))

    def update(self) -> None:
        super().update()
        for comic in self.comics[len(self._covers) :][:1]:
            self._covers.append(self._cover_of(comic) if comic.seen else None)

    def draw_collection(self, canvas: Canvas, selected_for: float) -> None:
        self.draw_cursor(canvas, self.grid.cells[self.grid.selected], selected_for)
        for index, (comic, cell) in enumerate(zip(self.comics, self.grid.cells, strict=True)):
            frame = Rect.at((cell.centerx, cell.top + 16), _COVER, "midtop")
            canvas.rect(INK, frame.inflate(18, 18), radius=6)
            canvas.rect(PAPER if comic.seen else MAUVE, frame.inflate(10, 10), radius=3)
            canvas.fill(NIGHT, frame)
            if not comic.seen:
                write(canvas, "?", _UNKNOWN, frame.center, "center")
            elif cover := self._covers[index] if index < len(self._covers) else None:
                canvas.draw(cover, frame.topleft)
                pages = f"{len(comic.seen)} / {comic.pages}"
                write(canvas, pages, _PAGES, (frame.right - 4, frame.bottom - 13), "midright")
            style = _NAMES[bool(comic.seen)]
            title = comic.title.upper() if comic.seen else "· · ·"
            place = cell.centerx, frame.bottom + 29
            write_snugly(canvas, title, style, place, "center", width=cell.width - 18)
        if len((comic := self.comics[self.grid.selected]).seen) < comic.pages:
            draw_footnote(canvas, self.services, comic.clue, _SHELF.left)

    def _cover_of(self, comic: Comic) -> Image:
        name = comic.seen[-1 if comic.music == "ending" or not comic.clue else 0].picture
        if CATALOG.has(Content.SHEET, name):
            return self._roster.picture(self.sheet_cache, name).resized(_COVER)
        return load_thumbnail(name, _COVER)
