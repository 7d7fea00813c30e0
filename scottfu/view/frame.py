"""How the world's units lie on the canvas."""

from scottfu.sim.units import SUBUNITS

PIXELS_PER_UNIT = 2
GROUND = 648


def pixels(subunits: float) -> float:
    return subunits * PIXELS_PER_UNIT / SUBUNITS
