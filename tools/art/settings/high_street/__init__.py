"""The High Street at blue hour, after rain: neon shop fronts, then the loading yard."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.high_street import distance, paving, street, yard

BLUE_HOUR = Mood(
    near="#7070b0",
    far="#b0c0e8",
    haze="#185c90",
    mist=0.12,
    lighting=Lighting(
        "#dcdcfc", "#40dcff", "#ff90c0", gloss=0.8, wet=True, shadow=0.5, bloom=0.25, vignette=0.25
    ),
)


def bake() -> None:
    workshop = Workshop("high_street", BLUE_HOUR)
    back = [
        *distance.layers(workshop),
        paving.flags(workshop),
        yard.wall(workshop),
        *street.frontage(workshop),
        yard.piers(workshop),
    ]
    workshop.write(back, [street.chains(workshop)], "paving", distance.SKY.zenith)
