"""`python -m tools.color_vision PICTURE... --out FILE`: screenshots, as dichromats see them."""

import argparse
from itertools import combinations
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

Values = NDArray[np.float64]

VISIONS = {
    "full colour": ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
"""Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB."""
LUMINANCE = (0.2126, 0.7152, 0.0722)

_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_TO_OKLAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
_CELL = (960, 540)


def linear(colors: ArrayLike) -> Values:
    """From sRGB's 0 to 255, to light from 0 to 1."""
    shares: Values = np.asarray(colors, dtype=float) / 255
    return np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)


def seen(colors: ArrayLike, vision: str) -> Values:
    """In linear RGB."""
    return np.asarray(np.clip(linear(colors) @ np.transpose(VISIONS[vision]), 0, 1))


def least_distance(colors: ArrayLike, vision: str) -> float:
    """Between any two of them, in Oklab, where black is 100 from white."""
    places = np.cbrt(seen(colors, vision) @ np.transpose(_TO_CONES)) @ np.transpose(_TO_OKLAB)
    return 100 * min(float(np.linalg.norm(one - other)) for one, other in combinations(places, 2))


def contrast(one: ArrayLike, other: ArrayLike) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted(float(linear(each) @ LUMINANCE) for each in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def simulated(picture: pygame.Surface, vision: str) -> pygame.Surface:
    light = seen(pygame.surfarray.array3d(picture), vision)
    shares = np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
    return pygame.surfarray.make_surface(np.rint(255 * shares).astype(np.uint8))


def main() -> None:
    parser = argparse.ArgumentParser(description="Show pictures under colour blindness.")
    parser.add_argument("pictures", type=Path, nargs="+")
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()
    pygame.font.init()
    font, (width, height) = pygame.Font(size=26), _CELL
    sheet = pygame.Surface((2 * width, 2 * height * len(options.pictures)))
    for number, file in enumerate(options.pictures):
        try:
            picture = pygame.image.load(file).convert(sheet)
        except (OSError, pygame.error) as error:
            parser.error(f"cannot read {file}: {error}")
        picture = pygame.transform.smoothscale(picture, picture.get_rect().fit(0, 0, *_CELL).size)
        for place, vision in enumerate(VISIONS, len(VISIONS) * number):
            x, y = place % 2 * width, place // 2 * height
            sheet.blit(simulated(picture, vision), (x, y))
            label = font.render(f" {vision} ", True, "white", "black")
            sheet.blit(label, label.get_rect(bottomleft=(x, y + height)))
    pygame.image.save(sheet, options.out)


if __name__ == "__main__":
    main()
