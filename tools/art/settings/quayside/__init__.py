"""The quay under the big cranes: a green moon, the bay, a working whale, and the ship's side."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.harbour import floors
from tools.art.settings.quayside import bay, quay, ship

SEA_MIST = Mood(
    near="#7090a0",
    far="#c0f0e8",
    haze="#309890",
    mist=0.2,
    saturation=0.95,
    lighting=Lighting(
        "#d4ecf0", "#48f0d0", "#fff0c0", gloss=0.55, wet=True, shadow=0.5, bloom=0.24, vignette=0.26
    ),
)


def bake() -> None:
    workshop = Workshop("quayside", SEA_MIST)
    back = [*bay.layers(workshop), ship.moored(workshop), *quay.layers(workshop)]
    workshop.write(
        back, [floors.bollards(workshop, 720, "#40a090")], "paving", bay.SKY.zenith, bay.DEPTHS
    )
