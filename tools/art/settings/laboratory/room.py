"""The laboratory's window wall, its screens and consoles, and the line of infected diskettes."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import INK, Color, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import TOXIC
from tools.art.ink.picture import Bounds
from tools.art.props.tower_things.fittings import virus
from tools.art.scenery import signs
from tools.art.scenery.easel import Easel
from tools.art.scenery.workshop import RISE, Spot, Workshop, blinking, layer
from tools.art.settings.atrium.polish import Sheen
from tools.art.settings.atrium.regalia import VIRUS
from tools.art.settings.laboratory.floor import FLOOR_TOP

STEEL, STEEL_SHADOW, STEEL_LIGHT = "#485c88", "#242c54", "#90a8cc"
DAWN = "#f07898"

BENCH_PARALLAX, BENCH_SPACING, FIRST_VAT = 0.76, 570, 160
"""Vats and consoles take turns along one row, so that neither ever hides the other."""

_BAY = 360
_WINDOW = "M60,40 L300,40 340,90 340,290 310,326 50,326 20,290 20,90Z"
_TRACK = 66
_SCREENS = (
    ("BUILD STATUS", "0 tests run\n0 tests failed\nship it", VIRUS),
    ("EVIL PLAN v2 FINAL", "1. write virus\n2. upload virus\n3. ???", "#80d8ff"),
    ("CODE REVIEW", "Author: Dr. X\nReviewer: Dr. X\nLooks evil to me", "#ffd070"),
    ("KNOWN ISSUES", "A hero\n(cannot reproduce)\nstill a hero", "#ff8898"),
    ("RELEASE NOTES", "Improved doom\nRemoved mercy\nMinor fixes", "#d0a0ff"),
    ("UPTIME", "Virus: 99.999%\nLair: 99.9%\nHenchmen: 3%", "#80d8ff"),
)


def _wall(easel: Easel) -> None:
    with easel.outside(_WINDOW):
        panels = linear((0, -RISE), (0, FLOOR_TOP), (0, "#141838"), (0.7, STEEL), (1, STEEL_SHADOW))
        easel.wash(panels, blend="SrcOver")
        for y in (-104, -44, 16, 350):
            easel.line((-9, y), (_BAY + 9, y), 1.4, INK, 0.5)
        for x in range(0, _BAY + 1, 90):
            easel.line((x, -RISE), (x, FLOOR_TOP), 1.2, INK, 0.4)
    for x in (126, 234):
        easel.box(x - 3, 40, 6, 286, STEEL_SHADOW, 0)
        easel.line((x + 3, 40), (x + 3, 326), 1, DAWN, 0.8)
    easel.stroke(_WINDOW, 11, STEEL_SHADOW)
    with easel.lit():
        catches = linear((0, 150), (0, 326), (0, DAWN, 0), (1, DAWN, 0.6))
        easel.stroke("M335,150 L335,288 308,321 52,321 25,288 25,150", 1.4, catches, closed=False)
    easel.spill((_BAY / 2, 320), 180, DAWN, 0.3, flatten=0.4)
    for y, width in ((-76, 18), (-22, 10), (22, 9), (384, 14), (402, 8)):
        easel.line((-20, y), (_BAY + 20, y), width + 2, INK)
        easel.line((-20, y), (_BAY + 20, y), width, STEEL)
        with easel.lit():
            for left, right in ((-20, 167), (187, _BAY + 20)):
                easel.line((left, y + 2), (right, y + 2), width / 5, "#28884c")
        easel.box(170, y - width * 0.7, 14, width * 1.4, STEEL_LIGHT)


def _console(easel: Easel, title: str, text: str, color: Color) -> None:
    for x in (-50, 50):
        easel.box(x - 4, 250, 8, 100, STEEL_SHADOW)
    easel.block(rounded(-92, 146, 184, 116, 7), STEEL)
    easel.line((-86, 147), (86, 147), 1.4, DAWN)
    easel.block(
        f"M-100,338 L100,338 112,366 112,{FLOOR_TOP + 3} -112,{FLOOR_TOP + 3} -112,366Z", STEEL
    )
    easel.box(-112, 366, 224, 60, STEEL_SHADOW)
    for x in range(-96, 90, 12):
        easel.line((x, 380), (x, 408), 3, INK, 0.4)
    with easel.lit():
        easel.fill(rounded(-85, 153, 170, 102, 4), "#081424")
        easel.glow((0, 210), 86, color, 0.2, flatten=0.55)
        easel.fill(rectangle(-85, 156, 170, 22), color, 0.22)
        easel.fill(signs.fitted(title, (0, 167), 15, 156), color, 0.9)
        easel.fill(signs.fitted(text, (0, 216), 16, 150, "reading"), color, 0.75)
        for y in range(155, 255, 3):
            easel.line((-85, y), (85, y), 0.6, INK, 0.25)
    easel.shine((0, 216), 330, color, strength=0.45)
    easel.spill((0, 345), 150, color, 0.5, flatten=0.6)
    easel.attach(Sheen(color, 150, 90, 0.26), (0, FLOOR_TOP + 3))
    for x in (-90, 6):
        easel.attach("lamps", (x, 346))


def _lamps(easel: Easel) -> None:
    for x in range(0, 84, 9):
        for y in (0, 8):
            color = easel.random.choice(("#70c870", "#c8a058", "#c06078", *["#101830"] * 5))
            easel.fill(rectangle(x, y, 5, 4), color)


def _diskette(easel: Easel) -> None:
    easel.line((0, _TRACK), (0, _TRACK + 22), 3, STEEL_SHADOW)
    easel.block(ellipse(0, _TRACK, 5), STEEL_LIGHT)
    with easel.at((0, _TRACK + 38)):
        easel.block("M-18,-18 L14,-18 18,-14 18,18 -18,18Z", "#38448c")
        easel.box(-9, -18, 18, 10, STEEL_LIGHT, 0.6)
        easel.box(-14, -4, 28, 22, "#68b860", 0.6)
        virus(easel, (0, 7), 0.3, 0, TOXIC.toward(INK, 0.8))
        easel.spill((0, 16), 36, VIRUS, 0.45)
    easel.stroke(
        f"M-8,{_TRACK + 24} L-6,{_TRACK + 15} 6,{_TRACK + 15} 8,{_TRACK + 24}",
        3,
        STEEL,
        closed=False,
    )


def _track(easel: Easel) -> None:
    easel.box(-9, _TRACK - 6, _BAY + 18, 11, STEEL_SHADOW)
    easel.line((-9, _TRACK + 5), (_BAY + 9, _TRACK + 5), 1.2, DAWN, 0.7)
    easel.box(176, -RISE - 3, 7, RISE + _TRACK, STEEL_SHADOW)


def wall(workshop: Workshop) -> Layer:
    return workshop.strip("wall", _wall, Bounds(0, -RISE, _BAY, FLOOR_TOP + 3), 0.3)


def consoles(workshop: Workshop) -> Layer:
    workshop.loop("lamps", blinking(_lamps, Bounds(0, 0, 90, 15), 7, ticks=154), bright=True)
    spots: list[Spot] = []
    for index, (title, text, color) in enumerate(_SCREENS):
        draw = partial(_console, title=title, text=text, color=color)
        workshop.piece(f"console_{index}", draw, Bounds(-117, 141, 117, FLOOR_TOP + 3))
        spots.append((f"console_{index}", FIRST_VAT + (index + 0.5) * BENCH_SPACING))
    return layer("consoles", spots, BENCH_PARALLAX, period=BENCH_SPACING * len(spots))


def production_line(workshop: Workshop) -> list[Layer]:
    workshop.piece("diskette", _diskette, Bounds(-24, _TRACK - 9, 24, _TRACK + 60))
    return [
        workshop.strip("track", _track, Bounds(0, -RISE, _BAY, _TRACK + 9), 0.6),
        layer("diskettes", [("diskette", 0)], 0.6, period=150, drift=0.75),
    ]
