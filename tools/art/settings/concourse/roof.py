"""The sunset, Dr. X's tower, and the glass roof through which they show."""

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import landmarks, skies
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.workshop import Workshop, layer

TOP = -300
"""High enough for a camera that has climbed to an upper storey."""
EAVES = 120
BAY = 480
IRON = "#3c5878"


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("sky", _sky, Bounds(0, TOP, SCREEN_WIDTH, EAVES + 30))
    return [
        layer("sky", [("sky", 0)], 0),
        workshop.strip("ribs", _ribs, Bounds(0, TOP, BAY, EAVES + 30), 0.11),
    ]


def _sky(easel: Easel) -> None:
    stops = (
        (0, "#242868"),
        (0.35, "#6848a0"),
        (0.62, "#c85090"),
        (0.84, "#f08070"),
        (1, "#ffb880"),
    )
    easel.wash(linear((0, TOP), (0, EAVES), *stops), blend="SrcOver")
    with easel.lit():
        easel.glow((300, 52), 260, "#ff9850", 0.5)
        easel.fill(ellipse(300, 52, 34), "#fff4d0")
    for x, y, reach in ((130, -120, 150), (620, -190, 190), (820, -50, 130), (470, -10, 110)):
        with easel.at((x, y)):
            skies.cloud(easel, reach, "#8850a0", "#ffb898")
    with easel.at((730, 96), scale=0.8):
        easel.fill(landmarks.TOWER, "#583c80")
        with easel.lit(), easel.at(landmarks.TOWER_SIGN):
            landmarks.tower_sign(easel, "#a8ff78")
    with easel.at((420, 0)):
        skies.skyline(easel, 540, 104, EAVES + 30, "#8c5490")


def _ribs(easel: Easel) -> None:
    """One arched bay of a conservatory, with a fanlight."""
    middle, spring = BAY / 2, -20
    with easel.wrapped(BAY):
        for x in (60, 250):
            easel.fill([(x, TOP), (x + 70, TOP), (x - 60, EAVES), (x - 130, EAVES)], WHITE, 0.06)
        with easel.inside(rectangle(0, TOP, BAY, spring - TOP)):
            for radius, width in ((232, 9), (214, 2), (140, 3), (60, 4)):
                easel.stroke(ellipse(middle, spring, radius), width, IRON)
            for turn in np.linspace(0, np.pi, 11):
                ray = np.array((np.cos(turn), -np.sin(turn)))
                easel.line(ray * 60 + (middle, spring), ray * 232 + (middle, spring), 2, IRON)
        for x in range(0, BAY, 60):
            easel.line((x, spring), (x, EAVES + 30), 2, IRON)
        for radius in (14, 30, 48):
            easel.stroke(ellipse(0, -236, radius), 2.5, IRON)
        easel.box(-9, TOP, 18, EAVES + 30 - TOP, IRON, 0)
        easel.line((-8, TOP), (-8, EAVES), 1.6, "#ffb898", 0.8)
        easel.line((0, spring), (BAY, spring), 5, IRON)
        with easel.lit():
            for turn in np.linspace(0, np.pi, 31)[1:-1]:
                bulb = ellipse(middle + 223 * np.cos(turn), spring - 223 * np.sin(turn), 2)
                easel.fill(bulb, "#ffe8b0")
