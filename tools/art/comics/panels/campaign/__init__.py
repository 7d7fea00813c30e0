"""The pictures of Story mode: a module for each stage, and the ending.

`clear_N` is both the first panel after stage N and the backdrop of its results, so the beaten boss
keeps to the left half. Only the ending shows the hero or the captive, who can be anyone.
"""

from tools.art.comics.panels.campaign import (
    ending,
    mall,
    neighborhood,
    offices,
    postcards,
    roadworks,
    tower,
    train,
)
from tools.art.comics.panels.layers import Panel

POSTCARD_SCALE = 0.5

PANELS = {
    "clear_1": Panel(neighborhood.beaten),
    "panel_cookies": Panel(roadworks.ahead),
    "clear_2": Panel(roadworks.beaten),
    "panel_train": Panel(train.ahead),
    "clear_3": Panel(train.beaten),
    "panel_offices": Panel(offices.ahead),
    "clear_4": Panel(offices.beaten),
    "panel_tower": Panel(tower.ahead),
    "clear_5": Panel(tower.beaten),
    "clear_6": Panel(mall.beaten),
    "panel_loop": Panel(
        ending.loop, ending.realising, ending.loop_condition, ending.partner_reading
    ),
    "panel_found": Panel(
        ending.found, ending.hero_leaping, ending.captive_leaping, ending.partner_cheering
    ),
    "panel_sunrise": Panel(
        ending.sunrise, ending.hero_resting, ending.captive_resting, ending.partner_cheering
    ),
    **{name: Panel(draw, scale=POSTCARD_SCALE) for name, draw in postcards.POSTCARDS.items()},
}
