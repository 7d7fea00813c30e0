"""The settings that the panel shows for a level, or for what is selected in it."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from scottfu.data.checks.level_checks import holdable_names, minion_names
from scottfu.data.level_format import (
    LONGEST_LEVEL,
    LOWEST_PLATFORM,
    MOST_MINIONS_AT_ONCE,
    MOST_MINIONS_SCORED,
    NARROWEST,
    WIDEST,
    WIDEST_FIGHT,
    Arrival,
    Checkpoint,
    Doorway,
    Enemy,
    Entrance,
    Fight,
    Ground,
    Hazard,
    Item,
    Prop,
    Section,
    TipPlace,
    Zone,
    end_of_the_way,
)
from scottfu.data.reader.problems import Place
from scottfu.data.rules import SCREEN_WIDTH, TICKS_PER_SECOND
from scottfu.editor.model.casting import without_spare_variants
from scottfu.editor.model.edits import GRID
from scottfu.editor.model.field import (
    HALF_SECONDS,
    Choice,
    Field,
    Row,
    or_else,
    seconds,
    side_words,
    switch,
    tenths,
)
from scottfu.editor.model.groups import positions_of, with_way_of
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.link_fields import link_rows
from scottfu.editor.model.places import PARTS, START, at
from scottfu.editor.model.script_fields import script_rows
from scottfu.editor.model.titles import fighter_title, media_title, thing_title, tip_title
from scottfu.editor.model.wiring import Wiring
from scottfu.language import N_, NP_, _, from_id, later, ngettext
from scottfu.sim.ai.behaviours.ambushes import Ambushes

_AMBUSH_BEYOND = 100
_FIGHT_STEP = 80
_SCORED_STEP = 4
_TIME_LIMITS = (None, 30, 45, 60, 90, 120, 180, 240, 300, 420, 600)


def rows_of(layout: Layout, wiring: Wiring, selection: Collection[Place]) -> list[Row]:
    """Those of one thing, those that several have in common or, with none, the level's."""
    owners = tuple(sorted(selection)) or ((),)
    if len(owners) == 1:
        return _rows(layout, wiring, owners[0], owners)
    if START in selection:
        return []
    samples = _samples(layout, owners)
    first = next(samples)
    shared = [each for each in _rows(layout, wiring, first, (first,) * 2) if _can_be_shared(each)]
    while shared and (sample := next(samples, None)):
        others = {each.label: each for each in _rows(layout, wiring, sample, (sample,) * 2)}
        shared = [each for each in shared if _alike(each, others.get(each.label))]
    labels = {each.label for each in shared}
    return [e for e in _rows(layout, wiring, first, owners) if e.label in labels] if shared else []


def _rows(layout: Layout, wiring: Wiring, place: Place, owners: tuple[Place, ...]) -> list[Row]:
    """As the thing at `place` has them, to be set on all the `owners`."""
    if isinstance(at(layout.level, place), str):
        return list(_of_name(layout, place, owners))
    rows: list[Row] = [*(_of_thing(layout, place) if place else _of_level(layout))]
    if "triggers" in layout.rules.tuning.level_parts:
        links, script = link_rows(layout, wiring, place, owners), script_rows(layout, wiring, place)
        rows += [*links, *script] if place[:1] == ("triggers",) else [*script, *links]
    return [each._replace(owners=owners) if isinstance(each, Field) else each for each in rows]


def _samples(layout: Layout, owners: Sequence[Place]) -> Iterator[Place]:
    """One of each sort, and then one of each kind. Things of one kind have the same rows."""
    yield from {(each[0], len(each)): each for each in owners}.values()
    things = ((at(layout.level, each), each) for each in owners)
    yield from {
        (place[0], getattr(thing, "kind", ""), getattr(thing, "holds", "")): place
        for thing, place in things
    }.values()


def _can_be_shared(row: Row) -> bool:
    """Not a name, which must be a thing's own, nor a part of its path."""
    if isinstance(row, Choice):
        return row.label.isalpha()
    return bool(row.values) and len(row.place) <= 1


def _alike(row: Row, other: Row | None) -> bool:
    if isinstance(row, Field) and isinstance(other, Field):
        ranges = isinstance(row.values, range) and isinstance(other.values, range)
        return row.place == other.place and (ranges or row.values == other.values)
    return other is not None


# Translators: a row's label in the editor, of one or two short words. Setting is the scenery.
def _of_level(layout: Layout) -> Iterator[Row]:
    level, names, media = layout.level, layout.names, partial(media_title, rules=layout.rules)
    yield Field(N_("Name"), ("name",))
    yield Field(NP_("scenery", "Setting"), ("scenery",), names["scenery"], media)
    # It cannot be made so short that something is left beyond its end.
    end, step = end_of_the_way(level), SCREEN_WIDTH // 2
    xs = [x for part in PARTS for x in positions_of(part, getattr(level, part))]
    xs += [right for _, right in layout.footing.spans]
    xs += [each.x + SCREEN_WIDTH for each in level.sections]
    furthest = max([level.start, SCREEN_WIDTH, *(x for x in xs if x < end + (end == level.length))])
    longest = LONGEST_LEVEL - level.length + end
    lengths = range(min(-(-furthest // step) * step, longest), longest + 1, step)
    yield Field(
        N_("Length"), ("length",), lengths, _screens, read=end_of_the_way, write=with_way_of
    )
    yield Field(N_("Music"), ("music",), names["music"], media)
    if spare := len(level.variants) - len(without_spare_variants(level).variants):
        # Translators: how many of the level's own kinds of enemy are nowhere in it.
        words = N_("Own enemies: {count}", count=spare)
        yield Choice(N_("Not placed"), words, remove=without_spare_variants)


# Translators: a row's label in the editor, of one or two short words. At once: how many minions are
# up at a time.
def _of_name(layout: Layout, place: Place, owners: tuple[Place, ...]) -> Iterator[Field]:
    """For one whom an entrance holds, or for a minion and the rest of his wave's minions."""
    rules, is_minion = layout.rules, place[-2] == "kinds"
    names = minion_names(rules) if is_minion else holdable_names(rules)
    yield Field(N_("Who"), (), names, partial(fighter_title, rules=rules), owners)
    if is_minion:
        waves = tuple(dict.fromkeys(each[:-2] for each in owners))
        yield Field(N_("At once"), ("at_once",), range(1, MOST_MINIONS_AT_ONCE + 1), owners=waves)
        scored = range(0, MOST_MINIONS_SCORED + 1, _SCORED_STEP)
        yield Field(N_("Points for"), ("scored",), scored, _first, waves)


# Translators: a row's label in the editor, of one or two short words.
def _of_enemy(layout: Layout, enemy: Enemy) -> Iterator[Field]:
    rules = layout.rules

    def recast(enemy: Enemy, kind: str) -> Enemy:
        ambushes = Ambushes.of(rules.fighters[kind])
        return replace(enemy, kind=kind, ambush_at=enemy.ambush_at if ambushes else None)

    def laid_down(enemy: Enemy, lies: bool) -> Enemy:
        beyond = enemy.ambush_at or min(layout.level.length, enemy.x + _AMBUSH_BEYOND)
        return replace(enemy, ambush_at=beyond if lies else None)

    title = partial(fighter_title, rules=rules)
    yield Field(N_("Who"), ("kind",), layout.names["enemy"], title, write=recast)
    if (
        Ambushes.of(rules.fighters[enemy.kind]) and not enemy.only_if
    ) or enemy.ambush_at is not None:
        lies = switch(N_("Plays dead"), "ambush_at")
        yield lies._replace(read=lambda each: each.ambush_at is not None, write=laid_down)


# Translators: a row's label in the editor, of one or two short words. Hides: the prize in a prop.
# Head start: of a hazard's timer. Comes back: an item, once taken. Same: the music does not change.
def _of_thing(layout: Layout, place: Place) -> Iterator[Field]:
    thing = at(layout.level, place)
    rules, things, names = layout.rules, layout.rules.things, layout.names
    title, media = partial(thing_title, rules=rules), partial(media_title, rules=rules)
    match thing:
        case Enemy():
            yield from _of_enemy(layout, thing)
        case Item():
            yield Field(NP_("noun", "Kind"), ("kind",), names["item"], title)
        case Arrival():
            hostile = [name for name, kind in rules.fighters.items() if kind.role.hostile]
            others = (e for n, e in enumerate(at(layout.level, place[:-1])) if n != place[-1])
            rages = max((rules.fighters[each.kind].rages for each in others), default=0)
            yield Field(N_("Who"), ("kind",), hostile, lambda name: fighter_title(name, rules))
            indoors = ["entrance"] if thing.kind in holdable_names(rules) else []
            yield Field(
                NP_("side", "From"), ("side",), ("right", "left", *indoors, "above"), _whence
            )
            yield Field(NP_("delay", "After"), ("after",), HALF_SECONDS, seconds)
            if rages or thing.phase:
                yield Field(N_("Waits for"), ("phase",), range(rages + 1), _rage)
        case Prop() if things.props[thing.kind].health or thing.holds:
            yield Field(
                N_("Hides"), ("holds",), (None, *names["item"]), or_else(title, N_("Nothing"))
            )
        case Ground():
            kind = things.terrain[thing.kind]
            if not kind.width:
                yield Field(N_("Width"), ("width",), range(NARROWEST, WIDEST + 1, GRID))
            if not kind.height and kind.shape != "pit":
                yield Field(
                    N_("Height"),
                    ("height",),
                    range(LOWEST_PLATFORM, layout.ceiling(thing.x) + 1, GRID),
                )
        case Hazard():
            offsets = HALF_SECONDS[: things.hazards[thing.kind].period // HALF_SECONDS.step + 1]
            yield Field(N_("Head start"), ("offset",), offsets, seconds)
        case Entrance() | Doorway():
            yield Field(NP_("noun", "Kind"), ("kind",), names["entrance"], title)
        case Fight():
            room = min(WIDEST_FIGHT, layout.section_at(thing.x)[1] - thing.x)
            widths = range(SCREEN_WIDTH, max(SCREEN_WIDTH, room) + 1, _FIGHT_STEP)
            yield Field(N_("Width"), ("width",), widths)
            yield Field(
                N_("Music"),
                ("music",),
                (None, *names["music"]),
                or_else(media, NP_("music", "Same")),
            )
        case Checkpoint() | Section():
            yield Field(N_("Name"), ("name",))
            if isinstance(thing, Section):
                yield Field(NP_("scenery", "Setting"), ("scenery",), names["scenery"], media)
            yield Field(N_("Time limit"), ("seconds",), _TIME_LIMITS, _time_limit)
        case Zone():
            yield Field(N_("Weather"), ("kind",), names["zone"], title)
        case TipPlace():
            yield Field(NP_("subject", "About"), ("kind",), names["tip"], tip_title)
    if isinstance(thing, Item | Prop):
        prize = thing.kind if isinstance(thing, Item) else thing.holds
        if prize in things.items or thing.returns:
            yield switch(N_("Comes back"), "returns")
    if isinstance(thing, Enemy | Arrival) and len(rules.usual_difficulties) > 1:
        yield Field(
            N_("Difficulty"),
            ("only_from",),
            (None, *rules.usual_difficulties[1:]),
            _from_difficulty,
        )


def _screens(length: int) -> str:
    screens = round(length / SCREEN_WIDTH, 1)
    if screens % 1:
        # Translators: a level's length. {screens} always has a fraction, as 2.5 has.
        return later(lambda: _("{screens} screens", screens=tenths(screens)))
    # Translators: a level's length.
    return later(lambda: ngettext("{count} screen", "{count} screens", round(screens)))


def _first(count: int) -> str:
    # Translators: after "Points for": only so many minions give points.
    return later(lambda: ngettext("First {count}", "First {count}", count))


def _whence(side: str) -> str:
    # Translators: after "From": where an enemy joins a fight.
    others = {"entrance": NP_("side", "Entrance"), "above": NP_("side", "Above")}
    return others.get(side) or side_words(side)


def _rage(rage: int) -> str:
    # Translators: after "Waits for": the first, second or third time that the boss gets angry.
    return N_("Boss rage {rage}", rage=rage) if rage else N_("Nothing")


def _time_limit(limit: int | None) -> str:
    return seconds(limit * TICKS_PER_SECOND) if limit else N_("None")


def _from_difficulty(name: str | None) -> str:
    # Translators: an enemy is there on this difficulty and harder ones, or on all of them.
    return N_("From {difficulty}", difficulty=from_id(name)) if name else NP_("difficulty", "Any")
