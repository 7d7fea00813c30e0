"""Sandbox Park at sunset: along the pond, past the bandstand and playground, to the shops."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.neighborhood import foreground
from tools.art.settings.park import green, path, pond

SUNSET = Mood(
    near="#9078b8",
    far="#ffffff",
    haze="#ff7840",
    mist=0.08,
    lighting=Lighting("#fce8e4", "#a080f0", "#ffa050", shadow=0.6, bloom=0.22, vignette=0.16),
)


def bake() -> None:
    workshop = Workshop("park", SUNSET)
    back = [
        *pond.layers(workshop),
        *green.layers(workshop),
        *path.layers(workshop),
        foreground.falling_leaves(workshop, spacing=140),
    ]
    workshop.write(back, foreground.layers(workshop), "gravel", pond.SKY.zenith)
