"""The last screen: a tunnel-boring machine turning in its portal, and the stairs to the train."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Tone, linear, radial
from tools.art.ink.geometry import ellipse, rectangle, star
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.props.effects.materials import stripes
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.lamplight import FEET, streak
from tools.art.scenery.masonry import stucco
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.signs import fitted, notice, raised
from tools.art.scenery.workshop import Workshop, animate, layer, paint
from tools.art.settings.excavation.cutting import DAMP, FACE, PARALLAX
from tools.art.settings.neighborhood.furniture import IRON, STEEL
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.roadworks import lamps, plant
from tools.art.sheet import Reel

HUB = (480, 286)
RADIUS = 93
ARMS = 8
CONCRETE = Tone("#6c6470", "#4c506c", "#b0bcc8")
CUTTER = Tone("#482430", "#281424", "#e87040")
TEETH = Tone("#544058", "#302440", "#a06858")
FURNACE = "#ff7030"


def _headwall(easel: Easel) -> None:
    x, y = HUB
    foot = FACE.bottom
    wall = [
        (x - 250, foot),
        (x - 226, 186),
        (x - 150, 186),
        (x - 140, 140),
        (x + 140, 140),
        (x + 150, 186),
        (x + 226, 186),
        (x + 250, foot),
    ]
    stucco(easel, wall, CONCRETE.base)
    with easel.inside(wall):
        for row in range(186, round(foot), 44):
            easel.line((0, row), (960, row), 1, NIGHT, 0.4)
            for tie in range(x - 230, x + 240, 46):
                easel.fill(ellipse(tie, row + 22, 1.8), NIGHT, 0.5)
                easel.brush([(tie, row + 24), (tie, row + easel.between(30, 60))], 3, NIGHT, 0.2)
    easel.shape(ellipse(x, y, RADIUS + 22), CONCRETE, 4, 0.7)
    for turn in range(0, 360, 20):
        with easel.at(HUB, turn):
            easel.line((RADIUS, 0), (RADIUS + 22, 0), 1.2, NIGHT, 0.6)
    easel.shine(HUB, 420, FURNACE, flicker=0.3)
    easel.spill(HUB, 190, FURNACE, 0.7)
    easel.attach("cutter", HUB)
    easel.shape(rectangle(x - 146, 134, 292, 32), IRON, 2, 0.7)
    for side in (-1, 1):
        band = rectangle(x + side * 190 - 40, 184, 80, 10)
        easel.block(band, plant.YELLOW.base)
        stripes(easel, band, IRON, 16, 0.7)
        lamps.flasher(easel, x + side * 138, 129)
    with easel.lit():
        raised(easel, fitted("BORING TECHNOLOGY", (x, 150), 23, 268), "#e8c878")
    notice(easel, "SSH tunnel\nPort 22", (x + 176, 244), (76, 34), "#a8b0b8")
    _stairs(easel)


def _stairs(easel: Easel) -> None:
    left, right = 800, 890
    for flight, y in enumerate(range(400, 200, -52)):
        start, end = (left, right) if flight % 2 else (right, left)
        plant.lattice(easel, (start, y), (end, y - 52), 7, STEEL.light)
        easel.line((start, y - 20), (end, y - 72), 1.4, plant.YELLOW.base)
        easel.box(left - 8, y - 54, right - left + 16, 4, STEEL.base, 0.6)
    for x in (left - 6, right + 6):
        easel.box(x - 2, 140, 4, FACE.bottom - 140, STEEL.base, 0.6)
    notice(easel, "NIGHT TRAIN\nCross-platform", (768, 214), (116, 36), "#245c94", "#e0ecf4")
    easel.spill((768, 214), 110, "#ffffff", 0.4)


def _cutter(easel: Easel, progress: float) -> None:
    """Turns by one arm in a cycle."""
    heat = radial((0, 0), RADIUS, (0.2, "#ffe890"), (0.6, FURNACE), (1, "#601c28"))
    easel.block(ellipse(0, 0, RADIUS), heat, 2)
    spin = progress * 360 / ARMS
    easel.stroke(ellipse(0, 0, RADIUS - 8), 15, NIGHT)
    easel.stroke(ellipse(0, 0, RADIUS - 8), 12, CUTTER.shadow)
    easel.stroke(ellipse(0, 0, 52), 5, IRON.base)
    for arm in range(ARMS):
        turn = spin + arm * 360 / ARMS
        with easel.at((0, 0), turn):
            easel.shape("M14,-7 L88,-14 88,14 14,7Z", CUTTER, 3, 0.6)
            for reach in (38, 56, 74):
                easel.shape(ellipse(reach, 0, 4, 7.5), TEETH, 2, 0.5)
                easel.block([(reach - 5, 9), (reach, 18), (reach + 5, 10)], TEETH.light, 0.6)
        with easel.at((0, 0), turn + 180 / ARMS):
            easel.block(ellipse(RADIUS - 8, 0, 3.6), TEETH.light, 0.6)
    easel.wash(linear((0, 10), (0, RADIUS), (0, NIGHT, 0), (1, NIGHT, 0.7)))
    easel.shape(star(0, 0, 27, 19, ARMS, spin), TEETH, 4, 0.7)
    easel.shape(ellipse(0, 0, 10), plant.YELLOW, 3, 0.6)


def portal(workshop: Workshop) -> Layer:
    reach = RADIUS + 3
    turning = animate(_cutter, Bounds(-reach, -reach, reach, reach), 12)
    workshop.loop("cutter", Reel(turning, ticks=48), bright=True)
    workshop.piece("portal", _headwall, Bounds(225, 120, 912, FACE.bottom), DAMP)
    return layer("portal", [("portal", 0)], PARALLAX, anchor="end")


def firelight(workshop: Workshop) -> Layer:
    """The cutter's heat, on the wet floor before it."""

    def draw(easel: Easel) -> None:
        easel.glow((0, FEET - 20), 180, FURNACE, 0.4, flatten=0.36, blend="SrcOver")
        streak(easel, 0, (FRONTAGE + 12, SCREEN_HEIGHT + 20), 56, FURNACE, 0.7)

    bounds = Bounds(-180, FRONTAGE + 12, 180, SCREEN_HEIGHT)
    workshop.glow("firelight", Reel([paint(draw, bounds, "firelight", density=PLAIN)]))
    return layer("firelight", [("firelight", HUB[0])], anchor="end")
