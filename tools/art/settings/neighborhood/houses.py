"""House plans. Each stands on `GROUND`, centred on x = 0, and takes any `Paintwork`."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.art.ink.color import Color, mix
from tools.art.ink.geometry import Region, ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.scenery.easel import RIM_LIGHT, Easel, darker
from tools.art.scenery.masonry import DULL_TRIM, TRIM, bricks, chimney, roof, siding, stucco, verge
from tools.art.scenery.windows import door, porthole, window

GROUND = 356
SHUTTERS = "#2f2f5e"


class Paintwork(NamedTuple):
    wall: Color
    roof: Color
    door: Color
    cladding: Callable[[Easel, Region, Color], None] = siding

    def clad(self, easel: Easel, left: float, right: float, top: float) -> None:
        self.cladding(easel, rectangle(left, top, right - left, GROUND - top), self.wall)

    def sunlit_side(self, easel: Easel, corner: float, top: float, peak: float) -> None:
        """The end wall to the right of `corner`, which catches the last of the sun."""
        side = [
            (corner, GROUND),
            (corner - 8, top),
            (corner - 15, peak + 2),
            (corner + 24, top + 10),
        ]
        self.cladding(easel, [*side, (corner + 24, GROUND - 5)], mix(self.wall, "#ff8c80", 0.78))


def gable(
    easel: Easel, paint: Paintwork, x: float, half: float, eaves: float, peak: float, foot: float
) -> None:
    left, right = x - half, x + half
    face = [(left, foot), (left, eaves), (x, peak), (right, eaves), (right, foot)]
    paint.cladding(easel, face, mix(paint.wall, "#ffd0e0", 0.08))
    for corner in (left, right - 5):
        easel.box(corner, eaves, 5, foot - eaves, DULL_TRIM, 0.8)
    verge(easel, [(left - 11, eaves + 6), (x, peak - 5), (right + 11, eaves + 6)], paint.roof)


def dormer(easel: Easel, paint: Paintwork, x: float, foot: float) -> None:
    gable(easel, paint, x, 23, foot - 26, foot - 47, foot)
    window(easel, x, foot - 27, (20, 21))


def porch(easel: Easel, paint: Paintwork, left: float, right: float, opening: float) -> None:
    """A lean-to on posts, railed except for the way in at `opening`."""
    roof(
        easel, [(left - 12, 252), (left - 4, 234), (right + 4, 234), (right + 12, 252)], paint.roof
    )
    for start, end in ((left, opening - 32), (opening + 40, right)):
        if end - start > 20:
            for x in np.arange(start, end, 8):
                easel.box(x, 324, 3, GROUND - 324, DULL_TRIM, 0.6)
            easel.box(start, 321, end - start, 4, TRIM, 0.8)
        for x in (start, end) if end - start > 20 else (start if start == left else end,):
            easel.box(x - 3.5, 257, 7, GROUND - 257, TRIM)
            easel.box(x - 5.5, 257, 11, 5, TRIM, 0.8)


def garage(easel: Easel, paint: Paintwork, left: float) -> None:
    paint.clad(easel, left, left + 112, 274)
    roof(
        easel,
        [(left - 12, 274), (left + 16, 238), (left + 120, 238), (left + 120, 274)],
        paint.roof,
    )
    easel.box(left + 12, 292, 84, GROUND - 292, "#9c88b0")
    for column in range(4):
        for row in range(4):
            panel = "#8a76a2" if row else "#ffc880"
            easel.box(left + 16 + column * 20, 296 + row * 14, 16, 9, panel, 0.6)


def farmhouse(easel: Easel, paint: Paintwork) -> None:
    chimney(easel, 30, 126)
    paint.sunlit_side(easel, 160, 226, 158)
    paint.clad(easel, -36, 160, 226)
    roof(easel, [(-46, 226), (-70, 156), (146, 156), (170, 226)], paint.roof)
    dormer(easel, paint, 62, 214)
    door(easel, 24, 346, paint.door)
    window(easel, 116, 270, (44, 42), "cat")
    porch(easel, paint, -10, 160, opening=24)
    gable(easel, paint, -96, 76, 176, 104, GROUND)
    easel.box(-172, 234, 152, 5, DULL_TRIM, 0.8)
    porthole(easel, -96, 136)
    window(easel, -96, 166, (32, 42), "curtains", SHUTTERS)
    for x in (-122, -70):
        window(easel, x, 262, (36, 48))


def suburban(easel: Easel, paint: Paintwork) -> None:
    chimney(easel, 110, 104)
    paint.sunlit_side(easel, 178, 190, 132)
    bricks(easel, rectangle(0, 190, 178, GROUND - 190), "#8a4c68")
    roof(easel, [(-20, 190), (-10, 130), (164, 130), (188, 190)], paint.roof)
    window(easel, 128, 208, (30, 36), shutters=SHUTTERS)
    door(easel, 104, 354, paint.door)
    roof(easel, [(68, 268), (76, 256), (146, 256), (154, 268)], paint.roof)
    garage(easel, paint, -186)
    gable(easel, paint, -14, 62, 196, 136, GROUND)
    window(easel, -14, 190, (30, 40), "blind", SHUTTERS)
    window(easel, -14, 270, (60, 42), "television")


def bungalow(easel: Easel, paint: Paintwork) -> None:
    chimney(easel, -84, 150)
    paint.clad(easel, -140, 140, 236)
    roof(easel, [(-156, 238), (-92, 170), (92, 170), (156, 238)], paint.roof)
    for x in (-40, 40):
        dormer(easel, paint, x, 224)
    door(easel, -6, 348, paint.door)
    window(easel, -88, 272, (50, 40), "reader")
    window(easel, 86, 272, (50, 40))
    porch(easel, paint, -138, 138, opening=-6)


def victorian(easel: Easel, paint: Paintwork) -> None:
    chimney(easel, -104, 112)
    paint.clad(easel, -130, 70, 178)
    roof(easel, [(-140, 180), (-116, 130), (60, 130), (80, 180)], paint.roof)
    gable(easel, paint, -40, 44, 164, 104, 240)
    porthole(easel, -40, 146)
    window(easel, -40, 180, (28, 40), "plant")
    window(easel, -108, 198, (18, 26), "dark")
    door(easel, -8, 348, paint.door)
    window(easel, -84, 270, (38, 44), "curtains")
    porch(easel, paint, -128, 44, opening=-8)
    paint.clad(easel, 46, 128, 160)
    easel.fill(rectangle(46, 160, 18, GROUND - 160), NIGHT, 0.3)
    easel.fill(rectangle(110, 160, 18, GROUND - 160), RIM_LIGHT, 0.35)
    easel.line((87, 90), (87, 66), 1.6)
    easel.fill("M87,68 L101,72 87,76Z", NIGHT)
    roof(easel, [(36, 162), (86, 86), (88, 86), (138, 162)], paint.roof)
    easel.line((88, 87), (137, 160), 1.4, RIM_LIGHT)
    easel.box(44, 244, 86, 5, TRIM, 0.8)
    window(easel, 87, 186, (26, 42), "reader")
    window(easel, 87, 268, (26, 46))


def dutch(easel: Easel, paint: Paintwork) -> None:
    chimney(easel, 76, 132, 90)
    garage(easel, paint, -166)
    profile = [(-58, 240), (-30, 158), (38, 118), (106, 158), (134, 240)]
    paint.cladding(easel, [(-58, GROUND), *profile, (134, GROUND)], paint.wall)
    verge(easel, [(-70, 246), (-34, 153), (38, 111), (110, 153), (146, 246)], paint.roof)
    roof(easel, [(-66, 256), (-56, 242), (132, 242), (142, 256)], paint.roof)
    porthole(easel, 38, 150)
    window(easel, 8, 184, (26, 38), "television")
    window(easel, 68, 184, (26, 38))
    door(easel, -12, 354, paint.door)
    window(easel, 80, 278, (46, 40), "plant", SHUTTERS)


def colonial(easel: Easel, paint: Paintwork) -> None:
    for x in (-100, 96):
        chimney(easel, x, 112)
    paint.sunlit_side(easel, 134, 182, 136)
    paint.clad(easel, -134, 134, 182)
    roof(easel, [(-144, 184), (-128, 134), (120, 134), (144, 184)], paint.roof)
    for x in (-88, 0, 88):
        window(easel, x, 202, (28, 30 if x == 0 else 38), shutters=SHUTTERS)
    window(easel, -88, 276, (30, 42), "curtains", SHUTTERS)
    window(easel, 88, 276, (34, 42), "cat", SHUTTERS)
    door(easel, -2, 354, paint.door)
    for x in (-42, 35):
        easel.box(x, 268, 7, GROUND - 268, TRIM)
    easel.block([(-50, 270), (0, 243), (50, 270)], TRIM)
    easel.block([(-34, 266), (0, 249), (34, 266)], darker(TRIM, 0.3), 0.6)


def tudor(easel: Easel, paint: Paintwork) -> None:
    beam = "#48294a"
    chimney(easel, -110, 140, 70)
    bricks(easel, rectangle(-140, 250, 270, GROUND - 250), "#84506a")
    roof(easel, [(-152, 252), (-128, 172), (60, 172), (60, 252)], paint.roof)
    dormer(easel, paint, -72, 232)
    face = [(-14, 258), (-14, 204), (60, 112), (134, 204), (134, 258)]
    stucco(easel, face, paint.wall)
    with easel.inside(face):
        for x in (-11, 26, 94, 131):
            easel.line((x, 110), (x, 258), 5, beam)
        for start, end in (((-14, 178), (134, 178)), ((60, 112), (60, 178))):
            easel.line(start, end, 5, beam)
        for side in (-1, 1):
            easel.line((60 + side * 70, 210), (60 + side * 35, 254), 4, beam)
    easel.box(-18, 253, 156, 8, beam)
    verge(easel, [(-27, 214), (60, 105), (147, 214)], paint.roof)
    window(easel, 60, 196, (36, 40), "curtains")
    window(easel, 62, 280, (62, 36), "blind")
    door(easel, -54, 354, paint.door)
    easel.block(ellipse(-110, 292, 12), TRIM)
    easel.block(ellipse(-110, 292, 8.5), "#ffc880")
    easel.line((-118, 292), (-102, 292))
    easel.line((-110, 284), (-110, 300))
