"""The settings that the panel shows for a level, or for one thing in it."""

from collections.abc import Iterator

from scottfu.data.checks.level_checks import holdable_names, known_names, minion_names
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
)
from scottfu.data.reader.problems import Place
from scottfu.data.rules import SCREEN_WIDTH
from scottfu.editor.model.edits import GRID
from scottfu.editor.model.field import HALF_SECONDS, Field, seconds, spelt_or, switch, yes_or_no
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.palette import fighter_title, spelt
from scottfu.editor.model.places import at
from scottfu.editor.model.script_fields import script_fields
from scottfu.sim.ai.behaviours.ambushes import Ambushes
from scottfu.sim.ai.behaviours.phases import Phases

_AMBUSH_BEYOND = 100
_FIGHT_STEP = 80
_SCORED_STEP = 4
_TIME_LIMITS = (None, 30, 45, 60, 90, 120, 180, 240, 300, 420, 600)


def fields_of(layout: Layout, place: Place | None) -> list[Field]:
    if place and isinstance(at(layout.level, place), str):
        return list(_of_name(layout, place))
    found = _of_thing(layout, place) if place else _of_level(layout)
    own = [each._replace(place=(*(place or ()), *each.place)) for each in found]
    return own + script_fields(layout, place or ())


def _of_level(layout: Layout) -> Iterator[Field]:
    level, names = layout.level, known_names(layout.rules)
    yield Field("Name", ("name",))
    yield Field("Setting", ("scenery",), names["scenery"], spelt)
    # It cannot be made so short that something is left beyond its end.
    furthest = max(min(area.right, level.length) for area in layout.areas.values())
    step = SCREEN_WIDTH // 2
    lengths = range(max(SCREEN_WIDTH, -(-furthest // step) * step), LONGEST_LEVEL + 1, step)
    yield Field("Length", ("length",), lengths, _screens)
    yield Field("Music", ("music",), names["music"], spelt)


def _of_name(layout: Layout, place: Place) -> Iterator[Field]:
    """For one whom an entrance holds, or for a minion and the rest of his wave's minions."""
    rules, is_minion, minions = layout.rules, place[-2] == "kinds", place[:-2]
    names = minion_names(rules) if is_minion else holdable_names(rules)
    yield Field("Who", place, names, lambda name: fighter_title(name, rules))
    if is_minion:
        yield Field("At once", (*minions, "at_once"), range(1, MOST_MINIONS_AT_ONCE + 1))
        scored = range(0, MOST_MINIONS_SCORED + 1, _SCORED_STEP)
        yield Field("Points for", (*minions, "scored"), scored, lambda count: f"First {count}")


def _of_thing(layout: Layout, place: Place) -> Iterator[Field]:
    thing = at(layout.level, place)
    rules, things, names = layout.rules, layout.rules.things, known_names(layout.rules)
    match thing:
        case Enemy() if Ambushes.of(rules.fighters[thing.kind]) or thing.ambush_at is not None:
            beyond = min(layout.level.length, thing.x + _AMBUSH_BEYOND)
            ambush = (None, beyond if thing.ambush_at is None else thing.ambush_at)
            yield Field("Plays dead", ("ambush_at",), ambush, lambda x: yes_or_no(x is not None))
        case Arrival():
            hostile = [name for name, kind in rules.fighters.items() if kind.role.hostile]
            others = (each for each in at(layout.level, place[:-1]) if each is not thing)
            phases = (Phases.of(rules.fighters[each.kind]) for each in others)
            rages = max((len(each.rages) for each in phases if each), default=0)
            yield Field("Who", ("kind",), hostile, lambda name: fighter_title(name, rules))
            indoors = ["entrance"] if thing.kind in holdable_names(rules) else []
            yield Field("From", ("side",), ("right", "left", *indoors, "above"), spelt)
            yield Field("After", ("after",), HALF_SECONDS, seconds)
            if rages or thing.phase:
                yield Field("Waits for", ("phase",), range(rages + 1), _rage)
        case Prop() if things.props[thing.kind].health or thing.holds:
            yield Field("Hides", ("holds",), (None, *names["item"]), spelt_or("Nothing"))
        case Ground():
            kind = things.terrain[thing.kind]
            if not kind.width:
                yield Field("Width", ("width",), range(NARROWEST, WIDEST + 1, GRID))
            if not kind.height and kind.shape != "pit":
                yield Field(
                    "Height", ("height",), range(LOWEST_PLATFORM, layout.ceiling(thing.x) + 1, GRID)
                )
        case Hazard():
            offsets = HALF_SECONDS[: things.hazards[thing.kind].period // HALF_SECONDS.step + 1]
            yield Field("Head start", ("offset",), offsets, seconds)
        case Entrance() | Doorway():
            yield Field("Kind", ("kind",), names["entrance"], spelt)
        case Fight():
            room = min(WIDEST_FIGHT, layout.section_at(thing.x)[1] - thing.x)
            widths = range(SCREEN_WIDTH, max(SCREEN_WIDTH, room) + 1, _FIGHT_STEP)
            yield Field("Width", ("width",), widths)
            yield Field("Music", ("music",), (None, *names["music"]), spelt_or("Same"))
        case Checkpoint() | Section():
            yield Field("Name", ("name",))
            if isinstance(thing, Section):
                yield Field("Setting", ("scenery",), names["scenery"], spelt)
            yield Field("Time limit", ("seconds",), _TIME_LIMITS, _time_limit)
        case Zone():
            yield Field("Weather", ("kind",), names["zone"], spelt)
        case TipPlace():
            yield Field("About", ("kind",), names["tip"], spelt)
    if isinstance(thing, Item | Prop):
        prize = thing.kind if isinstance(thing, Item) else thing.holds
        if prize in things.items or thing.returns:
            yield switch("Comes back", "returns")
    if isinstance(thing, Enemy | Arrival) and len(rules.usual_difficulties) > 1:
        yield Field(
            "Appears", ("only_from",), (None, *rules.usual_difficulties[1:]), _from_difficulty
        )


def _screens(length: int) -> str:
    screens = round(length / SCREEN_WIDTH, 1)
    return f"{screens:g} screen{'s' * (screens != 1)}"


def _rage(number: int) -> str:
    return f"Boss rage {number}" if number else "Nothing"


def _time_limit(limit: int | None) -> str:
    return f"{limit} sec" if limit else "None"


def _from_difficulty(name: str | None) -> str:
    return f"From {spelt(name)}" if name else "Always"
