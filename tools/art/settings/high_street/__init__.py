"""The High Street at blue hour, after rain: neon shop fronts, then the loading yard."""

from tools.art.scenery.workshop import Workshop
from tools.art.settings.high_street import distance, street, yard


def bake() -> None:
    workshop = Workshop("high_street")
    back = [
        *distance.layers(workshop),
        street.paving(workshop),
        yard.wall(workshop),
        *street.frontage(workshop),
        yard.piers(workshop),
    ]
    workshop.write(back, [street.chains(workshop)], "paving", distance.SKY.zenith)
