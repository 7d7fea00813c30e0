"""Inside the cable: twisting strands, pulses that outrun the traffic, and hoops of light."""

import math
from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import text_path
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import Halo
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Spot, Workshop, layer, paint
from tools.art.settings.flyover.hoardings import STEELWORK
from tools.art.settings.flyover.road import FAR_DRIFT, VERGE, WALL
from tools.art.sheet import Reel

DARK = "#06041c"
SPECTRUM = ("#48e8ff", "#58ffa8", "#ffe058", "#ff68c0", "#a878ff")
_AXIS = 258
_TWIST = 960
_PULSES = ((0, 132, 13), (1, 204, 9), (2, 300, 16), (3, 168, 21), (4, 348, 11))
"""Each one's colour, height and speed."""
_NOTICES = ("SPEED LIMIT\n299,792,458", "NO SHARP BENDS", "DARK FIBRE AHEAD\nUSE HEADLAMPS")


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("cladding", _cladding, Bounds(0, 0, SCREEN_WIDTH, VERGE + 3))
    found = [layer("cladding", [("cladding", 0)], 0)]
    for name, swing, count, width, alpha, parallax, drift in (
        ("far_strands", 62, 9, 1.6, 0.4, 0.1, -1.6),
        ("near_strands", 104, 5, 5, 0.9, 0.3, -4),
    ):
        draw = partial(_strands, swing=swing, count=count, width=width, alpha=alpha)
        bounds = Bounds(0, _AXIS - swing - 22, _TWIST, _AXIS + swing + 22)
        workshop.piece(name, draw, bounds, density=PLAIN)
        found.append(layer(name, [(name, 0)], parallax, period=_TWIST, drift=drift))
    found.append(workshop.strip("bits", _bits, Bounds(0, 114, 1200, 150), 0.2, drift=3))
    for index, y, speed in _PULSES:
        name, draw = f"pulse_{index}", partial(_pulse, color=SPECTRUM[index])
        workshop.glow(name, Reel([paint(draw, Bounds(-270, -24, 39, 24), name, density=PLAIN)]))
        found.append(
            layer(name, [(name, 370 * index, y)], 0.4, period=1500 + 210 * index, drift=speed)
        )
    spots: list[Spot] = []
    for index, words in enumerate(_NOTICES):
        draw = partial(_notice, words=words, color=SPECTRUM[index + 1])
        workshop.piece(f"notice_{index}", draw, Bounds(-150, -150, 150, 270))
        spots.append((f"notice_{index}", 1000 + 1400 * index))
    return [*found, layer("notices", spots, 0.5, period=4200, drift=-5)]


def _cladding(easel: Easel) -> None:
    """The far wall of a glass tube, brightest along its middle."""
    shades = (
        (0, DARK),
        (0.22, DARK),
        (0.45, "#181060"),
        (0.63, "#302ca8"),
        (0.8, "#181468"),
        (1, "#100c40"),
    )
    easel.wash(linear((0, 0), (0, VERGE), *shades), blend="SrcOver")
    easel.glow((SCREEN_WIDTH, _AXIS), 700, "#58c8ff", 0.6, flatten=0.24)
    for step in range(-5, 6):
        y = _AXIS + 170 * math.sin(step * 0.28)
        easel.line((0, y), (SCREEN_WIDTH, y), 1, "#7080ff", 0.16)


def _strands(easel: Easel, swing: float, count: int, width: float, alpha: float) -> None:
    with easel.lit():
        for index in range(count):
            color = SPECTRUM[index % len(SPECTRUM)]
            for x in range(-12, _TWIST + 12, 6):
                turns = [((x + step) / _TWIST + index / count) * math.tau for step in (0, 6)]
                ends = [(x + 6 * n, _AXIS + swing * math.sin(turn)) for n, turn in enumerate(turns)]
                # A strand dims and thins as it goes round the back of the bundle.
                near = (1 + math.cos(turns[0])) / 2
                shade = mix("#202078", color, alpha * (0.25 + 0.75 * near))
                easel.line(ends[0], ends[1], width * (0.5 + 0.5 * near), shade)


def _bits(easel: Easel) -> None:
    with easel.lit():
        for x in range(30, 1170, 150):
            byte = "".join(easel.random.choice("01") for _ in range(8))
            easel.fill(text_path(byte, (x + 50, 132), 19, face="reading"), "#4860c8")


def _pulse(easel: Easel, color: Color) -> None:
    wake = linear((-270, 0), (0, 0), (0, color, 0), (1, color, 0.9))
    easel.brush([(-270, 0), (0, 0)], 9, wake, ends=(0, 1))
    easel.glow((0, 0), 38, color, 1, flatten=0.6, blend="SrcOver")
    easel.fill(ellipse(-6, 0, 17, 3.6), WHITE)


def _notice(easel: Easel, words: str, color: Color) -> None:
    for x in (-80, 80):
        easel.fill(rectangle(x - 2.5, -150, 5, 330), STEELWORK)
    easel.block(rounded(-126, 172, 252, 78, 8), STEELWORK)
    with easel.lit():
        easel.stroke(rounded(-120, 178, 240, 66, 6), 2, color)
        neon(easel, fitted(words, (0, 211), 24, 216), color)


def hoops(workshop: Workshop) -> Layer:
    """They hold the cable open. Each is of another colour, which it throws on the fighters."""

    def draw(easel: Easel, color: Color) -> None:
        arc = f"M-70,-150 C40,40 60,260 0,{WALL + 28}"
        easel.stroke(arc, 26, STEELWORK, closed=False)
        with easel.lit():
            easel.stroke(arc, 8, color, closed=False)
            easel.stroke(arc, 3, mix(color, WHITE, 0.7), closed=False)
        easel.shine((28, 250), 380, color, Halo(color, 108, 0.5))

    spots: list[Spot] = []
    for index, color in enumerate((SPECTRUM[0], SPECTRUM[3])):
        bounds = Bounds(-102, -150, 78, VERGE + 3)
        workshop.piece(f"hoop_{index}", partial(draw, color=color), bounds, density=PLAIN)
        spots.append((f"hoop_{index}", 1050 * index))
    return layer("hoops", spots, 0.9, period=2100, drift=FAR_DRIFT)
