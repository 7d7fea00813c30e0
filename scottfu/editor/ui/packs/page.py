"""The base of the pack editor's pages."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from scottfu.data.packs.pack_work import PackWork
from scottfu.data.reader.problems import Place
from scottfu.editor.model.field import Edit, Row
from scottfu.editor.model.packs.lists import dropped, swapped
from scottfu.editor.model.packs.media import Upload, with_backdrop_or_track
from scottfu.editor.model.places import at
from scottfu.editor.ui.packs.desk import VIEW, Desk
from scottfu.editor.ui.widgets import Widget
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.language import N_, joined
from scottfu.ui import plates, styles
from scottfu.ui.text import write, write_centred

PANEL = Rect(822, 92, 452, 458)
ROWS = Rect(PANEL.left + 30, PANEL.top + 50, PANEL.width - 54, 0)
ADD = Rect(VIEW.right - 134, 556, 136, 134)


class Card(NamedTuple):
    """One entry in the strip under the picture."""

    title: str
    picture: Image | None
    tag: str = ""


class Command(NamedTuple):
    """A button under the form. With nothing to run, it is greyed out."""

    label: str
    run: Callable[[], object] | None
    tip: str
    plate_style: plates.PlateStyle = plates.DARK


class Page:
    """A list of the pack's things, with a picture and a form for the one that is selected."""

    title = ""
    advice = ""
    """What the page is for."""
    adding = ""
    """The label of the button that adds to its list."""
    row: Place = ()
    rows_down = 0
    """How far its own widgets push the form down."""
    actor: int | None = None
    """Which figure in its picture is selected, if it has any to drag."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self.selected = desk, 0
        self.places = self.places_in(desk.work)
        self._things = [at(desk.work, each) for each in self.places]

    @property
    def place(self) -> Place:
        return self.places[self.selected]

    @property
    def thing(self) -> Any:
        return self._things[self.selected]

    def catch_up(self) -> bool:
        """Selects whatever is new or changed, and says whether there is one such thing."""
        work, before = self.desk.work, [id(each) for each in self._things]
        self.places = self.places_in(work)
        # The old ones are held until now, so that no new one can have the id of one of them.
        things = [at(work, each) for each in self.places]
        fresh = [n for n, each in enumerate(things) if id(each) not in before]
        same = [n for n, each in enumerate(things) if [id(each)] == before[self.selected :][:1]]
        near = max(0, min(self.selected, len(things) - 1))
        self._things, self.selected = things, (fresh if len(fresh) == 1 else [*same, near])[0]
        return len(fresh) == 1

    def select(self, index: int) -> None:
        self.selected = index

    def places_in(self, work: PackWork) -> list[Place]:
        return [(*self.row, n) for n in range(len(at(work, self.row)))]

    def card(self, index: int) -> Card:
        raise NotImplementedError

    def add(self) -> None:
        raise NotImplementedError

    def heading(self) -> str:
        return self.card(self.selected).title

    def rows(self) -> Iterable[Row]:
        raise NotImplementedError

    def commands(self) -> Sequence[Command]:
        return [self.deleting(lambda work: dropped(work, self.place))]

    def widgets(self) -> Iterable[Widget]:
        """Any beside its form and its commands."""
        return ()

    def draw(self, canvas: Canvas, tick: float) -> None:
        raise NotImplementedError

    def draw_empty(self, canvas: Canvas) -> None:
        plates.draw_plate(canvas, VIEW, plates.GLASS)
        place, words = (VIEW.centerx, VIEW.top + 150), VIEW.inflate(-140, -230).move(0, 95)
        write(canvas, self.title, styles.HEADLINE, place, "center", width=words.width)
        write_centred(canvas, self.advice, styles.BODY, words)

    def music(self) -> str:
        return "map"

    def press(self, pointer: IntVec) -> None:
        """The mouse has gone down on the picture."""

    def drag(self, pointer: IntVec) -> None:
        """It has moved since."""

    def with_picture(self, work: PackWork, upload: Upload) -> PackWork:
        """For one that is dropped on this page."""
        return with_backdrop_or_track(work, upload)

    def doing(self, edit: Edit | None) -> Callable[[], None] | None:
        return None if edit is None else lambda: self.desk.apply(edit)

    def deleting(self, edit: Edit | None, tip: str = "") -> Command:
        return Command(
            N_("DELETE"), self.doing(edit), joined(" ", tip, N_("Undo brings it back.")), plates.HOT
        )

    def reordering(self, way: int) -> Edit | None:
        one, other = self.selected, self.selected + way
        fits = 0 <= other < len(self.places)
        return (lambda work: swapped(work, self.row, one, other)) if fits else None

    def movers(self) -> list[Command]:
        return [
            Command("←", self.doing(self.reordering(-1)), N_("Moves it earlier.")),
            Command("→", self.doing(self.reordering(1)), N_("Moves it later.")),
        ]
