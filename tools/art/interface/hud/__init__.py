"""The pieces of the heads-up display: the `hud` sheet. Marks tell the game where things go."""

from tools.art.interface.hud import gauges, hits, journey, marks, panels
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("hud", gathered(panels, gauges, journey, hits, marks), "hud")
