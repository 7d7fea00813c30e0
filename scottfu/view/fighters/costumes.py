"""A hero's drawings in his player's colours, for the screens around play."""

from typing import NamedTuple, Self

from scottfu.data.fighters import FighterKind
from scottfu.gfx.restyle import Restyle
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Clip
from scottfu.sim.world import World


class Costume(NamedTuple):
    """A hero's sheet, and how it is recoloured."""

    sheet: str
    style: Restyle

    @classmethod
    def of(cls, kind: FighterKind, colors: int = 0) -> Self:
        look = kind.look_in(colors)
        return cls(look.sheet, Restyle.of(kind, look))

    def clip(self, sheet_cache: SheetCache, name: str) -> Clip:
        return sheet_cache.clip(self.sheet, name, self.style)


def costumes_in(world: World) -> list[Costume]:
    """Of those who are being played."""
    return [Costume.of(hero.kind, world.players[hero.id].colors) for hero in world.heroes]
