"""A lift in a pillar, and a server cabinet whose servers are only a door."""

from random import Random

from tools.art.ink.color import INK, WHITE, Tone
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

MARBLE = Tone("#6c709c", "#42446e", "#a0a6cc")
BRASS = Tone("#e0b060", "#9c6a3c", "#fff0b8")
CABINET = Tone("#566a94", "#323c64", "#94acd4")
CAR = Bounds(-60, -228, 60, -6)
BAY = Bounds(-54, -226, 54, -14)

_TOP = -812
"""Out of sight, however high the camera is."""
_COURSE = 96
_SERVER = 26


def _pillar(pen: Pen) -> None:
    chance = Random("marble")
    shaft = pen.shape(rectangle(-98, _TOP, 196, -_TOP), MARBLE, 12, 1.3)
    with pen.inside(shaft):
        pen.fill(rectangle(86, _TOP, 5, -_TOP), MARBLE.light, 0.6)
        for y in range(-300, _TOP - _COURSE, -_COURSE):
            pen.stroke([(-98, y), (98, y)], 1.4, INK, 0.6, closed=False)
            for _ in range(3):
                x, down = chance.uniform(-100, 50), y + chance.uniform(6, 50)
                vein = [(x + 16 * n, down + 9 * n + chance.uniform(-6, 6)) for n in range(5)]
                pen.brush(vein, 1.5, MARBLE.light, 0.5)
    for x in (-72, 68):
        pen.shape(rectangle(x, _TOP, 4, -_TOP - 306), BRASS, 0, 0.5)
    pen.shape(rounded(-104, -310, 208, 12, 2), BRASS, 4, 1)
    pen.shape(rounded(-104, -22, 208, 22, 2), CHARCOAL, 4, 1.1)
    pen.shape(ellipse(0, -368, 36), CHARCOAL, 0, 1)
    pen.stroke(ellipse(0, -368, 33), 3, BRASS.base)
    x_mark(pen, (0, -368), 18)


def _lift(pen: Pen) -> None:
    footprint(pen, -102, 102)
    with at_night(pen):
        _pillar(pen)
        pen.shape(rounded(-71, -239, 142, 239, 3), BRASS, 4, 1)
        pen.shape(rounded(-52, -284, 104, 32, 5), BRASS, 3, 0.9)
        pen.fill(rounded(-47, -279, 94, 22, 3), DARK)
        pen.shape(rounded(76, -142, 16, 40), BRASS, 2, 0.7)
        for y in (-131, -113):
            pen.shape(ellipse(84, y, 4.5), IVORY, 1.5, 0.6)
        pen.contour(box(CAR))
    gloom(pen, box(CAR), BRASS.shadow)
    pen.fill(rectangle(-60, -104, 120, 4), BRASS.base, 0.3)
    for x in (-22, 20):
        pen.fill(rectangle(x, -228, 2, 200), DARK, 0.6)
    pen.fill("M-46,-28 L46,-28 60,-6 -60,-6Z", RED.shadow, 0.35)


def _lift_doors(pen: Pen, amount: float) -> None:
    with at_night(pen), pen.inside(box(CAR)):
        for way in (-1, 1):
            with pen.at((way * 56 * amount, 0), stretch=(way, 1)):
                leaf = pen.shape(rectangle(0, -230, 62, 226), TIN, 0, 0.9)
                with pen.inside(leaf):
                    pen.fill("M0,-110 L62,-190 62,-160 0,-80Z", WHITE, 0.3)
                    pen.fill(rectangle(0, -230, 62, 12), TIN.shadow)
                pen.stroke(rectangle(10, -206, 40, 150), 1.4, TIN.shadow)
                pen.shape(rectangle(0, -36, 62, 32), BRASS, 0, 0.6)
    letter(pen, "POP" if amount else "PUSH", (0, -268), 18, RED.light if amount else GOLD.shadow)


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
