"""The Paywall: a golden toll bridge, which runs down to the harbour under a coin of a moon."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.flyover import road
from tools.art.settings.paywall import bridge, harbour

GILDED = Mood(
    near="#c8a098",
    far="#f8e0d0",
    haze="#a04820",
    mist=0.1,
    lighting=Lighting("#fce8d8", "#8090ff", "#ffd890", bloom=0.26, vignette=0.26),
)
_ROAD = road.Surface("#48282c", "#160c1c", "#ffe0a0", ("#ffb040", "#ff6048", "#ffe8b0"))
_DEPTHS = {"quays": 0.2, "demands": 0.6}


def bake() -> None:
    workshop = Workshop("paywall", GILDED)
    back = [
        *harbour.layers(workshop),
        *bridge.layers(workshop),
        road.oncoming(workshop),
        *road.road(workshop, _ROAD),
        road.barrier(workshop, "#a86048", "#ffc048"),
        road.slow_lane(workshop, "FREE TIER", "TRIAL"),
        road.lamps(workshop, "#ffb040", 1800),
        road.trailer(workshop),
    ]
    front = [road.posts(workshop, "#ffc048")]
    workshop.write(
        back, front, "metal", harbour.SKY.zenith, _DEPTHS, drop=road.DROP, floor=road.FLOOR
    )
