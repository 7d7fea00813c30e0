"""The pictures of Story mode: a module for each stage, and for each ending.

`clear_N` is both the first panel after stage N and the backdrop of its results, so the beaten boss
keeps to the left half. Only the endings and the Disk show the hero or the captive.
"""

from tools.art.comics.panels.campaign import (
    disk,
    docks,
    encore,
    ending,
    highway,
    mall,
    neighborhood,
    offices,
    postcards,
    roadworks,
    spotless,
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
    "panel_mall": Panel(mall.ahead),
    "clear_6": Panel(mall.beaten),
    "panel_highway": Panel(highway.ahead),
    "clear_7": Panel(highway.beaten),
    "panel_docks": Panel(docks.ahead),
    "clear_8": Panel(docks.beaten),
    "panel_disk": Panel(disk.ahead, disk.hero_falling, partner=disk.partner_falling),
    "clear_9": Panel(disk.beaten),
    "panel_loop": Panel(
        ending.loop, ending.realising, ending.loop_condition, ending.partner_reading
    ),
    "panel_found": Panel(
        ending.found, ending.hero_leaping, ending.captive_leaping, ending.partner_cheering
    ),
    "panel_sunrise": Panel(
        ending.sunrise, ending.hero_resting, ending.captive_resting, ending.partner_cheering
    ),
    "panel_encore": Panel(encore.entrance, extras=encore.FANS),
    "panel_public": Panel(encore.gone_public),
    "panel_party": Panel(
        encore.party,
        encore.hero_dancing,
        encore.captive_singing,
        encore.partner_dancing,
        extras=encore.GUESTS,
    ),
    "panel_patch": Panel(spotless.patch, spotless.hero_kicking, partner=spotless.partner_cheering),
    "panel_eject": Panel(
        spotless.eject, spotless.hero_ejected, spotless.captive_pressing, spotless.partner_ejected
    ),
    "panel_spotless": Panel(
        spotless.morning, spotless.hero_home, spotless.captive_home, spotless.partner_home
    ),
    **{name: Panel(draw, scale=POSTCARD_SCALE) for name, draw in postcards.POSTCARDS.items()},
}
