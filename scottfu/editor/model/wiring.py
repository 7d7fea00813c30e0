"""A level's flags as links: what happens to one thing, and what another then does.

The maker points at things. The flags between them are named and removed here.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator
from itertools import count
from typing import Any, Literal, NamedTuple

from scottfu.data.level_format import (
    Conditional,
    Enemy,
    Exit,
    Fight,
    Ground,
    Level,
    Prop,
    SetPiece,
    Trigger,
)
from scottfu.data.reader.parts import parts_of
from scottfu.data.reader.problems import Place
from scottfu.data.rules import Rules
from scottfu.editor.model.places import at, changed_all, exists, put

Happening = Literal[
    "beaten", "broken", "opened", "boarded", "begun", "wave", "rage", "won", "gone_off", "taken"
]
Reaction = Literal["appears", "vanishes", "sets_off", "plays"]

_MADE_UP = re.compile(r"flag_\d+")
_CONDITIONAL = (
    *("set_pieces", "doorways", "entrances", "terrain", "zones", "triggers", "fights", "hazards"),
)


class Cause(NamedTuple):
    """Something that can happen to a thing, and where the flag for it goes."""

    how: Happening
    slot: Place

    @property
    def owner(self) -> Place:
        return self.slot[:2]


class Effect(NamedTuple):
    """Something that a thing can do at a flag, and where that flag goes."""

    how: Reaction
    slot: Place

    @property
    def owner(self) -> Place:
        return self.slot[:2]


class Wiring:
    """The causes and effects of each flag in one version of a level."""

    def __init__(self, level: Level, rules: Rules) -> None:
        self.level, self.rules = level, rules
        causes, effects = defaultdict(list), defaultdict(list)
        for owner in _wired(level):
            for cause in causes_of(level, rules, owner):
                if flag := flag_at(level, cause.slot):
                    causes[flag].append(cause)
            for effect in effects_of(level, owner):
                if flag := flag_at(level, effect.slot):
                    effects[flag].append(effect)
        self.causes: dict[str, list[Cause]] = dict(causes)
        self.effects: dict[str, list[Effect]] = dict(effects)

    @property
    def flags(self) -> set[str]:
        return {*self.causes, *self.effects}

    def links(self) -> Iterator[tuple[Place, Place]]:
        """From the thing that causes each, to the thing that it works on."""
        for flag, effects in self.effects.items():
            for cause in self.causes.get(flag, ()):
                yield from ((cause.owner, each.owner) for each in effects)

    def caused_by(self, owner: Place) -> list[Effect]:
        flags = (flag_at(self.level, e.slot) for e in causes_of(self.level, self.rules, owner))
        return [each for flag in flags for each in self.effects.get(flag or "", ())]


def flag_at(level: Level, slot: Place) -> str | None:
    return at(level, slot) if exists(level, slot) else None


def causes_of(level: Level, rules: Rules, owner: Place) -> list[Cause]:
    things, sets = rules.things, (*owner, "sets")
    match thing := at(level, owner):
        case Enemy() if rules.fighters[thing.kind].role.hostile or thing.sets:
            return [Cause("beaten", sets)]
        case Prop() if things.props[thing.kind].health or thing.sets:
            return [Cause("broken", sets)]
        case Ground() if thing.moves:
            return [Cause("boarded", sets)]
        case Ground() if things.terrain[thing.kind].key or thing.sets:
            return [Cause("opened", sets)]
        case Fight():
            return [*_in_a_fight(thing, rules, owner), Cause("won", sets)]
        case Trigger():
            return [Cause("gone_off", sets)]
        case Exit():
            return [Cause("taken", sets)]
    return []


def effects_of(level: Level, owner: Place) -> list[Effect]:
    thing, found = at(level, owner), []
    if isinstance(thing, Conditional | Enemy):
        found.append(Effect("appears", (*owner, "only_if")))
    if isinstance(thing, Conditional):
        found.append(Effect("vanishes", (*owner, "unless")))
    if isinstance(thing, SetPiece):
        found.append(Effect("plays", (*owner, "waits_for")))
    if isinstance(thing, Ground) and thing.moves:
        legs = range(len(thing.moves.legs))
        found += [Effect("sets_off", (*owner, "moves", "legs", n, "waits_for")) for n in legs]
    return found


def linked(level: Level, rules: Rules, cause: Cause, slots: Collection[Place]) -> Level:
    """With those effects waiting for that cause, in place of whatever they waited for."""
    before = {flag_at(level, each) for each in slots}
    flag = flag_at(level, cause.slot)
    if flag is None:
        names = unused_flags(Wiring(level, rules).flags)
        if cause.how == "rage":
            # A wave lists a flag for each rage up to the last that matters.
            phases, number = at(level, cause.slot[:-1]), int(cause.slot[-1])
            more = [next(names) for _ in range(len(phases), number + 1)]
            level, flag = put(level, cause.slot[:-1], (*phases, *more)), more[-1]
        else:
            level = put(level, cause.slot, flag := next(names))
    return _tidied(with_flag(level, slots, flag), rules, before)


def unlinked(level: Level, rules: Rules, slots: Collection[Place]) -> Level:
    before = {flag_at(level, each) for each in slots}
    return _tidied(with_flag(level, slots, None), rules, before)


def with_flag(level: Level, slots: Iterable[Place], flag: str | None) -> Level:
    owners = defaultdict(list)
    for slot in slots:
        owners[slot[2:]].append(slot[:2])
    for key, places in owners.items():

        def flagged(thing: Any, key: Place = key) -> Any:
            return put(thing, key, flag)

        level = changed_all(level, places, flagged)
    return level


def reflagged(level: Level, old: str, new: str) -> Level:
    """With a flag renamed, wherever it is set or heeded."""
    for place, value, marks in list(parts_of(level)):
        if value == old and ("sets" in marks or "reads" in marks):
            level = put(level, tuple("only_if" if e == "if" else e for e in place), new)
    return level


def named(level: Level, slot: Place, flag: str) -> Level:
    """With that name for the flag that is set there, so that a pack can heed it."""
    return reflagged(level, old, flag) if (old := flag_at(level, slot)) else put(level, slot, flag)


def unnamed(level: Level, rules: Rules, slot: Place) -> Level:
    flag = next(unused_flags(Wiring(level, rules).flags))
    return _tidied(named(level, slot, flag), rules, [flag])


def flags_elsewhere(rules: Rules) -> tuple[str, ...] | None:
    """Those that a pack's other levels set. None for a level that is in no pack."""
    return rules.further_names.get("flag")


def is_made_up(flag: str) -> bool:
    """Whether the editor named it."""
    return bool(_MADE_UP.fullmatch(flag))


def unused_flags(taken: Container[str]) -> Iterator[str]:
    return (name for number in count(1) if (name := f"flag_{number}") not in taken)


def _tidied(level: Level, rules: Rules, flags: Iterable[str | None]) -> Level:
    """Without any of those flags that the editor named, and that nothing heeds now."""
    wiring = Wiring(level, rules)
    idle = (each for each in flags if each and is_made_up(each) and each not in wiring.effects)
    causes = (cause for each in idle for cause in wiring.causes.get(each, ()))
    return with_flag(level, (e.slot for e in causes if e.how not in ("rage", "taken")), None)


def _in_a_fight(fight: Fight, rules: Rules, owner: Place) -> Iterator[Cause]:
    for number, wave in enumerate(fight.waves):
        place = (*owner, "waves", number)
        yield Cause("wave" if number else "begun", (*place, "sets"))
        rages = max([len(wave.phases), *(rules.fighters[e.kind].rages for e in wave.enemies)])
        yield from (Cause("rage", (*place, "phases", rage)) for rage in range(rages))


def _wired(level: Level) -> list[Place]:
    """The things that name any flag. Most name none, and are passed over quickly."""
    found: list[Place] = [("exits", n) for n in range(len(level.exits))]
    found += [("enemies", n) for n, e in enumerate(level.enemies) if e.sets or e.only_if]
    found += [("set_pieces", n) for n, e in enumerate(level.set_pieces) if e.waits_for]
    found += [("terrain", n) for n, e in enumerate(level.terrain) if e.moves]
    for index, fight in enumerate(level.fights):
        found += [("fights", index) for wave in fight.waves if wave.sets or wave.phases]
    for part in ("props", "terrain", "triggers", "fights"):
        found += [(part, n) for n, e in enumerate(getattr(level, part)) if e.sets]
    for part in _CONDITIONAL:
        found += [(part, n) for n, e in enumerate(getattr(level, part)) if e.only_if or e.unless]
    return list(dict.fromkeys(found))
