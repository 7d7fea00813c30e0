"""Tabs, in each panel that shows or names the captive."""

from tools.art.cast.malgosia.cable import draw_cable
from tools.art.cast.tabs.figure import Cat, paint
from tools.art.cast.tabs.poses import BOUND, REARING, SITTING
from tools.art.comics.panels import call, devices, home, rescue, snatch, virus, workroom
from tools.art.comics.panels.campaign import ending, spotless
from tools.art.comics.panels.layers import tuck_behind
from tools.art.ink.color import Tone
from tools.art.ink.geometry import Point, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.effects.emblems import heart
from tools.art.rig.pose import Drawing

NAME = "tabs"
_CARDBOARD = Tone("#d8a060", "#9c6440", "#f4cc90")
_LEAPING = REARING.but(
    chest=(12, -76), head=(10, -112), fore=((-26, -84), (62, -132)), hind=((-34, -6), (4, 2))
)


def _standing(pen: Pen, cat: Cat, foot: Point, scale: float, side: int = -1) -> None:
    devices.contact_shadow(pen, foot, 52 * scale)
    paint(pen, cat, foot, scale, side, GOLD.light)


def _box(pen: Pen, x: float, top: float, bottom: float, half: float) -> None:
    devices.solid(pen, rounded(x - half, top, 2 * half, bottom - top, 6), _CARDBOARD, 14)
    pen.fill(rounded(x - 14, top + 2, 28, 54, 1), _CARDBOARD.light)


def _held(pen: Pen) -> None:
    _box(pen, 1170, 520, 760, 130)
    paint(pen, BOUND.but(mood="cross"), (1160, 526), 2.6, -1, TOXIC.base)
    tuck_behind(pen, call.dr_x)


def _missed(pen: Pen) -> None:
    virus.reminders(
        pen, NAME, lambda pen: paint(pen, SITTING.but(mood="asleep"), (14, 118), 1.3, -1)
    )


def _towed(pen: Pen) -> None:
    """He has dug his claws in."""
    cat = BOUND.but(
        chest=(14, -56),
        head=(30, -88),
        fore=((52, -7), (68, -8)),
        tail=((-56, -70), (-40, -118)),
        mood="yowl",
    )
    scale, (x, y) = 2.1, snatch.thiefs_fist()
    with devices.camera(pen, snatch.TILT, snatch.ZOOM):
        for scratch in (596, 606, 616):
            pen.brush([(190, scratch + 8), (350, scratch)], 5, GOLD.light)
        paint(pen, cat, (470, 614), scale, -1, GOLD.base)
        with pen.at((0, 0), stretch=(scale, scale)):
            draw_cable(pen, f"M{528 / scale},{520 / scale} L{x / scale},{y / scale}")
        tuck_behind(pen, snatch.THIEF.draw)


def _rescued(pen: Pen) -> None:
    _standing(pen, SITTING.but(mood="joy", tilt=12, head=(18, -97)), (462, 636), 1.8)
    for x, y, turn, size in rescue.HEARTS[1:3]:
        with pen.at((x - 60, y + 250), turn, stretch=(size, size)):
            heart(pen)


def _high_five(pen: Pen) -> None:
    (x, y), (paw_x, paw_y), scale = ending.HIGH_FIVE, _LEAPING.fore[1], 2.2
    paint(pen, _LEAPING, (x + 16 + paw_x * scale, y + 20 - paw_y * scale), scale, -1, GOLD.light)


def _at_the_milk(pen: Pen) -> None:
    cat = SITTING.but(mood="joy", fore=((8, -7), (56, -70)))
    paint(pen, cat, (782, ending.BENCH_TOP + 6), 2, -1, GOLD.light)
    with pen.at((646, 372), -8, 0.8):
        workroom.draw_mug(pen, GOLD, "MILK")


def _singing(pen: Pen) -> None:
    devices.contact_shadow(pen, (660, 582), 44)
    pen.shape(rounded(676, 350, 8, 232, 3), CHARCOAL, 2, 1.6)
    pen.shape(rounded(654, 326, 44, 30, 15), STEEL, 6, 1.8)
    _standing(pen, REARING.but(mood="yowl", tilt=-18), (570, 580), 2, 1)


def _pressing(pen: Pen) -> None:
    (x, y), scale = spotless.EJECT_BUTTON, 2.1
    cat = REARING.but(mood="bored", tilt=6, fore=((10, -62), (56, -98)))
    _standing(pen, cat, (x + 8 + 56 * scale, y + 98 * scale), scale)


PARTS: dict[str, Drawing] = {
    "panel_home": lambda pen: home.missing(pen, NAME),
    "panel_call": _held,
    "panel_virus": _missed,
    "panel_snatch": _towed,
    "panel_rescue": _rescued,
    "panel_loop": lambda pen: ending.condition_on(pen, NAME),
    "panel_found": _high_five,
    "panel_sunrise": _at_the_milk,
    "panel_party": _singing,
    "panel_eject": _pressing,
    "panel_spotless": lambda pen: _standing(pen, SITTING.but(mood="joy"), (430, 636), 1.6),
}
