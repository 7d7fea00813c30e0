"""The Superhighway climbs between the towers of downtown, through a canyon of advertisements."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.flyover import city, hoardings, road

NEON = Mood(
    near="#90b0c0",
    far="#d0f0f0",
    haze="#107880",
    mist=0.12,
    lighting=Lighting("#e0f0f0", "#40f0e0", "#ffb0d0", bloom=0.26, vignette=0.24),
)
_ROAD = road.Surface("#1c3c48", "#0c1424", "#c8e0d8", ("#ff58a8", "#38e0d0", "#ffa048"))
_DEPTHS = {"interchange": 0.4, "towers": 0.25, "hoardings": 0.6}


def bake() -> None:
    workshop = Workshop("flyover", NEON)
    back = [
        *city.layers(workshop),
        hoardings.hoardings(workshop),
        road.oncoming(workshop),
        *road.road(workshop, _ROAD),
        road.barrier(workshop, "#588890", "#ff58a8"),
        road.slow_lane(workshop, "56K", "IE 6", "FAX"),
        road.lamps(workshop, "#ff80c0", 2100),
        road.trailer(workshop),
    ]
    front = [road.posts(workshop, "#ff58a8")]
    workshop.write(back, front, "metal", city.SKY.zenith, _DEPTHS, drop=road.DROP, floor=road.FLOOR)
