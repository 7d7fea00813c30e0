"""What flies and what flares when something is hit, breaks or lands, by its weight."""

from scottfu.gfx.sheets import Sheet
from scottfu.sim.command import RIGHT
from scottfu.sim.units import SUBUNITS
from scottfu.sim.world import World
from scottfu.view.effects import flares
from scottfu.view.effects.debris import Debris, Spray, chips, embers
from scottfu.view.effects.particles import Particles
from scottfu.view.viewport import GROUND, PIXELS_PER_UNIT, PixelPos, pixel_pos

_BLOWS = {
    "light": (flares.LIGHT, embers(4, 15)),
    "heavy": (flares.HEAVY, embers(11, 24)),
    "finish": (flares.FINISH, embers(20, 28)),
    "hurt": (flares.HURT, embers(5, 15)),
    "block": (flares.GUARD, embers(4, -13)),
}
_GRIT = chips("grit", 6, 11)
_CHIPS = {"wood": chips("wood", 9), "metal": chips("metal", 9), "grit": _GRIT}
_SHARDS = chips("shard", 9)
_DROPS = Spray("drop", 8, 13, angles=(-155, -25))
_SPLASHES = {"step": "splash_step", "land": "splash_land"}
_LOOKS_DOWN_FROM = 30
"""Pixels above a place, since a fighter's lane may draw his feet below the ground."""


class Impacts:
    """Lights the flares, throws the debris, and raises the dust or the water."""

    def __init__(self, world: World, glows: Sheet, particles: Particles) -> None:
        self.flares = flares.Flares(glows)
        self.debris = Debris(glows)
        self._world = world
        self.particles = particles
        self._wet = self._struck = self._calm = False

    def reset(self, *, wet: bool) -> None:
        self._wet = wet
        self.flares.clear()
        self.debris.clear()

    def update(self, *, calm: bool) -> None:
        self._struck, self._calm = False, calm
        self.flares.update(calm=calm)
        self.debris.update(calm=calm)

    def blow(self, weight: str, place: PixelPos, way: int) -> None:
        (flare, spray), floor = _BLOWS[weight], self._floor_under(place)
        self.flares.light(flare, place, floor)
        # One blow through a crowd would bury it in embers.
        if not self._struck or flare is flares.FINISH:
            self.debris.throw(spray, place, way, floor)
        self._struck = True

    def breakage(self, material: str, place: PixelPos, way: int) -> None:
        self.debris.throw(_CHIPS.get(material, _SHARDS), place, way, self._floor_under(place))

    def footfall(self, kind: str, feet: PixelPos, facing: int = RIGHT) -> None:
        """`kind` ends the name of a `dust_` clip."""
        if self._is_wet(feet):
            self.particles.play(_SPLASHES.get(kind, "splash_jump"), feet)
        else:
            self.particles.play(f"dust_{kind}", feet, facing)

    def tread(self, feet: PixelPos) -> None:
        """An enemy's step, which raises no dust."""
        if not self._calm and self._is_wet(feet):
            self.particles.play(_SPLASHES["step"], feet)

    def hard_landing(self, feet: PixelPos) -> None:
        self.debris.throw(_DROPS if self._is_wet(feet) else _GRIT, feet, RIGHT, feet[1])

    def _is_wet(self, feet: PixelPos) -> bool:
        return self._wet and self._floor_under(feet) == GROUND

    def _floor_under(self, place: PixelPos) -> float | None:
        x, y = place[0], GROUND - place[1] + _LOOKS_DOWN_FROM
        to_subunits = SUBUNITS / PIXELS_PER_UNIT
        under = self._world.terrain.under(int(x * to_subunits), int(y * to_subunits))
        return pixel_pos(0, under.top)[1] if under else None
