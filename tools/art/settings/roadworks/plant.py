"""Builders and their machines. Each stands on the origin."""

import math
from itertools import pairwise

import numpy as np

from tools.art.ink.color import Color, Tone, linear
from tools.art.ink.geometry import Outline, Point, ellipse, rectangle, rounded, vector
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.props.effects.materials import stripes
from tools.art.scenery import ground
from tools.art.scenery.easel import Easel
from tools.art.scenery.signs import fitted
from tools.art.settings.neighborhood.furniture import IRON, STEEL
from tools.art.settings.roadworks.lamps import BULB, flasher

YELLOW = Tone("#e8a830", "#a46428", "#ffe090")
ORANGE = Tone("#e0682c", "#983c30", "#ffb070")
EARTH = Tone("#6c4844", "#46303c", "#a07458")
SILHOUETTE = "#50283c"


def lattice(easel: Easel, start: Point, end: Point, width: float, color: Color) -> None:
    """A braced mast or jib."""
    run = vector(*end) - vector(*start)
    length = float(np.linalg.norm(run))
    half = vector(-run[1], run[0]) / length * width / 2
    joints = np.linspace(start, end, round(length / width) + 1)
    for index, (here, there) in enumerate(pairwise(joints)):
        side = half if index % 2 else -half
        easel.line(here + side, there - side, width / 11, color)
        easel.line(here + half, here - half, width / 14, color)
    for side in (half, -half):
        easel.line(joints[0] + side, joints[-1] + side, width / 7, color)


def builder(easel: Easel, lean: float = 0, hand: Point = (11, -26)) -> None:
    """About 52 tall, facing right."""
    easel.fill("M-8,0 L-6,-22 6,-22 7,-3 11,0 2,0 0,-14 -2,0Z", "#2c2c50")
    with easel.at((0, -20), lean), easel.at((0, 20)):
        coat = "M-8,-19 Q-10,-40 0,-40 Q10,-40 9,-19Z"
        easel.block(coat, ORANGE.base, 0.7)
        easel.line((-7, -25), (8, -25), 2.2, "#e8e8c8")
        easel.block(ellipse(1.5, -43, 5), "#d89c80", 0.6)
        easel.block("M-5,-44 Q-5,-53 2,-53 Q8,-52 8,-46 L11,-44Z", YELLOW.base, 0.6)
        easel.line((0, -35), hand, 4.4, ORANGE.shadow)
        easel.fill(ellipse(hand[0], hand[1], 2.3), "#d89c80")


def heap(easel: Easel, reach: float, height: float, tone: Tone = EARTH) -> None:
    crest = [
        (along * reach, 2 - height * (1 - abs(along) ** 1.3) * easel.between(0.88, 1.05))
        for along in np.linspace(-1, 1, 17)
    ]
    mound = easel.shape(crest, tone, reach / 4, 0.5)
    easel.rim_light(mound, tone.light, (-1.5, 2))
    with easel.inside(mound):
        ground.pebbles(easel, Bounds(-reach, -height, reach, 0), round(reach * 1.3), tone, 4)


def wheel(easel: Easel, x: float, radius: float, hub: Tone) -> None:
    easel.shape(ellipse(x, -radius, radius), IRON, 3, 0.6)
    easel.shape(ellipse(x, -radius, radius * 0.52), hub, 2, 0.5)
    easel.fill(ellipse(x, -radius, radius * 0.16), NIGHT)


def cab(easel: Easel, glass: Outline, seat: Point) -> None:
    """A lit window with the driver in it."""
    x, y = seat
    with easel.lit():
        easel.block(glass, linear((0, y - 40), (0, y), (0, "#b88c58"), (1, "#784430")), 1.4)
        with easel.inside(glass):
            easel.fill(ellipse(x, y, 10, 13), SILHOUETTE)
            easel.fill(ellipse(x + 1, y - 18, 6, 7), SILHOUETTE)
            easel.line((x - 6, y - 19), (x + 10, y - 19), 2, SILHOUETTE)
            easel.brush([(x + 4, y + 4), (x + 26, y - 44)], 6, BULB, 0.3)


def digger(easel: Easel, name: str) -> None:
    """Without its dipper, which the loop `dipper` adds."""
    easel.shape(rounded(-78, -30, 146, 30, 15), IRON, 3, 0.7)
    for x in range(-70, 64, 8):
        for y in (-30, -3):
            easel.line((x, y), (x, y + 3), 2, IRON.light)
    for x, radius in ((-62, 10), (-34, 6), (-14, 6), (6, 6), (26, 6), (52, 10)):
        easel.shape(ellipse(x, -15, radius), STEEL, 2, 0.5)
    easel.box(-34, -38, 60, 9, IRON.base)
    boom = "M22,-48 L52,-132 Q60,-152 82,-156 L152,-166 154,-152 90,-134 Q78,-130 74,-118 L48,-44Z"
    easel.shape(boom, YELLOW, 5, 0.7)
    for start, middle, end in (
        ((58, -46), (72, -92), (82, -134)),
        ((70, -160), (112, -170), (148, -178)),
    ):
        easel.line(middle, end, 2.6, STEEL.light)
        easel.line(start, middle, 6, IRON.base)
    easel.box(-62, -104, 6, 24, IRON.base)
    easel.shape("M-88,-38 L-88,-68 Q-86,-82 -70,-82 L-8,-82 50,-56 50,-38Z", YELLOW, 6, 0.7)
    easel.shape("M-12,-44 L-12,-122 24,-122 Q44,-100 46,-44Z", YELLOW, 4, 0.7)
    cab(easel, "M-6,-72 L-6,-116 21,-116 Q35,-98 38,-72Z", (8, -74))
    tail = rectangle(-88, -48, 138, 10)
    easel.block(tail, YELLOW.base)
    stripes(easel, tail, IRON, 14, 0.7)
    easel.fill(fitted(name, (-50, -64), 15, 62), NIGHT)
    easel.spill((20, -116), 170, ORANGE.light, 0.4)
    flasher(easel, 0, -126)
    easel.attach("dipper", (148, -158))


def dipper(easel: Easel, progress: float) -> None:
    """Scoops to and fro about the tip of a digger's boom."""
    with easel.at((0, 0), -14 + 9 * math.sin(progress * math.tau)):
        easel.shape("M-5,-24 L5,-22 11,2 5,84 -4,84 -9,2Z", YELLOW, 4, 0.7)
        easel.line((12, 4), (11, 78), 2.4, STEEL.light)
        easel.line((12, 2), (12, 40), 5, IRON.base)
        easel.block(ellipse(0, 0, 3.5), STEEL.base)
        with easel.at((0, 82), 24 * math.sin((progress - 0.15) * math.tau)):
            easel.shape("M-6,-4 L12,-4 Q28,24 0,36 L-32,34 -22,29Z", STEEL, 4, 0.7)


def roller(easel: Easel) -> None:
    easel.shape("M-84,-26 L-84,-62 Q-80,-74 -60,-76 L20,-76 34,-50 34,-26Z", ORANGE, 6, 0.7)
    easel.shape("M-28,-72 L-24,-124 22,-124 28,-72Z", IRON, 2, 0.6)
    cab(easel, "M-22,-78 L-19,-118 17,-118 22,-78Z", (-4, -80))
    easel.shape(rounded(-34, -130, 66, 8), ORANGE, 2, 0.6)
    wheel(easel, -52, 27, ORANGE)
    easel.shape(ellipse(66, -34, 34), STEEL, 8, 0.7)
    easel.stroke(ellipse(66, -34, 27), 1.2, STEEL.light)
    easel.shape("M24,-50 L104,-44 104,-24 24,-24Z", ORANGE, 3, 0.7)
    easel.fill(fitted("flatten()", (64, -35), 15, 66), NIGHT)
    for x in range(-16, 18, 6):
        easel.line((x, -64), (x, -44), 2, ORANGE.shadow)
    flasher(easel, 0, -134)


def mixer(easel: Easel) -> None:
    """A cement lorry, without the drum that the loop `drum` adds."""
    easel.shape(rectangle(-116, -38, 220, 14), IRON, 3, 0.6)
    for support in ("M-104,-36 L-100,-96 -88,-96 -76,-36Z", "M20,-36 L30,-76 42,-76 46,-36Z"):
        easel.shape(support, STEEL, 3, 0.6)
    easel.shape("M-124,-124 L-92,-124 -98,-100 -112,-100Z", STEEL, 3, 0.6)
    easel.shape("M52,-24 L52,-100 96,-100 Q112,-76 114,-58 L114,-24Z", ORANGE, 5, 0.7)
    cab(easel, "M60,-64 L60,-93 93,-93 Q103,-78 106,-64Z", (76, -62))
    easel.fill(fitted("MIXIN", (83, -53), 14, 48), NIGHT)
    for x in (-80, -38, 82):
        wheel(easel, x, 19, STEEL)
    flasher(easel, 74, -104)
    easel.attach("drum", (-30, -80))


def drum(easel: Easel, progress: float) -> None:
    with easel.at((0, 0), 9):
        shell = "M-72,-15 L-22,-36 36,-36 Q64,-28 64,0 Q64,28 36,36 L-22,36 -72,15Z"
        easel.shape(shell, Tone("#d0c8d4", "#84809c", "#ffffff"), 10, 0.7)
        with easel.inside(shell):
            for x in (np.arange(-3, 3) + progress) * 44:
                band = f"M{x},-38 Q{x + 4},0 {x + 30},38 L{x + 46},38 Q{x + 20},0 {x + 16},-38Z"
                easel.fill(band, ORANGE.base)
            easel.fill(rectangle(-72, 18, 140, 20), NIGHT, 0.3)
