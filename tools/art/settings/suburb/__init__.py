"""Scott's own street at golden hour, from his wrecked front door to the park gates."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.neighborhood import foreground
from tools.art.settings.suburb import distance, gardens, street
from tools.art.settings.suburb.light import NEAR, SUN

GOLDEN_HOUR = Mood(
    near="#3e50a4",
    far="#fffcf4",
    haze="#ffb060",
    mist=0.05,
    saturation=0.8,
    lighting=Lighting(
        "#fcf0e8", "#70c0f0", "#ffd070", gloss=0.1, shadow=0.6, bloom=0.2, vignette=0.25
    ),
)


def bake() -> None:
    workshop = Workshop("suburb", GOLDEN_HOUR)
    back = [
        *distance.layers(workshop),
        *gardens.layers(workshop),
        SUN.rays(workshop, (100, 170), 400, 0.55),
        *street.layers(workshop),
    ]
    front = foreground.layers(workshop, NEAR)
    workshop.write(back, front, "road", distance.SKY.zenith, depths={"houses": 0.92})
