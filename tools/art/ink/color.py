"""Colours as `#rrggbb` text, three-step tones, and gradients."""

from typing import NamedTuple, TypeAlias

import skia

from tools.art.ink.geometry import Point

Color = str
Shader: TypeAlias = skia.Shader
Stop = tuple[float, Color] | tuple[float, Color, float]
"""A gradient stop: position from 0 to 1, colour, and optionally opacity."""

INK = "#1b1024"
WHITE = "#ffffff"


class Tone(NamedTuple):
    """A material: its lit colour, one hue-shifted shadow and a highlight."""

    base: Color
    shadow: Color
    light: Color

    @classmethod
    def flat(cls, color: Color) -> "Tone":
        return cls(color, color, color)

    def toward(self, color: Color, amount: float) -> "Tone":
        return Tone(*(mix(step, color, amount) for step in self))


def channels(color: Color) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(color.removeprefix("#"))
    return red, green, blue


def mix(start: Color, end: Color, amount: float) -> Color:
    pairs = zip(channels(start), channels(end), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def packed(color: Color, alpha: float = 1) -> int:
    return int(skia.Color(*channels(color), round(min(1, max(0, alpha)) * 255)))


def linear(start: Point, end: Point, *stops: Stop) -> Shader:
    ends = [skia.Point(*map(float, start)), skia.Point(*map(float, end))]
    return skia.GradientShader.MakeLinear(ends, *_ramp(stops))


def radial(centre: Point, radius: float, *stops: Stop) -> Shader:
    return skia.GradientShader.MakeRadial(skia.Point(*map(float, centre)), radius, *_ramp(stops))


def _ramp(stops: tuple[Stop, ...]) -> tuple[list[int], list[float]]:
    colors = [packed(stop[1], stop[2] if len(stop) == 3 else 1) for stop in stops]
    return colors, [stop[0] for stop in stops]
