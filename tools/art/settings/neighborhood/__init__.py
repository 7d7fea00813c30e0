"""The Neighborhood at dusk: from Scott's front door, past the park and shops, to a dead end.

Other settings borrow its houses, shops and furniture, and `plan.FRONTAGE` for their ground.
"""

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


def bake() -> None:
    workshop = Workshop("neighborhood")
    back = [
        *distance.layers(workshop),
        *gardens.layers(workshop),
        *road.ground(workshop),
        dead_end.yard(workshop),
        street.frontage(workshop),
        home.landmark(workshop),
        road.lamps(workshop),
        dead_end.getaway(workshop),
        foreground.falling_leaves(workshop),
    ]
    workshop.write(back, foreground.layers(workshop))
