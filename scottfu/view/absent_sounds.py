"""The sound effects that a stage has no use for, so that they need not be held in memory."""

from collections.abc import Iterable

import msgspec

from scottfu.data.fighters import FighterKind
from scottfu.data.rules import Rules
from scottfu.sim.components import cached_on_argument
from scottfu.sim.fighters.spawnable import kinds_to_come
from scottfu.sim.world import World
from scottfu.view.fighters.sounds import voices_of

_ANYWHERE = frozenset({"cheer", "fall", "guard", "power_up"})
"""Any stage plays these, though only some fighters' data has such a word in it."""


def absent_sounds(world: World) -> set[str]:
    """Those of the fighters and things that are not in it, less any that its own share."""
    stage, things = world.stage, _of_things(world.stage.rules)
    empty_seats = {n for n, player in enumerate(world.players) if not player.seated}
    cast = {each.kind_name: each.kind for each in world.fighters if each.id not in empty_seats}
    own = _of_fighters([*cast.values(), *kinds_to_come(stage, cast)]) | _words(stage.level)
    own = own.union(_ANYWHERE, *(sounds for name, sounds in things if name in own))
    return _of_fighters(stage.rules.fighters.values()).union(*(e for _, e in things)) - own


def _of_fighters(kinds: Iterable[FighterKind]) -> set[str]:
    return set[str]().union(*map(_of_fighter, kinds))


@cached_on_argument
def _of_fighter(kind: FighterKind) -> set[str]:
    return _words(kind).union(*map(voices_of, kind.looks))


@cached_on_argument
def _of_things(rules: Rules) -> list[tuple[str, set[str]]]:
    """By the name that a level or a fighter brings each in by."""
    things = rules.things
    placed = (things.hazards, things.zones, things.set_pieces, things.entrances, things.terrain)
    return [
        (name, {name, f"{name}_warning", *_words(kind)})
        for kinds in (*placed, things.props, things.missiles)
        for name, kind in kinds.items()
    ]


def _words(data: object) -> set[str]:
    """Every word in it, since any behaviour, effect or trigger may name a sound."""
    return set(msgspec.json.encode(data).decode().split('"')[1::2])
