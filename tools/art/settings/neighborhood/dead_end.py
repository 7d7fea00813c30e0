"""The level's last screen: a walled yard, and Dr. X's van with its engine running."""

import math

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import INK, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT, TOXIC
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import Beam, Halo
from tools.art.scenery.masonry import bricks
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Workshop, animate, layer
from tools.art.settings.neighborhood import fences, furniture, road
from tools.art.settings.neighborhood.furniture import IRON, PAPER, STEEL
from tools.art.settings.neighborhood.plan import FRONTAGE, NEAR_DUSK
from tools.art.sheet import Reel

WALL_LEFT = 540
FORECOURT = 420
VAN = (752, 460)
"""The ground under the middle of the van."""
BODYWORK = Tone("#4c3688", "#2a1e58", "#8468c8")
GREEN = "#60f078"


def yard(workshop: Workshop) -> Layer:
    """Drawn behind the street, whose last fence or shop may overlap it."""
    workshop.piece("yard_fence", _fence, Bounds(-144, 288, WALL_LEFT + 3, 390), NEAR_DUSK)
    workshop.piece("yard", _yard, Bounds(WALL_LEFT - 30, 84, SCREEN_WIDTH, 390), NEAR_DUSK)
    workshop.piece(
        "forecourt", _forecourt, Bounds(FORECOURT, FRONTAGE, SCREEN_WIDTH, SCREEN_HEIGHT)
    )
    return layer("yard", [("forecourt", 0), ("yard_fence", 0), ("yard", 0)], anchor="end")


def getaway(workshop: Workshop) -> Layer:
    workshop.piece("van", _van, Bounds(540, 204, SCREEN_WIDTH, 480), NEAR_DUSK)
    workshop.piece("dead_end_sign", _sign, Bounds(-48, 198, 48, 429), NEAR_DUSK)
    workshop.loop(
        "exhaust", Reel(animate(_exhaust, Bounds(-72, -48, 12, 12), 16, density=PLAIN), ticks=56)
    )
    workshop.loop("radar", Reel(animate(_radar, Bounds(-33, -51, 33, 6), 32), ticks=140))
    spots = [("dead_end_sign", 486), ("van", 0)]
    return layer("getaway", spots, anchor="end")


def badge(easel: Easel, x: float, y: float, size: float) -> None:
    """Dr. X's mark: the horned head of his tower, with a cross for a face."""
    with easel.at((x, y), scale=size):
        head = "M0,34 L-27,18 -33,-8 -25,-36 -19,-20 19,-20 25,-36 33,-8 27,18Z"
        easel.fill(head, "#a050e0", 0.7, blur=5)
        easel.fill(head, "#4a2680")
        easel.stroke(head, 2.2, "#c888ff")
        neon(easel, fitted("X", (0, 3), 48, 44), TOXIC.base)


def _fence(easel: Easel) -> None:
    with easel.at((-132, 0)):
        fences.boards(easel, WALL_LEFT + 132)
    with easel.at((392, 328), -5):
        easel.fill(fitted("SEGFAULT", (0, 0), 26, 130), "#c878b4", 0.7)
    with easel.at((286, 334), 6):
        easel.fill(fitted("X", (0, 0), 52, 50), TOXIC.shadow, 0.8)
    easel.spill((340, 320), 190, "#ff80c8", 0.5, flatten=0.5)


def _yard(easel: Easel) -> None:
    _billboard(easel)
    bricks(easel, rectangle(WALL_LEFT, 226, 430, FRONTAGE + 1 - 226), "#5c4068", length=18)
    easel.box(WALL_LEFT - 4, 218, 440, 9, "#6e6490")
    for x in (WALL_LEFT, SCREEN_WIDTH - 12):
        fences.pier(easel, x, 208)
    for x, y in ((556, 232), (548, 262), (580, 226), (552, 296)):
        foliage.crown(easel, (x, y), (12, 12), 6, 9, foliage.EVERGREEN)
    for x in (668, 760, 852):
        with easel.lit():
            easel.fill(ellipse(x, 203, 10, 3.5), TOXIC.light)
        easel.attach(Beam(GREEN, 150, 54, 0.6, mouth=8), (x, 204))
    easel.shine((760, 200), 460, GREEN, strength=0.9)


def _forecourt(easel: Easel) -> None:
    """Green light in place of a street lamp's, fading into the road on its left."""
    with easel.at((VAN[0] - 40, 0)):
        road.lit_ground(easel, GREEN)
    easel.wash(linear((FORECOURT, 0), (WALL_LEFT, 0), (0, INK), (1, INK, 0)), blend="DstOut")


def _billboard(easel: Easel) -> None:
    for x in (640, 714, 806, 880):
        easel.shape(rectangle(x - 3, 190, 6, 40), IRON, 0, 0.6)
    easel.box(622, 102, 276, 98, IRON.light, 1.4)
    with easel.lit():
        easel.box(628, 108, 264, 86, "#100c24", edge=0)
        badge(easel, 674, 152, 1.05)
        neon(easel, fitted("DR. X", (802, 138), 46, 150), GREEN)
        easel.fill(fitted("Breaking changes daily", (802, 175), 14, 160, "reading"), PAPER)


def _sign(easel: Easel) -> None:
    furniture.road_sign(easel, "DEAD\nEND", "Unreachable\ncode ahead")


def _van(easel: Easel) -> None:
    with easel.at(VAN):
        easel.fill(ellipse(4, -1, 186, 7), INK, 0.6, blur=2)
        easel.shape(rectangle(-190, -34, 40, 7), STEEL, 2, 0.7)
        easel.shape(rectangle(-160, -80, 330, 58), Tone.flat(INK), 0)
        easel.shape("M-176,-176 L-192,-222 -166,-217 -112,-188Z", BODYWORK, 4)
        easel.brush("M-190,-221 L-166,-216 -116,-189", 2.6, TOXIC.base)
        easel.shape(rectangle(-6, -200, 44, 14), STEEL, 3, 0.8)
        _bodywork(easel)
        _cab(easel)
        for x in (-104, 112):
            _wheel(easel, x)
        for left, width in ((-184, 34), (160, 36)):
            easel.shape(rectangle(left, -50, width, 14), STEEL, 4, 0.8)
        easel.fill(fitted("NOT A\nGETAWAY\nVAN", (-118, -150), 17, 84), "#d0c0f0")
        easel.spill((0, -200), 260, "#a0f0c0", 0.7, flatten=0.6)
        with easel.lit():
            badge(easel, -26, -146, 0.92)
            easel.box(-177, -96, 8, 26, "#f0485a")
            easel.block("M178,-92 L188,-88 189,-72 176,-76Z", "#fff0b4")
            easel.brush("M-160,-187 L86,-187 Q104,-187 114,-170", 2.6, TOXIC.base, 0.9)
        easel.attach(Halo("#fff0b4", 36, flare=True), (184, -82))
        easel.attach("radar", (16, -200))
        easel.attach("exhaust", (-192, -31))


def _bodywork(easel: Easel) -> None:
    body = easel.shape(
        "M-176,-36 L-176,-172 Q-176,-189 -158,-189 L86,-189 Q106,-189 116,-170 L144,-116 "
        "Q182,-108 187,-92 L190,-36 154,-32 C152,-86 72,-86 70,-30 L-62,-30 "
        "C-64,-86 -144,-86 -146,-32Z",
        BODYWORK,
        12,
        1.2,
    )
    with easel.inside(body):
        sheen = linear((0, -189), (0, -110), (0, GREEN, 0.14), (1, GREEN, 0))
        easel.fill(body, sheen)
        easel.fill(rectangle(-180, -62, 372, 34), BODYWORK.shadow)
        for x in (-104, 112):
            easel.stroke(ellipse(x, -30, 45, 46), 7, INK)
            easel.brush(f"M{x - 14},-77 Q{x + 24},-84 {x + 43},-54", 2.4, BODYWORK.light)
        easel.brush("M140,-112 Q176,-105 183,-92", 4, BODYWORK.light)
        easel.brush([(-164, -181), (36, -181)], 4, BODYWORK.light)
        easel.fill("M-180,-106 L40,-106 28,-96 190,-96 190,-90 8,-90 20,-99 -180,-97Z", "#68e070")
        easel.stroke("M42,-180 L42,-38", 1.3, INK, closed=False)
        for x in range(-164, 36, 14):
            easel.fill(ellipse(x, -114, 1), BODYWORK.light)
        for x in (150, 157, 164):
            easel.line((x, -84), (x - 3, -72), 2, INK)


def _cab(easel: Easel) -> None:
    glass = "M54,-174 L92,-174 Q102,-174 107,-163 L130,-118 54,-118Z"
    easel.stroke(glass, 4, INK)
    with easel.lit():
        easel.fill(glass, linear((0, -174), (0, -118), (0, "#1f4450"), (1, "#48a868")))
        with easel.inside(glass):
            easel.fill("M56,-118 L58,-150 Q66,-160 72,-148 L76,-118Z", NIGHT)
            easel.line((104, -140), (114, -120), 3.4)
            easel.brush([(74, -116), (106, -176)], 9, TOXIC.light, 0.22, ends=(1, 1))
    easel.shape(rectangle(52, -111, 17, 4), STEEL, 0, 0.6)
    easel.shape(rectangle(132, -138, 9, 20), IRON, 2, 0.8)


def _wheel(easel: Easel, x: float) -> None:
    easel.shape(ellipse(x, -32, 32), Tone("#2c2644", "#1a1530", PAPER), 6, 1.2)
    easel.brush(f"M{x},-60 Q{x + 24},-58 {x + 28},-34", 2.4, IRON.light)
    easel.shape(ellipse(x, -32, 17), STEEL, 4, 0.8)
    for side in (-1, 1):
        easel.line((x - 7 * side, -39), (x + 7 * side, -25), 3.4, NIGHT)


def _exhaust(easel: Easel, progress: float) -> None:
    for puff in range(4):
        age = (progress + puff) / 4
        easel.random.seed("puff")
        with easel.at((-52 * age, -30 * age**2), age * -60, 0.25 + age):
            easel.fill(foliage.clump(easel, 0, 0, 11, 0.8), "#a8d8b0", 0.7 * (1 - age))


def _radar(easel: Easel, progress: float) -> None:
    """A dish that sweeps the sky from side to side."""
    easel.shape("M-7,0 L-2,-16 2,-16 7,0Z", IRON, 2, 0.7)
    with easel.at((0, -15), 42 * math.sin(progress * math.tau)):
        easel.shape("M-21,-13 Q0,13 21,-13Z", STEEL, 4, 0.8)
        easel.shape(ellipse(0, -13, 21, 4), Tone.flat(STEEL.light), 0, 0.7)
        easel.line((0, -12), (0, -27), 1.8, INK)
        easel.shape(ellipse(0, -28, 3), TOXIC, 0, 0.6)
