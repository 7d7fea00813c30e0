"""Keeps a hero readable among bodies: he gets a light outline, and what floats over him fades."""

from collections.abc import Iterable

from scottfu.sim.world import World
from scottfu.view.fighters.sprites import FighterSprite, FighterSprites
from scottfu.view.viewport import PixelPos

WIDEST = 2
"""Pixels."""

_A_HEAP = 2
_TOUCHING = (175, 210)
"""Pixels, across and up, within which two bodies or their limbs overlap."""
_EVERY_TICKS = 3
_LINGERS_TICKS = 45
"""So that it does not flicker as bodies come and go."""
_BODY = (62, 215)
"""Half the width, and the height, of the room that is kept clear for a hero."""
_FAINT, _SOLID = 110, 255


class Keylines:
    """Sets the width of each hero's outline. It grows while he is in a heap."""

    def __init__(self, world: World, sprites: FighterSprites) -> None:
        self._world, self._sprites = world, sprites
        self._wanted_until: dict[int, int] = {}

    def update(self, tick: int) -> None:
        if tick % _EVERY_TICKS:
            return
        everyone, (across, up) = list(self._sprites), _TOUCHING
        for hero in (self._sprites[each.id] for each in self._world.heroes):
            near = sum(abs(e.x - hero.x) < across and abs(e.y - hero.y) < up for e in everyone)
            if near - 1 >= _A_HEAP and not hero.scripted:
                self._wanted_until[hero.fighter.id] = tick + _LINGERS_TICKS
            wanted = tick < self._wanted_until.get(hero.fighter.id, 0)
            hero.keyline = WIDEST if wanted else max(0, hero.keyline - 1)


def alpha_over(heroes: Iterable[FighterSprite], place: PixelPos) -> int:
    """For a sign or a word that is centred there."""
    (x, y), (across, up) = place, _BODY
    hides = any(abs(x - each.x) < across and 0 < each.y - y < up for each in heroes)
    return _FAINT if hides else _SOLID
