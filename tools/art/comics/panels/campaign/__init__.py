"""The pictures of Story mode: a module for each stage, and the ending.

`clear_N` is both the first panel after stage N and the backdrop of its results, so the beaten boss
keeps to the left half. Only the ending shows the hero or the captive, who can be anyone.
"""

from collections.abc import Callable
from functools import partial

from PIL import Image

from scottfu.content.locations import PICTURES
from tools.art.comics.panels.campaign import (
    ending,
    neighborhood,
    offices,
    postcards,
    roadworks,
    tower,
    train,
)
from tools.art.comics.panels.devices import HEIGHT, WIDTH
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, render

QUALITY = 80
POSTCARD_SCALE = 0.5

_HERO, _CAPTIVE = ending.AS_SCOTT, ending.AS_MALGOSIA
PANELS: dict[str, Callable[[Pen], None]] = {
    "clear_1": neighborhood.beaten,
    "panel_cookies": roadworks.ahead,
    "clear_2": roadworks.beaten,
    "panel_train": train.ahead,
    "clear_3": train.beaten,
    "panel_offices": offices.ahead,
    "clear_4": offices.beaten,
    "panel_tower": tower.ahead,
    "clear_5": tower.beaten,
    "panel_loop": partial(ending.loop, hero=_HERO, captive=_CAPTIVE),
    "panel_found": partial(ending.found, hero=_HERO, captive=_CAPTIVE),
    "panel_sunrise": partial(ending.sunrise, hero=_HERO, captive=_CAPTIVE),
}


def bake() -> None:
    for name, draw in PANELS.items():
        save(name, draw)
    for name, draw in postcards.POSTCARDS.items():
        save(name, draw, POSTCARD_SCALE)


def save(name: str, draw: Callable[[Pen], None], scale: float = 1) -> None:
    pixels = render(draw, Bounds(0, 0, WIDTH, HEIGHT), scale).pixels
    image = Image.fromarray(pixels).convert("RGB")
    image.save(PICTURES / f"{name}.jpg", quality=QUALITY, subsampling=0, optimize=True)
