"""The road runs inside a fibre-optic cable, and is overtaken by the light."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.fibre import cable
from tools.art.settings.flyover import road

GLASS = Mood(
    near="#98a0d8",
    far="#e0e0ff",
    haze="#2828a0",
    mist=0.08,
    lighting=Lighting("#dce0ff", "#70a0ff", "#b0fff0", bloom=0.32, vignette=0.3),
)
_ROAD = road.Surface("#24246c", "#0a0824", "#a0f0ff", ("#48e8ff", "#b070ff", "#58ffa8"))
_DEPTHS = {"near_strands": 0.12, "bits": 0.12, "notices": 0.6}


def bake() -> None:
    workshop = Workshop("fibre", GLASS)
    back = [
        *cable.layers(workshop),
        *road.road(workshop, _ROAD),
        road.barrier(workshop, "#4848a0", "#48e8ff"),
        cable.hoops(workshop),
        road.trailer(workshop),
    ]
    front = [road.posts(workshop, "#48e8ff")]
    workshop.write(back, front, "metal", cable.DARK, _DEPTHS, drop=road.DROP, floor=road.FLOOR)
