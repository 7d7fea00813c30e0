"""The kinds of fighter that may be spawned in play, as behaviours and attack effects declare."""

from collections.abc import Iterable, Iterator

from scottfu.data.fighters import FighterKind
from scottfu.data.levels import Stage
from scottfu.data.rules import Rules
from scottfu.sim.ai.behaviour import behaviours_of
from scottfu.sim.combat.effect import effects_of


def spawnable_kinds(rules: Rules, spawners: Iterable[str]) -> list[FighterKind]:
    """What the kinds of these names can spawn, and what those can in turn."""
    found: dict[str, FighterKind] = {}
    unvisited = sorted(set(spawners))
    while unvisited:
        for name in _spawned_by(rules.fighters[unvisited.pop()]):
            if name not in found:
                found[name] = rules.fighters[name]
                unvisited.append(name)
    return list(found.values())


def kinds_to_come(stage: Stage, present: Iterable[str]) -> list[FighterKind]:
    """All who may be spawned in a stage: its minions, those in its entrances, and their spawn."""
    level, rules = stage.level, stage.rules
    waves = (wave for fight in level.fights for wave in fight.waves)
    named = {name for wave in waves if wave.minions for name in wave.minions.kinds}
    named |= {name for entrance in level.entrances for name in entrance.holds}
    spawned = spawnable_kinds(rules, (*present, *named))
    return [*(rules.fighters[name] for name in sorted(named)), *spawned]


def _spawned_by(kind: FighterKind) -> Iterator[str]:
    effects = (effect for attack in kind.attacks.values() for effect in effects_of(attack))
    for component in (*behaviours_of(kind).all, *effects):
        yield from (need.name for need in component.needs() if need.what == "fighter")
