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
from scottfu.screens.packs.covers import COVER
from scottfu.screens.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import line_pitch, lines_that_fit, shortened, width_of, write

_PLANK = Rect(0, 332, WIDTH, 24)
_PITCH, _ASIDE_SCALE, _SIZE_STEPS = 372, 0.75, 32
_BESIDE = 2
"""How many boxes show on each side of the chosen one."""
_SLIDE = 0.2
"""Of the way that is left, on each tick."""
_PANEL, _BUTTON = Rect(36, 378, 872, 282), Rect(962, 380, 276, 47)
_WORDS, _SCORES = Rect(78, 470, 470, 0), Rect(584, 446, 280, 0)
_TRACK, _NARROWEST_NAMED = Rect(76, 610, 784, 32), 96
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
    no_scores: str = "None yet. Be the first!"


Boxes = dict[str, Callable[[], PackBox]]
"""By key. Reading a pack is slow, so each is asked for only when it comes into view."""


class PackShelf(Scene):
    """A row of boxes on a shelf, over the chosen one's details and buttons."""

    dragging = Dragging.TURNS
    hints = (
        Hint(Action.MENU_RIGHT, "Next pack"),
        Hint(Action.CONFIRM, "Choose"),
        Hint(Action.BACK, "Back"),
    )

    def __init__(
        self, services: Services, boxes: Callable[[], Boxes], heading: str = "PACKS"
    ) -> None:
        super().__init__(services)
        self._list_boxes, self._heading = boxes, heading
        self.keys: list[str] = []
        self.selected = 0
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
        write(canvas, self._heading, styles.HEADLINE, (WIDTH / 2, 50), "center")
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
        _draw_details(canvas, self.box)
        self.menu.draw(canvas)
        if not self.services.controls.touching:
            write(canvas, "Drop a pack on this window to install it.", styles.NOTE, (44, 692))

    def _in_view(self) -> range:
        middle = round(self._scroll)
        return range(max(0, middle - _BESIDE), min(len(self.keys), middle + _BESIDE + 1))

    def _select(self, index: int) -> None:
        self.selected = index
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
        if not chosen:
            title = shortened(box.title.upper(), _ON_A_BOX, area.width - 20)
            write(canvas, title, _ON_A_BOX, (area.centerx, area.bottom - 18), "center")
        if box.ribbon:
            ribbon = Rect(area.left - 16, area.top - 14, width_of(box.ribbon, _ON_A_BOX) + 36, 36)
            plates.draw_plate(canvas, ribbon, plates.HOT)
            write(canvas, box.ribbon, _ON_A_BOX, ribbon.center, "center")


def _draw_details(canvas: Canvas, box: PackBox) -> None:
    room = _PANEL.width - 90
    title = shortened(box.title.upper(), styles.HEADING, room)
    write(canvas, title, styles.HEADING, (_WORDS.left, _PANEL.top + 38))
    if box.author:
        author = shortened(f"by {box.author}", _AUTHOR, _WORDS.width)
        write(canvas, author, _AUTHOR, (_WORDS.left + 2, _PANEL.top + 72))
    width, most = (room, 6) if box.best is None else (_WORDS.width, 3)
    top = _WORDS.top + (14 if box.author else -8)
    for row, line in enumerate(lines_that_fit(box.about, _TEXT, width, most)):
        write(canvas, line, _TEXT, (_WORDS.left, top + row * line_pitch(_TEXT)))
    if box.best is not None:
        _draw_progress(canvas, box)
        _draw_best(canvas, box.best, box.no_scores)


def _draw_progress(canvas: Canvas, box: PackBox) -> None:
    status = shortened(box.status, _STATUS, _PANEL.width - 90)
    write(canvas, status, _STATUS, (_TRACK.left + 2, _TRACK.top - 22))
    canvas.rect(INK, _TRACK.inflate(8, 8), radius=6)
    pitch = _TRACK.width / len(box.stages)
    for index, (name, reached) in enumerate(box.stages):
        left, right = round(index * pitch), round((index + 1) * pitch)
        piece = _TRACK.move(left, 0).with_width(max(1, right - left - 3))
        canvas.rect(GOLD if reached else MAUVE, piece, radius=3)
        if pitch >= _NARROWEST_NAMED:
            style = _STAGE_NAMES[reached]
            write(
                canvas,
                shortened(name.upper(), style, piece.width - 12),
                style,
                piece.center,
                "center",
            )


def _draw_best(canvas: Canvas, best: Sequence[BestScore], otherwise: str) -> None:
    write(canvas, "BEST SCORES", styles.SMALL_LABEL, (_SCORES.left, _SCORES.top + 12))
    for row, line in enumerate(
        () if best else lines_that_fit(otherwise, styles.NOTE, _SCORES.width, 3)
    ):
        write(canvas, line, styles.NOTE, (_SCORES.left, _SCORES.top + 44 + 28 * row))
    for row, each in enumerate(best):
        y, score = _SCORES.top + 44 + 30 * row, f"{each.score:,}"
        room = (
            _SCORES.width
            - width_of(score, styles.FIGURE)
            - width_of(each.difficulty, styles.NOTE)
            - 24
        )
        name = shortened(each.name, _TEXT, room)
        write(canvas, name, _TEXT, (_SCORES.left, y))
        write(canvas, each.difficulty, styles.NOTE, (_SCORES.left + width_of(name, _TEXT) + 10, y))
        write(canvas, score, styles.FIGURE, (_SCORES.right, y), "midright")
