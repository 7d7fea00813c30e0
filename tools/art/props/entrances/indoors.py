"""A lift in a marble portal, and a server cabinet whose servers are only a door."""

from random import Random

from tools.art.ink.color import INK, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture
from tools.art.props.effects.materials import BLUE, ORANGE, TEAL, TIN, footprint, tube
from tools.art.props.entrances.parts import (
    DARK,
    at_night,
    box,
    entrance,
    gloom,
    louvres,
    rivets,
    swung,
    x_mark,
)
from tools.art.sheet import Reel

MARBLE = Tone("#26284a", "#14122c", "#7078b0")
BRONZE = Tone("#54384a", "#301e38", "#a87462")
BRASS = Tone("#e0b060", "#9c6a3c", "#fff0b8")
CABINET = Tone("#566a94", "#323c64", "#94acd4")
CAR = Bounds(-60, -228, 60, -6)
BAY = Bounds(-54, -226, 54, -14)

_TOP = -812
"""Out of sight, however high the camera is."""
_CROWN, _RAIL, _COURSE = -292, 54, 104
_LAMP = "#ffb050"
_SERVER = 26


def _shaft(pen: Pen) -> None:
    """Open ironwork, so that the room shows through it."""
    for x in (-5, 5):
        pen.stroke([(x, _TOP), (x, _CROWN)], 1.6, CHARCOAL.shadow, closed=False)
    for y in range(_CROWN, _TOP, -_COURSE):
        for way in (-1, 1):
            brace = [(way * _RAIL, y), (-way * _RAIL, y - _COURSE)]
            pen.stroke(brace, 1.8, BRASS.shadow, closed=False)
        pen.shape(rectangle(-_RAIL, y - _COURSE, 2 * _RAIL, 4), BRASS, 0, 0.6)
    for x in (-_RAIL, _RAIL):
        pen.shape(rectangle(x - 4, _TOP, 8, _CROWN - _TOP + 20), MARBLE, 2, 0.9)
        pen.fill(rectangle(x - 1, _TOP, 2, _CROWN - _TOP), BRASS.base)


def _portal(pen: Pen) -> None:
    chance = Random("marble")
    half = [(86, 0), (86, -250), (78, -250), (78, -274), (68, -274), (68, _CROWN), (34, _CROWN)]
    outline = [*half, *((-x, y) for x, y in reversed(half))]
    pen.shape(ellipse(0, _CROWN, 31), BRASS, 3, 1.1)
    with pen.inside(pen.shape(outline, MARBLE, 5, 1.3)):
        for _ in range(14):
            x, y = chance.uniform(-110, 70), chance.uniform(_CROWN - 20, -30)
            vein = [(x + 12 * n, y + 11 * n + chance.uniform(-6, 6)) for n in range(5)]
            pen.brush(vein, 1.4, MARBLE.light, 0.7)
        pen.stroke(outline, 5, BRASS.base)
    pen.shape(ellipse(0, _CROWN - 7, 19), MARBLE, 0, 0.8)
    pen.shape(rounded(-90, -18, 180, 18, 2), CHARCOAL, 4, 1.1)


def _lift(pen: Pen) -> None:
    footprint(pen, -90, 90)
    with at_night(pen):
        _shaft(pen)
        _portal(pen)
        pen.shape(rounded(-67, -235, 134, 235, 3), BRASS, 3, 1)
        pen.shape(rounded(-46, -276, 92, 32, 5), BRASS, 3, 0.9)
        pen.fill(rounded(-42, -272, 84, 24, 3), DARK)
        pen.shape(rounded(71, -142, 11, 34), BRASS, 2, 0.7)
        pen.contour(box(CAR))
    pen.glow((0, _CROWN - 7), 40, TOXIC.base, 0.6)
    x_mark(pen, (0, _CROWN - 7), 12)
    pen.glow((0, -260), 70, _LAMP, 0.55, flatten=0.45)
    for y in (-132, -118):
        pen.glow((76.5, y), 10, _LAMP, 0.7)
        pen.fill(ellipse(76.5, y, 3), BRASS.light)
    gloom(pen, box(CAR), _LAMP)
    pen.fill(rectangle(-60, -104, 120, 4), BRASS.base, 0.3)
    for x in (-22, 20):
        pen.fill(rectangle(x, -228, 2, 200), DARK, 0.6)
    pen.fill("M-46,-28 L46,-28 60,-6 -60,-6Z", RED.shadow, 0.35)


def _lift_doors(pen: Pen, amount: float) -> None:
    with pen.inside(box(CAR)):
        for way in (-1, 1):
            with pen.at((way * 56 * amount, 0), stretch=(way, 1)):
                _leaf(pen)
    letter(pen, "POP" if amount else "PUSH", (0, -260), 19, RED.light if amount else GOLD.light)


def _leaf(pen: Pen) -> None:
    """The right one, with half of a sunburst, and the car's light down its edge."""
    with at_night(pen), pen.inside(pen.shape(rectangle(0, -230, 62, 226), BRONZE, 0, 0.9)):
        pen.fill("M0,-70 L62,-150 62,-124 0,-44Z", BRONZE.light, 0.35)
        for end in ((16, -228), (38, -228), (62, -218), (62, -188), (62, -164)):
            pen.stroke([(0, -150), end], 1.4, BRASS.base, 0.8, closed=False)
        pen.shape(ellipse(0, -150, 17), BRASS, 2, 0.6)
        pen.stroke(rectangle(12, -122, 38, 80), 1.4, BRASS.shadow)
        pen.shape(rectangle(0, -28, 62, 24), BRASS, 0, 0.6)
    spill = linear((0, 0), (20, 0), (0, _LAMP, 0.5), (0.3, _LAMP, 0.16), (1, _LAMP, 0))
    pen.fill(rectangle(0, -230, 20, 226), spill)
    pen.fill(rectangle(-0.6, -230, 1.7, 226), BRASS.light)


def _rack(pen: Pen) -> None:
    footprint(pen, -70, 70)
    with at_night(pen):
        for x, tone in ((-34, BLUE), (-22, ORANGE), (-8, TEAL)):
            loop = f"M{x},-252 C{x},{-310 - x} {-96 + x / 3},{-310 - x} {-84 + x / 4},-190"
            tube(pen, f"{loop} Q{-78 + x / 4},{-120 + x} -66,{-110 + x}", 3.4, tone)
        pen.shape("M26,-254 L26,-268 Q37,-286 48,-268 L48,-254Z", RED, 3, 0.9)
        for x in (-58, 42):
            pen.shape(rounded(x, -9, 16, 9, 2), CHARCOAL, 2, 0.9)
        pen.shape(rounded(-68, -256, 136, 250, 5), CABINET, 6, 1.3)
        pen.shape(rounded(-50, -250, 100, 18, 2), IVORY, 0, 0.7)
        letter(pen, "BACK DOOR", (0, -241), 15, INK)
        rivets(pen, *((x, y) for x in (-61, 61) for y in range(-220, -10, 50)))
        pen.contour(box(BAY))
    gloom(pen, box(BAY))
    for x in (-40, -12, 30):
        pen.stroke(f"M{x},-226 Q{x + 10},{-140 + x} {x + 22},-226", 2, TOXIC.shadow, 0.3)


def _servers(pen: Pen, amount: float) -> None:
    chance, rows = Random("servers"), range(round(BAY.top) + 3, round(BAY.bottom) - 9, _SERVER)
    with swung(pen, BAY.right, amount) as inside:
        with at_night(pen):
            pen.shape(box(BAY, 1), CABINET if inside else CHARCOAL, 3, 1)
            if inside:
                for brace in ([(-46, -214), (46, -120)], [(46, -120), (-46, -26)]):
                    tube(pen, brace, 6, CABINET)
                return
            for index, y in enumerate(rows):
                tone = TIN.toward(CABINET.base, 0.5) if index % 3 == 1 else CABINET
                pen.shape(rounded(-50, y, 100, _SERVER - 3, 2), tone, 2, 0.6)
                louvres(pen, -42, y + 6, 44 - index % 2 * 16, 2, tone)
                pen.fill(rounded(10, y + 7, 35, 9, 2), DARK)
            pen.shape(rounded(-53, -136, 5, 32, 2), STEEL, 1, 0.7)
        for y in rows:
            for x in (16, 24, 32, 40):
                lamp = chance.choice((TOXIC.base, TOXIC.shadow, TOXIC.shadow, GOLD.base))
                pen.fill(ellipse(x, y + 11.5, 2.1), RED.base if amount else lamp)


def clips() -> dict[str, Reel | Picture]:
    return {
        **entrance("lift", _lift, _lift_doors, Bounds(-120, _TOP, 120, 20), CAR),
        **entrance("rack", _rack, _servers, Bounds(-112, -300, 130, 20), BAY),
    }
