"""The Mall's food court after dark: violet, with neon over every counter, and an arcade."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.food_court import counters, hall

NEON_NIGHT = Mood(
    near="#8868b8",
    far="#b090e8",
    haze="#501888",
    mist=0.16,
    lighting=Lighting(
        "#ece0fc", "#50e0ff", "#ff78d0", gloss=0.7, shadow=0.5, bloom=0.28, vignette=0.26
    ),
)


def bake() -> None:
    workshop = Workshop("food_court", NEON_NIGHT)
    back = [*hall.layers(workshop), *counters.layers(workshop)]
    workshop.write(back, [hall.chairs(workshop)], "paving")
