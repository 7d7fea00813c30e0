"""Each kind of draw gives the same picture on both canvases, and a large window a sharper one."""

import pytest

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Transform, Zoom
from scottfu.gfx.colors import CYAN, GOLD, NIGHT, PINK, WHITE
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import CANVAS_SIZE, Rect
from scottfu.gfx.lighting import Shading
from scottfu.gfx.sheets import load_clip
from scottfu.platform.desktop.software.canvas import SoftwareCanvas
from scottfu.platform.desktop.software.pixels import blank
from scottfu.ui import plates
from scottfu.ui.text import render_text, write
from tests.renderers.likeness import unlike

PLACE = (500, 500)
EVENLY_PINK = Shading(((*PINK, 255),) * 4, PINK, PINK)


def scott(transform=None, **how):
    def draw(canvas):
        drawing = load_clip("scott", "stand").still
        canvas.draw(drawing.image, PLACE, drawing.origin, transform, **how)

    return draw


def block(**how):
    def draw(canvas):
        layer = new_layer((300, 200), opaque=True)
        layer.fill(GOLD)
        layer.circle(CYAN, (100, 100), 70)
        canvas.draw(layer, PLACE, "center", **how)

    return draw


def inside(scope, draw):
    def scoped(canvas):
        with scope(canvas):
            draw(canvas)

    return scoped


def sheared(canvas):
    canvas.rect(GOLD, (200, 200, 900, 304))
    canvas.shear(0.06)


def copied(canvas):
    scott()(canvas)
    canvas.draw(canvas.snapshot((400, 280, 200, 240)), (800, 100), alpha=200)


def reflected(canvas):
    drawing = load_clip("scott", "stand").still
    figure = drawing.image, PLACE, drawing.origin, Transform(mirrored=True)
    canvas.draw_reflection(*figure, EVENLY_PINK, alpha=255)


def shaded(canvas):
    drawing = load_clip("scott", "stand").still
    canvas.draw_shaded(drawing.image, PLACE, drawing.origin, Transform(mirrored=True), EVENLY_PINK)


def outlined(angle=None):
    def draw(canvas):
        drawing, transform = load_clip("scott", "stand").still, Transform(angle, mirrored=True)
        canvas.draw_outline(drawing.image, PLACE, drawing.origin, transform, PINK, 4)

    return draw


def keylined(canvas):
    drawing, transform = load_clip("scott", "stand").still, Transform(mirrored=True)
    canvas.draw_keylined(drawing.image, PLACE, drawing.origin, transform, EVENLY_PINK, (GOLD, 4))


def dark(canvas):
    canvas.darken(NIGHT, load_clip("glows", "lantern").still.image, [(PLACE, 1.5), ((900, 400), 1)])


def gradient(canvas):
    layer = new_layer((400, 320))
    layer.gradient(GOLD, PINK, (0, 0, 400, 320))
    canvas.draw(layer, (200, 200))


DRAWS = {
    "plain": scott(),
    "faded": scott(alpha=120),
    "mirrored": scott(Transform(mirrored=True)),
    "turned": scott(Transform(angle=40)),
    "turned and mirrored": scott(Transform(angle=40, scale=1.3, mirrored=True)),
    "flashed": scott(Transform(flash=(120, 0, 60))),
    "tinted": scott(Transform(tint=PINK)),
    "added": block(blend="add"),
    "added faintly": block(blend="add", alpha=128),
    "multiplied": block(blend="multiply"),
    "clipped": inside(lambda canvas: canvas.clipped((480, 320, 64, 96)), scott()),
    "zoomed": inside(lambda canvas: canvas.zoomed(Zoom(4 / 3, 200, 180)), scott()),
    "copied": copied,
    "reflected": reflected,
    "shaded": shaded,
    "outlined": outlined(),
    "outlined and zoomed": inside(lambda canvas: canvas.zoomed(Zoom(4 / 3, 200, 180)), outlined()),
    "keylined": keylined,
    "outlined and turned": outlined(40),
    "dark": dark,
    "dark and zoomed": inside(lambda canvas: canvas.zoomed(Zoom(4 / 3, 200, 180)), dark),
    "tint": lambda canvas: canvas.tint((255, 40, 0)),
    "sheared": sheared,
    "gradient": gradient,
    "rect": lambda canvas: canvas.rect(GOLD, (200, 200, 400, 304), radius=60),
    "outline": lambda canvas: canvas.rect(GOLD, (200, 200, 400, 304), 16, 60),
    "ring": lambda canvas: canvas.circle(GOLD, PLACE, 120, 24),
    "polygon": lambda canvas: canvas.polygon(GOLD, [(100, 90), (400, 120), (380, 400), (60, 300)]),
    "line": lambda canvas: canvas.line(GOLD, [(100, 100), (600, 100)], 17),
    "text": lambda canvas: write(canvas, "Scott Fu", Style(60, GOLD), PLACE, "center"),
    "plate": lambda canvas: plates.draw_plate(canvas, Rect(200, 200, 400, 90), plates.SELECTED),
}


@pytest.mark.parametrize("name", DRAWS)
def test_a_draw_is_the_same_on_both(window, name):
    software, untouched = (SoftwareCanvas(blank(CANVAS_SIZE, opaque=True)) for _ in range(2))
    for canvas in (window.canvas, software, untouched):
        canvas.fill((70, 110, 130))
    for canvas in (window.canvas, software):
        DRAWS[name](canvas)
    changed = unlike(software.surface, untouched.surface, 28)
    assert unlike(window.display.picture(), software.surface, 28) < changed / 20


def picture_of(window, pieces, *, together):
    """After enough frames for the pieces to have been gathered on one texture."""
    for _ in range(17 if together else 1):
        window.canvas.fill(NIGHT)
        if together:
            window.canvas.draw_all(pieces)
        else:
            Canvas.draw_all(window.canvas, pieces)
        window.display.flush()
    return window.display.picture()


def test_pieces_look_the_same_gathered_even_after_a_change_or_an_overflow(window):
    layer, plate = new_layer((500, 250)), load_clip("hud", "seat_1_plate").still.image
    pieces = [(layer, (0, 200)), (plate, (9, 9)), (render_text("120", Style(16, GOLD)), (99, 20))]
    for size in range(20, 240, 11):
        layer.circle(CYAN if size % 2 else PINK, (2 * size, 125), size // 2)
        gathered = picture_of(window, pieces, together=True)
        assert all(each.texture in window.canvas._targets.pieces.sources for each, _ in pieces)
        assert not unlike(gathered, picture_of(window, pieces, together=False), 4)


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080), (2560, 1080), (3840, 2160)])
def test_the_picture_has_the_windows_own_pixels_and_text_is_sharp_in_it(window, size):
    window.size = size
    window.show()
    window.canvas.fill(NIGHT)
    write(window.canvas, "HHH", Style(80, WHITE, "reading", ink=0), (101, 101))
    picture = window.display.picture()
    assert picture.get_height() == size[1]
    row = [picture.get_at((x, round(90 * size[1] / 720))).g for x in range(picture.get_width())]
    blurred = sum(NIGHT[1] + 24 < level < 255 - 24 for level in row)
    # Six stems have twelve edges, and an enlarged edge would be two or more pixels wide.
    assert row.count(255) > 30 and blurred <= 14


@pytest.mark.parametrize("size", [(1344, 900), (1366, 768), (1584, 1100), (1920, 1017)])
def test_each_pixel_of_the_picture_is_one_pixel_of_a_letterboxed_window(window, size):
    window.size = size
    window.show()
    renderer = window.canvas.scene.renderer
    renderer.target = None
    renderer.scale = 1, 1
    assert renderer.get_viewport().size == window.canvas.scene.get_rect().size
