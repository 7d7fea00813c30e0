"""The lorries that are fought on. Each has its origin at the tail of its deck, where feet stand.

A vehicle's marks say where the game draws the `wheel` loop.
"""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from tools.art.cast.road_hog.cargo import tyre
from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import (
    BLUE,
    COFFEE,
    ORANGE,
    SHADE,
    TEAL,
    TIN,
    tube,
    warning_tape,
)
from tools.art.props.effects.timing import around, film
from tools.art.props.entrances.parts import DARK, louvres, x_mark
from tools.art.sheet import write_sheet

FAR, NEAR, ROAD = -58, 22, 198
"""The heights of a deck's two edges, and of the road under it."""
WHEEL = 58
AXLE = ROAD - WHEEL
CAB, CAB_TOP = 240, -100
"""The length of a cab, and the height of its roof."""
BOARDS = Tone("#9c7058", "#5c3c3c", "#c89c78")
PLATE = Tone("#7c84a4", "#484c70", "#b8c0dc")
AMBER = "#ffb838"

_WINDOW_LIGHT = ((0, "#a85828"), (1, "#f0b860"))
_PASSENGER = "#38142c"


def bake() -> None:
    write_sheet(
        "vehicles",
        {
            "flatbed": _picture(_flatbed, 1920, (170, 310, 1180, 1320, 1810)),
            "transporter": _picture(_transporter, 2040, (190, 330, 1290, 1430, 1930)),
            "tanker": _picture(_tanker, 1800, (200, 340, 1150, 1290, 1690)),
            "box_lorry": _picture(_box_lorry, 1680, (220, 360, 1570)),
            "bus": _picture(_bus, 1920, (330, 470, 1600)),
            "low_loader": _picture(
                _low_loader, 2400, (*range(150, 700, 135), *range(1840, 2300, 135))
            ),
            "wheel": film(wheel, around(WHEEL + 4), 6, hold=2, density=BROAD),
        },
    )


def _picture(draw: Callable[[Pen, int], None], length: int, axles: tuple[int, ...]) -> Picture:
    def whole(pen: Pen) -> None:
        pen.fill(rounded(0, ROAD - 16, length, 26, 13), SHADE, 0.6)
        draw(pen, length)
        for x in axles:
            wheel_arch(pen, x)

    picture = render(whole, Bounds(-24, -170, length + 24, 216), oversample=1, density=BROAD)
    return replace(picture, marks={f"wheel_{n}": (x, AXLE) for n, x in enumerate(axles)})


def wheel(pen: Pen, tick: float) -> None:
    with pen.at((0, 0.8 * (tick == 2))):
        tyre(pen, WHEEL, 12 * tick, TIN)


def wheel_arch(pen: Pen, x: float) -> None:
    with pen.inside(rectangle(x - 80, 0, 160, AXLE + 16)):
        pen.shape(ellipse(x, AXLE, WHEEL + 14), CHARCOAL, 3)
        pen.fill(ellipse(x, AXLE, WHEEL + 7), DARK)


def boarded_deck(pen: Pen, length: float) -> None:
    chance, step = Random("boards"), (NEAR - FAR) / 5
    with pen.inside(pen.shape(rectangle(0, FAR, length, NEAR - FAR), BOARDS, 0, 1.3)):
        for row in range(5):
            y = FAR + row * step
            for x in range(-row * 97, round(length), 240):
                board = rectangle(x, y, 240, step)
                pen.fill(
                    board, chance.choice((BOARDS.shadow, BOARDS.light)), 0.1 * chance.randrange(4)
                )
                pen.stroke(board, 1.2, BOARDS.shadow)
                pen.brush([(x + 40, y + 6), (x + chance.uniform(90, 200), y + 7)], 1, BOARDS.shadow)
        pen.fill(rectangle(0, FAR, length, 14), SHADE, 0.22)


def _plated_deck(pen: Pen, length: float, tone: Tone = PLATE, left: float = 0) -> None:
    with pen.inside(pen.shape(rectangle(left, FAR, length, NEAR - FAR), tone, 0, 1.3)):
        for row, y in enumerate(range(FAR + 9, NEAR, 12)):
            for x in range(round(left) + row % 2 * 16, round(left + length), 32):
                pen.fill(rectangle(x, y, 12, 2), tone.light, 0.55)
        for x in range(round(left), round(left + length), 256):
            pen.stroke([(x + 10, FAR), (x, NEAR)], 1.6, tone.shadow, closed=False)
        pen.fill(rectangle(left, FAR, length, 12), SHADE, 0.25)


def side_rail(pen: Pen, length: float, tone: Tone, depth: float = 36) -> None:
    rail = rectangle(0, NEAR, length, depth)
    pen.shape(rail, tone, 7, 1.3, highlights=[rectangle(0, NEAR, length, 4)])
    for x in range(60, round(length), 240):
        pen.glow((x, NEAR + depth / 2), 20, AMBER, 0.6, blend="SrcOver")
        pen.shape(rounded(x - 9, NEAR + depth / 2 - 4, 18, 8, 3), GOLD, 0, 0.7)


def chassis(pen: Pen, left: float, right: float) -> None:
    pen.shape(rectangle(left, NEAR + 30, right - left, 52), CHARCOAL, 10, 1.2)
    for x in range(round(left) + 40, round(right) - 30, 80):
        pen.fill(ellipse(x, NEAR + 58, 18, 8), DARK)


def locker(pen: Pen, x: float, words: str, tone: Tone) -> None:
    pen.shape(rounded(x, 76, 230, 74, 8), tone, 8, 1.2)
    letter(pen, words, (x + 115, 112), 21, IVORY.base, ink=1.4)


def _fuel_tank(pen: Pen, x: float) -> None:
    shine = rounded(x + 10, 90, 170, 9, 4)
    pen.shape(rounded(x, 80, 190, 74, 30), TIN, 16, 1.2, highlights=[shine])
    for strap in (x + 40, x + 140):
        pen.shape(rectangle(strap, 78, 10, 78), CHARCOAL, 0, 0.7)


def _tail(pen: Pen) -> None:
    """Bright tape marks the brink."""
    warning_tape(pen, rectangle(0, FAR, 22, NEAR - FAR), 16)
    pen.shape("M14,90 L34,90 20,176 -6,168Z", CHARCOAL, 3)
    pen.glow((8, 74), 32, RED.base, 0.9, blend="SrcOver")
    pen.shape(rounded(0, 60, 18, 30, 4), RED, 2, highlights=[ellipse(8, 72, 4, 7)])


def _cab(pen: Pen, length: int, tone: Tone, name: str, hat: Tone) -> None:
    """Its roof is a wall's top, so it is flat, and as light as a deck."""
    with pen.at((length - CAB, 0)):
        tube(pen, "M14,0 L14,-140 Q14,-156 -4,-160", 12, STEEL)
        shell = f"M0,150 L0,{CAB_TOP - 18} 206,{CAB_TOP - 18} Q226,-116 230,-92 L242,20 242,150Z"
        with pen.inside(pen.shape(shell, tone, 12, 1.5)):
            pen.shape(rectangle(-4, CAB_TOP - 22, 250, 34), tone.toward(WHITE, 0.35), 0, 0.9)
            pen.shape("M-4,28 L90,28 130,50 250,50 250,66 126,66 86,44 -4,44Z", IVORY, 3, 0.7)
        window = "M96,-72 L206,-72 Q214,-70 215,-60 L222,8 118,8 96,-10Z"
        pen.contour(window, 1.8)
        pen.fill(window, linear((0, -72), (0, 8), *_WINDOW_LIGHT))
        with pen.inside(window):
            pen.fill(ellipse(146, 14, 34, 28), _PASSENGER)
            pen.fill(ellipse(150, -28, 19, 21), _PASSENGER)
            pen.fill(ellipse(170, -25, 7, 5), _PASSENGER)
            pen.shape("M130,-38 Q148,-64 168,-42 L188,-38 130,-32Z", hat, 2, 0.7)
            pen.shape(ellipse(160, -29, 4.5), IVORY, 0, 0.4)
            pen.fill(ellipse(160, -31, 2), INK)
            pen.stroke([(188, -16), (204, 8)], 6, _PASSENGER, closed=False)
        pen.stroke("M84,70 L84,-80 210,-80", 1.4, closed=False)
        letter(pen, name, (44, -38), 19, IVORY.base, ink=1.4)
        louvres(pen, 16, -6, 50, 3, tone)
        pen.shape(rounded(96, 18, 26, 7), STEEL, 2, 0.7)
        pen.shape(rounded(222, -58, 14, 44, 5), CHARCOAL, 3)
        pen.shape(rounded(204, 122, 50, 32, 8), TIN, 5)
        pen.glow((240, 98), 24, GOLD.light, 0.9, blend="SrcOver")
        pen.shape(rounded(226, 84, 20, 28, 6), Tone.flat(GOLD.light), 0)


def _flatbed(pen: Pen, length: int) -> None:
    chassis(pen, 30, length - CAB)
    locker(pen, 440, "FLAT FILES", BLUE)
    locker(pen, 760, "HANDLE WITH\nTRY / CATCH", CHARCOAL)
    _fuel_tank(pen, 1450)
    boarded_deck(pen, length - CAB)
    side_rail(pen, length - CAB, BLUE)
    _tail(pen)
    _cab(pen, length, BLUE, "TCP\n& SON", RED)


def _transporter(pen: Pen, length: int) -> None:
    chassis(pen, 30, length - CAB)
    zigzag = [(440 + 60 * step, 62 + step % 2 * 80) for step in range(13)]
    tube(pen, zigzag, 8, ORANGE)
    tube(pen, [(500, 144), (1100, 144)], 10, ORANGE)
    pen.shape(rounded(620, 74, 360, 54, 5), IVORY, 4, 1.2)
    letter(pen, "FULL STACK MOTORS", (800, 101), 32, RED.shadow)
    _fuel_tank(pen, 1560)
    _plated_deck(pen, length - CAB)
    side_rail(pen, length - CAB, ORANGE)
    _tail(pen)
    _cab(pen, length, ORANGE, "CAR\nCDR", TEAL)


def _tanker(pen: Pen, length: int) -> None:
    end = length - CAB
    chassis(pen, 60, end + 20)
    tank = rounded(-10, FAR - 8, end + 14, 200, 50)
    bands = ((-70, "#585c88"), (26, "#e8f0ff"), (42, "#a8b4d8"), (96, "#585c88"), (122, "#b08878"))
    pen.contour(tank, 1.6)
    with pen.inside(tank):
        for y, color in bands:
            pen.fill(rectangle(-12, y, end + 20, 200), color)
        pen.shape(rounded(470, 44, 590, 74, 12), COFFEE, 5)
        for x in (110, 430, 1090, end - 120):
            pen.shape(
                f"M{x},-60 Q{x - 22},40 {x},140 L{x + 14},140 Q{x - 8},40 {x + 14},-60Z", TIN, 3
            )
    letter(pen, "JAVA", (590, 81), 58, GOLD.base, ink=2.4)
    letter(pen, "BREW ONCE,\nSPILL ANYWHERE", (870, 81), 25, IVORY.base)
    _plated_deck(pen, end - 8)
    tube(pen, [(0, NEAR), (end, NEAR)], 6, RED)
    _tail(pen)
    _cab(pen, length, RED, "JIT\nHAUL", GOLD)


def _box_lorry(pen: Pen, length: int) -> None:
    end, roof = length - CAB, Tone("#8c98a8", "#586480", "#c0ccd8")
    with pen.inside(pen.shape(rectangle(0, FAR, end, NEAR - FAR), roof, 0, 1.3)):
        for x in range(0, end, 72):
            pen.stroke([(x + 12, FAR), (x, NEAR)], 5, roof.light, closed=False)
            pen.stroke([(x + 16, FAR), (x + 4, NEAR)], 1.6, roof.shadow, closed=False)
        pen.fill(rectangle(0, FAR, end, 12), SHADE, 0.25)
    with pen.inside(pen.shape(rectangle(0, NEAR, end, 136), TEAL.toward(INK, 0.25), 14, 1.4)):
        for x in range(48, end, 96):
            pen.fill(rectangle(x, NEAR, 4, 136), TEAL.shadow, 0.7)
    side_rail(pen, end, TIN, 16)
    letter(pen, "LOST PACKETS", (840, 82), 62, IVORY.base, ink=2.6)
    letter(pen, "Nothing in here. Do not look inside.", (840, 130), 22, GOLD.light, face="reading")
    x_mark(pen, (1260, 94), 34)
    _tail(pen)
    _cab(pen, length, TEAL, "UDP\nLTD", ORANGE)


def _bus(pen: Pen, length: int) -> None:
    chance, paint = Random("tourists"), Tone("#d02c40", "#84183c", "#ff7060")
    for x in range(20, length, 94):
        tube(pen, [(x, FAR), (x, FAR - 74)], 4, GOLD)
    pen.shape(rounded(0, FAR - 40, length, 44, 8), paint.toward(SHADE, 0.45), 4, 1.2)
    tube(
        pen,
        [(4, FAR - 30), (12, FAR - 74), (length - 12, FAR - 74), (length - 4, FAR - 30)],
        6,
        GOLD,
    )
    _plated_deck(pen, length, Tone("#587880", "#34485c", "#88a8a8"))
    side = f"M0,{NEAR} L{length - 6},{NEAR} Q{length + 12},90 {length + 8},178 L0,178Z"
    with pen.inside(pen.shape(side, paint, 10, 1.5)):
        pen.shape(rectangle(-4, NEAR + 4, length + 20, 30), IVORY, 3, 0.7)
    for x, words in (
        (480, "UNIVERSAL SERIAL BUS"),
        (1400, "HOP ON. HOP OFF. TURN OVER. TRY AGAIN."),
    ):
        letter(pen, words, (x, NEAR + 19), 25, paint.shadow)
    for x in (*range(560, 1440, 126), 40, 1690, 1804):
        pane = rounded(x, 66, 108, 66, 10)
        pen.contour(pane, 1.8)
        pen.fill(pane, linear((0, 66), (0, 132), *_WINDOW_LIGHT))
        with pen.inside(pane), pen.at((x + chance.uniform(36, 72), chance.uniform(102, 112))):
            pen.fill(ellipse(0, 32, 28, 20), _PASSENGER)
            pen.fill(ellipse(0, 0, 16, 18), _PASSENGER)
            if chance.random() < 0.5:
                pen.fill(ellipse(0, -13, 27, 5), _PASSENGER)
            for eye in (-2, 8):
                pen.fill(ellipse(eye, -2, 4), WHITE)
                pen.fill(ellipse(eye, -4, 2), INK)
    _tail(pen)
    warning_tape(pen, rectangle(length - 24, FAR, 22, NEAR - FAR), 16)


def _low_loader(pen: Pen, length: int) -> None:
    """It has no cab: it runs headless."""
    chassis(pen, 30, length - 20)
    pen.shape(rounded(700, 60, 1000, 96, 8), GOLD, 10, 1.4)
    for x in (712, 1568):
        warning_tape(pen, rectangle(x, 72, 120, 72), 40)
    letter(pen, "ABNORMAL PAYLOAD", (1200, 96), 54, CHARCOAL.shadow)
    letter(pen, "This lorry is running headless", (1200, 136), 20, RED.shadow, face="reading")
    _plated_deck(pen, length, Tone("#78708c", "#484060", "#aca4c0"))
    side_rail(pen, length, GOLD)
    _tail(pen)
    warning_tape(pen, rectangle(length - 22, FAR, 22, NEAR - FAR), 16)
