"""A setting's lights go wherever the pictures of their pieces do."""

import pytest
from msgspec.structs import replace

from scottfu.data.media.scenery import Layer, Light, PiecePart, Placement, SceneryLayout, SheetUse
from scottfu.gfx.sheets import load_sheet
from scottfu.view.level.lights import LevelLights
from scottfu.view.level.parallax import ParallaxLayer, assemble

LENGTH, WIDTH, HEIGHT = 6000, 1280, 720
LAMP = Light(x=7, y=-30, radius=300, color="#ff8000")
ROW = Layer("row", (Placement("lamp", 200, 400), Placement("lamp", 650, 300)), period=900)


def layout_of(layer, light=LAMP):
    pieces = {"lamp": (PiecePart("bat"),)}
    return SceneryLayout(
        (SheetUse("weapons"),), pieces, (layer,), (), sky_climb=0.5, lights={"lamp": (light,)}
    )


def on_screen(places):
    return {(x, y) for x, y in places if 0 <= x < WIDTH and 0 <= y < HEIGHT}


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"parallax": 0.37},
        {"drift": -1.3},
        {"fall": 2.5, "fall_period": 500},
        {"anchor": "end", "period": 0, "parallax": 0.2},
        {"margins": (700, 900), "parallax": 0.8},
    ],
)
def test_a_light_keeps_to_its_piece(display, changes):
    layer, bat = replace(ROW, **changes), load_sheet("weapons")["bat"]
    layout, (across, down) = layout_of(layer, replace(LAMP, x=0, y=0)), bat.still.origin
    pieces = {"lamp": assemble(layout.pieces["lamp"], {"bat": [bat]})}
    pictures = ParallaxLayer(layer, pieces, LENGTH - WIDTH, layout.sky_climb)
    lights, compared = LevelLights(layout, LENGTH), 0
    for tick in range(0, LENGTH - WIDTH, 37):
        view = tick + 0.3, tick, tick % 200
        pictures.advance(*view)
        drawn = on_screen((x + across, y + down) for _, (x, y) in pictures.images)
        assert on_screen(each[:2] for each in lights.in_view(*view)) == drawn
        compared += len(drawn)
    assert compared > 50


def test_a_light_beyond_the_edge_counts_while_it_reaches_the_screen():
    lights = LevelLights(layout_of(Layer("one", (Placement("lamp", 2000, 400),))), LENGTH)
    assert [each[:4] for each in lights.in_view(2300, 0)] == [(-293, 370, 300, (255, 128, 0))]
    assert not lights.in_view(2310, 0)
    assert not lights.in_view(420, 0)


def test_nothing_is_worked_out_again_while_nothing_moves():
    lights = LevelLights(layout_of(ROW), LENGTH)
    assert lights.in_view(100, 0) is lights.in_view(100, 60)


def test_a_fire_wavers_within_its_flicker():
    fire = replace(LAMP, strength=0.8, flicker=0.5)
    light = LevelLights(layout_of(ROW, fire), LENGTH).in_view(0, 0)[0]
    strengths = [light.strength_at(tick) for tick in range(600)]
    assert 0.4 <= min(strengths) < 0.45
    assert 0.75 < max(strengths) <= 0.8
