"""The night train crosses the bay on a viaduct, toward the city and Dr. X's tower."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.train_bridge import bay, city, viaduct
from tools.art.settings.train_country import carriage, speed

CITY_GLOW = Mood(
    near="#a888c0",
    far="#e0d0f8",
    haze="#702880",
    mist=0.06,
    lighting=Lighting(
        "#f0e0f8", "#58d8ff", "#ffc8a0", gloss=0.35, shadow=0.55, bloom=0.24, vignette=0.25
    ),
)
_DEPTHS = {"moon": 0.13, "airship": 0.13, "downtown": 0.2, "shipping": 0.5}


def bake() -> None:
    workshop = Workshop("train_bridge", CITY_GLOW)
    back = [
        *city.layers(workshop),
        *bay.layers(workshop),
        *viaduct.layers(workshop),
        speed.wind(workshop, "#ffd0f0"),
        carriage.roof(workshop),
        carriage.moonlight(workshop, city.MOON.place[0], city.MOONLIGHT),
        viaduct.lamps(workshop),
    ]
    workshop.write(back, [speed.slipstream(workshop)], "metal", city.SKY.zenith, _DEPTHS)
