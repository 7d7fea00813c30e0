"""The light that only a GPU draws: rims, cast shadows, the bloom and the vignette."""

from scottfu.gfx.backend import new_layer
from scottfu.gfx.colors import WHITE
from scottfu.gfx.lighting import Shading, Shadow

GREY = (100, 100, 100)


def post():
    """From (600, 300) to (640, 500)."""
    image = new_layer((40, 200))
    image.fill(WHITE)
    return image, (620, 500), (20, 200), None


def colors(window, *places):
    picture = window.display.picture()
    return [picture.get_at(place)[:3] for place in places]


def test_a_figure_has_a_colour_and_a_rim_on_each_side(window):
    red, blue = (255, 0, 0, 255), (0, 0, 255, 255)
    window.canvas.fill(GREY)
    light = Shading((red, blue, blue, red), WHITE, None, (0, 90, 0), (90, 0, 0))
    window.canvas.draw_shaded(*post(), light)
    left_rim, left, right, right_rim = colors(window, *((x, 400) for x in (599, 602, 637, 640)))
    assert left[0] > 220 and right[2] > 220
    assert (left_rim, right_rim) == ((100, 190, 100), (190, 100, 100))


def test_a_shadow_leans_toward_the_viewer(window):
    window.canvas.fill(GREY)
    window.canvas.draw_shadow(*post(), Shadow(0.2, 1, 200))
    near, far, beside = colors(window, (640, 504), (790, 534), (620, 534))
    assert near < far < beside == GREY


def test_only_what_is_bright_blooms_and_the_corners_darken(window):
    window.canvas.fill(GREY)
    window.canvas.draw(*post())
    window.canvas.finish(0.3, 0.5)
    corner, middle, beside = colors(window, (4, 4), (500, 360), (648, 400))
    assert corner < middle == GREY < beside
