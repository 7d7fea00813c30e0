"""A puppet for each fighter who is about."""

from collections import Counter
from collections.abc import Iterator

from scottfu.content.fighters import Look
from scottfu.content.moves import State
from scottfu.sim.world import World
from scottfu.ui.library import Library
from scottfu.view.puppet import Puppet


def looks_in(world: World) -> list[Look]:
    """By fighter. Those of one kind take its looks in turn."""
    dressed: Counter[str] = Counter()
    looks = []
    for fighter in world.fighters:
        own = [look for look in fighter.kind.looks if look.hero in (None, world.captive)]
        looks.append(own[dressed[fighter.kind_name] % len(own)])
        dressed[fighter.kind_name] += 1
    return looks


class Cast:
    def __init__(self, world: World, library: Library) -> None:
        self._world = world
        self._looks = looks_in(world)
        # All are loaded now, so that nobody's arrival stalls a fight.
        # A hero whom nobody is playing may never be needed.
        idle = {n for n, player in enumerate(world.players) if not player.seated}
        self._sheets = {
            look.sheet: library.sheet(look.sheet)
            for n, look in enumerate(self._looks)
            if n not in idle
        }
        self._library = library
        self._puppets: dict[int, Puppet] = {}

    def __getitem__(self, fighter: int) -> Puppet:
        if fighter not in self._puppets:
            look = self._looks[fighter]
            sheet = self._sheets.get(look.sheet) or self._library.sheet(look.sheet)
            puppet = Puppet(self._world.fighters[fighter], look, sheet)
            self._puppets[fighter] = puppet
        return self._puppets[fighter]

    def __iter__(self) -> Iterator[Puppet]:
        return (self[fighter] for fighter in self._world.awake)

    def cut(self) -> None:
        """Starts afresh, when the fighters have been moved or replaced."""
        self._puppets.clear()

    def update(self, *, frozen: bool, calm: bool) -> list[tuple[Puppet, str]]:
        for puppet in self:
            puppet.calm = calm
        cues = [(puppet, cue) for puppet in self for cue in puppet.update(frozen=frozen)]
        for puppet in () if frozen else self:
            if puppet.fighter.state == State.HELD and puppet.fighter.partner is not None:
                puppet.hang_from(self[puppet.fighter.partner])
        return cues
