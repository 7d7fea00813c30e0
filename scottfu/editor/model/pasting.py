"""Puts a clipping into a level, whose names, flags and rules may not be those that it came from."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import fields, replace

from scottfu.data.checks.level_checks import known_names
from scottfu.data.checks.variant_checks import variant_problems
from scottfu.data.fighters import Role
from scottfu.data.level_format import (
    HIGHEST,
    MOST_VARIANTS,
    Enemy,
    Ground,
    Level,
    Variant,
    end_of_the_way,
)
from scottfu.data.reader.parts import parts_of
from scottfu.data.reader.problems import Place
from scottfu.data.rules import DEFAULT_RULES, Rules, load_rules, rules_names
from scottfu.editor.model import edits
from scottfu.editor.model.casting import cast_of, free_kind, renamed
from scottfu.editor.model.clippings import IN_A_ROW, Clipping, room_section, stood_at
from scottfu.editor.model.groups import Group, positions_of, slid, with_way_of
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.palette import plainest_enemy
from scottfu.editor.model.places import PARTS, at, changed_all, put, removed_all
from scottfu.editor.model.titles import any_title, spelt, title_of
from scottfu.editor.model.wiring import Wiring, unused_flags, with_flag
from scottfu.language import N_, later, shown
from scottfu.sim.ai.behaviours.ambushes import Ambushes
from scottfu.sim.units import clamp

_MOST_NAMED = 4


class Paste(NamedTuple):
    """A clipping that has been made to suit one version of a level."""

    things: Level
    rooms: tuple[Level, ...]
    returning: tuple[Level, ...]
    """What was cut out of rooms that the level still has, back where it was."""
    variants: tuple[Variant, ...]
    """The level's, and any that come with the things."""
    rules: Rules
    notes: tuple[str, ...]
    """What had to change, to tell the maker."""

    @property
    def width(self) -> int:
        xs = (positions_of(part, getattr(self.things, part)) for part in PARTS)
        return max(max(each, default=0) for each in xs)

    @property
    def is_empty(self) -> bool:
        return not any(getattr(self.things, part) for part in PARTS)


def suited(clipping: Clipping, layout: Layout, rules_for: Callable[[Level], Rules]) -> Paste:
    level, rules, source = layout.level, layout.rules, clipping.things
    at_home = (source.name, source.rules) == (level.name, level.rules)
    rooms = {each.name: each.x for each in level.sections if each.room and at_home}
    pieces = [source, *(each for each in clipping.rooms if each.name not in rooms)]
    if "doorways" not in rules.tuning.level_parts:
        del pieces[1:]
    count = len(pieces)
    pieces += [_gone_from(level, slid(e, rooms[e.name])) for e in clipping.taken if e.name in rooms]
    lacking: set[str] = set()
    recast: set[str] = set()
    pieces, variants = _with_their_variants(pieces, level, rules)
    wiring = Wiring(level, rules)
    layout = Layout(level, rules := rules_for(replace(level, variants=variants)), layout)
    same_rules = (source.rules or DEFAULT_RULES) == rules.name
    if not (same_rules and all(_is_known(each, layout.names) for each in pieces)):
        pieces = [_under(rules, each, lacking, recast) for each in pieces]
    pieces, cut = _rewired(pieces, wiring, rules, at_home=at_home)
    things, *brought = _renamed(pieces[:count], level)
    notes = []
    if lacking:
        note = N_("Left out, since this level's rules lack them: {names}.")
        notes.append(note.format(names=_some_of(lacking)))
    if recast:
        note = N_("Others stand in for those whom this level lacks: {names}.")
        notes.append(note.format(names=_some_of(recast)))
    if cut:
        notes.append(N_("Links to things that were not copied have been taken off."))
    return Paste(things, tuple(brought), tuple(pieces[count:]), variants, rules, tuple(notes))


def pasted(
    layout: Layout, paste: Paste, x: float, y: float, grid: int
) -> tuple[Level, list[Place]]:
    """With the things' middle at that spot. The level grows if they need the room."""
    level, rules, width = replace(layout.level, variants=paste.variants), paste.rules, paste.width
    for piece in paste.returning:
        level = _joined(level, piece)[0]
    if width > end_of_the_way(level):
        level = with_way_of(level, width)
    for room in paste.rooms:
        inside = replace(slid(room, level.length), sections=(room_section(room, level.length),))
        level = replace(_joined(level, inside)[0], length=level.length + room.length)
    level, places = _joined(level, paste.things)
    layout = Layout(level, rules, layout)
    if len(places) == 1:
        level = put(level, places[0], edits.positioned(layout, at(level, places[0]), x, y, grid))
    else:
        group = Group(layout, places)
        across = edits.snapped(x - width / 2, grid)
        if len(fights := paste.things.fights) == 1:
            left, right, _ = layout.section_at(x)
            across = clamp(
                across, left - fights[0].x, max(left, right - fights[0].width) - fights[0].x
            )
        level = group.moved(across, edits.snapped(y - group.bottom, grid) * group.is_aloft)
    return _made_usable(Layout(level, rules, layout), places), places


def _made_usable(layout: Layout, places: list[Place]) -> Level:
    """Nothing is left above the ceiling, and no door without its key."""
    level, kinds = layout.level, layout.rules.things.terrain

    def lowered(thing: Any) -> Any:
        key = "height" if isinstance(thing, Ground) else "y"
        return replace(thing, **{key: min(getattr(thing, key), layout.ceiling(thing.x))})

    high, doors = [], []
    for place in places:
        thing = getattr(level, str(place[0]))[place[1]]
        if (getattr(thing, "y", 0) or getattr(thing, "height", 0) or 0) > HIGHEST:
            high.append(place)
        if isinstance(thing, Ground) and kinds[thing.kind].key:
            doors.append(thing)
    level = changed_all(level, high, lowered)
    for door in doors:
        level = edits.with_key(Layout(level, layout.rules, layout), door)
    return level


def _gone_from(level: Level, piece: Level) -> Level:
    """Without whatever an undo, or an earlier paste, has put back. Its flags may have changed."""

    def spot(thing: Any) -> tuple[object, ...]:
        return getattr(thing, "kind", ""), thing.x, getattr(thing, "y", 0)

    rows = {}
    for part in PARTS:
        there = set(map(spot, getattr(level, part)))
        rows[part] = tuple(each for each in getattr(piece, part) if spot(each) not in there)
    return replace(piece, **rows)


def _joined(level: Level, piece: Level) -> tuple[Level, list[Place]]:
    rows, places = {}, list[Place]()
    for part in PARTS:
        if more := getattr(piece, part):
            own = getattr(level, part)
            rows[part] = own + more
            places += [(part, index) for index in range(len(own), len(own) + len(more))]
    return replace(level, **rows), places


def _with_their_variants(
    pieces: list[Level], level: Level, rules: Rules
) -> tuple[list[Level], tuple[Variant, ...]]:
    """One that the level has already is shared, and any other is added under a free name."""
    used, variants, now = set().union(*map(cast_of, pieces)), list(level.variants), {}
    for variant in (each for each in pieces[0].variants if each.kind in used):
        twins = (each.kind for each in variants if replace(variant, kind=each.kind) == each)
        if twin := next(twins, None):
            now[variant.kind] = twin
        elif len(variants) == MOST_VARIANTS or any(variant_problems([variant], rules.name)):
            now[variant.kind] = variant.like
        else:
            taken = {*rules.fighters, *(each.kind for each in variants)}
            now[variant.kind] = free_kind(variant.kind, taken)
            variants.append(replace(variant, kind=now[variant.kind]))
    changes = {old: new for old, new in now.items() if old != new}
    return [renamed(replace(each, variants=()), changes) for each in pieces], tuple(variants)


def _is_known(piece: Level, names: dict[str, list[str]]) -> bool:
    """A quick look, for a clipping with the same rules, which may still have come from a pack."""
    settings = {piece.scenery, *(each.scenery for each in piece.sections)}
    tracks = {each.music for each in piece.fights if each.music}
    wanted = {"speaker": cast_of(piece), "scenery": settings, "music": tracks}
    return all(own <= set(names[what]) for what, own in wanted.items())


def _under(rules: Rules, piece: Level, lacking: set[str], recast: set[str]) -> Level:
    """As those rules can have it. The titles of what they lack are added to the two sets."""
    allowed, names = ("enemies", "items", *rules.tuning.level_parts), known_names(rules)
    usual = load_rules(DEFAULT_RULES)
    if "fights" not in allowed:
        piece = replace(piece, enemies=(*piece.enemies, *_stood_out(piece)))
    for part in PARTS:
        if part not in allowed and getattr(piece, part):
            lacking.update(title_of(each, usual) for each in getattr(piece, part))
            piece = put(piece, (part,), ())
    gone: set[Place] = set()
    for place, name, marks in list(parts_of(piece)):
        if (what := marks.get("one_of")) is None or name in names[what] or what == "rules":
            continue
        if what == "enemy":
            recast.add(any_title(name, usual))
            piece = put(piece, place, _stand_in(name, piece, rules))
        elif what == "scenery":
            lacking.update([spelt(name)] if place != ("scenery",) else ())
            piece = put(piece, place, names[what][0])
        elif (default := _default_at(piece, place)) is not NotImplemented:
            piece = put(piece, place, default)
        else:
            lacking.add(any_title(name, usual))
            gone.add(place[:2])
    piece = removed_all(piece, gone)
    return replace(
        piece,
        enemies=tuple(map(partial(_as_allowed, rules), piece.enemies)),
        items=piece.items if "terrain" in allowed else tuple(replace(e, y=0) for e in piece.items),
    )


def _stood_out(piece: Level) -> Iterator[Enemy]:
    """Where there can be no fights, their enemies stand on their ground."""
    for fight in piece.fights:
        cast = [each for wave in fight.waves for each in wave.enemies]
        gap = min(2 * IN_A_ROW, fight.width // len(cast))
        yield from (stood_at(each, fight.x + n * gap) for n, each in enumerate(cast))


def _stand_in(name: str, piece: Level, rules: Rules) -> str:
    """One with the same role, if that is known."""
    source = piece.rules or DEFAULT_RULES
    kind = load_rules(source).fighters.get(name) if source in rules_names() else None
    if kind and kind.role in (Role.BOSS, Role.CAPTIVE):
        alike = (other for other, each in rules.fighters.items() if each.role is kind.role)
        return next(alike, plainest_enemy(rules))
    return plainest_enemy(rules)


def _default_at(piece: Level, place: Place) -> Any:
    """`NotImplemented` if a value is required there."""
    owner = at(piece, place[:-1])
    keys = fields(owner) if hasattr(owner, "__struct_fields__") else ()
    return next((e.default for e in keys if e.name == place[-1] and not e.required), NotImplemented)


def _as_allowed(rules: Rules, enemy: Enemy) -> Enemy:
    parts = rules.tuning.level_parts
    if not Ambushes.of(rules.fighters[enemy.kind]):
        enemy = replace(enemy, ambush_at=None)
    enemy = enemy if "terrain" in parts else replace(enemy, y=0)
    return enemy if "triggers" in parts else replace(enemy, only_if=None, sets=None)


def _rewired(
    pieces: list[Level], wiring: Wiring, rules: Rules, *, at_home: bool
) -> tuple[list[Level], bool]:
    """Their own flags are kept apart from the level's. Also says whether any link was cut.

    A flag that they only heed means the same only in the level that they came from.
    """
    wirings = [Wiring(each, rules) for each in pieces]
    own = sorted({flag for each in wirings for flag in each.causes})
    heeded = {flag for each in wirings for flag in each.effects}
    fresh = unused_flags({*wiring.flags, *own, *heeded})
    taken, lasting = wiring.causes if at_home else wiring.flags, rules.tuning.lasting_flags
    new: dict[str, str | None] = {flag: next(fresh) for flag in own if flag in taken}
    lost = {e for e in heeded.difference(own, lasting) if not (at_home and e in wiring.causes)}
    new |= dict.fromkeys(lost)
    rewired = []
    for piece, each in zip(pieces, wirings, strict=True):
        for flag in each.flags & new.keys():
            slots = [e.slot for e in each.causes.get(flag, ())]
            piece = with_flag(
                piece, slots + [e.slot for e in each.effects.get(flag, ())], new[flag]
            )
        # A trigger that has lost its cause would go off as the level begins.
        orphans = (
            e.owner for flag in lost for e in each.effects.get(flag, ()) if e.how == "appears"
        )
        orphaned = [owner for owner in orphans if owner[0] == "triggers"]
        rewired.append(changed_all(piece, orphaned, partial(replace, anywhere=False)))
    return rewired, bool(lost)


def _renamed(pieces: list[Level], level: Level) -> list[Level]:
    """A name that is taken gets a number, and a room's doorways follow it."""
    taken = edits.names_in(level)

    def free(named: Any) -> Any:
        name = edits.numbered(named.name, taken) if named.name in taken else named.name
        taken.add(name)
        return replace(named, name=name)

    things, rooms = pieces[0], [free(each) for each in pieces[1:]]
    now = {old.name: new.name for old, new in zip(pieces[1:], rooms, strict=True)}
    things = replace(
        things,
        sections=tuple(map(free, things.sections)),
        checkpoints=tuple(map(free, things.checkpoints)),
        doorways=tuple(replace(each, to=now.get(each.to, each.to)) for each in things.doorways),
    )
    return [things, *(replace(e, checkpoints=tuple(map(free, e.checkpoints))) for e in rooms)]


def _some_of(names: set[str]) -> str:
    some = [*sorted(names)[:_MOST_NAMED], *"…" * (len(names) > _MOST_NAMED)]
    return later(lambda: ", ".join(map(shown, some)))
