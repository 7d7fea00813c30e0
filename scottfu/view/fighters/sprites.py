"""Keeps a sprite for each fighter who is in play."""

from collections import Counter
from collections.abc import Iterator

from scottfu.data.fighters import Look
from scottfu.data.moves import State
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.sim.world import World
from scottfu.view.fighters.sprite import FighterSprite


def looks_in(world: World) -> list[Look]:
    """By fighter. Those of one kind take its looks in turn."""
    dressed: Counter[str] = Counter()
    looks = []
    for fighter in world.fighters:
        own = [look for look in fighter.kind.looks if look.hero in (None, world.captive)]
        looks.append(own[dressed[fighter.kind_name] % len(own)])
        dressed[fighter.kind_name] += 1
    return looks


def sheets_of_cast(world: World) -> set[str]:
    """Without a hero whom nobody is playing, who may never be needed."""
    idle = {n for n, player in enumerate(world.players) if not player.seated}
    return {look.sheet for n, look in enumerate(looks_in(world)) if n not in idle}


class FighterSprites:
    def __init__(self, world: World, sheet_cache: SheetCache) -> None:
        self._world = world
        self._looks = looks_in(world)
        self._sheet_cache = sheet_cache
        self._sprites: dict[int, FighterSprite] = {}

    def __getitem__(self, fighter: int) -> FighterSprite:
        if fighter not in self._sprites:
            if fighter >= self._world.plan.first_spawned_id:
                self._looks = looks_in(self._world)
            look = self._looks[fighter]
            sprite = FighterSprite(
                self._world.fighters[fighter], look, self._sheet_cache.sheet(look.sheet)
            )
            self._sprites[fighter] = sprite
        return self._sprites[fighter]

    def __iter__(self) -> Iterator[FighterSprite]:
        sprites = self._sprites
        return iter([sprites.get(each) or self[each] for each in self._world.awake])

    def cut(self) -> None:
        """Starts afresh, when the fighters have been moved or replaced."""
        self._sprites.clear()

    def update(self, *, frozen: bool, calm: bool) -> list[tuple[FighterSprite, str]]:
        # A spawned fighter's id may go to another, who needs a sprite of his own.
        for gone, tick in self._world.vacated.items():
            if tick < self._world.tick:
                self._sprites.pop(gone, None)
        cues, sprites = [], list(self)
        for sprite in sprites:
            sprite.calm = calm
            if own := sprite.update(frozen=frozen):
                cues += [(sprite, cue) for cue in own]
        for sprite in () if frozen else sprites:
            if sprite.fighter.state == State.HELD and sprite.fighter.partner is not None:
                sprite.hang_from(self[sprite.fighter.partner])
        return cues
