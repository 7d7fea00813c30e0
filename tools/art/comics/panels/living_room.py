"""The living room, ransacked. The floor meets the wall at `FLOOR`."""

from random import Random

from tools.art.comics.panels.devices import contact_shadow, solid
from tools.art.ink.color import INK, WHITE, Tone, linear, mix
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded, union, vector
from tools.art.ink.lettering import inscribe, letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.effects.emblems import heart

FLOOR = 500
DOORWAY = rectangle(150, 40, 250, FLOOR - 40)
VANISHING_POINT = vector(520, 130)

WALLPAPER = Tone("#5d6cab", "#525e9e", "#7f8cc6")
PAINTWORK = Tone("#dcd2e4", "#9488b8", "#fff6f0")
OAK = Tone("#a8643c", "#6c3a34", "#d8945a")
PLUSH = Tone("#d2566a", "#8c2f58", "#f48a8a")
FERN = Tone("#46b06a", "#226a54", "#8ce08a")
COVERS = (RED, GOLD, FERN, Tone("#4a90e0", "#2c4c9c", "#8cc4ff"), IVORY)


def draw_shell(pen: Pen) -> None:
    pen.wash(WALLPAPER.base, blend="SrcOver")
    for x in range(-80, 1400, 64):
        pen.fill(rectangle(x, -80, 28, FLOOR), WALLPAPER.shadow)
        for y in range(-60, 380, 56):
            with pen.at((x + 46, y), 45):
                pen.fill(rectangle(-4, -4, 8, 8), WALLPAPER.light)
    wainscot = PAINTWORK.toward(WALLPAPER.shadow, 0.45)
    solid(pen, rectangle(-80, 372, 1460, 130), wainscot, 0)
    for x in range(-70, 1400, 120):
        pen.shape(rectangle(x, 398, 96, 66), wainscot, 5, 1.2)
    solid(pen, rectangle(-80, 364, 1460, 14), PAINTWORK, 4)
    solid(pen, rectangle(-80, FLOOR - 20, 1460, 20), PAINTWORK, 5)
    _floorboards(pen)


def _floorboards(pen: Pen) -> None:
    chance = Random(3)
    for x in range(-160, 1440, 58):
        left, right = vector(x, FLOOR), vector(x + 58, FLOOR)
        board = [left, right, 2 * right - VANISHING_POINT, 2 * left - VANISHING_POINT]
        pen.fill(board, mix(OAK.base, OAK.shadow, chance.uniform(0.1, 0.6)))
        pen.stroke(board, 2, INK, 0.6)
        butt = chance.uniform(0.05, 0.6)
        ends = [corner + (corner - VANISHING_POINT) * butt for corner in (left, right)]
        pen.stroke(ends, 2, INK, 0.5)


def draw_door(pen: Pen) -> None:
    """The frame, and the door hanging from one hinge with a boot print on it."""
    with pen.outside(DOORWAY):
        solid(pen, rectangle(126, 16, 298, FLOOR - 14), PAINTWORK, 5)
    pen.stroke(DOORWAY, 4)
    with pen.at((136, FLOOR), -4):
        solid(pen, "M0,0 L0,-455 -140,-500 -140,70Z", RED.toward(INK, 0.2))
        for panel in (
            "M-22,-420 L-116,-446 -116,-270 -22,-272Z",
            "M-22,-230 L-116,-224 -116,10 -22,-30Z",
        ):
            pen.shape(panel, RED.toward(INK, 0.35), 6, 1.4)
        with pen.at((-68, -150), -14):
            for y, half in ((-44, 12), (-31, 18), (-18, 19), (-5, 16), (18, 14), (31, 13)):
                pen.fill(rounded(-half, y, 2 * half, 10, 4), INK, 0.65)


def draw_sampler(pen: Pen) -> None:
    pen.stroke([(-50, 20), (0, -14), (50, 20)], 2, closed=False)
    solid(pen, rectangle(-92, 14, 184, 122), OAK, 4)
    pen.shape(rectangle(-81, 25, 162, 100), IVORY, 0, 1)
    letter(pen, "THERE'S NO", (0, 45), 20, WALLPAPER.shadow)
    letter(pen, "PLACE LIKE", (0, 69), 20, WALLPAPER.shadow)
    letter(pen, "127.0.0.1", (0, 100), 31, RED.shadow)
    for x in (-68, 68):
        with pen.at((x, 56), stretch=(0.36, 0.36)):
            heart(pen)


def draw_graffiti(pen: Pen) -> None:
    for stroke in ("M-92,-96 Q0,-16 86,98", "M98,-104 Q-6,-10 -90,92"):
        pen.brush(stroke, 38, TOXIC.base, ends=(0.75, 0.35))
        pen.brush(stroke, 9, TOXIC.light)
    for x, y, length in (
        (-76, -74, 54),
        (-52, -50, 30),
        (66, -66, 62),
        (-70, 70, 46),
        (58, 64, 56),
    ):
        pen.stroke([(x, y), (x, y + length)], 4, TOXIC.base)
        pen.fill(ellipse(x, y + length, 4, 5), TOXIC.base)
    letter(pen, "404", (232, -54), 92, TOXIC.base)


def draw_missing_name(pen: Pen, name: str) -> None:
    """The lines that `draw_graffiti` leaves blank."""
    inscribe(pen, f"{name.upper()}\nNOT FOUND", (228, 34), 40, TOXIC.base, room=(270, 76))


def draw_sofa(pen: Pen) -> None:
    """Origin at its left foot."""
    for x in (14, 356):
        solid(pen, [(x, -26), (x + 26, -26), (x + 19, 0), (x + 7, 0)], OAK, 5)
    back = "M26,-60 L22,-170 Q30,-204 110,-200 Q200,-222 290,-200 Q368,-204 374,-170 L370,-60Z"
    solid(pen, back, PLUSH, 16)
    for x in range(80, 340, 60):
        pen.brush([(x, -186), (x, -110)], 3, PLUSH.shadow)
        pen.fill(ellipse(x, -156, 5), PLUSH.shadow)
    solid(pen, rounded(10, -70, 380, 48, 10), PLUSH, 16)
    pen.fill(rectangle(200, -96, 150, 28), mix(PLUSH.shadow, INK, 0.5))
    solid(pen, rounded(48, -108, 154, 44, 18), PLUSH, 12)
    for x in (-14, 344):
        solid(pen, rounded(x, -140, 68, 116, 28), PLUSH, 14)
        pen.brush(ellipse(x + 34, -108, 16)[:40], 3)
    coil = [(268 + 15 * (-1) ** turn + turn * turn / 3, -76 - turn * 9) for turn in range(9)]
    pen.stroke(coil, 8, closed=False)
    pen.stroke(coil, 3.5, STEEL.base, closed=False)


def draw_burst_cushion(pen: Pen) -> None:
    solid(pen, rounded(-78, -34, 156, 56, 22), PLUSH, 14)
    puffs = ((-34, -32, 15), (-14, -42, 20), (10, -36, 17), (26, -28, 11), (-8, -22, 16))
    solid(pen, union(*(ellipse(*puff) for puff in puffs)), IVORY, 6)
    for x, y, turn in ((-70, -84, -30), (-16, -104, 24), (-128, -30, 60)):
        with pen.at((x, y), turn):
            pen.shape("M-16,0 Q0,-12 16,-3 Q2,9 -16,0Z", IVORY, 2, 1.2)


def draw_cat(pen: Pen) -> None:
    """The only witness, peering over something at the origin."""
    solid(
        pen, "M-40,8 Q-46,-26 -36,-40 L-38,-72 -12,-54 12,-54 38,-72 36,-40 Q46,-26 40,8Z", CHARCOAL
    )
    for x in (-17, 17):
        pen.shape(ellipse(x, -27, 13, 14), Tone.flat("#ffe86a"), 0, 1.4)
        pen.fill(ellipse(x - 4, -27, 4, 8), INK)
    pen.fill("M-5,-13 L5,-13 0,-7Z", PLUSH.light)


def draw_lamp(pen: Pen) -> None:
    """A standard lamp, with its origin at the foot."""
    solid(pen, rectangle(-4, -250, 8, 246), GOLD, 3)
    solid(pen, "M-40,0 Q0,-30 40,0Z", GOLD, 4)
    shade = "M-32,-322 L32,-322 L58,-238 Q0,-224 -58,-238Z"
    solid(pen, shade, GOLD, 0)
    pen.fill(shade, linear((0, -322), (0, -230), (0, "#ffb85a"), (1, "#fff6c8")))
    for x in (-20, 0, 20):
        pen.brush([(x, -320), (x * 1.8, -234)], 2, GOLD.shadow)


def draw_frying_pan(pen: Pen) -> None:
    """Dented: the captive did not go quietly."""
    solid(pen, rounded(56, -12, 104, 17, 8), RED, 5)
    solid(pen, "M-72,0 Q-62,36 0,36 Q62,36 72,0Z", CHARCOAL)
    rim = "M-72,0 Q-70,-18 -40,-23 L-26,-10 -12,-27 Q70,-26 72,0 Q66,23 0,24 Q-66,23 -72,0Z"
    solid(pen, rim, STEEL, 0)
    with pen.at((0, 0), stretch=(0.9, 0.8)):
        pen.shape(rim, CHARCOAL, 0, 1)
    pen.shape("M-14,4 Q-12,-10 12,-8 Q42,-12 40,3 Q36,15 14,13 Q-12,16 -14,4Z", IVORY, 2, 1)
    pen.shape(ellipse(14, 0, 10, 7), GOLD, 2, 1)


def draw_litter(pen: Pen) -> None:
    chance = Random(8)
    for place in ((570, 556), (640, 660), (900, 690), (1080, 700), (470, 700), (1010, 640)):
        with pen.at(place, stretch=(1, 0.45)), pen.at((0, 0), chance.uniform(0, 180)):
            pen.shape(rectangle(-30, -40, 60, 80), IVORY, 0, 1.6)
            for y in range(-28, 32, 11):
                pen.stroke([(-20, y), (chance.uniform(0, 22), y)], 3, IVORY.shadow)
    books = (((500, 520), 0), ((508, 497), -3), ((560, 640), 3), ((800, 660), -8), ((60, 660), 9))
    for (place, turn), cover in zip(books, COVERS, strict=True):
        _book(pen, place, turn, cover)


def _book(pen: Pen, place: Point, turn: float, cover: Tone) -> None:
    with pen.at(place, turn):
        contact_shadow(pen, (6, 12), 56)
        solid(pen, rounded(-44, -11, 88, 22, 4), cover, 5)
        for x in (-32, 28):
            pen.fill(rectangle(x, -11, 4, 22), INK, 0.5)
        pen.fill(rectangle(-18, -4, 36, 6), WHITE, 0.7)
