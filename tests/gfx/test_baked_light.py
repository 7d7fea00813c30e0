"""The light that the art tools bake into scenery."""

import pytest

pytest.importorskip("skia")

from scottfu.data.media.scenery import Light
from tools.art.ink.geometry import rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery.lamplight import Halo
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop, drafting, layer

NIGHT = Mood(near="#404040", far="#c0c0c0")
WALL = Bounds(0, 0, 300, 60)


def wall_with_a_window(easel):
    easel.wash("#808080", blend="SrcOver")
    with easel.wrapped(WALL.right), easel.lit():
        easel.fill(rectangle(3, 15, 30, 30), "#ffffff")


def draft_of(draw, parallax):
    workshop = Workshop("test", NIGHT)
    workshop.piece("wall", draw, WALL)
    with drafting() as drafts:
        workshop.write([layer("walls", [("wall", 0)], parallax, period=WALL.right)], [])
    return drafts[0]


def reds(parallax):
    pixels = draft_of(wall_with_a_window, parallax).reels["wall"].pictures[0].pixels
    return pixels[len(pixels) // 2, :, 0].tolist()


def test_a_wall_is_darkened_by_its_depth_and_its_window_is_not():
    near, far = reds(1), reds(0)
    assert (near[len(near) // 2], far[len(far) // 2]) == (32, 96)
    assert near[36] == far[24] == 255


def test_a_window_lights_the_wall_beside_it_and_across_the_seam_of_a_tile():
    row = reds(1)
    assert row[-1] == pytest.approx(row[72], abs=6)
    assert row[72] > 2 * row[len(row) // 2]


def test_a_lamp_is_recorded_in_pixels_where_its_halo_is_drawn():
    def lamp(easel):
        with easel.at((30, 0), scale=2):
            easel.shine((15, 15), 300, "#ff8000", Halo("#ff8000", 30), flicker=0.2)

    layout, _, translucent = draft_of(lamp, 1)
    assert layout.lights == {"wall": (Light(80, 40, 400, "#ff8000", flicker=0.2),)}
    assert [(p.x, p.y) for p in layout.pieces["wall"] if p.clip in translucent] == [(80, 40)]
