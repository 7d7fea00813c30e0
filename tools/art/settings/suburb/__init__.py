"""Scott's own street at sundown after a shower, from his wrecked door to the park gates."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.neighborhood import foreground
from tools.art.settings.suburb import distance, gardens, street
from tools.art.settings.suburb.light import NEAR, SUN

GOLDEN_HOUR = Mood(
    near="#304490",
    far="#f8ece8",
    haze="#ffb060",
    mist=0.05,
    saturation=0.95,
    lighting=Lighting(
        "#f4e8e8", "#60b8ff", "#ffc860", gloss=0.5, shadow=0.6, bloom=0.24, vignette=0.28
    ),
)


def bake() -> None:
    workshop = Workshop("suburb", GOLDEN_HOUR)
    back = [
        *distance.layers(workshop),
        *gardens.layers(workshop),
        SUN.rays(workshop, (104, 160), 290, 0.7),
        *street.layers(workshop),
    ]
    front = foreground.layers(workshop, NEAR)
    workshop.write(
        back,
        front,
        "road",
        distance.SKY.zenith,
        depths={"houses": 0.97, "village": 0.55, "lawn": 0.9},
    )
