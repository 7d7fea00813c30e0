"""lost+found: a cupboard of the Disk, where all that was ever mislaid has ended up."""

from functools import partial

from scottfu.data.media.scenery import Lighting
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import SCREEN_WIDTH
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.cyberspace import grid
from tools.art.settings.lost_and_found import cupboard

TUCKED_AWAY = Mood(
    near="#b098c0",
    far="#b098c0",
    lighting=Lighting("#f8ecf4", "#c890ff", "#ffd8a0", gloss=0.5, bloom=0.24, vignette=0.35),
)


def bake() -> None:
    workshop = Workshop("lost_and_found", TUCKED_AWAY)
    workshop.piece("egg", cupboard.easter_egg, Bounds(-150, 45, 150, grid.HORIZON + 15))
    for name, stock in cupboard.STOCK.items():
        draw = partial(cupboard.shelves, stock=stock)
        workshop.piece(name, draw, Bounds(-141, 105, 141, grid.HORIZON + 9))
    spots = [*zip(cupboard.STOCK, (170, 790), strict=True), ("egg", 480)]
    back = [
        workshop.strip("wall", cupboard.wall, Bounds(0, -150, 240, grid.HORIZON + 3), 0.8),
        grid.rising_bits(workshop, "#d8a0f0"),
        grid.floor(workshop, grid.Floor("#281430", "#c068c8", cupboard.GLOW)),
        layer("stock", spots, period=SCREEN_WIDTH),
    ]
    workshop.piece("keys", cupboard.loose_keys, Bounds(-90, 498, 90, 543))
    workshop.write(
        back, [layer("keys", [("keys", 130), ("keys", 820)], 1.3, period=1260)], "paving"
    )
