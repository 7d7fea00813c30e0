"""The boot sector: a circuit-board town under the spinning disk, and the head that reads it."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.boot_sector import board, platter
from tools.art.settings.cyberspace import grid

OXIDE = Mood(
    near="#b09098",
    far="#f0d0c0",
    haze="#b05828",
    mist=0.2,
    lighting=Lighting(
        "#f8e8e0", "#50e8e0", "#ffb860", gloss=0.6, shadow=0.5, bloom=0.26, vignette=0.3
    ),
)


def bake() -> None:
    workshop = Workshop("boot_sector", OXIDE)
    back = [
        *platter.layers(workshop),
        *board.town(workshop),
        grid.rising_bits(workshop, platter.AMBER),
        grid.floor(workshop, grid.Floor("#2c1418", "#e8802c", platter.AMBER)),
        *board.trackside(workshop),
    ]
    workshop.write(back, [board.solder(workshop)], "metal", zenith=platter.SHELL)
