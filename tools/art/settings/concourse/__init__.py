"""The Mall's concourse at sunset: galleries of shops under a glass roof, round a fountain."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.concourse import galleries, parade, roof

LATE_OPENING = Mood(
    near="#6c98b4",
    far="#e8d8f0",
    haze="#f08c88",
    mist=0.04,
    saturation=0.9,
    lighting=Lighting(
        "#f0ecf4", "#48f0e0", "#ffb890", gloss=0.7, shadow=0.45, bloom=0.24, vignette=0.22
    ),
)


def bake() -> None:
    workshop = Workshop("concourse", LATE_OPENING)
    back = [*roof.layers(workshop), *galleries.layers(workshop), *parade.layers(workshop)]
    workshop.write(back, [parade.ferns(workshop)], "paving", depths={"ribs": 0.2})
