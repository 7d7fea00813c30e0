"""What every Canvas promises, shown on the software one, and that drawing needs no pygame."""

import random
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from scottfu.gfx.backend import graphics, new_layer
from scottfu.gfx.canvas import Backdrop, Transform, Zoom
from scottfu.gfx.colors import CYAN, GOLD, RED, WHITE
from scottfu.gfx.geometry import ANCHOR_HALVES, Rect, union
from scottfu.platform.desktop.software.backdrop import KeptBackdrop
from scottfu.platform.desktop.software.canvas import SoftwareCanvas

pytestmark = pytest.mark.usefixtures("display")

WITHOUT_PYGAME = """
import sys
sys.modules["pygame"] = None
from scottfu.gfx.backend import install
from scottfu.gfx.sheets import load_sheet
from scottfu.view.hud.hud import Hud
from scottfu.view.hud.state import FighterStatus, HudState, Seat
from scottfu.view.level.scenery import Scenery
from tests.recording import RecordingBackend, RecordingCanvas

install(RecordingBackend())
canvas, hud = RecordingCanvas(), Hud(load_sheet("hud"))
Scenery("park", 5000).draw_back(canvas, 900, 0)
print(len(canvas.drawn))
hero = FighterStatus(0, "Scott", load_sheet("malgosia").popitem()[1].still, 6, 8, "seat_1")
hud.update(HudState((Seat(hero),), (), 12_800, 2, "Park", 0.4, 62))
hud.draw(canvas)
print(*(each.image.text for each in canvas.drawn))
"""


def block(color, size=(10, 6)):
    layer = new_layer(size)
    layer.fill(color)
    return layer


def test_scenery_and_the_hud_are_drawn_with_no_pygame():
    root = Path(__file__).parents[2]
    said = subprocess.check_output([sys.executable, "-c", WITHOUT_PYGAME], cwd=root, text=True)
    scenery, *words = said.split()
    assert int(scenery) > 10
    assert {"SCOTT", "PARK"} <= set(words)


@pytest.mark.parametrize("slope", [-0.1, 0.1])
def test_a_shear_tips_a_level_line_about_its_middle(slope):
    canvas = SoftwareCanvas(pygame.Surface((400, 100)))
    canvas.fill(RED, (0, 48, 400, 5))
    canvas.shear(slope)
    for x in (0, 100, 200, 399):
        rows = [y for y in range(100) if canvas.surface.get_at((x, y))[:3] == RED]
        assert len(rows) == 5
        assert rows[2] == pytest.approx(50 + slope * (x - 200), abs=1)


def test_a_layer_that_was_let_go_holds_no_pixels_and_is_drawn_as_before():
    canvas, layer = SoftwareCanvas(pygame.Surface((20, 20))), block(GOLD)
    canvas.draw(layer)
    assert layer.ready
    graphics().let_go()
    assert not layer.ready
    canvas.draw(layer, (10, 10))
    assert canvas.surface.get_at((10, 10))[:3] == GOLD


def test_a_rect_agrees_with_pygames():
    dice = random.Random(1)

    def pair():
        numbers = (*dice.choices(range(-30, 30), k=2), *dice.choices(range(1, 40), k=2))
        return Rect(*numbers), pygame.Rect(numbers)

    for _ in range(300):
        (ours, theirs), (other, their_other) = pair(), pair()
        point = other.topleft
        assert ours.inflate(*point) == tuple(theirs.inflate(point))
        assert ours.contains(point) == theirs.collidepoint(point)
        assert ours.overlaps(other) == theirs.colliderect(their_other)
        assert union([ours, other]) == tuple(theirs.union(their_other))
        for anchor in ANCHOR_HALVES:
            assert Rect.at(getattr(theirs, anchor), ours.size, anchor) == ours


@pytest.mark.parametrize(
    ("origin", "transform", "covered"),
    [
        ((2, 1), None, (48, 49, 10, 6)),
        ("midright", None, (40, 47, 10, 6)),
        ((2, 1), Transform(mirrored=True), (42, 49, 10, 6)),
        ((2, 2), Transform(scale=0.5), (49, 49, 5, 3)),
        ((0, 0), Transform(angle=90), (50, 40, 6, 10)),
        ((0, 0), Transform(angle=90, mirrored=True), (44, 40, 6, 10)),
    ],
)
def test_an_images_origin_lands_on_its_place(origin, transform, covered):
    canvas = new_layer((100, 100))
    canvas.draw(block(RED), (50, 50), origin, transform)
    filtered = transform is not None and transform.angle is not None
    assert canvas.bounds(128) == pytest.approx(covered, abs=filtered)


def test_an_inner_clip_stays_within_the_outer_one_and_then_gives_way_to_it():
    canvas = new_layer((100, 100))
    with canvas.clipped((10, 10, 50, 50)):
        with canvas.clipped((40, 0, 50, 30)):
            canvas.fill(RED)
        assert canvas.bounds() == (40, 10, 20, 20)
        canvas.fill(RED)
    assert canvas.bounds() == (10, 10, 50, 50)


def test_a_layer_is_drawn_as_it_is_now_and_its_snapshot_as_it_was():
    layer, canvas = block(RED), new_layer((10, 6))
    snapshot = layer.snapshot()
    canvas.draw(layer, transform=Transform(tint=GOLD), alpha=40)
    layer.fill(WHITE)
    canvas.draw(layer, transform=Transform(tint=GOLD))
    assert canvas.surface.get_at((0, 0)) == (*GOLD, 255)
    canvas.draw(snapshot)
    assert canvas.surface.get_at((0, 0)) == (*RED, 255)


def test_a_kept_backdrop_shows_what_a_plain_one_does():
    dice, size = random.Random(1), (120, 80)
    blocks = [block((*color, 200)) for color in (RED, GOLD, WHITE)]

    def some(count):
        return [
            (dice.choice(blocks), (dice.randrange(120), dice.randrange(80))) for _ in range(count)
        ]

    layers = [[(block(RED, (120, 70)), (0, 10))], some(9), some(9)]
    backdrops = [(kind(CYAN), new_layer(size, opaque=True)) for kind in (Backdrop, KeptBackdrop)]
    for _ in range(200):
        layers, index = layers.copy(), dice.randint(1, 2)
        layers[index] = layers[index][: dice.randint(6, 9)] + some(dice.randint(0, 2))
        offset, scrolling = dice.choice([(0, 0), (-4, 3), (5, 0)]), dice.random() < 0.1
        for backdrop, canvas in backdrops:
            canvas.fill(WHITE)
            backdrop.draw(canvas, layers, 10, offset, scrolling=scrolling)
        plain, kept = (pygame.image.tobytes(canvas.surface, "RGB") for _, canvas in backdrops)
        assert plain == kept


def test_a_zoom_that_looks_past_the_canvas_leaves_its_picture_alone():
    canvas = SoftwareCanvas(pygame.Surface((1280, 2)))
    with canvas.zoomed(Zoom(4 / 3, 100, 180)), canvas.as_one_picture():
        canvas.fill(GOLD)
    assert canvas.surface.get_at((5, 1))[:3] == GOLD
