"""The shelf of packs, under Custom levels."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from scottfu.gfx.canvas import Canvas, Image, Transform
from scottfu.gfx.colors import CYAN, GOLD, INK, LILAC, MAUVE, NIGHT, PAPER, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Action, Click, Input, asks
from scottfu.input.touch import Dragging
from scottfu.language import N_, _, number
from scottfu.screens.footnote import draw_footnote
from scottfu.screens.packs.covers import COVER
from scottfu.screens.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import shortened, width_of, write, write_paragraph

_PLANK = Rect(0, 332, WIDTH, 24)
_PITCH, _ASIDE_SCALE, _SIZE_STEPS = 372, 0.75, 32
_BESIDE = 2
"""How many boxes show on each side of the chosen one."""
_SLIDE = 0.2
"""Of the way that is left, on each tick."""
_PANEL, _BUTTON = Rect(36, 378, 872, 282), Rect(962, 380, 276, 47)
_WORDS, _SCORES = Rect(78, 470, 470, 0), Rect(584, 446, 280, 0)
_TRACK, _NARROWEST_NAMED = Rect(76, 610, 784, 32), 96
_STATUS_TOP = _TRACK.top - 44
_NARROWEST_NAME = 70
"""A best score that would leave less for its name goes without its difficulty."""
_DIMMED = (176, 164, 204)
_AUTHOR, _ON_A_BOX = Style(22, CYAN, "reading", ink=0), Style(20, PAPER, ink=3)
_STAGE_NAMES = {False: Style(17, PAPER, ink=0), True: Style(17, INK, ink=0)}
_STATUS, _TEXT = Style(20, GOLD, "reading", ink=0), Style(21, PAPER, "reading", ink=0)


class BestScore(NamedTuple):
    """One of a pack's best scores, on any difficulty."""

    name: str
    score: int
    difficulty: str


class PackBox(NamedTuple):
    """What the shelf shows of one pack."""

    title: str
    cover: Image
    buttons: Sequence[MenuButton]
    author: str = ""
    about: str = ""
    ribbon: str = ""
    """A word or two across its corner."""
    status: str = ""
    stages: Sequence[tuple[str, bool]] = ()
    """Each one's name, and whether it has been reached."""
    best: Sequence[BestScore] | None = None
    """None if it is not a pack that can be played."""
    # Translators: under BEST SCORES.
    no_scores: str = N_("None yet. Be the first!")


Boxes = dict[str, Callable[[], PackBox]]
"""By key. Reading a pack is slow, so each is asked for only when it comes into view."""


class PackShelf(Scene):
    """A row of boxes on a shelf, over the chosen one's details and buttons."""

    dragging = Dragging.TURNS
    hints = (
        Hint(Action.MENU_RIGHT, N_("Next pack")),
        Hint(Action.CONFIRM, N_("Choose")),
        Hint(Action.BACK, N_("Back")),
    )

    def __init__(
        self, services: Services, boxes: Callable[[], Boxes], heading: str = N_("PACKS")
    ) -> None:
        super().__init__(services)
        self._list_boxes, self._heading = boxes, heading
        self.keys: list[str] = []
        self.selected = self._selected_at = 0
        self._scroll = 0.0
        self._read: set[int] = set()

    @property
    def box(self) -> PackBox:
        return self._boxes[self.selected]()

    def resume(self) -> None:
        self.audio.ducked = False
        self.audio.music("title")
        self.refresh()

    def refresh(self, wanted: str | None = None) -> None:
        """Goes to the box wanted, or stays where it was."""
        boxes, choices = self._list_boxes(), (wanted, *self.keys[self.selected :])
        self.keys, self._boxes = list(boxes), [cache(each) for each in boxes.values()]
        self._read = set()
        self._select(next((self.keys.index(each) for each in choices if each in boxes), 0))

    def load_step(self) -> bool:
        near = sorted(self._in_view(), key=lambda index: abs(index - self.selected))
        for index in (each for each in near if each not in self._read):
            self._boxes[index]()
            self._read.add(index)
            return True
        return super().load_step()

    def handle(self, event: Input) -> None:
        way = asks(event, Action.MENU_RIGHT) - asks(event, Action.MENU_LEFT)
        place = event.place if isinstance(event, Click) else (-1, -1)
        clicked = [index for index in self._in_view() if self.area_of(index).contains(place)]
        if asks(event, Action.BACK):
            self.leave()
        elif clicked == [self.selected]:
            self.audio.play("menu_confirm")
            self.box.buttons[0].choose()
        elif way or clicked:
            self.audio.play("page")
            self._select(clicked[0] if clicked else (self.selected + way) % len(self.keys))
        else:
            self.menu.handle(event)

    def update(self) -> None:
        self.menu.update()
        self._scroll += (self.selected - self._scroll) * _SLIDE
        if abs(self.selected - self._scroll) * _PITCH < 1:
            self._scroll = self.selected

    def area_of(self, index: int) -> Rect:
        away = index - self._scroll
        scale = round((1 - (1 - _ASIDE_SCALE) * min(1, abs(away))) * _SIZE_STEPS) / _SIZE_STEPS
        size = round(COVER.width * scale), round(COVER.height * scale)
        return Rect.at((round(WIDTH / 2 + away * _PITCH), _PLANK.top - 6), size, "midbottom")

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_wallpaper(canvas)
        write(canvas, self._heading, styles.HEADLINE, (WIDTH / 2, 50), "center", width=WIDTH - 440)
        if len(self.keys) > 1:
            count = f"{self.selected + 1} / {len(self.keys)}"
            write(canvas, count, styles.HEADING, (WIDTH - 60, 54), "midright")
        canvas.fill(INK, _PLANK.inflate(0, 8))
        canvas.fill(PLUM, _PLANK)
        canvas.fill(LILAC, _PLANK.with_height(4))
        canvas.fill(MAUVE, _PLANK.move(0, 4).with_height(8))
        for index in self._in_view():
            self._draw_box(canvas, index)
        plates.draw_plate(canvas, _PANEL, plates.GLASS)
        _draw_details(canvas, self.box, self.age - self._selected_at)
        self.menu.draw(canvas)
        if not self.services.controls.touching:
            draw_footnote(canvas, self.services, _("Drop a pack on this window to install it."), 44)

    def _in_view(self) -> range:
        middle = round(self._scroll)
        return range(max(0, middle - _BESIDE), min(len(self.keys), middle + _BESIDE + 1))

    def _select(self, index: int) -> None:
        self.selected, self._selected_at = index, self.age
        self._read.add(index)
        self.menu = self.make_menu(self.box.buttons, _BUTTON)

    def _draw_box(self, canvas: Canvas, index: int) -> None:
        area, chosen = self.area_of(index), index == self.selected
        canvas.rect(INK, area.inflate(16, 16), radius=9)
        canvas.rect(GOLD if chosen else MAUVE, area.inflate(9, 9), radius=6)
        canvas.fill(NIGHT, area)
        if index not in self._read:
            return
        box = self._boxes[index]()
        look = Transform(scale=area.width / COVER.width, tint=None if chosen else _DIMMED)
        canvas.draw(box.cover, area.topleft, (0, 0), look)
        if not 0 < area.centerx < WIDTH:
            return
        if not chosen:
            # On the shelf's edge, since a cover may have lettering of its own.
            place = area.centerx, _PLANK.centery
            write(canvas, box.title.upper(), _ON_A_BOX, place, "center", width=area.width + 20)
        if box.ribbon:
            ribbon = Rect(area.left - 16, area.top - 14, width_of(box.ribbon, _ON_A_BOX) + 36, 36)
            plates.draw_plate(canvas, ribbon, plates.HOT)
            write(canvas, box.ribbon, _ON_A_BOX, ribbon.center, "center")


def _draw_details(canvas: Canvas, box: PackBox, age: int) -> None:
    room = _PANEL.width - 90
    write(canvas, box.title.upper(), styles.HEADING, (_WORDS.left, _PANEL.top + 38), width=room)
    if box.author:
        # Translators: under the name of a pack.
        author = _("by {author}", author=shortened(box.author, _AUTHOR, _WORDS.width - 80))
        write(canvas, author, _AUTHOR, (_WORDS.left + 2, _PANEL.top + 72), width=_WORDS.width)
    top = _WORDS.top - 22 * (not box.author)
    width, foot = (room, _PANEL.bottom - 12) if box.best is None else (_WORDS.width, _STATUS_TOP)
    write_paragraph(canvas, box.about, _TEXT, Rect(_WORDS.left, top, width, foot - top), age=age)
    if box.best is not None:
        _draw_progress(canvas, box)
        _draw_best(canvas, box, age)


def _draw_progress(canvas: Canvas, box: PackBox) -> None:
    write(canvas, box.status, _STATUS, (_TRACK.left + 2, _TRACK.top - 22), width=_TRACK.width)
    canvas.rect(INK, _TRACK.inflate(8, 8), radius=6)
    pitch = _TRACK.width / len(box.stages)
    for index, (name, reached) in enumerate(box.stages):
        left, right = round(index * pitch), round((index + 1) * pitch)
        piece = _TRACK.move(left, 0).with_width(max(1, right - left - 3))
        canvas.rect(GOLD if reached else MAUVE, piece, radius=3)
        if pitch >= _NARROWEST_NAMED:
            style = _STAGE_NAMES[reached]
            write(canvas, name.upper(), style, piece.center, "center", width=piece.width - 12)


def _draw_best(canvas: Canvas, box: PackBox, age: int) -> None:
    place = _SCORES.left, _SCORES.top + 12
    write(canvas, _("BEST SCORES"), styles.SMALL_LABEL, place, width=_SCORES.width)
    if not box.best:
        area = _SCORES.move(0, 30).with_height(_STATUS_TOP - _SCORES.top - 30)
        write_paragraph(canvas, box.no_scores, styles.NOTE, area, age=age)
    for row, each in enumerate(box.best or ()):
        y, score = _SCORES.top + 44 + 30 * row, number(each.score)
        room = _SCORES.width - width_of(score, styles.FIGURE) - 12
        beside = room - width_of(each.difficulty, styles.NOTE) - 12
        name = shortened(each.name, _TEXT, beside if beside >= _NARROWEST_NAME else room)
        write(canvas, name, _TEXT, (_SCORES.left, y))
        if beside >= _NARROWEST_NAME:
            x = _SCORES.left + width_of(name, _TEXT) + 10
            write(canvas, each.difficulty, styles.NOTE, (x, y))
        write(canvas, score, styles.FIGURE, (_SCORES.right, y), "midright")
