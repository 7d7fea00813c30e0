"""A grand department store in its closing-down sale: crimson and gold, as far as the doors."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.department_store import departments, hall

CLOSING_TIME = Mood(
    near="#b07078",
    far="#e8b0a0",
    haze="#902838",
    mist=0.18,
    saturation=0.9,
    lighting=Lighting(
        "#fcece0", "#78b8ff", "#ffd070", gloss=0.45, shadow=0.5, bloom=0.24, vignette=0.28
    ),
)


def bake() -> None:
    workshop = Workshop("department_store", CLOSING_TIME)
    back = [*hall.layers(workshop), *departments.layers(workshop)]
    workshop.write(back, [hall.rails(workshop)], "paving")
