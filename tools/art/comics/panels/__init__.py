"""The comic panels that open the story and end a game. `campaign` has the rest.

The game letters a caption over the bottom 130 pixels of each, and puts the score over the right
half of `rescue` and `defeat`.
"""

from tools.art.comics.panels import (
    call,
    campaign,
    chase,
    defeat,
    home,
    office_cat,
    rescue,
    snatch,
    virus,
)
from tools.art.comics.panels.layers import Panel

PANELS = {
    "panel_home": Panel(home.backdrop, home.hero, home.captive, home.partner),
    "panel_call": Panel(call.backdrop, call.hero, call.captive),
    "panel_virus": Panel(virus.backdrop, virus.hero, virus.captive, virus.partner),
    "panel_snatch": Panel(snatch.backdrop, snatch.hero, snatch.captive, snatch.partner),
    "panel_chase": Panel(chase.backdrop, chase.hero, partner=chase.partner),
    "panel_rescue": Panel(rescue.backdrop, rescue.hero, rescue.captive, rescue.partner),
    "panel_defeat": Panel(defeat.backdrop, defeat.hero, partner=defeat.partner),
    **campaign.PANELS,
}


def bake() -> None:
    for name, panel in PANELS.items():
        cat = office_cat.PARTS.get(name)
        panel.bake(name, {f"captive_{office_cat.NAME}": cat} if cat else {})
