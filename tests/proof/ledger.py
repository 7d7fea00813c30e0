"""A canvas that makes no pixels, and notes where each line of text and each plate lands.

The desktop's layers keep the commands that drew them, so it follows text through any that are
cached, cropped or resized.
"""

import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame

import scottfu
from scottfu.app.app import App
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Zoom
from scottfu.gfx.fonts import Style, font_file
from scottfu.gfx.geometry import ANCHOR_HALVES, CANVAS_SIZE, Rect
from scottfu.gfx.lettering import Inscribed
from scottfu.platform.desktop.software.backend import DesktopBackend
from scottfu.platform.desktop.software.images import EncodedImage, TextImage, _Cropped, _Resized
from scottfu.platform.desktop.software.layer import Recording
from scottfu.ui import glyphs, plates

PACKAGE = Path(scottfu.__file__).parent
SCREEN = Rect.at((0, 0), CANVAS_SIZE)

IN_THE_WORLD = ("view/diorama.py", "view/level/ways.py", "editor/ui/gizmos.py")
"""What these draw goes where the camera takes it, so it may leave the screen or meet anything."""
FANNED = ("screens/packs/covers.py",)
"""These draw pictures that are meant to hide each other, and so count as the world."""
FLOATING = (
    "ui/banner.py",
    "ui/bubbles.py",
    "ui/overlays.py",
    "screens/extras/announcements.py",
    "screens/touch_controls.py",
    "editor/ui/chooser.py",
    "editor/ui/status.py",
)
"""What these draw is meant to hide what is under it for a while."""
_HELPERS = ("ui/text.py", "ui/prompts.py", "ui/glyphs.py", "view/hud/pieces.py", "gfx/")
_HELPERS += ("ui/plates.py", "language/", "platform/", "editor/ui/labels.py")
_PAINT = App.paint.__code__
_EM = 200

_made_at = WeakKeyDictionary()
_sorts = WeakKeyDictionary()


class Mark(NamedTuple):
    """A line of text, a plate, a solid block or a control's icon, in the screen's own units."""

    sort: str
    box: Rect
    """Of a line: its letters, from the top of a capital to the baseline."""
    clip: Rect
    source: str
    """The file and line that drew it."""
    layer: str
    """Empty for the scene itself, or else "world" or the file that floats it."""
    text: str = ""
    style: Style | None = None
    ink: Rect | None = None
    """With its accents and descenders."""
    grows: bool = False
    """With larger text. The editor's tools and the words on pictures have no room to."""


class _Caller(NamedTuple):
    source: str
    layer: str
    by_the_editor: bool


def watch_images(monkeypatch):
    """Has the images that are made from now on say what they are, and where they were made."""
    text, plate, glyph = DesktopBackend.text, plates._plate, glyphs._glyph

    def made_text(backend, words, style):
        image = text(backend, words, style)
        _made_at[image] = _caller().source
        return image

    def sorting(make, sort):
        def made(*arguments):
            image = make(*arguments)
            _sorts[image] = _sorts[image.frozen()] = sort
            return image

        return made

    monkeypatch.setattr(DesktopBackend, "text", made_text)
    monkeypatch.setattr(plates, "_plate", sorting(plate, "plate"))
    monkeypatch.setattr(glyphs, "_glyph", sorting(glyph, "icon"))


class Blind(Canvas):
    """Takes no notice of anything."""

    size = CANVAS_SIZE

    def _ignore(self, *shape, **options):
        pass

    draw = draw_all = draw_shaded = draw_outline = _ignore
    fill = tint = shear = gradient = rect = circle = polygon = line = _ignore

    @contextmanager
    def clipped(self, area):
        yield

    zoomed = clipped

    def snapshot(self, area=None):
        return new_layer(tuple(area[2:]) if area else self.size, opaque=True, soft=True)


class Ledger(Blind):
    """Its `marks` are in the order of drawing."""

    draw_all = Canvas.draw_all

    def __init__(self):
        self.marks = []
        self._view, self._clip, self._zoomed, self._depth = Zoom(), SCREEN, False, 0

    def draw(self, image, place=(0, 0), origin=(0, 0), transform=None, *, alpha=255, blend="over"):
        if not alpha or blend != "over":
            return
        if isinstance(image, EncodedImage) and image.size == CANVAS_SIZE and not self._depth:
            if alpha == 255 and self._clip == SCREEN:
                self.marks.clear()
        elif isinstance(image, TextImage | Recording | _Resized | _Cropped):
            scale = transform.scale if transform else 1
            if isinstance(origin, str):
                origin = [
                    a * b // 2 for a, b in zip(image.size, ANCHOR_HALVES[origin], strict=True)
                ]
            corner = place[0] - origin[0] * scale, place[1] - origin[1] * scale
            self._follow(image, corner, scale)

    def rect(self, color, area, width=0, radius=0):
        """A solid one, such as a picture's frame, hides what is under it."""
        if not width and color[3:] in ((), (255,)):
            self._mark("block", area)

    @contextmanager
    def clipped(self, area):
        outer, self._clip = self._clip, self._clip.intersection(self._on_screen(*area))
        yield
        self._clip = outer

    @contextmanager
    def zoomed(self, zoom):
        outer, self._zoomed = self._zoomed, True
        yield
        self._zoomed = outer

    def _follow(self, image, corner, scale):
        outer, (x, y) = self._view, self._view.place(corner)
        factor = outer.factor * scale
        if factor <= 0:
            return
        self._view = Zoom(factor, -x / factor, -y / factor)
        self._depth += 1
        if sort := _sorts.get(image):
            self._note(sort, image)
        elif isinstance(image, TextImage):
            self._note_text(image)
        elif isinstance(image, _Resized):
            self._follow(image._original, (0, 0), image.width / max(1, image._original.width))
        elif isinstance(image, _Cropped):
            self._crop(image, lambda: self._follow(image._whole, _back(image._area), 1))
        elif isinstance(image, Recording):
            self._replay(image)
        self._depth -= 1
        self._view = outer

    def _replay(self, layer):
        def play():
            factor, left, top = self._view
            self._view = Zoom(factor, left + layer._corner[0], top + layer._corner[1])
            for command in layer._commands:
                command(self)

        self._crop(layer, play)

    def _crop(self, image, draw):
        """Text that lies wholly outside a part of a picture is not in it, and so is not cut."""
        first = len(self.marks)
        with self.clipped((0, 0, *image.size)):
            kept = self._clip
            draw()
        self.marks[first:] = [each for each in self.marks[first:] if each.box.overlaps(kept)]

    def _note(self, sort, image):
        width, height = image.size
        # Less a plate's shadow, and the clear margin of a key's cap.
        area = (0, 0, width - 5, height - 5) if sort == "plate" else (2, 6, width - 6, height - 12)
        self._mark(sort, area)

    def _mark(self, sort, area):
        source, layer, _ = _caller()
        layer = "world" if self._zoomed else layer
        self.marks.append(Mark(sort, self._on_screen(*area), self._clip, source, layer))

    def _note_text(self, image):
        text, style = image._text, image._style
        if not text.strip():
            return
        source, layer, by_the_editor = _caller()
        if not _is_being_written():
            source = _made_at.get(image) or source
        left, right, capital, top, foot, baseline = _extent(text, style.face)
        em, pad = style.size / _EM, style.ink
        x, y = pad + left * em, pad + style.drop + baseline * em
        width = image.width - 2 * pad - (left + right) * em
        box = self._on_screen(x, y - min(capital, top) * em, width, min(capital, top) * em)
        ink = self._on_screen(x, y - top * em, width, (top - foot) * em)
        # Words on a picture go where it goes, and are fitted to the room that it leaves them.
        inscribed = isinstance(text, Inscribed)
        layer, grows = (
            "world" if self._zoomed or inscribed else layer,
            not (by_the_editor or inscribed),
        )
        self.marks.append(Mark("text", box, self._clip, source, layer, text, style, ink, grows))

    def _on_screen(self, left, top, width, height):
        (x, y), factor = self._view.place((left, top)), self._view.factor
        return Rect(round(x), round(y), round(width * factor), round(height * factor))


def _back(area):
    return -area.left, -area.top


def _caller():
    frame, sources, layer, by_the_editor = sys._getframe(2), [], "", False
    wanted = True
    while frame and (code := frame.f_code) is not _PAINT:
        if role := _role_of(code.co_filename):
            file, its_layer, is_editors = role
            if wanted:
                sources.append(f"{file}:{frame.f_lineno}")
                # A shared widget's line says little without that of the screen which uses it.
                wanted = len(sources) < 2 and file.startswith("scottfu/ui/")
            layer, by_the_editor = layer or its_layer, by_the_editor or is_editors
        frame = frame.f_back
    return _Caller(" < ".join(sources), layer, by_the_editor)


def _is_being_written():
    """And not made earlier and kept."""
    frame = sys._getframe(1)
    while frame.f_code.co_filename == __file__:
        frame = frame.f_back
    return frame.f_code.co_name == "write"


@cache
def _role_of(name):
    """Its name, its layer and whether it is the editor's, unless it only passes words along."""
    path = Path(name)
    file = path.relative_to(PACKAGE).as_posix() if path.is_relative_to(PACKAGE) else ""
    if not file or file.startswith(_HELPERS):
        return None
    layer = "world" if file in IN_THE_WORLD + FANNED else file if file in FLOATING else ""
    return f"scottfu/{file}", layer, file.startswith("editor/")


@cache
def _extent(text, face):
    """The blank at each end, the heights of a capital, its top and foot, and the baseline."""
    letters = [_metrics(each, face) for each in set(text) if not each.isspace()]
    space = _metrics(" ", face)[4]
    left, right = (space * (len(text) - len(each)) for each in (text.lstrip(), text.rstrip()))
    first, last = (_metrics(text.strip()[end], face) for end in (0, -1))
    left, right = left + first[0], right + last[4] - last[1]
    top, foot = max(each[3] for each in letters), min(each[2] for each in letters)
    return left, right, _metrics("H", face)[3], top, foot, _metrics("H", face)[5]


@cache
def _metrics(letter, face):
    """Its left, right, foot and top, its advance, and the font's ascent."""
    font = pygame.font.Font(font_file(face), _EM)
    return *(font.metrics(letter)[0] or font.metrics("H")[0]), font.get_ascent()
