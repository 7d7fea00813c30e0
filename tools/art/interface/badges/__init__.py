"""Rank medals, podium discs and the menu cursor: the `badges` sheet."""

from functools import partial

from tools.art.ink.palette import GOLD, STEEL
from tools.art.ink.picture import Bounds, render
from tools.art.interface.badges.fist import JAB_TICKS, jab
from tools.art.interface.badges.mounts import BRONZE, podium_disc
from tools.art.interface.badges.ranks import RANKS
from tools.art.props.effects.timing import around, film
from tools.art.sheet import write_sheet


def bake() -> None:
    ranks = {f"rank_{place}": render(rank, around(90)) for place, rank in enumerate(RANKS)}
    discs = {
        f"medal_{place}": render(partial(podium_disc, metal=metal), around(22))
        for place, metal in enumerate((GOLD, STEEL, BRONZE))
    }
    cursor = film(jab, Bounds(-50, -26, 44, 26), JAB_TICKS, hold=2)
    write_sheet("badges", {**ranks, **discs, "cursor": cursor})
