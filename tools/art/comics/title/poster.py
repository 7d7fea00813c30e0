"""The title picture. Its left half stays dark and calm, because the logo and menu go there."""

import numpy as np

from tools.art.cast.malgosia.cable import draw_cable
from tools.art.comics.title import city, sky
from tools.art.comics.title.cast import CAPTIVE, VICTIM, VILLAIN
from tools.art.comics.title.hero import HERO
from tools.art.ink.color import INK, WHITE, linear, radial
from tools.art.ink.geometry import Points, ellipse, points, rotated, vector
from tools.art.ink.palette import GOLD, NIGHT, TOXIC
from tools.art.ink.pen import Pen
from tools.art.scenery import landmarks

SUN = (950, 286)
SUNLIGHT = "#ffb070"
CABLE_SCALE = 1.3
# In the bone space of Dr. X's forearm.
COILS = (
    "M88,13.5 Q74,8 72,0 Q70,-9 76,-13.5",
    "M94,13.5 Q82,8 80,0 Q78,-9 84,-13.5",
    "M100,13.5 Q90,8 88,0 Q86,-9 92,-13.5",
)
SUNSET = (
    (0, "#ffd27e"),
    (0.24, "#ff9a5a"),
    (0.36, "#ee5a72"),
    (0.52, "#9a3484"),
    (0.74, "#4a2676"),
    (1, "#231d58"),
)
# Place, scale, body and underside.
CLOUDS = (
    ((150, 330), 2.2, "#35205e", "#7c3a86"),
    ((520, 60), 2.4, "#562a74", "#d85a88"),
    ((640, 356), 1.7, "#c04a7a", "#ffc88a"),
    ((1240, 70), 1.7, "#a83c7c", "#ffb884"),
    ((1250, 400), 1.5, "#e0646e", "#ffe0a0"),
)
FAR_CITY = city.Row((520, 590), "#8c3878", "#d8587a", "#ffa07a", lit=0.5)
MIDDLE_CITY = city.Row((590, 650), "#4e2668", "#8c3878", "#f07a8c", lit=0.8)
NEAR_CITY = city.Row((664, 704), "#251a40", "#1b1024", "#a04c8e", lit=0.9)
# The reach of each spike of the kick's flash, clockwise from the right.
SPIKES = (0.7, 0.95, 0.6, 1, 0.7, 0.85, 0.55, 0.9, 0.65, 1.15, 0.75, 0.9)


def draw_poster(pen: Pen) -> None:
    _sunset(pen)
    landmarks.tower(pen, (566, 604), 1.35)
    city.skyline(pen, FAR_CITY)
    _villain(pen)
    city.skyline(pen, MIDDLE_CITY)
    city.skyline(pen, NEAR_CITY)
    _shade_for_menu(pen)
    _captive(pen)
    _impact(pen, HERO.locate(HERO.figure.foot(near=False)) + vector(18, 6))
    VICTIM.draw(pen, SUNLIGHT)


def _sunset(pen: Pen) -> None:
    with pen.at(SUN, stretch=(1, 0.9)):
        pen.wash(radial((0, 0), 1000, *SUNSET), blend="SrcOver")
    sky.rays(pen, SUN, "#ffe0a0", 0.42, reach=1000)
    sky.halftone(pen, SUN, 330, "#3a1660", 0.25)
    with pen.outside(ellipse(*SUN, 520)):
        sky.stars(pen, lowest=460, alpha=0.8)
    pen.glow(SUN, 420, "#fff0b4", 0.7)
    pen.fill(ellipse(*SUN, 262), linear((0, 40), (0, 560), (0, "#fff6c8"), (1, "#ffbe5a")))
    for cloud in CLOUDS:
        sky.cloud(pen, *cloud)


def _villain(pen: Pen) -> None:
    """He stands against the sun, so all but his face sinks into shadow."""
    face = VILLAIN.locate(VILLAIN.figure.head) - (38, 6)
    x, y = VILLAIN.locate(VILLAIN.figure.hand(near=True))
    pen.fill(ellipse(x, y, 76), TOXIC.base, 0.9, blur=16)
    pen.fill(ellipse(x, y, 60), TOXIC.light, blur=8)
    with pen.layer():
        VILLAIN.draw(pen, SUNLIGHT)
        gloom = ((0.2, "#40207a", 0.05), (0.5, "#40187a", 0.5), (1, "#2a1458", 0.55))
        pen.wash(radial(face, 380, *gloom))
        pen.wash(linear((0, 270), (0, 420), (0, "#2a1458", 0), (1, "#2a1458", 0.6)))
        pen.wash(linear((0, 470), (0, 660), (0, FAR_CITY.haze, 0), (1, FAR_CITY.haze, 0.9)))
    pen.glow(face, 190, TOXIC.base, 0.45)
    pen.glow((x, y), 80, TOXIC.base, 0.4)


def _shade_for_menu(pen: Pen) -> None:
    pen.wash(linear((260, 0), (680, 0), (0, NIGHT, 0.6), (1, NIGHT, 0)))
    pen.glow((280, 600), 480, NIGHT, 0.75, blend="SrcOver")
    pen.wash(radial((760, 340), 900, (0.55, INK, 0), (1, INK, 0.5)))


def _captive(pen: Pen) -> None:
    """Malgosia swings, kicking, from the cable wound round his gauntlet."""
    forearm = VILLAIN.figure.near_arm.lower
    coils = [points([VILLAIN.locate(point) for point in forearm(coil)]) for coil in COILS]
    knot = CAPTIVE.locate(CAPTIVE.figure.on_torso(-16, -28))
    with pen.at((0, 0), scale=CABLE_SCALE):
        for line in (np.linspace(coils[0][0], knot, 12), *coils):
            draw_cable(pen, line / CABLE_SCALE)
    CAPTIVE.draw(pen, SUNLIGHT)


def _impact(pen: Pen, foot: Points) -> None:
    step = 360 / len(SPIKES)
    corners = [
        rotated((radius, 0), (index + turn) * step)
        for index, reach in enumerate(SPIKES)
        for radius, turn in ((reach, 0), (0.4, 0.5))
    ]
    flash = points(corners) * (80, 112)
    pen.glow(foot, 190, GOLD.base, 0.6)
    pen.contour(flash + foot, 2.5)
    for size, color in ((1, "#ff6a24"), (0.84, GOLD.base), (0.62, WHITE)):
        pen.fill(flash * size + foot, color)
