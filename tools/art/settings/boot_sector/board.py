"""The town that stands on the circuit board: chips, capacitors, a boot, and its lamps."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle, rotated, rounded, star, union, vector
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel, darker
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Props, Workshop, layer, paint, skirt
from tools.art.settings.boot_sector.platter import AMBER, LASER
from tools.art.settings.cyberspace.grid import HORIZON, LAMP_AT, LAMP_SPACING
from tools.art.settings.cyberspace.wire import VOID, cuboid, facet, readout, traces, wire
from tools.art.sheet import Reel

_TIN, _EPOXY = "#a8a0b0", "#2c2034"
_SKYLINE, _NEAR = 840, 0.6
_FOOT = HORIZON + skirt(_NEAR, 1)
_BUS = HORIZON - 22


def town(workshop: Workshop) -> list[Layer]:
    parts: Props = {
        "boot": (_boot, (250,)),
        "capacitors": (_capacitors, (560, 1750, 2620)),
        "bios": (
            partial(_chip, name="BIOS", news="Keyboard not found.\nPress F1 to continue"),
            (860,),
        ),
        "resistor": (_resistor, (1170, 2900)),
        "dust_bunny": (_dust_bunny, (1460,)),
        "ram": (partial(_chip, name="RAM", news="640K counted.\nThat should be enough"), (2050,)),
        "table": (_fat_table, (2360,)),
    }
    area = Bounds(0, 270, _SKYLINE, HORIZON + skirt(0.3, 1))
    return [
        workshop.strip("skyline", _skyline, area, 0.3),
        layer("parts", workshop.props(parts, Bounds(-165, 120, 165, _FOOT)), _NEAR, period=3090),
    ]


def trackside(workshop: Workshop) -> list[Layer]:
    pulse = paint(_pulse, Bounds(-48, _BUS - 6, 6, _BUS + 6), "pulse")
    workshop.loop("pulse", Reel([pulse]), bright=True)
    workshop.piece("lamp", _lamp, Bounds(-45, 150, 45, HORIZON + 15))
    return [
        workshop.strip("bus", _bus, Bounds(0, _BUS - 12, 180, HORIZON + 3), 1),
        layer("pulses", [("pulse", 0), ("pulse", 70), ("pulse", 400)], period=690, drift=3.3),
        layer("lamps", [("lamp", LAMP_AT)], period=LAMP_SPACING),
    ]


def solder(workshop: Workshop) -> Layer:
    def draw(easel: Easel) -> None:
        for x, height in ((-52, 18), (0, 26), (52, 18)):
            blob = (
                f"M{x - 26},543 Q{x - 6},536 {x - 4},{540 - height}"
                f" L{x + 4},{540 - height} Q{x + 6},536 {x + 26},543Z"
            )
            easel.fill(blob, "#20101c")
            easel.brush(f"M{x + 4},{541 - height} Q{x + 6},535 {x + 22},541", 2, AMBER)

    workshop.piece("solder", draw, Bounds(-84, 510, 84, 543))
    return layer("solder", [("solder", 300)], 1.3, period=810)


def _skyline(easel: Easel) -> None:
    with easel.wrapped(_SKYLINE):
        x = 0.0
        while x < _SKYLINE - 40:
            width, top = easel.between(34, 70), easel.between(296, 366)
            cuboid(easel, (x, top, width, 180), "#90401c")
            with easel.lit():
                for row in range(round(top) + 8, HORIZON, 9):
                    for column in range(6, round(width) - 8, 9):
                        if easel.between(0, 1) < 0.22:
                            easel.fill(rectangle(x + column, row, 5, 3), AMBER, 0.7)
            x += width + easel.between(6, 40)


def _cylinder(easel: Easel, area: tuple[float, float, float, float], color: Color) -> None:
    x, y, width, height = area
    shades = (
        (0, darker(color, 0.7)),
        (0.3, color),
        (0.72, mix(color, AMBER, 0.5)),
        (1, darker(color, 0.5)),
    )
    easel.block(rounded(x, y, width, height, 7), linear((x, 0), (x + width, 0), *shades))


def _capacitors(easel: Easel) -> None:
    for x, width, top, color in (
        (-78, 54, 270, "#286880"),
        (32, 44, 306, "#883848"),
        (-32, 68, 214, "#305098"),
    ):
        _cylinder(easel, (x, top, width, 240), color)
        easel.box(x + width * 0.16, top + 16, width * 0.2, 240, "#c8c0c8", edge=0)
        for y in range(top + 30, HORIZON, 26):
            easel.line((x + width * 0.2, y), (x + width * 0.32, y), 2.4)
        easel.line((x, top + 15), (x + width, top + 15), 3, VOID, 0.6)
        easel.block(ellipse(x + width / 2, top + 3, width / 2 - 2, 6), _TIN)
    with easel.at((12, 296), -90):
        easel.fill(fitted("CAPS LOCK", (0, 0), 15, 110), "#e8e0e8")
    easel.spill((10, 260), 130, AMBER, 0.5)


def _chip(easel: Easel, name: str, news: str) -> None:
    for x in range(-112, 120, 32):
        easel.block(
            [
                (x - 8, 330),
                (x + 8, 330),
                (x + 8, 364),
                (x + 3, 372),
                (x + 3, _FOOT),
                (x - 3, _FOOT),
                (x - 3, 372),
                (x - 8, 364),
            ],
            _TIN,
        )
    easel.block("M-132,290 L-118,272 118,272 132,290Z", "#584058")
    easel.block(rounded(-132, 288, 264, 52, 4), _EPOXY)
    easel.block(ellipse(-114, 324, 5), VOID)
    easel.fill(fitted(name, (0, 314), 30, 200), "#a89098")
    for x in (-70, 70):
        wire(easel, [(x, 272), (x, 246)], "#287870")
    readout(easel, news, (0, 220), (210, 52), LASER)
    easel.spill((0, 262), 170, LASER, 0.45)


def _resistor(easel: Easel) -> None:
    easel.stroke(
        f"M-130,{_FOOT} L-130,300 Q-130,276 -106,276 L106,276 Q130,276 130,300 L130,{_FOOT}",
        6,
        _TIN,
        closed=False,
    )
    body = union(
        rounded(-88, 250, 52, 52, 20), rounded(36, 250, 52, 52, 20), rectangle(-50, 256, 100, 40)
    )
    easel.block(body, linear((0, 250), (0, 302), (0, "#f8d8a0"), (1, "#986048")))
    with easel.inside(body):
        for x, color in ((-68, "#e8c030"), (-30, "#8840c0"), (-2, "#d03838"), (56, "#c08828")):
            easel.box(x, 248, 13, 56, color, edge=0)
    for x in (-44, 44):
        easel.line((x, 298), (x, 314), 1.4, _TIN)
    easel.box(-66, 312, 132, 34, "#c8b098")
    easel.fill(fitted("RESISTANCE\nIS 4.7K", (0, 329), 13, 120), _EPOXY)
    easel.spill((0, 280), 150, AMBER, 0.5)


def _boot(easel: Easel) -> None:
    """It has lifted itself off its plinth by its own straps."""
    cuboid(easel, (-96, 364, 180, 90), "#b05820")
    with easel.at((0, 336), -9):
        for x in (-58, -14):
            easel.stroke(
                f"M{x},-126 C{x - 22},-196 {x + 30},-196 {x + 8},-126", 6, "#d89848", closed=False
            )
        upper = "M-74,-132 L12,-132 Q8,-76 30,-62 Q104,-58 108,-14 L-80,-14 Q-68,-70 -74,-132Z"
        easel.block(upper, linear((-80, 0), (100, -90), (0, "#183850"), (1, "#38a8b8")), 1.6)
        easel.block("M-82,-16 L112,-16 110,0 -20,0 -26,-6 -34,-6 -34,4 -80,4Z", "#281820")
        easel.block(rounded(-79, -140, 96, 16, 6), "#e0b070")
        easel.stroke("M56,-57 Q40,-36 50,-16", 1.6, "#381818", closed=False)
        easel.stroke("M-75,-62 Q-36,-58 -36,-16", 1.6, "#381818", closed=False)
        for y in range(-114, -60, 13):
            lace = (y + 114) ** 2 / 170
            easel.line((lace - 12, y + 5), (lace + 11, y - 3), 3, "#f8e8c8")
    with easel.lit():
        neon(easel, fitted("BOOTING", (74, 214), 22, 120), AMBER)
    easel.spill((30, 270), 170, "#ffe8c0", 0.7)


def _dust_bunny(easel: Easel) -> None:
    fluff = "#988898"
    for x, turn in ((-20, -16), (22, 22)):
        with easel.at((x, 296), turn):
            easel.block(ellipse(0, -42, 14, 46), fluff)
            easel.fill(ellipse(0, -40, 6, 32), "#c88898")
    for x, y, radius in ((64, 384, 26), (0, 384, 66), (0, 312, 46)):
        easel.block(star(x, y, radius, radius * 0.86, 19, x), fluff)
        for _ in range(radius):
            at = rotated((easel.between(0, radius * 0.8), 0), easel.between(0, 360)) + vector(x, y)
            easel.brush(
                [at, at + rotated((9, 0), easel.between(0, 360))], 1.2, easel.varied(fluff, 0.6)
            )
    for x in (-17, 15):
        easel.brush(f"M{x - 8},308 Q{x},316 {x + 8},308", 3, VOID)
    easel.fill("M-6,319 L4,319 -1,325Z", "#f09098")
    easel.box(-6, 328, 10, 9, "#f8f0e8")
    with easel.lit():
        for index in range(3):
            easel.fill(
                fitted("z", (54 + 17 * index, 286 - 20 * index), 16 + 6 * index, 40), LASER, 0.7
            )
    easel.spill((10, 300), 130, AMBER, 0.6)


def _fat_table(easel: Easel) -> None:
    for x in (-72, 72):
        easel.block(ellipse(x, 378, 27, 50), "#904828")
    easel.block(
        rounded(-122, 292, 244, 56, 28), linear((0, 292), (0, 348), (0, "#e09050"), (1, "#783828"))
    )
    for index, x in enumerate(range(-84, 70, 27)):
        with easel.at((x, 293), easel.between(-8, 8)):
            facet(
                easel, "M0,0 L0,-36 15,-36 22,-29 22,0Z", "#38a098" if index % 3 else "#c038a8", 0.3
            )
    easel.fill(fitted("FAT", (0, 320), 34, 200), "#48201c")
    easel.spill((0, 290), 160, AMBER, 0.6)


def _bus(easel: Easel) -> None:
    easel.box(-3, _BUS - 8, 186, 34, "#281420", edge=0)
    traces(easel, (0, _BUS + 2, 180, 22), 6, "#784028")
    easel.box(-3, _BUS - 10, 186, 5, "#786068")
    wire(easel, [(-3, _BUS), (183, _BUS)], "#206860", 2)


def _pulse(easel: Easel) -> None:
    easel.fill(
        rounded(-46, _BUS - 2, 48, 4, 2), linear((-46, 0), (0, 0), (0, LASER, 0), (1, "#e0fff8"))
    )


def _lamp(easel: Easel) -> None:
    """A light-emitting diode on its two legs."""
    easel.ground_shadow(0, HORIZON + 8, 26)
    for x in (-7, 7):
        easel.line((x, 204), (x, HORIZON + 6), 3.4, _TIN)
    easel.block(rounded(-16, HORIZON - 12, 32, 20, 3), _EPOXY)
    with easel.lit():
        easel.fill(
            "M-16,200 L-16,176 C-16,154 16,154 16,176 L16,200 20,200 20,206 -20,206 -20,200Z",
            "#ff9828",
        )
        easel.fill(rounded(-7, 170, 14, 26, 7), "#fff4c8")
    easel.shine((0, 184), 420, AMBER, Halo(AMBER, 66, 0.9, flare=True), Beam(AMBER, 250, 84, 0.3))
