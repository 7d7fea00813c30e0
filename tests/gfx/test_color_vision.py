"""Colours that must be told apart, under colour blindness, and text against what it is on."""

from importlib import import_module
from pathlib import Path

import pygame
import pytest

import scottfu
from scottfu.data.rules import load_rules
from scottfu.editor.ui import dots, plot
from scottfu.gfx.colors import (
    GOLD,
    GREEN,
    INK,
    LILAC,
    MAUVE,
    ORANGE,
    PINK,
    PLUM,
    RED,
    WHITE,
    from_hex,
)
from scottfu.gfx.fonts import Style
from scottfu.screens.dojo import opponents
from scottfu.ui import pad_picture, plates
from scottfu.ui.seat_marks import seat_color
from scottfu.view import debug_overlay, high_contrast, outlines
from scottfu.view.dojo import frame_panel
from scottfu.view.hud import health_bar

vision = pytest.importorskip("tools.color_vision")

APART = 10
"""In Oklab, where black is 100 from white."""
READABLE = 4.5
DARK_PLATES = (plates.DARK, plates.GLASS, plates.FIELD)
BRIGHT_PLATES = (plates.CAPTION, plates.KEY)
FIGHTERS = load_rules("story").fighters
OUTLINES = (outlines.HERO, outlines.ENEMY, outlines.DANGER, outlines.PICKUP, outlines.PROP)
EDITORS_DOTS = {*dots.COLORS.values(), GOLD}
SETS = {
    "seats": [seat_color(seat) for seat in range(4)],
    "health, borrowed, lost and none": [GOLD, health_bar._BORROWED, WHITE, PLUM],
    "low health": [ORANGE, RED, health_bar._BORROWED, PLUM],
    "twins": [from_hex(FIGHTERS[each].looks[0].color) for each in ("race", "condition")],
    "good and bad": [GREEN, PINK, LILAC],
    "boxes": list(debug_overlay._WIDTHS),
    "frame meter": [*frame_panel._COLORS.values(), PLUM],
    "opponents' ranks": list(opponents._RIMS.values()),
    "setting up a pad": [GOLD, pad_picture._DONE, LILAC],
    "editor: chosen, faulty and plain": [GOLD, RED, MAUVE],
    "editor: the bot's plot": [color for _, color in plot._KEY],
    "editor: round dots": [each for each in EDITORS_DOTS if each not in dots.SHAPES],
    "editor: square dots": [e for e in EDITORS_DOTS if dots.SHAPES.get(e) == dots.SHAPES[LILAC]],
    "high contrast": [*(each[0][0] for each in OUTLINES), high_contrast.FLOOR],
}


@pytest.mark.parametrize("name", SETS)
def test_colors_that_mean_different_things_look_different_to_everyone(name):
    distances = {each: vision.least_distance(SETS[name], each) for each in vision.VISIONS}
    assert min(distances.values()) >= APART, distances


def test_the_measures_agree_with_known_values():
    assert vision.contrast((0, 0, 0), WHITE) == pytest.approx(21)
    assert vision.contrast((118, 118, 118), WHITE) == pytest.approx(4.54, abs=0.01)
    for each in vision.VISIONS:
        assert vision.least_distance([(0, 0, 0), WHITE], each) == pytest.approx(100, abs=0.01)
    assert vision.least_distance([GOLD, GREEN], "deuteranopia") < APART / 2
    assert vision.least_distance([GOLD, GREEN], "full colour") > APART


def test_a_picture_loses_red_against_green_and_keeps_its_greys():
    picture = pygame.Surface((2, 1))
    picture.set_at((0, 0), (255, 0, 0))
    picture.set_at((1, 0), (90, 90, 90))
    seen = vision.simulated(picture, "deuteranopia")
    assert seen.get_at((0, 0))[:3] == pytest.approx((163, 144, 0), abs=1)
    assert seen.get_at((1, 0))[:3] == (90, 90, 90)


def styles_in(value):
    if isinstance(value, Style):
        yield value
    elif isinstance(value, tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from styles_in(each)


def named_styles():
    package = Path(scottfu.__file__).parent
    for file in package.rglob("*.py"):
        if b"Style(" in file.read_bytes():
            module = import_module(".".join(file.relative_to(package.parent).with_suffix("").parts))
            for name, value in vars(module).items():
                yield from ((f"{module.__name__}.{name}", each) for each in styles_in(value))


def grounds_of(style):
    """Its outline or, with none, the plates that words of its lightness go on."""
    if style.ink:
        return [INK]
    is_light = vision.contrast(style.color, INK) > vision.contrast(style.color, WHITE)
    under = DARK_PLATES if is_light else BRIGHT_PLATES + (plates.SELECTED,) * (style.color == INK)
    return [color for each in under for color in (each.top, each.foot)]


def test_text_stands_out_from_its_plate():
    styles = {style: name for name, style in named_styles()}
    faint = {
        name
        for style, name in styles.items()
        for color in filter(None, (style.color, style.fade_to))
        if min(vision.contrast(color, ground) for ground in grounds_of(style)) < READABLE
    }
    assert len(styles) > 100
    assert not faint
