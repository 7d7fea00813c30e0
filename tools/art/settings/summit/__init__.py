"""The tower's roof at sunrise, above the clouds, where the dish is uploading the virus."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.summit import crown, deck, heavens

SUNRISE = Mood(
    near="#8074a8",
    lighting=Lighting(
        "#f8e8ec", "#9888ff", "#ffd080", gloss=0.55, shadow=0.65, bloom=0.15, vignette=0.2
    ),
)


def bake() -> None:
    workshop = Workshop("summit", SUNRISE)
    back = [*heavens.layers(workshop), *crown.layers(workshop), *deck.layers(workshop)]
    clouds = {"bank_1": 0.13, "bank_2": 0.2, "bank_3": 0.45}
    depths = clouds | {"spires_1": 0.13, "airship": 0.3, "approach": 1, "crown": 1}
    workshop.write(back, deck.foreground(workshop), "metal", depths=depths)
