"""The window bays, the walls at either end, and the marble floor."""

from tools.art.ink.color import WHITE, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import Easel
from tools.art.scenery.lamplight import streak
from tools.art.scenery.signs import fitted, notice, raised
from tools.art.settings.office_block import room
from tools.art.settings.office_block.room import BASE, CARD, CEILING

BAY = 540
WINDOW = Bounds(66, 24, BAY - 66, 330)
WALNUT, BRASS, VELVET = "#784038", "#e0a850", "#b02048"
STORM_LIGHT = "#70a8ff"
_SEATS = (60, 300, 540)
CHAIR_BACKS = tuple(f"M{x},0 Q{x - 4},-40 {x + 60},-42 Q{x + 124},-40 {x + 120},0Z" for x in _SEATS)
PIPING = tuple(f"M{x + 14},0 Q{x + 14},-28 {x + 60},-30 Q{x + 106},-28 {x + 106},0" for x in _SEATS)


def bay(easel: Easel) -> None:
    """A window, between two halves of a pier."""
    ground.band(easel, CEILING, BASE, "#40202c", WALNUT)
    room.glazing(easel, WINDOW, 4, "#281830")
    for y in (104, 250):
        easel.box(WINDOW.left, y, WINDOW.right - WINDOW.left, 4, "#281830")
    with easel.inside(rectangle(WINDOW.left, WINDOW.top, 408, 82)):
        for radius in (50, 100):
            easel.stroke(ellipse(BAY / 2, 106, radius, radius * 0.72), 3.4, "#281830")
        for reach in (-210, -80, 80, 210):
            easel.line((BAY / 2, 106), (BAY / 2 + reach, 20), 3, "#281830")
    with easel.wrapped(BAY):
        for x in range(6, BAY, 90):
            _panel(easel, x, 344, 78, 30)
        easel.box(0, 335, BAY, 3, BRASS, 0.5)
        easel.box(0, BASE - 10, BAY, 10, "#301820", 0)
        for side in (-1, 1):
            with easel.at((0, 0), stretch=(side, 1)):
                _curtain(easel)
        _portrait(easel)
        for x in range(0, BAY, 60):
            swag = f"M{x},-8 L{x + 60},-8 {x + 60},22 Q{x + 30},54 {x},22Z"
            easel.block(swag, linear((0, 0), (0, 40), (0, "#501030"), (1, VELVET)))
            easel.stroke(f"M{x},22 Q{x + 30},54 {x + 60},22", 2, BRASS, closed=False)
        easel.spill((0, 190), 110, "#ffb868", 0.75, flatten=1.3)
    easel.shine((BAY / 2, 220), 420, STORM_LIGHT, strength=0.7)


def _panel(easel: Easel, x: float, y: float, width: float, height: float) -> None:
    easel.box(x, y, width, height, easel.varied("#603030", 0.2), 0.8)
    easel.stroke(
        [(x, y + height), (x + width, y + height), (x + width, y)], 1, BRASS, 0.4, closed=False
    )


def _curtain(easel: Easel) -> None:
    cloth = "M52,0 L132,0 Q126,170 74,244 Q92,300 94,372 L52,372Z"
    easel.block(cloth, linear((0, 0), (0, 372), (0, "#701438"), (0.5, VELVET), (1, "#601030")))
    for fold in range(1, 5):
        top, tie, hem = 52 + fold * 16, 52 + fold * 4.4, 52 + fold * 8.4
        easel.brush(f"M{top},10 Q{top - 4},170 {tie},244", 6, NIGHT, 0.4, ends=(1, 0.2))
        easel.brush([(tie, 250), (hem, 372)], 4, NIGHT, 0.4, ends=(0.2, 1))
    with easel.lit():
        easel.brush("M131,40 Q122,172 75,243", 2, STORM_LIGHT, 0.6)
    easel.box(50, 241, 27, 7, BRASS)
    easel.block("M72,248 L78,276 66,276Z", BRASS, 0.7)


def _portrait(easel: Easel) -> None:
    """Every founder is Dr. X."""
    easel.box(-40, 128, 80, 104, BRASS)
    easel.box(-33, 135, 66, 90, linear((0, 135), (0, 225), (0, "#184838"), (1, "#489868")))
    easel.block("M-28,225 Q-26,198 -8,196 L8,196 Q26,198 28,225Z", "#e0d8e0")
    easel.block("M-6,196 L6,196 0,222Z", "#583088")
    easel.block(
        "M-12,170 L-28,160 -20,172 -29,178 -13,184 13,184 29,178 20,172 28,160 12,170Z", CARD
    )
    easel.block(ellipse(0, 174, 15, 21), "#e8b090")
    for x in (-7, 7):
        easel.block(ellipse(x, 173, 6), "#a8f878")
    easel.brush("M-8,185 Q0,192 9,183", 2)
    notice(easel, "Our Founder", (0, 244), (64, 13), BRASS)
    easel.box(-20, 114, 40, 6, BRASS)


def _wall(easel: Easel, left: int, right: int) -> None:
    with easel.at(((left + right) / 2, 0)):
        room.panel(easel, (right - left) / 2 - 2, CEILING, "#a05848")
    for x in range(left + 16, right - 70, 92):
        _panel(easel, x, -120, 80, 190)
        _panel(easel, x, 320, 80, 48)


def way_in(easel: Easel) -> None:
    _wall(easel, 0, 297)
    easel.box(30, 200, 150, BASE - 200, BRASS)
    for x in (37, 105):
        easel.box(x, 207, 68, BASE - 207, "#782840")
        for y in range(222, BASE - 10, 22):
            for across in (14, 34, 54):
                easel.fill(ellipse(x + across, y, 1.8), BRASS)
    room.display(easel, "MEETING IN PROGRESS\nSINCE 1997", (150, 118), (230, 44), "#ff7880")
    notice(easel, "Please do not\nwake the\nstakeholders", (238, 250), (84, 54), CARD)
    easel.shine((150, 200), 380, "#ffb868", strength=0.8)


def way_out(easel: Easel) -> None:
    _wall(easel, -387, 0)
    easel.box(-350, 100, 210, 130, BRASS)
    easel.box(-344, 106, 198, 118, "#d8d0d8")
    raised(easel, fitted("GROWTH", (-245, 122), 20, 150), "#2848a8")
    for number, height in enumerate((6, 9, 5, 8, 4)):
        easel.box(-330 + number * 28, 214 - height, 20, height, "#2848a8", 0.6)
    easel.box(-186, 60, 22, 154, "#d83048")
    easel.block("M-196,62 L-175,34 -154,62Z", "#d83048")
    easel.fill(fitted("meetings", (-222, 160), 13, 66, "reading"), "#d83048")
    easel.fill(fitted("sales", (-290, 194), 12, 60, "reading"), "#2848a8")
    easel.shine((-245, 170), 420, "#ffb868", strength=0.9)


def marble(easel: Easel) -> None:
    for parity, slab in room.slabs(8):
        easel.fill(slab, NIGHT if parity % 2 else "#a06890", easel.between(0.16, 0.28))
        easel.stroke(slab, 1, BRASS, 0.35)
    for x, y in ground.scatter(easel, room.FLOOR, 30):
        vein = [(x + step * 14, y + step * 2 + easel.between(-2.5, 2.5)) for step in range(6)]
        easel.brush(vein, 1, WHITE, 0.14)
    with easel.lit():
        for x in range(60, 960, 160):
            streak(easel, x, (370, 520), 34, "#4878e8", 0.3, ripple=0)
