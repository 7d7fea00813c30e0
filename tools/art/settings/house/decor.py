"""What all the rooms have: wallpaper, woodwork, floorboards, pictures, lamps and windows."""

from itertools import pairwise

import numpy as np

from tools.art.ink.color import Color, Tone, linear, mix
from tools.art.ink.geometry import Point, Region, ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.scenery.easel import Easel, darker
from tools.art.scenery.lamplight import Beam, Halo, pool, streak
from tools.art.settings.house.plan import CEILING, LAMPLIGHT, NEAR_EDGE, SKIRTING, SLANT, SUNLIGHT

Span = tuple[float, float]

OAK = Tone("#b07040", "#6c3c34", "#e0a468")
PAINT = Tone("#e0ccb8", "#a08898", "#fff0dc")
BRASS = Tone("#e8b050", "#a06838", "#fff0b0")
DADO = 326


def wall(span: Span) -> Region:
    return rectangle(span[0], CEILING, span[1] - span[0], SKIRTING - CEILING)


def on_floor(x: float, y: float) -> Point:
    """Where the line from `x` on the far wall has come to at the height `y`."""
    return x + (y - SKIRTING) * SLANT, y


def patch(span: Span, top: float = SKIRTING, bottom: float = NEAR_EDGE) -> list[Point]:
    """Of the floor."""
    left, right = span
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    return [on_floor(*each) for each in corners]


def panelling(easel: Easel, span: Span, color: Color) -> None:
    left, right = span
    easel.box(left, DADO, right - left, SKIRTING - DADO, color)
    for start, end in pairwise(np.linspace(left, right, round((right - left) / 62) + 1)):
        easel.box(start + 8, DADO + 16, end - start - 16, 46, darker(color, 0.22), 0.8)
        easel.line((start + 9, DADO + 63), (end - 8, DADO + 63), 1.2, mix(color, "#ffe0c0", 0.35))
    easel.shape(rectangle(left, DADO - 3, right - left, 7), OAK, 2, 0.5)


def woodwork(easel: Easel, span: Span) -> None:
    """The cornice, the skirting, and the post and bracket at the room's left."""
    left, right = span
    shade = linear((0, CEILING), (0, CEILING + 110), (0, NIGHT, 0.7), (1, NIGHT, 0))
    easel.fill(wall(span), shade)
    easel.shape(rectangle(left, CEILING, right - left, 11), PAINT.toward(NIGHT, 0.3), 4, 0.5)
    easel.shape(rectangle(left, SKIRTING - 13, right - left, 13), PAINT.toward(NIGHT, 0.2), 3, 0.5)
    easel.shape(rectangle(left - 9, CEILING, 18, SKIRTING - CEILING + 3), OAK, 6, 0.6)
    with easel.at((left + 9, CEILING)):
        easel.shape("M0,0 L48,0 48,10 Q10,12 0,54Z", OAK, 4, 0.6)


def floorboards(easel: Easel, span: Span, color: Color) -> None:
    easel.fill(patch(span), darker(color, 0.5))
    with easel.inside(patch(span)):
        for top, bottom in pairwise(np.geomspace(60, 60 + NEAR_EDGE - SKIRTING, 9) + SKIRTING - 60):
            x = span[0] - easel.between(0, 150)
            while x < span[1]:
                length = easel.between(130, 210)
                board = patch((x, x + length - 1.5), top, bottom - 1)
                easel.fill(board, easel.varied(color, 0.2, "#ffc080"))
                x += length
    contact_shadow(easel, span)


def contact_shadow(easel: Easel, span: Span) -> None:
    easel.fill(
        patch(span), linear((0, SKIRTING), (0, SKIRTING + 34), (0, NIGHT, 0.6), (1, NIGHT, 0))
    )


def frame(easel: Easel, centre: Point, size: Point, canvas: Color) -> None:
    (x, y), (width, height) = centre, size
    easel.fill(rectangle(x - width / 2 - 8, y - height / 2, width + 10, height + 10), NIGHT, 0.35)
    easel.shape(
        rectangle(x - width / 2 - 5, y - height / 2 - 5, width + 10, height + 10), OAK, 2, 0.6
    )
    easel.box(x - width / 2, y - height / 2, width, height, canvas, 0.7)


def pendant(easel: Easel, x: float, shade: Tone, light: Color = LAMPLIGHT) -> None:
    """A lamp that hangs from the ceiling, with its beam and its light on the floor."""
    y = CEILING + 72
    easel.line((x, CEILING), (x, y - 24), 2)
    with easel.at((x, y)), easel.lit():
        easel.fill(ellipse(0, 2, 11, 9), "#fff8dc")
        easel.shape("M-32,0 Q-28,-26 0,-28 Q28,-26 32,0Z", shade, 5, 0.6)
        easel.brush([(-32, 0), (32, 0)], 3, "#fff0c0")
    easel.shine(
        (x, y + 4), 420, light, Beam(light, 290, 128, 0.55, mouth=27), Halo(light, 66, 0.7, True)
    )
    pool(easel, x + 10, light, 210, 0.85)
    with easel.lit():
        streak(easel, x, (SKIRTING + 14, NEAR_EDGE), 20, light, 0.3, ripple=0)


def window(easel: Easel, x: float, top: float, size: Point, curtain: Tone) -> None:
    """The sunset is in it, and slants across the room."""
    width, height = size
    left, sill = x - width / 2, top + height
    easel.shape(rectangle(left - 7, top - 7, width + 14, height + 14), PAINT, 2, 0.6)
    pane = rectangle(left, top, width, height)
    with easel.lit():
        sky = ((0, "#b84860"), (0.45, "#ff9040"), (0.85, "#ffe090"))
        easel.block(pane, linear((0, top), (0, sill), *sky))
        with easel.inside(pane):
            for across in np.arange(left, left + width + 20, 17):
                easel.fill(ellipse(across, sill, 15, easel.between(10, 26)), "#70304c")
        easel.line((x, top), (x, sill), 3.5, "#58283c")
        easel.line((left, top + height * 0.45), (left + width, top + height * 0.45), 3.5, "#58283c")
        for side in (-1, 1):
            with easel.at(
                (x + side * (width / 2 + 18), top - 14), stretch=(-side, (height + 30) / 100)
            ):
                cloth = curtain.toward(NIGHT, 0.45)
                easel.shape("M0,0 L40,0 Q36,44 14,66 L22,100 0,100Z", cloth, 0, 0.6)
                easel.brush("M39,2 Q35,44 14,66", 2.4, SUNLIGHT, 0.9)
                for fold in ("M12,2 Q12,40 6,64", "M26,2 Q24,40 10,64", "M7,70 L10,98"):
                    easel.brush(fold, 2.4, cloth.shadow)
    easel.shape(rectangle(left - 26, top - 19, width + 52, 5), BRASS, 1.5, 0.5)
    easel.shape(rectangle(left - 12, sill + 5, width + 24, 6), PAINT, 2, 0.5)
    easel.spill((x, top + height / 2), width * 1.5, SUNLIGHT, 0.5)
