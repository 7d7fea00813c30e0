"""A newspaper kiosk with a roller shutter, and a portable toilet."""

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture
from tools.art.props.effects.materials import (
    BLUE,
    ORANGE,
    PINK,
    TEAL,
    TIN,
    WOOD,
    footprint,
    plank,
    tube,
)
from tools.art.props.entrances.parts import at_night, box, entrance, gloom, louvres, rivets, swung
from tools.art.sheet import Reel

BOTTLE_GREEN = Tone("#2f9a80", "#1a5c60", "#7ad8b0")
PLASTIC = Tone("#4c88c8", "#34508e", "#98c8e8")
WINDOW = Bounds(-86, -236, 86, -78)
DOORWAY = Bounds(-52, -222, 52, -12)

_HEADLINES = (("BYTE", RED), ("NULL", BLUE), ("DIFF", ORANGE), ("PING", PINK))


def _kiosk_roof(pen: Pen) -> None:
    tube(pen, [(0, -330), (0, -354)], 2.5, GOLD)
    pen.shape(ellipse(0, -340, 6), GOLD, 2, 0.8)
    dome = pen.shape(
        "M-112,-286 Q-70,-296 -48,-316 Q0,-350 48,-316 Q70,-296 112,-286Z", BOTTLE_GREEN, 7, 1.2
    )
    with pen.inside(dome):
        for x in (-72, -26, 26, 72):
            pen.brush(f"M{x * 0.1},-334 Q{x * 0.6},-320 {x},-286", 1.4)
    pen.shape(rounded(-110, -290, 220, 32), CHARCOAL, 0, 1.1)
    scallops = (ellipse(x, -243, 12, 9) for x in range(-108, 109, 24))
    awning = pen.shape(union("M-108,-259 L108,-259 120,-243 -120,-243Z", *scallops), IVORY, 0, 1)
    with pen.inside(awning):
        for x in range(-120, 120, 48):
            pen.fill(rectangle(x, -260, 24, 30), RED.base)
        pen.fill(rectangle(-122, -243, 244, 12), INK, 0.25)


def _kiosk(pen: Pen) -> None:
    footprint(pen, -104, 104)
    with at_night(pen):
        pen.shape(rectangle(-102, -262, 204, 258), BOTTLE_GREEN, 8, 1.3)
        pen.shape(rounded(-107, -11, 214, 11, 2), CHARCOAL, 3, 1)
        for x in (-95, 94):
            pen.brush([(x, -228), (x, -86)], 2.4, BOTTLE_GREEN.light)
        pen.contour(box(WINDOW), 1.2)
    gloom(pen, box(WINDOW), ORANGE.shadow)
    for y in (-184, -136):
        pen.fill(rectangle(-86, y, 172, 3), WOOD.shadow, 0.3)
        for x in range(-78, 76, 20):
            pen.fill(rectangle(x, y - 18 - x % 7, 14, 18 + x % 7), WOOD.shadow, 0.16)
    with at_night(pen):
        _kiosk_roof(pen)
        for index, (title, tone) in enumerate(_HEADLINES):
            with pen.at((-66 + index * 44, -41), (-4, 3, -2, 5)[index]):
                pen.shape(rectangle(-18, -22, 36, 46), IVORY, 2, 0.7)
                pen.fill(rectangle(-18, -22, 36, 14), tone.base)
                letter(pen, title, (0, -15), 11)
                pen.fill(rectangle(-14, -4, 13, 14), tone.shadow)
                for y in (-3, 2, 7):
                    pen.fill(rectangle(2, y, 12, 1.6), CHARCOAL.light)
        tube(pen, [(-94, -24), (94, -24)], 2.5, STEEL)
        plank(pen, -112, -78, 224, 10)
    letter(pen, "POP-UP SHOP", (0, -274), 24, GOLD.base)


def _shutter(pen: Pen, amount: float) -> None:
    under_the_awning = rectangle(-88, -232, 176, 155)
    with at_night(pen), pen.inside(under_the_awning), pen.at((0, -158 * amount)):
        pen.shape(box(WINDOW), TIN, 0, 0.8)
        for y in range(-232, -86, 11):
            pen.fill(rectangle(-86, y, 172, 3), TIN.shadow)
            pen.fill(rectangle(-86, y + 3, 172, 1.2), TIN.light)
        with pen.at((-8, -166), -9):
            letter(pen, "BRB", (0, 0), 54, PINK.base, ink=2)
            pen.brush("M-52,32 Q0,22 58,28", 5, PINK.base)
        pen.shape(rectangle(-86, -88, 172, 10), CHARCOAL, 0, 0.8)
        pen.shape(rounded(-14, -86, 28, 5, 2), STEEL, 1, 0.6)


def _portaloo(pen: Pen) -> None:
    footprint(pen, -70, 70)
    with at_night(pen):
        tube(pen, [(44, -250), (44, -290)], 9, CHARCOAL)
        pen.shape(rounded(35, -297, 18, 8), CHARCOAL, 2, 0.9)
        pen.shape(rectangle(-68, -246, 136, 240), PLASTIC, 7, 1.3)
        for x in (-61, 61):
            pen.brush([(x, -232), (x, -18)], 2.6, PLASTIC.light if x > 0 else INK)
        pen.shape("M-75,-240 Q-72,-262 -40,-270 Q0,-280 40,-270 Q72,-262 75,-240Z", IVORY, 7, 1.2)
        for x in (-36, 0, 36):
            pen.brush(f"M{x * 0.7},-270 Q{x},-258 {x},-243", 1.5, IVORY.shadow)
        pen.shape(rounded(-74, -12, 148, 12, 2), CHARCOAL, 3, 1)
        for x in (-48, 22):
            pen.fill(rectangle(x, -7, 26, 6), INK)
        pen.contour(box(DOORWAY, 0, 5), 1.3)
    gloom(pen, box(DOORWAY, 0, 5), TEAL.shadow)
    pen.fill(union(rounded(-30, -76, 60, 9, 4), ellipse(0, -104, 22, 27)), TEAL.shadow, 0.22)
    pen.fill(union(ellipse(40, -122, 8), rectangle(42, -122, 6, 32)), IVORY.shadow, 0.35)


def _portaloo_door(pen: Pen, amount: float) -> None:
    with at_night(pen), swung(pen, DOORWAY.left, amount) as inside:
        tone = (
            PLASTIC.toward(PLASTIC.shadow, 0.8) if inside else PLASTIC.toward(PLASTIC.light, 0.22)
        )
        pen.shape(box(DOORWAY, 1, 5), tone, 4, 1)
        louvres(pen, -34, -210, 68, 3, tone)
        pen.shape(rounded(-38, -92, 76, 66, 5), tone.toward(tone.shadow, 0.4), 0, 0.6)
        for x in (-19, 0, 19):
            pen.brush([(x, -85), (x, -33)], 3, tone.shadow)
        pen.shape(rounded(37, -122, 7, 24), STEEL, 2, 0.7)
        rivets(pen, (-47, -196), (-47, -118), (-47, -40))
        if not inside:
            pen.shape(rounded(-38, -180, 76, 46), IVORY, 2, 0.8)
            letter(pen, "FLUSH\nCACHE", (0, -157), 17, PLASTIC.shadow)
            pen.shape(rounded(-16, -121, 46, 17), TOXIC if amount > 0.2 else RED, 0, 0.7)
            letter(pen, "IDLE" if amount > 0.2 else "BUSY", (7, -112), 13, INK)


def clips() -> dict[str, Reel | Picture]:
    return {
        **entrance("kiosk", _kiosk, _shutter, Bounds(-128, -362, 128, 20), WINDOW),
        **entrance("portaloo", _portaloo, _portaloo_door, Bounds(-126, -304, 90, 20), DOORWAY),
    }
