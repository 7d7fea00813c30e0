"""The example pack's pictures: one seafront, at sunset and by night, and its cover."""

import io
from collections.abc import Callable
from math import cos, sin, tau
from typing import NamedTuple

from PIL import Image

from tools.art.ink.color import WHITE, Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.picture import Bounds, render
from tools.art.scenery.easel import Easel
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.skies import cloud

_WIDTH, _HEIGHT = 1920, 752
_HORIZON, _DECK, _RAIL = 400, 392, 500
_COVER = Bounds(560, 0, 1520, 540)
_JPEG_QUALITY = 86
_PAINTS = ("#ff4f7a", "#ffd04e", "#3fc8d8", "#9d6cf0")
_CREAM = "#fff0d0"


class Hour(NamedTuple):
    sky: tuple[Color, Color, Color]
    sea: tuple[Color, Color]
    light: Color
    shade: Color
    gloom: float
    """How far the fair's paint is mixed toward the shade."""

    def paint(self, color: Color) -> Color:
        return mix(color, self.shade, self.gloom)


SUNSET = Hour(("#4a3a96", "#e8649a", "#ffcf78"), ("#f09a86", "#2f5e9e"), "#fff0b0", "#4a2c6a", 0.3)
NIGHT = Hour(("#0e0c2c", "#262464", "#5c4a9a"), ("#3c4088", "#10163c"), "#dce8ff", "#171438", 0.6)


def backdrop(hour: Hour) -> bytes:
    return _jpeg(lambda easel: _seafront(easel, hour), Bounds(0, 0, _WIDTH, _HEIGHT), 1.25)


def cover() -> bytes:
    """It has no title, since the shelf gives the pack's name in the player's language."""
    return _jpeg(lambda easel: _seafront(easel, SUNSET), _COVER, 0.8)


def _jpeg(draw: Callable[[Easel], None], bounds: Bounds, scale: float) -> bytes:
    picture = render(lambda pen: draw(Easel(pen.canvas, "pier")), bounds, scale, 1, 1)
    stream = io.BytesIO()
    Image.fromarray(picture.pixels).convert("RGB").save(stream, "JPEG", quality=_JPEG_QUALITY)
    return stream.getvalue()


def _seafront(easel: Easel, hour: Hour) -> None:
    _sky_and_sea(easel, hour)
    _lighthouse(easel, hour, 1790)
    _big_wheel(easel, hour, 1080, 212, 150)
    _helter_skelter(easel, hour, 1390)
    _pavilion(easel, hour, 700)
    _pier(easel, hour, 380, 1540)
    _promenade(easel, hour)


def _sky_and_sea(easel: Easel, hour: Hour) -> None:
    high, middle, low = hour.sky
    sky = linear((0, 0), (0, _HORIZON), (0, high), (0.58, middle), (1, low))
    easel.fill(rectangle(0, 0, _WIDTH, _HORIZON), sky)
    for _ in range(round(260 * hour.gloom**2)):
        x, y = easel.between(0, _WIDTH), easel.between(0, 300) * easel.between(0.3, 1)
        easel.fill(ellipse(x, y, easel.between(0.7, 1.6)), WHITE, hour.gloom)
    sun, radius = ((250, 350), 74) if hour is SUNSET else ((330, 190), 46)
    easel.glow(sun, 330, hour.light, 0.55)
    easel.fill(ellipse(*sun, radius), hour.light)
    for x, y, reach in ((180, 250, 150), (560, 130, 130), (1330, 110, 170), (1680, 230, 140)):
        with easel.at((x, y)):
            cloud(easel, reach, mix(middle, high, 0.45), mix(low, middle, 0.25))
    sea = linear((0, _HORIZON), (0, 600), (0, hour.sea[0]), (1, hour.sea[1]))
    easel.fill(rectangle(0, _HORIZON, _WIDTH, _HEIGHT), sea)
    for count, spread, color in ((260, _WIDTH, low), (90, 70, hour.light)):
        for _ in range(count):
            near = easel.between(0, 1) ** 1.5
            x, y = sun[0] + easel.between(-1, 1) * spread * (1 + near), _HORIZON + 4 + near * 190
            reach = easel.between(10, 26) * (1 + 1.6 * near)
            easel.brush([(x - reach, y), (x + reach, y)], 1.6 + 3 * near, color, 0.6)
    for x, y, size in ((420, 215, 15), (470, 240, 10), (870, 90, 12), (1560, 170, 16)):
        for side in (-1, 1):
            wing = [
                (x, y),
                (x + side * size * 0.5, y - size * 0.5),
                (x + side * size * 1.3, y - size * 0.25),
            ]
            easel.stroke(wing, 2.4, hour.shade, closed=False)


def _bulb(easel: Easel, hour: Hour, x: float, y: float, color: Color = "#ffe9a0") -> None:
    easel.glow((x, y), 14, color, 0.2 + hour.gloom)
    easel.fill(ellipse(x, y, 2.3), mix(color, WHITE, 0.6))


def _big_wheel(easel: Easel, hour: Hour, x: float, y: float, radius: float) -> None:
    steel = hour.paint(_CREAM)
    rim = [(x + radius * cos(tau * n / 48), y + radius * sin(tau * n / 48)) for n in range(48)]
    for spoke in rim[::4]:
        easel.line((x, y), spoke, 2, steel)
    for share, width in ((1, 5), (0.82, 2), (0.4, 2)):
        easel.stroke(ellipse(x, y, radius * share), width, steel)
    for side in (-1, 1):
        easel.line((x, y), (x + side * 74, _DECK), 9, hour.shade)
    easel.block(ellipse(x, y, 14), hour.paint(_PAINTS[0]))
    for number, (across, down) in enumerate(rim[::4]):
        paint = hour.paint(_PAINTS[number % len(_PAINTS)])
        easel.block(rounded(across - 14, down + 4, 28, 24, 8), paint, 1.6)
        easel.box(across - 9, down + 8, 18, 8, "#ffe9a0", 0)
    for number, spot in enumerate(rim):
        _bulb(easel, hour, *spot, _PAINTS[number // 2 % len(_PAINTS)])


def _helter_skelter(easel: Easel, hour: Hour, x: float) -> None:
    tower = [(x - 44, _DECK), (x - 22, 210), (x + 22, 210), (x + 44, _DECK)]
    easel.block(tower, hour.paint(_CREAM), 1.8)
    for y in range(228, _DECK - 20, 40):
        reach = 31 + (y - 210) * 0.125
        slide = [(x - reach, y), (x + reach, y + 16), (x + reach, y + 31), (x - reach, y + 15)]
        easel.block(slide, hour.paint(_PAINTS[0]), 1.6)
        _bulb(easel, hour, x - reach, y)
    easel.line((x, 170), (x, 136), 2, hour.shade)
    easel.block([(x, 136), (x + 28, 144), (x, 152)], hour.paint(_PAINTS[1]))
    easel.block([(x - 36, 212), (x, 164), (x + 36, 212)], hour.paint(_PAINTS[2]), 1.8)


def _pavilion(easel: Easel, hour: Hour, x: float) -> None:
    for away, radius in ((-130, 28), (130, 28), (0, 62)):
        dome = ellipse(x + away, 310, radius, radius * 1.05)
        easel.line((x + away, 310), (x + away, 286 - radius), 3, hour.shade)
        easel.block(dome, hour.paint(_PAINTS[2]), 1.8)
        easel.rim_light(dome, hour.paint(hour.light), (6, 3))
    easel.box(x - 170, 310, 340, _DECK - 310, hour.paint(_CREAM), 1.8)
    for window in range(8):
        easel.block(rounded(x - 152 + window * 40, 352, 24, 52, 12), "#ffd884")
    easel.box(x - 146, 306, 292, 38, "#241640", 1.8)
    neon(easel, fitted("PIER-TO-PIER WI-FI", (x, 325), 28, 270), "#ff5fa8")


def _pier(easel: Easel, hour: Hour, left: int, right: int) -> None:
    for x in range(left + 10, right - 40, 57):
        for start, end in ((x, x + 57), (x + 57, x)):
            easel.line((start, _DECK + 12), (end, _DECK + 54), 2, hour.shade)
            easel.line((start, _DECK), (start, _DECK + 66), 6, hour.shade)
        easel.brush([(x - 14, _DECK + 67), (x + 14, _DECK + 67)], 3, hour.sky[2], 0.8)
    easel.box(left, _DECK, right - left, 14, hour.paint("#a8506a"), 1.8)
    for x in range(left + 8, right, 22):
        _bulb(easel, hour, x, _DECK + 7)


def _lighthouse(easel: Easel, hour: Hour, x: float) -> None:
    easel.fill([(x, 268), (x - 520, 214), (x - 520, 318)], hour.light, hour.gloom * 0.3, blur=8)
    tower = [(x - 22, _HORIZON), (x - 13, 280), (x + 13, 280), (x + 22, _HORIZON)]
    easel.block(tower, hour.paint(_CREAM), 1.6)
    with easel.inside(tower):
        for y in (300, 348):
            easel.box(x - 30, y, 60, 22, hour.paint(_PAINTS[0]), 0)
    easel.box(x - 11, 258, 22, 22, "#fff6c0", 1.6)
    easel.block([(x - 17, 258), (x, 240), (x + 17, 258)], hour.shade)
    easel.glow((x, 268), 70, "#fff6c0", 0.8)
    rocks = [(-110, 14), (-70, -8), (-30, -20), (30, -16), (80, -4), (140, 14)]
    easel.block([(x + across, _HORIZON + down) for across, down in rocks], hour.shade)


def _promenade(easel: Easel, hour: Hour) -> None:
    iron = hour.paint("#2aa8a8")
    for y in (_RAIL, _RAIL + 34, _RAIL + 68):
        easel.box(-5, y, _WIDTH + 10, 7, iron, 1.6)
    for x in range(40, _WIDTH, 120):
        easel.box(x - 6, _RAIL - 8, 12, 130, iron, 1.6)
        easel.block(ellipse(x, _RAIL - 12, 10), hour.paint(_CREAM), 1.6)
    easel.box(-5, _RAIL + 96, _WIDTH + 10, _HEIGHT, hour.paint("#b08a7a"), 2)
    for left in range(-80, _WIDTH, 480):
        string = [(left + 20 * n, 22 + 62 * sin(tau * n / 48)) for n in range(25)]
        easel.stroke(string, 2, hour.shade, closed=False)
        for number, (start, end) in enumerate(zip(string[::2], string[1::2], strict=False)):
            flag = [start, (end[0] + 10, end[1]), (start[0] + 15, start[1] + 36)]
            easel.block(flag, hour.paint(_PAINTS[number % len(_PAINTS)]), 1.4)
