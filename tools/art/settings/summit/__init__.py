"""The tower's roof at sunrise, above the clouds, where the dish is uploading the virus."""

from tools.art.scenery.workshop import Workshop
from tools.art.settings.summit import crown, deck, heavens


def bake() -> None:
    workshop = Workshop("summit")
    back = [*heavens.layers(workshop), *crown.layers(workshop), *deck.layers(workshop)]
    workshop.write(back, deck.foreground(workshop), "metal", heavens.SKY.zenith)
