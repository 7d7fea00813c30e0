"""What can be climbed: a ventilator, a freight container and a catwalk of any length."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture
from tools.art.props.effects.materials import ORANGE, TEAL, TIN, tube
from tools.art.props.terrain.platforms import TILE, span_pieces
from tools.art.props.terrain.walls import PAINT, RUST, wall
from tools.art.rig.cycles import phases
from tools.art.sheet import Reel

_BLADES = 5
_FAN_DRAWINGS = 4


def _vent_box(turn: float) -> Picture:
    def draw(pen: Pen) -> None:
        pen.shape(rectangle(4, -70, 132, 66), TEAL, 8, 1.4)
        pen.fill(rectangle(4, -70, 132, 7), TEAL.shadow)
        pen.shape(rounded(1, -79, 138, 11), STEEL, 3, 1.2)
        pen.shape(rounded(1, -8, 138, 8, 2), CHARCOAL, 2)
        pen.shape(ellipse(40, -37, 25), TIN, 2)
        pen.shape(ellipse(40, -37, 21), Tone.flat(INK), 0)
        for blade in range(_BLADES):
            with pen.at((40, -37), (blade + turn) * 360 / _BLADES):
                pen.shape("M0,0 Q-12,-10 -6,-19 Q4,-22 7,-17 Q2,-9 0,0Z", TIN, 2, 0)
        pen.shape(ellipse(40, -37, 4.5), GOLD, 1.5, 0.8)
        for y in range(-58, -33, 8):
            pen.shape(rounded(76, y, 50, 4.5, 2), CHARCOAL, 0, 0.6)
        pen.shape(rounded(74, -27, 54, 14, 2), IVORY, 0, 0.7)
        letter(pen, "HOT SWAP", (101, -20), 10.5, INK)

    return wall(draw, 140, 80)


def _container(pen: Pen) -> None:
    side = pen.shape(rectangle(2, -138, 336, 136), ORANGE, 8, 1.5)
    with pen.inside(side):
        for x in range(20, 320, 18):
            pen.fill(rectangle(x, -128, 7, 118), ORANGE.shadow)
            pen.fill(rectangle(x + 7, -128, 1.8, 118), ORANGE.light)
        for x, length in ((34, 40), (52, 18), (214, 22), (298, 52)):
            pen.brush([(x, -128), (x, length - 128)], 6, RUST, 0.8, ends=(1, 0))
    letter(pen, "CONTAINER", (170, -86), 44, WHITE, ink=2.2)
    pen.shape(rounded(76, -54, 188, 26), CHARCOAL, 0, 0.9)
    letter(pen, "CONTENTS: latest", (170, -41), 17, GOLD.base)
    for x in (2, 326):
        pen.shape(rectangle(x, -138, 12, 136), ORANGE, 4)
    for y in (-139, -12):
        pen.shape(rectangle(2, y, 336, 11), ORANGE, 3, highlights=[rectangle(2, y, 336, 3)])
        for x in (1, 321):
            pen.shape(rounded(x, y, 18, 12, 2), STEEL, 2.5)
            pen.fill(ellipse(x + 9, y + 6, 4, 2.6), INK)


def _catwalk(pen: Pen, left: float, right: float) -> None:
    for x in range(-TILE, 2 * TILE, TILE):
        if left <= x + 3 and x + TILE - 3 <= right:
            tube(pen, [(x + 4, 12), (x + TILE / 2, 28), (x + TILE - 4, 12)], 3, PAINT)
    tube(pen, [(max(left + 16, -TILE), 29), (min(right - 16, 2 * TILE), 29)], 4, PAINT)
    deck = pen.shape(rounded(left, 1.5, right - left, 12, 2), STEEL, 3, 1.2)
    with pen.inside(deck):
        for x in range(2, TILE, 8):
            pen.fill(rounded(x, 6, 4, 4.5, 1), CHARCOAL.base)


def _post(pen: Pen) -> None:
    steel = TIN.toward(TIN.shadow, 0.45)
    pen.shape(rectangle(-6, -TILE, 12, 3 * TILE), steel, 4, 1.1)
    for y in (10, 30):
        pen.fill(ellipse(0.5, y, 2.4, 5), CHARCOAL.shadow)


def clips() -> dict[str, Reel | Picture]:
    fan = [_vent_box(turn) for turn in phases(_FAN_DRAWINGS)]
    return {
        "vent_box": Reel(fan, ticks=2 * _FAN_DRAWINGS),
        "container": wall(_container, 340, 140),
        **span_pieces("catwalk", _catwalk, _post, foot=36),
    }
