"""What streams down past the platform: the tower's storeys, their tenants, and wisps of cloud."""

from functools import partial

import numpy as np

from scottfu.content.scenery import Layer
from tools.art.ink.color import INK, Color, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.picture import Bounds
from tools.art.props.effects.materials import rounded
from tools.art.scenery import signs, skies
from tools.art.scenery.easel import SCREEN_WIDTH, Easel, Grade
from tools.art.scenery.workshop import Spot, Workshop, falling, layer
from tools.art.settings.atrium.regalia import BRASS, BRASS_SHADOW, VIRUS, badge
from tools.art.settings.lift.cradle import CLIMB, RACKS, TOOTH

_STOREY = 10 * TOOTH
_HALF = SCREEN_WIDTH / 2 - RACKS[0]
_BAYS = (-280, -88, 104)
_WINDOW = (176, 104)
_SILL = 54
_DIM = Grade(distance=0.2)
_DIRECTORY = (
    ("SCOPE CREEP", "#b89058"),
    ("HUMAN RESOURCE LEAKS", "#58909c"),
    ("404: FLOOR NOT FOUND", "#484070"),
    ("DARK PATTERNS", "#9c5088"),
    ("TECHNICAL DEBT COLLECTION", "#b87c58"),
    ("MONOLOGUE REHEARSAL", "#60986c"),
    ("ROUNDING ERRORS", "#6878b0"),
    ("UPPER BOUND MANAGEMENT", "#b89058"),
)


def _storey(easel: Easel) -> None:
    """Drawn a little beyond its own height, so that it joins the next."""
    curve = ((0, "#141838"), (0.3, "#222c50"), (0.85, "#384068"), (1, "#946488"))
    easel.box(-_HALF, -3, 2 * _HALF, _STOREY + 6, linear((-_HALF, 0), (_HALF, 0), *curve), 0)
    for y in (6, 42, 168):
        easel.line((-_HALF, y), (_HALF, y), 1.2, INK, 0.5)
    easel.box(-_HALF, 160, 2 * _HALF, 5, BRASS_SHADOW, 0.7)
    for left in _BAYS:
        dawn = linear(
            (-_HALF, _SILL), (_HALF, 160), (0, "#181c48"), (0.6, "#284470"), (1, "#786490")
        )
        easel.box(left, _SILL, *_WINDOW, dawn, 1.6)
        with easel.inside(rectangle(left, _SILL, *_WINDOW)):
            for x, width in ((50, 26), (86, 7)):
                top, foot = (left + x + 50, _SILL - 9), (left + x, 170)
                easel.line(top, foot, width, "#b0a0f0", 0.08)
        for x in (59, 117):
            easel.line((left + x, _SILL), (left + x, 158), 2, "#1c1440")
        easel.fill(badge((left + 88, 24), 10), BRASS_SHADOW)
    for x in (-96, 96):
        with easel.lit():
            easel.fill(rounded(x - 5, 60, 10, 92, 5), VIRUS, 0.22, blur=4)
            easel.fill(rounded(x - 1.2, 60, 2.4, 92, 1), VIRUS, 0.6)
    for side in (-1, 1):
        with easel.at((side * _HALF, 0), stretch=(side, 1)):
            for y in range(-TOOTH, _STOREY + TOOTH, TOOTH):
                easel.block([(4, y), (14, y + 3), (14, y + 9), (4, y + 12)], BRASS)
            easel.box(-14, -3, 20, _STOREY + 6, "#585080")
            easel.box(-8, -3, 7, _STOREY + 6, "#282048", 0)
            easel.box(-22, 14, 26, 18, BRASS_SHADOW)


def _worker(easel: Easel, x: float, shade: Color, waving: bool) -> None:
    with easel.at((x, _SILL + _WINDOW[1])):
        easel.fill(rounded(-12, -42, 24, 50, 9), shade)
        easel.fill(ellipse(0, -52, 8.5, 9.5), shade)
        for side in (-1, 1):
            easel.fill(ellipse(side * 3.4, -53, 2.2), "#fff4d8")
            if waving:
                easel.stroke(
                    f"M{side * 9},-37 L{side * 19},-47 {side * 18},-64", 5, shade, closed=False
                )


def _office(easel: Easel, name: str, light: Color) -> None:
    """A lit bay, with the night shift watching the fight go by."""
    width, height = _WINDOW
    room = rectangle(0, _SILL, width, height)
    easel.block(room, linear((0, _SILL), (0, _SILL + height), (0, light), (1, "#483060")), 1.6)
    with easel.inside(room):
        easel.glow((width / 2, _SILL), 90, "#fff0c0", 0.45)
        for x in np.linspace(30, width - 30, 3):
            if easel.random.random() < 0.65:
                _worker(easel, x, "#281c48", easel.random.random() < 0.5)
            else:
                easel.box(x - 24, 134, 48, 26, "#302250", 0)
                easel.box(x - 14, 110, 28, 20, "#70b8a0", 3)
    for x in (59, 117):
        easel.line((x, _SILL), (x, _SILL + height), 2, "#1c1440")
    easel.box(0, 10, width, 28, "#1c1440")
    with easel.lit():
        easel.fill(signs.fitted(name, (width / 2, 24), 15, width - 12), "#b8e8a0")


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("storey", _storey, Bounds(-_HALF - 18, 0, _HALF + 18, _STOREY), _DIM)
    offices: list[Spot] = []
    for floor, (name, light) in enumerate(_DIRECTORY):
        draw = partial(_office, name=name, light=light)
        workshop.piece(f"office_{floor}", draw, Bounds(-3, 6, _WINDOW[0] + 3, 162), _DIM)
        offices.append(
            (f"office_{floor}", SCREEN_WIDTH / 2 + _BAYS[floor * 2 % 3], floor * _STOREY)
        )
    for name, reach, body, underside in (
        ("far_wisp", 90, "#6c50a4", "#f098a0"),
        ("near_wisp", 190, "#5c4898", "#d888a8"),
    ):
        draw = partial(skies.cloud, reach=reach, body=body, underside=underside)
        workshop.piece(name, draw, Bounds(-255, -60, 255, 24))
    far = [("far_wisp", 70, 60), ("far_wisp", 890, 230), ("far_wisp", 20, 470)]
    near = [("near_wisp", 930, 0), ("near_wisp", 40, 420), ("near_wisp", 840, 760)]
    return [
        falling(layer("far_wisps", far, 0), CLIMB * 0.15, 690),
        falling(layer("near_wisps", near, 0), CLIMB * 0.5, 1200),
        falling(layer("storeys", [("storey", SCREEN_WIDTH / 2)]), CLIMB, _STOREY),
        falling(layer("offices", offices), CLIMB, _STOREY * len(offices)),
    ]
