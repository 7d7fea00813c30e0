"""A printed-poster sky: rays, halftone dots, stars and streaks of cloud."""

from random import Random

from tools.art.ink.color import WHITE, Color, radial
from tools.art.ink.geometry import Point, ellipse, points, rotated, star, vector
from tools.art.ink.pen import Pen

WIDTH, HEIGHT = 1280, 720

_CLOUD = (
    "M-100,0 Q-80,-4 -66,-4 Q-58,-11 -42,-9 Q-32,-19 -12,-14 Q2,-20 16,-11 Q32,-14 42,-6"
    " Q70,-6 100,0 Q60,4 30,3 Q50,6 62,8 Q0,12 -48,7 Q-34,5 -26,4 Q-70,4 -100,0"
)


def rays(pen: Pen, centre: Point, color: Color, alpha: float, reach: float) -> None:
    count = 22
    fading = radial(centre, reach, (0, color, alpha), (1, color, 0))
    for ray in range(count):
        edges = [rotated((reach, 0), (ray + side) * 360 / count) for side in (0.1, 0.58)]
        pen.fill(points([(0, 0), *edges]) + centre, fading)


def halftone(pen: Pen, centre: Point, clear: float, color: Color, alpha: float) -> None:
    """Dots that begin `clear` away from the centre and swell toward the picture's edges."""
    pitch = 14
    for row, y in enumerate(range(0, HEIGHT + pitch, pitch // 2)):
        for x in range(row % 2 * pitch // 2, WIDTH + pitch, pitch):
            across, down = vector(x, y) - centre
            radius = min((abs(complex(across, 1.3 * down)) - clear) / 110, 4.6)
            if radius > 0.5:
                pen.fill(ellipse(x, y, radius), color, alpha)


def stars(pen: Pen, lowest: float, alpha: float) -> None:
    random = Random("stars")
    for index in range(110):
        x, y = random.uniform(0, WIDTH), random.uniform(0, lowest)
        size = random.uniform(0.6, 1.5)
        shape = ellipse(x, y, size) if index % 9 else star(x, y, size * 5, size, tips=4)
        pen.fill(shape, WHITE, alpha * (1 - y / lowest))


def cloud(pen: Pen, place: Point, scale: float, body: Color, underside: Color) -> None:
    with pen.at(place, scale=scale, stretch=(1, 0.7)):
        pen.fill(_CLOUD, underside)
        with pen.inside(_CLOUD):
            pen.fill(points(_CLOUD) * (1.1, 1) - (3, 4), body)
