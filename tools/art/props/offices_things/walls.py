"""Furniture to climb on. Each has a flat top, and its origin under its left edge."""

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture
from tools.art.props.effects.materials import PINK, SCREEN, TEAL, WOOD, plank, tube
from tools.art.props.offices_things.supplies import BEIGE, SLATE, paper
from tools.art.props.terrain.walls import wall


def _drawer(pen: Pen, box: tuple[float, float, float, float], tone: Tone, label: str = "") -> None:
    x, y, width, height = box
    pen.shape(rounded(*box, 2), tone, 2.5, 0.8, highlights=[rectangle(x, y, width, 2.5)])
    middle, level = x + width / 2, y + height * (0.74 if label else 0.5)
    tube(pen, [(middle - 10, level), (middle + 10, level)], 3, STEEL)
    if label:
        pen.shape(rectangle(middle - 29, y + 7, 58, 17), IVORY, 0, 0.6)
        letter(pen, label, (middle, y + 15.5), 12.5, INK)


def _desk(pen: Pen) -> None:
    veneer = WOOD.toward(WOOD.shadow, 0.35)
    pen.shape(rectangle(4, -78, 212, 78), veneer, 0, 1.3)
    for y in (-76, -52, -28):
        plank(pen, 68, y, 84, 26, WOOD.toward(WOOD.shadow, 0.75))
    for x in (7, 149):
        _drawer(pen, (x, -73, 64, 24), WOOD)
        _drawer(pen, (x, -46, 64, 40), WOOD)
    for x, y, turn, tone, words in ((94, -52, -7, GOLD, "TO\nDO"), (125, -40, 9, PINK, "FIX\nME")):
        with pen.at((x, y), turn):
            pen.shape(rectangle(-13, -13, 26, 26), tone, 1.5, 0.7)
            letter(pen, words, (0, 0), 10, INK)
    pen.fill(rectangle(4, -78, 212, 5), INK, 0.4)
    pen.shape(rounded(0, -90, 220, 13), WOOD, 3, 1.4, highlights=[rectangle(0, -90, 220, 4)])


def _copier(pen: Pen) -> None:
    for x in (18, 122):
        pen.shape(ellipse(x, -6, 7), CHARCOAL, 2)
    pen.shape(rounded(4, -106, 132, 98), BEIGE, 10, 1.4)
    for y in (-54, -32):
        _drawer(pen, (12, y, 116, 19), BEIGE)
    pen.shape(rounded(14, -72, 70, 11), CHARCOAL, 0, 0.7)
    paper(pen, (46, -60), 6, 1.2)
    letter(pen, "CTRL+C", (109, -66), 11, RED.shadow)
    pen.shape("M4,-104 L136,-104 140,-80 0,-80Z", SLATE, 3, 1.1)
    pen.shape(rounded(12, -99, 78, 15, 2), Tone.flat(SCREEN), 0, 0.6)
    letter(pen, "DEEP COPY", (51, -91.5), 11.5, TOXIC.base)
    for x, tone in ((101, GOLD), (114, RED), (127, TOXIC)):
        pen.shape(ellipse(x, -91, 4.2), tone, 1.2, 0.6)
    pen.shape(rounded(0, -120, 140, 13), BEIGE, 3, 1.3, highlights=[rectangle(0, -120, 140, 4)])
    pen.fill(rectangle(8, -107, 124, 3), TOXIC.base)


def _cabinet(pen: Pen) -> None:
    pen.shape(rounded(1, -160, 98, 160), TEAL, 9, 1.4, highlights=[rectangle(0, -160, 100, 5)])
    for index, label in enumerate(("/usr", "/tmp", "/dev/null")):
        if index == 1:
            paper(pen, (30, -101), -14)
            paper(pen, (64, -100), 10)
        _drawer(pen, (9, -150 + index * 48, 82, 43), TEAL, label)


def clips() -> dict[str, Picture]:
    return {
        "desk": wall(_desk, 220, 90),
        "copier": wall(_copier, 140, 120),
        "cabinet": wall(_cabinet, 100, 160),
    }
