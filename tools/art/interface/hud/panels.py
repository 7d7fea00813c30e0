"""A fighter's plate and medallion, drawn round the medallion's centre, and an item's chip."""

from dataclasses import replace
from functools import partial

from tools.art.ink.color import INK, WHITE, linear, mix, radial
from tools.art.ink.geometry import ellipse, rotated
from tools.art.ink.palette import CHARCOAL, NIGHT, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture
from tools.art.interface.hud.pieces import piece, sheen, slab
from tools.art.interface.hud.skins import FLASH, SKINS, SLOT, Skin
from tools.art.props.effects.emblems import arc, rim
from tools.art.props.effects.timing import around

WINDOW = 22
"""The radius of what shows of a portrait."""
BAR_START, BAR_TOP, BAR_FOOT = 31, -4, 8
NAME_MIDDLE = -16

_HORN = "M-7,-23 L-3,-29 L0,-39 L3,-29 L7,-23Z"
_FIN = "M-15,-7 L-7,-11 L10,-18 L6,-6 L14,-1 L7,4 L13,15 L-5,10 L-15,7Z"
_slab = partial(slab, level=BAR_FOOT)


def _plate(pen: Pen, skin: Skin) -> None:
    side, end = skin.side, skin.side * skin.length
    # The lean pushes the top of everything to the right, so a tab stops short on that side.
    tab_end = end - 4 if side > 0 else -min(skin.length, 216)
    top = NAME_MIDDLE - 10
    tab = _slab(0, tab_end, top, BAR_TOP)
    pen.stroke(tab, 3, INK, 0.9)
    tint = mix(NIGHT, skin.metal.shadow, 0.4)
    pen.fill(tab, linear((24 * side, 0), (tab_end, 0), (0, tint), (0.6, NIGHT)), 0.94)
    pen.fill(_slab(0, tab_end, top, top + 1.2), skin.metal.base, 0.7)
    if skin.horned:
        with pen.at((end - 2, (BAR_TOP + BAR_FOOT) / 2), stretch=(side, 1)):
            rim(pen, _FIN, 1.4)
            pen.shape(_FIN, CHARCOAL, 0, 0)
            pen.stroke(_FIN, 1, skin.metal.shadow)
    frame = _slab(0, end + side * 3, BAR_TOP - 3, BAR_FOOT + 3)
    rim(pen, frame, 1.5)
    pen.fill(frame, sheen(skin.metal, BAR_TOP - 6, BAR_FOOT + 3))
    pen.fill(_slab(0, end + side * 1.6, BAR_TOP - 1.9, BAR_FOOT + 1.9), INK)
    _medallion(pen, skin)


def _medallion(pen: Pen, skin: Skin) -> None:
    for turn in (45, 135, 225, 315) if skin.horned else ():
        with pen.at((0, 0), turn):
            rim(pen, _HORN, 1.4)
            pen.shape(_HORN, skin.metal, 0, 0, shadows=["M0,-39 L7,-23 L0,-23Z"])
    ring = ellipse(0, 0, WINDOW + 4)
    rim(pen, ring, 1.6)
    pen.fill(ring, sheen(skin.metal, -WINDOW - 4, WINDOW + 4))
    pen.brush(arc(WINDOW + 2.7, 15, 75), 1.4, WHITE, 0.9)
    pen.fill(ellipse(0, 0, WINDOW + 1.3), INK)
    disc = ellipse(0, 0, WINDOW)
    pen.fill(disc, radial((0, -3), WINDOW + 4, (0.3, skin.backdrop[0]), (1, skin.backdrop[1])))
    with pen.inside(disc):
        for turn in range(0, 360, 30):
            ray = [(0, 0), rotated((30, 0), turn), rotated((30, 0), turn + 14)]
            pen.fill(ray, WHITE, 0.14)


def _marked_plate(skin: Skin) -> Picture:
    side = skin.side
    # The bar leans right, so one that runs left starts further from the medallion.
    start = BAR_START - 2 if side > 0 else -BAR_START
    return piece(
        partial(_plate, skin=skin),
        Bounds(-430, -36, 250, 36),
        bar_start=(start, BAR_TOP),
        bar_end=(side * skin.length, BAR_FOOT),
        name=(side * (BAR_START - 1), NAME_MIDDLE),
        score=(skin.length - 4, NAME_MIDDLE),
        meter=(BAR_START - 7, BAR_FOOT + 5),
    )


def _chip(pen: Pen) -> None:
    chip = slab(-19, 13, -12, 14, level=14)
    rim(pen, chip, 1.4)
    pen.fill(chip, linear((0, -12), (0, 13), (0, SLOT.light), (1, NIGHT)))


def clips() -> dict[str, Picture]:
    struck = replace(SKINS["enemy"], metal=FLASH, backdrop=(RED.light, RED.base))
    return {
        **{f"{name}_plate": _marked_plate(skin) for name, skin in SKINS.items()},
        "medallion_struck": piece(partial(_medallion, skin=struck), around(30)),
        "chip": piece(_chip, around(22), gauge=(-18, 10)),
    }
