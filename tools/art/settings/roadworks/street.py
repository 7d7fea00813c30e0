"""The wet road, and the fence, signs and lamps along its far side."""

from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.props.effects.materials import stripes
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel, Grade
from tools.art.scenery.lamplight import Beam, Halo, streak
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Props, Workshop, animate
from tools.art.settings.neighborhood.furniture import IRON, STEEL
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.roadworks import lamps, wet_ground
from tools.art.settings.roadworks.wet_ground import GROUND, PERIOD
from tools.art.sheet import Reel

NEAR = Grade((0.9, 0.92, 0.95), "#182c40", 0.26)
FOOT = FRONTAGE + 4
RAIL = 308
LAMPS = (60, 780, 1530, 2250)
MATRIX_SIGN = 1320
LANTERN = (58, 66)
SODIUM = "#ffac3c"
MATRIX = "#f07818"
CHALK = "#c0c8c8"
SIGN_YELLOW = "#d09c38"
MESSAGES = ("EXPECT\nDELAYS", "ETA\n2 MINUTES", "ETA\n6 YEARS", "ETA\nNaN")
CONE_SPACING = 570


def mesh_fence(easel: Easel, banner: str = "", cloth: Color = "#407884") -> None:
    """Two panels, 240 across in all."""
    for left in (-118, 2):
        for x in range(left + 6, left + 116, 10):
            easel.line((x, RAIL), (x, FOOT - 10), 0.6, STEEL.light, 0.4)
        for y in range(RAIL + 17, FOOT - 10, 17):
            easel.line((left, y), (left + 116, y), 0.7, STEEL.light, 0.5)
        frame = rounded(left, RAIL, 116, FOOT - 10 - RAIL, 6)
        easel.stroke(frame, 3.6, NIGHT)
        easel.stroke(frame, 2, STEEL.light)
    for x in (-106, 0, 106):
        easel.shape(rounded(x - 14, FOOT - 9, 28, 8), IRON, 2, 0.5)
    if banner:
        easel.block("M-96,322 Q0,328 96,322 Q92,342 96,362 Q0,368 -96,362 Q-92,342 -96,322Z", cloth)
        easel.fill(fitted(banner, (0, 345), 15, 172), CHALK, 0.7)
    else:
        lamps.beacon(easel, 0)


def _barriers(easel: Easel) -> None:
    for y in (336, 360):
        board = rectangle(-118, y, 236, 12)
        easel.block(board, "#a8a0a4")
        stripes(easel, board, Tone.flat("#a03838"), 40, 0.7)
    for x, top in ((-84, 304), (84, 328)):
        easel.shape(rectangle(x - 2.5, top, 5, FOOT - top), STEEL, 2, 0.5)
        easel.shape(ellipse(x, FOOT - 3, 16, 5), IRON, 2, 0.5)
    lamps.beacon(easel, -84)


def _lamp(easel: Easel) -> None:
    x, y = LANTERN
    post = f"M0,{FOOT} L0,{y + 30} Q0,{y - 10} {x - 10},{y - 6}"
    easel.stroke(post, 7, NIGHT, closed=False)
    easel.stroke(post, 4.4, STEEL.shadow, closed=False)
    easel.shape(rounded(-6, 320, 12, FOOT - 320), STEEL, 4, 0.6)
    with easel.lit():
        easel.brush([(1.5, y + 24), (1.5, 320)], 1.4, lamps.AMBER, 0.6, ends=(1, 0))
        easel.fill(ellipse(x, y, 18, 6.5), WHITE)
        easel.shape(
            f"M{x - 23},{y} Q{x - 16},{y - 17} {x + 22},{y - 5} L{x + 22},{y}Z", IRON, 2, 0.6
        )
    easel.shine(
        (x, y + 2), 520, SODIUM, Beam(SODIUM, 300, 111, 0.85), Halo(SODIUM, 90, 1, flare=True)
    )


def warning_sign(easel: Easel, symbol: str, words: str) -> None:
    easel.shape(rectangle(-2.5, 196, 5, FOOT - 196), STEEL, 2, 0.5)
    with easel.at((0, -34)):
        triangle = "M0,196 L30,248 -30,248Z"
        easel.stroke(triangle, 9, NIGHT)
        easel.fill(triangle, CHALK)
        easel.stroke(triangle, 6.5, "#b43838")
        easel.fill(fitted(symbol, (-1, 232), 22, 24), NIGHT)
        notice(easel, words, (0, 273), (96, 32), SIGN_YELLOW)
    easel.spill((10, 210), 90, SODIUM, 0.3)


def _matrix_sign(easel: Easel) -> None:
    easel.shape(rectangle(-5, 250, 10, FOOT - 250), STEEL, 3, 0.6)
    easel.shape(rounded(-72, 214, 144, 66, 4), Tone.flat("#d06830"), 0, 0.7)
    with easel.lit():
        easel.box(-67, 219, 134, 56, "#140c14")
    easel.attach("messages", (0, 247))
    easel.shine((0, 247), 240, MATRIX, strength=0.5)


def _message(easel: Easel, progress: float) -> None:
    neon(easel, fitted(MESSAGES[round(progress * len(MESSAGES))], (0, 0), 21, 118), MATRIX)
    for y in np.arange(-27, 27, 2.25):
        easel.fill(rectangle(-66, y, 132, 0.75), "#140c14", 0.6, blend="SrcATop")


def _signal(easel: Easel) -> None:
    easel.shape(rectangle(-2.5, 240, 5, FOOT - 240), STEEL, 2, 0.5)
    easel.shape(rounded(-15, 176, 30, 76, 6), IRON, 3, 0.7)
    for y in (191, 214, 237):
        easel.block(ellipse(0, y, 8.5), NIGHT)
    easel.attach("aspects", (0, 214))
    notice(easel, "await\ngreen", (0, 270), (56, 32), "#a83434", "#f0e0d0")


def _aspect(easel: Easel, progress: float) -> None:
    index = round(progress * 3)
    color, place = ("#ff4048", lamps.AMBER, "#48f098")[index], (0, (index - 1) * 23)
    with easel.at(place):
        Halo(color, 36, 0.9).draw(easel)
    easel.fill(ellipse(*place, 7.5), color)
    easel.fill(ellipse(*place, 4), lamps.BULB, 0.8)


def _asphalt(easel: Easel) -> None:
    ground.band(easel, FRONTAGE, SCREEN_HEIGHT, "#3c5058", "#485c68")
    with easel.wrapped(PERIOD):
        for x, y in ground.scatter(easel, GROUND._replace(top=404, bottom=500), 18):
            width, depth = easel.between(70, 190), easel.between(14, 34)
            lean = depth * ground.SLANT
            patch = [(x, y), (x + width, y), (x + width - lean, y + depth), (x - lean, y + depth)]
            easel.fill(patch, easel.random.choice((NIGHT, CHALK)), 0.08)
            easel.stroke(patch, 1.5, NIGHT, 0.45)
        for x in range(0, PERIOD, 180):
            easel.fill([(x, 446), (x + 90, 446), (x + 87, 451), (x - 3, 451)], CHALK, 0.4)
        for x, words in ((430, "TODO"), (1180, "FIXME"), (1900, "DIG HERE?"), (2560, "WONTFIX")):
            with easel.at((x, 420), stretch=(1, 0.42)):
                easel.fill(fitted(words, (0, 0), 44, 200), "#e878a0", 0.36)
        for x, y in ground.scatter(easel, GROUND, 44):
            crack = [(x + step * 11, y + easel.between(-4, 4)) for step in range(6)]
            easel.brush(crack, 1.5, NIGHT, 0.55)
        ground.grit(easel, GROUND, 4200, (CHALK, NIGHT))
        ground.pebbles(easel, GROUND._replace(bottom=398), 420, ("#50444c", "#3c3848"), 4)
    easel.line((0, 402), (PERIOD, 402), 2.2, SIGN_YELLOW, 0.45)
    with easel.lit():
        streak(easel, MATRIX_SIGN, (FRONTAGE + 20, SCREEN_HEIGHT), 44, MATRIX, 0.4)


# The first 870 come round again on the Story section's last screen,
# so no words stand there.
FRONTAGE_PROPS: Props = {
    "merge": (partial(warning_sign, symbol="Y", words="Merge conflict\n200 yards"), (2170,)),
    "pointer": (partial(warning_sign, symbol="*", words="Slippery when\ndereferenced"), (2640,)),
    "matrix_sign": (_matrix_sign, (MATRIX_SIGN,)),
    "signal": (_signal, (1080,)),
    "fence": (mesh_fence, (120, 600, 840, 1800, 2520)),
    "sorry": (partial(mesh_fence, banner="DOWN FOR\nMAINTENANCE"), (1320,)),
    "patching": (
        partial(mesh_fence, banner="PATCHING THE ROAD\nDO NOT TURN OFF", cloth="#785888"),
        (2040,),
    ),
    "barriers": (_barriers, (360, 1080, 1560, 2280, 2760)),
    "lamp": (_lamp, LAMPS),
}


def layers(workshop: Workshop) -> list[Layer]:
    workshop.glow("messages", Reel(animate(_message, Bounds(-66, -27, 66, 27), 4), ticks=440))
    red, amber, green = animate(_aspect, Bounds(-36, -60, 36, 60), 3)
    workshop.glow("aspects", Reel([red] * 4 + [amber, green, green, amber], ticks=480))
    lights = [(x + LANTERN[0], SODIUM) for x in LAMPS]
    return wet_ground.frontage(
        workshop, FRONTAGE_PROPS, NEAR, wet_ground.Wet(_asphalt, "#608494", 15, lights)
    )


def cones(workshop: Workshop) -> Layer:
    """Their tips and the tape between them, along the bottom of the screen."""

    def draw(easel: Easel) -> None:
        with easel.wrapped(CONE_SPACING):
            for x in range(0, CONE_SPACING, 15):
                along = np.array((x, x + 15)) / CONE_SPACING
                left, right = 524 + 72 * along * (1 - along)
                tape = [(x, left), (x + 16, right), (x + 13, right + 6), (x - 3, left + 6)]
                easel.fill(tape, "#c89828" if x % 30 else "#100c1c")
            cone = "M-5,514 Q0,511 5,514 L14,544 -14,544Z"
            easel.fill(cone, "#c85428")
            with easel.inside(cone):
                easel.fill(rectangle(-20, 529, 40, 12), "#a0a0b0")
            with easel.lit():
                easel.rim_light(cone, "#80482c", (-2, 0.6))

    return workshop.strip("cones", draw, Bounds(0, 510, CONE_SPACING, SCREEN_HEIGHT), 1.35)
