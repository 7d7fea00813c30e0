"""Having cargo let down, to slide about a deck."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.phases import for_phase
from scottfu.sim.ai.turns import Turn
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level import loose, props
from scottfu.sim.snapshot import PropState
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import clamp, fixed

HAIL = "hail"
_DROPS_FROM = fixed(330)
_IN_VIEW = fixed(40)


class ShipsCargo(Behaviour, frozen=True):
    """When he is short of cargo he hails for more, and it lands on the hero's side of him.

    It stays on screen, and goes when he is beaten.
    """

    kind: str
    """A loose prop."""
    beyond: Annotated[
        tuple[Annotated[tuple[int, ...], Meta(min_length=1)], ...], Meta(min_length=1)
    ]
    """For each phase, how far beyond the hero each piece lands."""

    def needs(self) -> Iterable[Need]:
        return [Need("prop", self.kind), Need("animation", HAIL)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        idle = me.alert and not me.remembers(Turn) and not world.tilt.now
        if not (idle and world.on_screen(me.x, world.margin) and not cargo_of(world, me)):
            return None
        way = me.way_to(hero.x)
        for distance in for_phase(me, self.beyond):
            x = clamp(hero.x + way * fixed(distance), *world.edges)
            props.bring(world, self.kind, x, hero.footing + _DROPS_FROM)
        return Intent(way, act=HAIL)

    def tick(self, world: WorldState, me: Fighter) -> bool:
        left = world.camera.left + _IN_VIEW
        for piece in cargo_of(world, me):
            kept = clamp(piece.x, left, left + SCREEN - 2 * _IN_VIEW)
            if loose.is_lost(world, piece) or world.terrain.walls_off(piece.x, kept, piece.y):
                props.wreck(world, piece)
            elif kept != piece.x:
                piece.x, piece.vx = kept, 0
        return False

    def on_beaten(self, world: WorldState, me: Fighter) -> None:
        for piece in cargo_of(world, me):
            props.wreck(world, piece)


def cargo_of(world: WorldState, fighter: Fighter) -> list[PropState]:
    ships = ShipsCargo.of(fighter.kind)
    return [each for each in props.brought(world) if ships and each.kind == ships.kind]
