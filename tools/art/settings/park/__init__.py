"""Sandbox Park at sunset: along the pond, past the bandstand and playground, to the shops."""

from tools.art.scenery.workshop import Workshop
from tools.art.settings.neighborhood import foreground
from tools.art.settings.park import green, path, pond


def bake() -> None:
    workshop = Workshop("park")
    back = [
        *pond.layers(workshop),
        *green.layers(workshop),
        *path.layers(workshop),
        foreground.falling_leaves(workshop, spacing=110),
    ]
    workshop.write(back, foreground.layers(workshop), "gravel", pond.SKY.zenith)
