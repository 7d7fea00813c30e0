"""The sound effects that a stage has no use for, so that they need not be held in memory."""

from collections.abc import Iterable

import msgspec

from scottfu.data.fighters import FighterKind
from scottfu.sim.components import cached_on_argument
from scottfu.sim.fighters.spawnable import kinds_to_come
from scottfu.sim.world import World
from scottfu.view.fighters.sounds import voices_of


def absent_sounds(world: World) -> set[str]:
    """Those of the fighters and hazards who are not in it, less any that its own share."""
    stage, hazards = world.stage, world.things.hazards
    empty_seats = {n for n, player in enumerate(world.players) if not player.seated}
    cast = {each.kind_name: each.kind for each in world.fighters if each.id not in empty_seats}
    own_kinds = [*cast.values(), *kinds_to_come(stage, cast)]
    own = _of_fighters(own_kinds) | _of_hazards(each.kind for each in stage.level.hazards)
    return (_of_fighters(stage.rules.fighters.values()) | _of_hazards(hazards)) - own


def _of_fighters(kinds: Iterable[FighterKind]) -> set[str]:
    return set[str]().union(*map(_of_fighter, kinds))


@cached_on_argument
def _of_fighter(kind: FighterKind) -> set[str]:
    """His voices, and every word in his data: any behaviour or effect may name a sound."""
    words = set(msgspec.json.encode(kind).decode().split('"')[1::2])
    return words.union(*map(voices_of, kind.looks))


def _of_hazards(kinds: Iterable[str]) -> set[str]:
    return {name for kind in kinds for name in (kind, f"{kind}_warning")}
