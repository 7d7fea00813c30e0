"""Inside Monolith Heights: a tall setting, from the foundations up through the rain to moonlight.

A layer sinks by its own share of the camera's rise, so `heights` says where to draw a thing.
"""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.monolith_heights import city, foundations, frame, heights, sky
from tools.art.settings.scaffold_yard.yard import rebar

MOONLIT = Mood(
    near="#7078b8",
    far="#c8d0ff",
    haze="#404888",
    mist=0.08,
    saturation=0.95,
    lighting=Lighting("#d8dcfc", "#78c8ff", "#ffd090", gloss=0.3, bloom=0.22, vignette=0.24),
)


def bake() -> None:
    workshop = Workshop("monolith_heights", MOONLIT)
    far_clouds, near_clouds = sky.clouds(workshop)
    back = [
        *sky.layers(workshop),
        *city.layers(workshop),
        far_clouds,
        city.cranes(workshop),
        near_clouds,
        frame.storeys(workshop),
        *foundations.layers(workshop),
        sky.rain(workshop),
    ]
    front = [rebar(workshop)]
    workshop.write(back, front, "gravel", sky.ZENITH, {"murk": 0}, sky_climb=heights.SKY_CLIMB)
