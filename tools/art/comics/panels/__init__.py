"""The comic panels that open the story and end Classic mode. `campaign` has the rest.

The game letters a caption over the bottom 130 pixels of each, and puts the score over the right
half of `rescue` and `defeat`.
"""

from scottfu.content.locations import PICTURES
from tools.art.comics.panels import call, campaign, chase, defeat, home, rescue, snatch, virus
from tools.art.comics.panels.devices import HEIGHT, WIDTH
from tools.art.ink.picture import Bounds, render

PANELS = {
    "home": home.draw,
    "call": call.draw,
    "virus": virus.draw,
    "snatch": snatch.draw,
    "chase": chase.draw,
    "rescue": rescue.draw,
    "defeat": defeat.draw,
}


def bake() -> None:
    for name, draw in PANELS.items():
        render(draw, Bounds(0, 0, WIDTH, HEIGHT)).save(PICTURES / f"panel_{name}.jpg")
    campaign.bake()
