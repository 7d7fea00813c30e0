"""The playground, standing on the grass behind the park's railing."""

import math
from itertools import cycle

import numpy as np

from tools.art.ink.color import WHITE, Color, Tone, mix
from tools.art.ink.geometry import Outline, ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage
from tools.art.scenery.easel import RIM_LIGHT, Easel, darker
from tools.art.scenery.masonry import roof
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.signs import fitted, notice, raised
from tools.art.scenery.workshop import Workshop, animate
from tools.art.settings.neighborhood.fences import IRON, RUN, pier
from tools.art.settings.neighborhood.furniture import PAPER, WOOD
from tools.art.settings.neighborhood.plan import LAMP_SPACING, LAMPLIGHT
from tools.art.sheet import Reel

GRASS = 376
STONE = Tone("#9484b4", "#5e5088", "#d8b4c8")
WATER = "#a8d8f0"


def add_loops(workshop: Workshop) -> None:
    workshop.loop(
        "swing", Reel(animate(_swing, Bounds(-48, -6, 48, 114), 32, density=PLAIN), ticks=150)
    )
    workshop.loop(
        "spray",
        Reel(animate(_spray, Bounds(-66, -42, 66, 84), 10, density=PLAIN), ticks=36),
        bright=True,
    )


def tube(easel: Easel, line: Outline, color: Color, width: float = 5) -> None:
    easel.stroke(line, width + 2, NIGHT, closed=False)
    easel.stroke(line, width, darker(color, 0.22), closed=False)
    with easel.at((width * 0.16, -width * 0.16)):
        easel.stroke(line, width * 0.55, color, closed=False)


def gate(easel: Easel) -> None:
    """As wide as a run of fence, and placed like one."""
    with easel.at((RUN / 2, 0)):
        for y, half, count in ((357, 22, 2), (363, 32, 3), (371, 46, 3), (381, 66, 4)):
            for x in np.linspace(-half, half, count * 2 + 1)[1::2]:
                stone = ellipse(x + (381 - y) * 0.6, y, half / count - 1.5, half / 22 + 1.4)
                easel.block(stone, easel.varied("#8c7098", 0.25), 0.8)
        for x in (-102, 102):
            pier(easel, x, 270)
        for rise in (0, 34):
            easel.stroke(
                f"M-92,{282 - rise / 3} Q0,{216 - rise} 92,{282 - rise / 3}", 3, IRON, closed=False
            )
        easel.block("M-84,226 Q0,196 84,226 L84,258 Q0,240 -84,258Z", "#2f6468", 2)
        raised(easel, fitted("SANDBOX PARK", (0, 234), 21, 150), "#f0cc94")
        easel.spill((0, 230), 130, LAMPLIGHT, 0.6)


def swings(easel: Easel) -> None:
    for x in (-92, 92):
        tube(easel, [(x - 24, GRASS), (x, 238), (x + 24, GRASS)], "#e05c5c")
        tube(easel, [(x - 14, 318), (x + 14, 318)], "#e05c5c", 3)
    easel.spill((0, 230), 190, LAMPLIGHT, 0.5)
    tube(easel, [(-98, 238), (98, 238)], "#f0b858", 6)
    for x in (-36, 36):
        easel.attach("swing", (x, 241))


def slide(easel: Easel) -> None:
    for y in range(302, GRASS, 15):
        x = -62 - (y - 290) * 0.32
        tube(easel, [(x - 9, y), (x + 9, y)], "#f0b858", 2.5)
    for x in (-71, -53):
        tube(easel, [(x, 290), (x - 28, GRASS)], "#f0b858", 3)
    for x in (-56, 4):
        easel.shape(rectangle(x - 3, 226, 6, GRASS - 226), WOOD, 2, 0.6)
    for x in range(-50, 0, 9):
        easel.box(x, 262, 6, 30, "#4c8ca4", 0.8)
    easel.shape(rectangle(-64, 290, 76, 7), WOOD, 2, 0.6)
    roof(easel, [(-72, 230), (-27, 192), (-25, 192), (20, 230)], "#b8485c")
    easel.line((-26, 192), (-26, 172), 1.5)
    easel.block("M-25,172 L-7,177 -25,183Z", "#f0b858", 0.8)
    easel.spill((0, 230), 190, LAMPLIGHT, 0.5)
    chute = "M8,276 C56,272 62,346 124,348 L126,362 C50,366 52,298 8,296Z"
    tube(easel, [(108, 358), (108, GRASS)], "#e05c5c", 3)
    easel.shape(chute, Tone("#58b4b0", "#34688c", PAPER), 6, 0.7)
    easel.brush("M8,277 C56,273 62,347 124,349", 2.2, RIM_LIGHT)


def seesaw(easel: Easel) -> None:
    easel.shape(f"M-16,{GRASS} L0,332 16,{GRASS}Z", Tone("#5c78c8", "#3c4488", PAPER), 5, 0.7)
    with easel.at((0, 332), -15):
        for x in (-58, 58):
            tube(easel, [(x, 0), (x, -17), (x - 6, -17), (x + 6, -17)], "#e05c5c", 2.5)
        tube(easel, [(-86, 0), (86, 0)], "#f0b858", 6)
    notice(easel, "LOAD\nBALANCER", (116, 282), (64, 28), "#b8a4b8")
    easel.spill((116, 276), 60, LAMPLIGHT, 0.25)
    easel.shape(rectangle(114, 290, 4, GRASS - 290), WOOD, 1.5, 0.6)


def fountain(easel: Easel) -> None:
    """A monument to every programmer's most patient colleague."""
    easel.shape("M-20,350 Q-6,330 -9,296 L9,296 Q6,330 20,350Z", STONE, 5, 0.7)
    easel.shape("M-46,284 L46,284 Q36,304 0,304 Q-36,304 -46,284Z", STONE, 5, 0.7)
    easel.shape("M-84,346 L84,346 78,378 -78,378Z", STONE, 9, 0.7)
    easel.shape(rectangle(-90, 341, 180, 8), STONE, 2, 0.7)
    easel.brush([(-30, 342), (90, 342)], 1.5, RIM_LIGHT)
    with easel.at((0, 284)):
        easel.shape("M22,-48 L42,-46 Q40,-38 22,-38Z", Tone("#ff8a48", "#c8504a", PAPER), 2, 0.7)
        easel.shape(
            "M-36,-36 Q-22,-24 -4,-30 C-16,-62 28,-70 27,-42 Q26,-34 20,-30 C40,-18 30,0 14,0 "
            "L-14,0 Q-36,-4 -36,-36Z",
            Tone("#ffd864", "#d08a48", PAPER),
            5,
            0.7,
        )
        easel.brush("M-18,-19 Q-6,-2 10,-18", 1.8, "#a4583e")
        easel.fill(ellipse(16, -48, 2.2), NIGHT)
    easel.spill((10, 250), 100, "#ffd060", 0.6)
    easel.attach("spray", (0, 284))


def kite_tree(easel: Easel) -> None:
    foliage.broadleaf(easel, GRASS + 2, 176, 92, foliage.AMBER)
    easel.stroke("M62,190 Q78,226 60,250 Q50,270 66,292", 0.9, PAPER, closed=False)
    for x, y in ((69, 224), (60, 250), (59, 276)):
        easel.fill([(x - 5, y - 3), (x + 5, y + 3), (x + 5, y - 3), (x - 5, y + 3)], "#e05c5c")
    with easel.at((70, 166), 20):
        easel.block("M0,-20 L16,-4 0,26 -16,-4Z", "#58b4d0")
        easel.fill("M0,-20 L16,-4 -16,-4 0,26Z", PAPER)


def festoon(easel: Easel) -> None:
    """Coloured bulbs strung from one street lamp, at x = 0, to the next."""
    shares = np.linspace(0, 1, 25)
    cable = [(share * LAMP_SPACING, 184 + 150 * share * (1 - share)) for share in shares]
    easel.stroke(cable, 1.4, NIGHT, closed=False)
    with easel.lit():
        for (x, y), color in zip(cable[1:-1], cycle(("#ffd864", "#ff8ca8", "#8ce8e0"))):
            easel.glow((x, y + 5), 11, color, 0.7)
            easel.fill(ellipse(x, y + 5, 2.4, 3.2), mix(color, WHITE, 0.55))


def _swing(easel: Easel, progress: float) -> None:
    angle = 0.2 * math.sin(progress * math.tau)
    x, y = 102 * math.sin(angle), 102 * math.cos(angle)
    for side in (-13, 13):
        easel.line((side, 0), (x + side, y), 1.3, "#8478a8")
    easel.box(x - 17, y, 34, 5, "#b8844c")


def _spray(easel: Easel, progress: float) -> None:
    for side in (-1, 1):
        for _ in range(14):
            age, reach = (progress + easel.between(0, 1)) % 1, easel.between(6, 17)
            drop = ellipse(side * (44 + reach * age), 56 * age**2, 1.1, 1.4 + 2.4 * age)
            easel.fill(drop, WATER, 0.75)
