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


def sheets_of_cast(world: World) -> set[str]:
    """Without a hero whom nobody is playing, who may never be needed."""
    idle = {n for n, player in enumerate(world.players) if not player.seated}
    return {look.sheet for n, look in enumerate(looks_in(world)) if n not in idle}


class Cast:
    def __init__(self, world: World, library: Library) -> None:
        self._world = world
        self._looks = looks_in(world)
        self._library = library
        self._puppets: dict[int, Puppet] = {}

    def __getitem__(self, fighter: int) -> Puppet:
        if fighter not in self._puppets:
            look = self._looks[fighter]
            puppet = Puppet(self._world.fighters[fighter], look, self._library.sheet(look.sheet))
            self._puppets[fighter] = puppet
        return self._puppets[fighter]

    def __iter__(self) -> Iterator[Puppet]:
        puppets = self._puppets
        return iter([puppets.get(each) or self[each] for each in self._world.awake])

    def cut(self) -> None:
        """Starts afresh, when the fighters have been moved or replaced."""
        self._puppets.clear()

    def update(self, *, frozen: bool, calm: bool) -> list[tuple[Puppet, str]]:
        cues, puppets = [], list(self)
        for puppet in puppets:
            puppet.calm = calm
            if own := puppet.update(frozen=frozen):
                cues += [(puppet, cue) for cue in own]
        for puppet in () if frozen else puppets:
            if puppet.fighter.state == State.HELD and puppet.fighter.partner is not None:
                puppet.hang_from(self[puppet.fighter.partner])
        return cues
