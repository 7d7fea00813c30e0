"""Scott's own street at golden hour, from his wrecked front door to the park gates."""

from tools.art.scenery.workshop import Workshop
from tools.art.settings.neighborhood import foreground
from tools.art.settings.suburb import distance, gardens, street
from tools.art.settings.suburb.light import NEAR


def bake() -> None:
    workshop = Workshop("suburb")
    back = [*distance.layers(workshop), *gardens.layers(workshop), *street.layers(workshop)]
    workshop.write(back, foreground.layers(workshop, NEAR), "road", distance.SKY.zenith)
