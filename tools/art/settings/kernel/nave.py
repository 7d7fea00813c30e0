"""What lines the way to the kernel: arches, the stack and the heap, pipes, and blue screens."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, linear
from tools.art.ink.geometry import ellipse, points, rectangle, rounded, vector
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.lamplight import Halo
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Props, Workshop, layer, skirt
from tools.art.settings.cyberspace.grid import HORIZON, LAMP_AT, LAMP_SPACING
from tools.art.settings.cyberspace.wire import cuboid, facet, gem, readout, traces, wire
from tools.art.settings.kernel.core import GOLD, ICE, tendril

_ARCH, _NEAR = 120, 0.55
_FOOT = HORIZON + skirt(_NEAR, 1)
_STONE, _WIRE = "#242c78", "#4870e0"


def aisles(workshop: Workshop) -> list[Layer]:
    exhibits: Props = {
        "stack": (_stack, (120, 1900)),
        "screen": (partial(_blue_screen, news="Something went wrong.\nIt was you"), (420,)),
        "pipes": (_pipes, (800, 2200)),
        "heap": (_heap, (1160,)),
        "panic": (_panic_button, (1560,)),
        "progress": (partial(_blue_screen, news="Wiping every computer\n99% complete"), (2540,)),
    }
    area = Bounds(0, 300, 4 * _ARCH, HORIZON + skirt(0.25, 1))
    return [
        workshop.strip("arcade", _arcade, area, 0.25),
        layer(
            "exhibits", workshop.props(exhibits, Bounds(-135, 105, 135, _FOOT)), _NEAR, period=2820
        ),
    ]


def columns(workshop: Workshop) -> list[Layer]:
    workshop.piece("brazier", _brazier, Bounds(-48, 195, 48, HORIZON + 15))
    workshop.piece("column", _column, Bounds(-90, -150, 90, HORIZON + 15))
    return [
        layer("columns", [("column", 0)], period=2 * LAMP_SPACING),
        layer("braziers", [("brazier", LAMP_AT)], period=LAMP_SPACING),
    ]


def roots(workshop: Workshop) -> Layer:
    draw = partial(
        tendril, line="M-130,556 C-80,500 -30,560 20,532 C60,512 90,540 130,524", width=15
    )
    workshop.piece("roots", draw, Bounds(-144, 501, 144, 543))
    return layer("roots", [("roots", 420)], 1.3, period=1020)


def _arcade(easel: Easel) -> None:
    with easel.wrapped(4 * _ARCH):
        for left in range(0, 4 * _ARCH, _ARCH):
            with easel.at((left, 0)):
                arch = "M12,470 L12,372 Q16,338 60,326 Q104,338 108,372 L108,470"
                easel.fill(f"{arch} L121,470 121,314 0,314 0,470Z", "#0c0c38")
                wire(easel, arch, "#2848b8")
                with easel.lit():
                    easel.fill(ellipse(0, 332, 3), GOLD, 0.8)
                    for x in range(6, _ARCH, 12):
                        easel.fill(rectangle(x, 317, 5, 2), ICE, easel.between(0.1, 0.7))
    wire(easel, [(-9, 314), (4 * _ARCH + 9, 314)], "#3860d0")


def _stack(easel: Easel) -> None:
    """It is overflowing."""
    for index, y in enumerate(range(round(_FOOT), 200, -17)):
        cuboid(easel, (-52 + index**2 * 0.16 + easel.between(-4, 4), y - 13, 84, 13), _WIRE)
    for x, y, turn in ((44, 176, 22), (88, 204, 58), (104, 268, 100)):
        with easel.at((x, y), turn):
            cuboid(easel, (-30, -5, 56, 10), "#c048c0")
    readout(easel, "STACK", (-6, 300), (70, 24), ICE, "display")


def _heap(easel: Easel) -> None:
    for row, y in enumerate(range(round(_FOOT) - 14, 270, -26)):
        for x in range(-100 + 19 * row, 101 - 19 * row, 36):
            color = easel.random.choice((_WIRE, _WIRE, "#8858e0", "#b08838"))
            gem(
                easel,
                (x + easel.between(-6, 6), y),
                easel.between(17, 25),
                color,
                easel.random.randint(4, 6),
            )
    wire(easel, [(0, 280), (0, 236)], _WIRE, 2)
    readout(easel, "HEAP\nGarbage collected Tuesdays", (0, 218), (170, 40), ICE)


def _blue_screen(easel: Easel, news: str) -> None:
    easel.box(-12, 300, 24, 150, _STONE)
    easel.block(rounded(-112, 186, 224, 124, 8), "#c8b8a8")
    with easel.lit():
        easel.fill(rounded(-104, 194, 208, 108, 4), "#1848c0")
        easel.fill(fitted(":(", (-72, 222), 42, 60, "reading"), "#d8e8ff")
        easel.fill(fitted(news, (0, 274), 16, 184, "reading"), "#d8e8ff")
    tendril(easel, f"M70,{_FOOT} C20,350 150,330 112,260 C96,220 130,190 70,184", 14)


def _pipes(easel: Easel) -> None:
    for line, color in (
        (f"M-96,{_FOOT} L-96,270 Q-96,246 -72,246 L40,246 Q64,246 64,270 L64,{_FOOT}", "#4058b8"),
        (f"M-30,{_FOOT} L-30,330 Q-30,306 -6,306 L80,306 Q104,306 104,282 L104,216", "#7050b8"),
    ):
        easel.stroke(line, 22, "#0c1040", closed=False)
        easel.stroke(line, 18, color, closed=False)
        easel.stroke(points(line) + vector(3, -4), 3, "#c0d0ff", 0.6, closed=False)
    for x, y in ((-96, 300), (64, 350), (104, 216)):
        easel.block(rounded(x - 15, y - 5, 30, 10, 2), "#c09848")
    readout(easel, "cat | grep | sort", (-16, 218), (132, 24), ICE)
    with easel.lit():
        for index in range(5):
            easel.fill(
                fitted("01"[index % 2], (104 + easel.between(-16, 16), 200 - index * 15), 14, 20),
                ICE,
                0.8,
            )
    easel.spill((0, 260), 150, GOLD, 0.4)


def _panic_button(easel: Easel) -> None:
    cuboid(easel, (-64, 318, 112, 130), _WIRE)
    with easel.lit():
        easel.block(
            "M-40,310 C-40,268 44,268 44,310Z",
            linear((0, 276), (0, 310), (0, "#f05858"), (1, "#881838")),
        )
        easel.brush("M8,285 Q26,288 32,300", 4, WHITE, 0.7)
    easel.box(-48, 308, 100, 8, "#c09848")
    readout(easel, "IN CASE OF KERNEL,\nPANIC", (0, 246), (170, 44), "#ff70b8", "display")


def _column(easel: Easel) -> None:
    shades = (0, "#10144c"), (0.35, "#303c98"), (0.8, _STONE), (1, "#5060b8")
    easel.box(-30, -150, 60, 540, linear((-30, 0), (30, 0), *shades))
    with easel.lit():
        for top in (-130, 40, 210):
            traces(easel, (-14, top, 28, 160), 2, "#3058c0")
    for y, half in ((HORIZON - 30, 38), (HORIZON - 10, 46), (60, 38)):
        easel.block(rounded(-half, y, 2 * half, 20, 3), "#303c98")
        wire(easel, [(-half + 4, y + 3), (half - 4, y + 3)], "#b08838")
    tendril(
        easel, "M-52,410 C-70,330 70,330 36,262 C10,220 -66,216 -34,150 C-20,120 30,130 36,96", 15
    )


def _brazier(easel: Easel) -> None:
    """A spinlock, which is kept burning."""
    easel.ground_shadow(0, HORIZON + 8, 28)
    facet(easel, [(-18, HORIZON + 8), (-5, 286), (5, 286), (18, HORIZON + 8)], _WIRE)
    facet(easel, [(-26, 268), (26, 268), (8, 288), (-8, 288)], "#c09848", 0.3)
    with easel.lit():
        easel.stroke("M-8,236 L-8,226 C-8,214 8,214 8,226 L8,236", 3.4, "#ffe8a0", closed=False)
        easel.fill(rounded(-13, 233, 26, 22, 4), GOLD)
        easel.fill(rounded(-2, 239, 4, 10, 2), "#683010")
    easel.shine((0, 240), 380, GOLD, Halo(GOLD, 64, 0.6, flare=True), flicker=0.15)
