"""The closed lane behind the fence, where the night shift is at work."""

import math
from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Tone, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.props.effects.materials import stripes
from tools.art.scenery import ground
from tools.art.scenery.easel import Easel, Grade, Wash, darker
from tools.art.scenery.signs import fitted, notice
from tools.art.scenery.workshop import Draw, Props, Workshop, animate, layer, skirt
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.roadworks import lamps, plant
from tools.art.sheet import Reel

PARALLAX = 0.78
LEVEL = 352
"""Where the machines stand."""
SPOIL = Bounds(0, 288, 900, FRONTAGE + 3 + skirt(PARALLAX, 1))
WET = Grade((0.85, 0.88, 0.9), "#1c3044", 0.3)
DIPPER_ROOM = Bounds(-42, -33, 78, 129)
CARD = "#c8b898"


def standing(draw: Draw, level: float = LEVEL) -> Draw:
    def placed(easel: Easel) -> None:
        with easel.at((0, level)):
            draw(easel)

    return placed


def add_loops(workshop: Workshop, wash: Wash) -> None:
    lamps.add_loops(workshop)
    swings = animate(plant.dipper, DIPPER_ROOM, 36, wash)
    workshop.loop("dipper", Reel(swings, ticks=180))
    workshop.loop("drum", Reel(animate(plant.drum, Bounds(-78, -48, 72, 48), 10, wash), ticks=50))
    workshop.loop(
        "shoveller", Reel(animate(_shoveller, Bounds(-27, -60, 54, 9), 12, wash), ticks=72)
    )


def _shoveller(easel: Easel, progress: float) -> None:
    heave = math.sin(progress * math.tau)
    plant.builder(easel, 16 + 14 * heave)
    with easel.at((10, -20), 22 + 26 * heave):
        easel.line((-10, 0), (24, 0), 1.8, "#b08860")
        easel.block("M22,-4 L32,-3 35,0 32,3 22,4Z", "#9098b0", 0.6)


def _spoil(easel: Easel) -> None:
    with easel.wrapped(SPOIL.right):
        for x in range(0, 900, 100):
            with easel.at((x + easel.between(-30, 30), LEVEL)):
                plant.heap(easel, easel.between(60, 100), easel.between(18, 52))
    ground.band(easel, LEVEL - 2, SPOIL.bottom, plant.EARTH.base, plant.EARTH.shadow)
    with easel.wrapped(SPOIL.right):
        ground.pebbles(easel, SPOIL._replace(top=LEVEL - 2), 420, plant.EARTH, 4.5)


def spoil(workshop: Workshop, wash: Wash) -> Layer:
    return workshop.strip("spoil", _spoil, SPOIL, PARALLAX, wash)


def _tent(easel: Easel) -> None:
    """Tea is being drunk inside."""
    canvas = "M-74,0 L-68,-84 0,-122 68,-84 74,0Z"
    easel.block(canvas, "#d8c0a8")
    stripes(easel, canvas, Tone.flat("#c04844"), 24)
    easel.fill("M-68,-84 L0,-122 68,-84 68,-78 -68,-78Z", NIGHT, 0.25)
    easel.spill((0, -40), 110, lamps.AMBER, 0.3)
    with easel.lit():
        easel.block("M-46,0 Q-22,-40 -18,-76 L18,-76 Q22,-40 46,0Z", "#8c5430")
        for side in (-1, 1):
            with easel.at((side * 15, 0), stretch=(-side, 1)):
                easel.fill("M-9,0 Q-11,-38 0,-40 L7,-31 12,-38 14,-32 7,-22 8,0Z", plant.SILHOUETTE)
                easel.fill(ellipse(1, -46, 6), plant.SILHOUETTE)
    notice(easel, "sleep(3600)", (0, -90), (72, 18), CARD)


def _review(easel: Easel) -> None:
    """One digs, and four watch."""
    with easel.at((0, 4)):
        plant.heap(easel, 130, 56)
    for x, y in ((-62, -30), (-38, -40), (62, -30), (84, -20)):
        with easel.at((x, y), stretch=(-math.copysign(1, x), 1)):
            plant.builder(easel, easel.between(-6, 8))
    easel.attach("shoveller", (-6, -46))
    easel.line((-104, -10), (-104, -100), 3)
    notice(easel, "Code review\nin progress", (-104, -108), (78, 32), CARD)
    easel.spill((-30, -80), 150, lamps.AMBER, 0.45)


def _toilets(easel: Easel) -> None:
    """One is engaged, and there is a queue."""
    cabins = ((-84, "stdin", "#3878b0"), (-22, "stdout", "#389078"), (40, "stderr", "#b04850"))
    for x, name, paint in cabins:
        with easel.at((x, 0), 5 if name == "stderr" else 0):
            easel.box(14, -140, 6, 20, "#484868")
            easel.box(-28, -116, 56, 118, paint)
            easel.box(-21, -106, 42, 104, darker(paint, 0.2))
            easel.block("M-31,-114 Q-28,-128 0,-130 Q28,-128 31,-114Z", "#c8c0c0")
            for y in (-101, -97, -93):
                easel.line((-13, y), (13, y), 1.6)
            easel.box(13, -58, 4, 12, CARD)
            notice(easel, name, (0, -78), (40, 17), CARD)
            with easel.lit():
                easel.fill(ellipse(15, -63, 2.4), "#ff5050" if name == "stdout" else "#70e070")
    easel.spill((-20, -110), 150, lamps.BULB, 0.3)
    for x, lean in ((92, 14), (120, -4)):
        with easel.at((x, 0), scale=1.5, stretch=(-1, 1)):
            plant.builder(easel, lean, hand=(5, -20))


def _site_gate(easel: Easel) -> None:
    for x in (-150, 150):
        plant.lattice(easel, (x, 0), (x, -236), 20, plant.YELLOW.base)
        lamps.flasher(easel, x, -242)
    for x in (-90, 90):
        easel.line((x, -222), (x, -196), 2)
    plant.lattice(easel, (-160, -226), (160, -226), 20, plant.YELLOW.base)
    easel.spill((0, -180), 200, lamps.AMBER, 0.4)
    with easel.lit():
        board = rectangle(-124, -206, 248, 62)
        easel.block(board, linear((0, -206), (0, -144), (0, "#c89030"), (1, "#885420")), 2)
        easel.fill(fitted("BUILD IN PROGRESS", (0, -186), 24, 226), NIGHT)
        easel.box(-108, -168, 216, 15, NIGHT)
        easel.box(-106, -166, 198, 11, "#58b868", edge=0)
        easel.fill(fitted("99%", (0, -160.5), 12, 60), NIGHT)


MACHINES: Props = {
    "digger": (standing(partial(plant.digger, name="git dig")), (330,)),
    "review": (standing(_review), (850,)),
    "roller": (standing(plant.roller), (1290, 2900)),
    "tent": (standing(_tent), (1640,)),
    "mixer": (standing(plant.mixer), (1990,)),
    "toilets": (standing(_toilets), (2400,)),
}


def layers(workshop: Workshop) -> list[Layer]:
    add_loops(workshop, WET)
    spots = workshop.props(MACHINES, Bounds(-150, 162, 165, LEVEL + 9), WET)
    workshop.piece("site_gate", standing(_site_gate), Bounds(-168, 99, 168, LEVEL + 3), WET)
    return [
        spoil(workshop, WET),
        layer("machines", spots, PARALLAX, period=3300, margins=(0, 400)),
        layer("site gate", [("site_gate", 775)], PARALLAX, anchor="end"),
    ]
