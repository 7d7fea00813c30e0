"""The Neighborhood at dusk: from Scott's front door, past the park and shops, to a dead end.

Other settings borrow its houses, shops and furniture, and `plan.FRONTAGE` for their ground.
"""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.neighborhood import (
    dead_end,
    distance,
    foreground,
    gardens,
    home,
    road,
    street,
)

DUSK = Mood(
    near="#8480c8",
    far="#f0e0f8",
    lighting=Lighting(
        "#e4dcf8", "#b884ff", "#ffc078", gloss=0.3, shadow=0.55, bloom=0.2, vignette=0.25
    ),
)


def bake() -> None:
    workshop = Workshop("neighborhood", DUSK)
    back = [
        *distance.layers(workshop),
        *gardens.layers(workshop),
        *road.ground(workshop),
        dead_end.yard(workshop),
        street.frontage(workshop),
        home.landmark(workshop),
        road.lamps(workshop),
        dead_end.getaway(workshop),
        foreground.falling_leaves(workshop, spacing=340),
    ]
    workshop.write(back, foreground.layers(workshop))
