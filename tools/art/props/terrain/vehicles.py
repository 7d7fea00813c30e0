"""Parked walls. They are boxy, so that a fighter can stand anywhere along the roof."""

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import Region, ellipse, path, rectangle, rotated, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture
from tools.art.props.effects.materials import BLUE, ORANGE, TEAL, WOOD, tube
from tools.art.props.terrain.walls import wall


def _wheel(pen: Pen, x: float, radius: float, body: Region) -> None:
    with pen.inside(body):
        pen.fill(ellipse(x, -radius, radius + 6), INK)
    with pen.at((x, -radius + 1)):
        pen.shape(ellipse(0, 0, radius), CHARCOAL, 4, 1.2)
        pen.stroke(ellipse(0, 0, radius * 0.78), 1.2, CHARCOAL.light)
        pen.shape(ellipse(0, 0, radius * 0.56), STEEL, 3, 0.9)
        pen.shape(ellipse(0, 0, radius * 0.18), STEEL, 1.4, 0.7)
        for turn in range(0, 360, 72):
            bolt_x, bolt_y = rotated((radius * 0.38, 0), turn + x)
            pen.fill(ellipse(bolt_x, bolt_y, radius * 0.07), INK)


def _window(pen: Pen, pane: Region) -> None:
    area = path(pane).getBounds()
    top, foot, x = area.top(), area.bottom(), area.centerX()
    pen.contour(pane, 1.5)
    pen.fill(pane, linear((0, top), (0, foot), (0, "#283c84"), (1, "#68c8f0")))
    with pen.inside(pane):
        for start, width in ((2, 12), (18, 4)):
            left, lean = x + start, (foot - top) * 0.6
            glare = [
                (left, top),
                (left + width, top),
                (left + width - lean, foot),
                (left - lean, foot),
            ]
            pen.fill(glare, WHITE, 0.4)


def _car(pen: Pen) -> None:
    body = pen.shape(
        "M10,-103 L238,-103 248,-66 Q258,-62 258,-50 L258,-16 2,-16 2,-62Z", TEAL, 7, 1.5
    )
    with pen.inside(body):
        pen.fill(rectangle(0, -27, 260, 12), TEAL.shadow)
        pen.shape(rectangle(-2, -56, 166, 22), WOOD, 3, 0.8)
        for grain in ("M10,-48 Q40,-52 80,-47", "M70,-41 Q110,-45 156,-41", "M104,-50 L150,-51"):
            pen.brush(grain, 1.3, WOOD.shadow)
        pen.brush([(6, -62), (252, -62)], 3, TEAL.light)
    for pane in ("M18,-96 L78,-96 78,-68 12,-68Z", rounded(86, -96, 68, 28, 2)):
        _window(pen, pane)
    _window(pen, "M162,-96 L216,-96 223,-68 162,-68Z")
    _window(pen, "M224,-96 L237,-96 245,-68 231,-68Z")
    for x in (82, 158):
        pen.stroke([(x, -100), (x, -20)], 1.3, closed=False)
        pen.shape(rounded(x + 7, -61, 14, 4, 2), STEEL, 1.2, 0.7)
    pen.shape(rounded(216, -76, 10, 12), IVORY, 2)
    pen.shape(rounded(2, -109, 250, 8, 4), IVORY, 2.5, 1.3)
    pen.shape(ellipse(252, -48, 6, 8), GOLD, 1.5, highlights=[ellipse(253, -50, 3, 4)])
    pen.shape(rounded(1, -58, 7, 16, 2), RED, 2, 0.8)
    for x in (52, 204):
        _wheel(pen, x, 22, body)
    for x in (-1, 236):
        pen.shape(rounded(x, -27, 25, 11, 4), STEEL, 3, 1.1)


def _van(pen: Pen) -> None:
    body = pen.shape(
        "M2,-204 L300,-204 Q307,-204 308,-194 L312,-116 Q318,-110 318,-96 L318,-24 2,-24Z",
        IVORY,
        9,
        1.6,
    )
    with pen.inside(body):
        pen.shape("M0,-84 L150,-84 Q190,-84 214,-104 L320,-104 320,0 0,0Z", ORANGE, 0, 0.8)
        pen.stroke("M0,-93 L148,-93 Q184,-93 210,-113", 5, BLUE.base, closed=False)
        pen.fill(rectangle(0, -42, 320, 20), ORANGE.shadow)
        pen.brush([(10, -78), (150, -78)], 3, ORANGE.light)
    letter(pen, "CONTINUOUS", (138, -172), 21, BLUE.shadow)
    letter(pen, "DELIVERY", (136, -143), 31, ORANGE.base, ink=1.8)
    letter(pen, "We ship on Fridays", (134, -115), 14, CHARCOAL.base, face="reading")
    with pen.at((42, -150), -10):
        pen.shape(rectangle(-17, -17, 36, 34), WOOD, 4, 1)
        pen.shape(rectangle(-3, -17, 8, 15), IVORY, 0, 0.6)
        for y in (-10, 0, 10):
            pen.brush([(-32, y), (-20, y)], 3, BLUE.base)
    pen.stroke([(214, -202), (214, -26)], 1.6, closed=False)
    pen.stroke("M222,-40 L222,-192 292,-192 297,-112 297,-70", 1.3, closed=False)
    _window(pen, "M230,-184 L285,-184 289,-120 230,-120Z")
    _window(pen, "M298,-186 L307,-186 311,-120 302,-120Z")
    tube(pen, [(293, -118), (284, -128)], 2.4, CHARCOAL)
    pen.shape(rounded(277, -150, 11, 24, 4), CHARCOAL, 3)
    pen.shape(rounded(229, -97, 20, 6), STEEL, 2, 0.8)
    for x in range(14, 210, 16):
        pen.fill(ellipse(x, -193, 1.3), IVORY.shadow)
    pen.shape(rounded(0, -209, 312, 9, 4), BLUE, 3, 1.3, highlights=[rectangle(0, -209, 312, 2.5)])
    pen.shape(rounded(306, -92, 13, 22, 5), GOLD, 2, highlights=[ellipse(314, -84, 3, 6)])
    pen.shape(rounded(1, -78, 9, 28, 2), RED, 2, 0.8)
    pen.shape(rounded(122, -28, 82, 8, 2), Tone.flat(CHARCOAL.light), 0)
    for x in (72, 250):
        _wheel(pen, x, 31, body)
    for x in (-1, 291):
        pen.shape(rounded(x, -38, 30, 16, 5), STEEL, 4, 1.2)


def clips() -> dict[str, Picture]:
    return {"car": wall(_car, 260, 110), "van": wall(_van, 320, 210)}
