"""The settings by which a level changes in play: flags, lines, paths, rooms, heights and forks."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from scottfu.data.checks.level_checks import known_names
from scottfu.data.level_format import (
    LONGEST_DELAY,
    MOST_COPIES,
    MOST_LEGS,
    MOST_LINES,
    WIDEST,
    Arrival,
    Conditional,
    Doorway,
    Exit,
    Fight,
    Ground,
    Leg,
    Level,
    Line,
    Motion,
    Prop,
    Section,
    SetPiece,
    Trigger,
    flags_set_in,
)
from scottfu.data.reader.problems import Place
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.editor.model.edits import GRID
from scottfu.editor.model.field import HALF_SECONDS, Field, seconds, spelt_or, switch, yes_or_no
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.palette import FIRST_LINE, spelt
from scottfu.editor.model.places import at

_PAUSE = Leg(TICKS_PER_SECOND)
_PATHS = {
    "To and fro": Motion(
        (Leg(180, 240, eased=True), _PAUSE, Leg(180, -240, eased=True), _PAUSE), repeats=True
    ),
    "Up and down": Motion(
        (Leg(180, up=160, eased=True), _PAUSE, Leg(180, up=-160, eased=True), _PAUSE), repeats=True
    ),
    "Once": Motion((Leg(240, 480, eased=True),)),
    "Escalator": Motion((Leg(300, 300, 150), Leg(30, 30)), repeats=True, copies=11),
}
_FORK = Exit("left", "This Way", "went_left"), Exit("right", "That Way", "went_right")
_DISTANCES = range(-WIDEST, WIDEST + 1, 2 * GRID)
_LEG_TICKS = range(TICKS_PER_SECOND // 2, LONGEST_DELAY + 1, TICKS_PER_SECOND // 2)


def script_fields(layout: Layout, place: Place) -> list[Field]:
    """For the thing at that place or, with none, for the level."""
    if "triggers" not in layout.rules.tuning.level_parts:
        return []
    thing = at(layout.level, place)
    if isinstance(thing, Arrival):
        return [_sets(layout, "Wave sets", (*place[:-2], "sets"))]
    found = [*_of(layout, thing), *(_conditions(layout) if isinstance(thing, Conditional) else ())]
    return [each._replace(place=(*place, *each.place)) for each in found]


def _of(layout: Layout, thing: Any) -> Iterator[Field]:
    things, level = layout.rules.things, layout.level
    match thing:
        case Level():
            yield switch("Tall", "tall")
            yield Field(
                "Fork", ("exits",), ((), thing.exits or _FORK), lambda e: yes_or_no(bool(e))
            )
            for number, way in enumerate(thing.exits):
                yield Field(way.side.title(), ("exits", number, "name"))
                yield Field("Sets", ("exits", number, "sets"), _flags(layout), spelt)
        case Section():
            yield switch("Tall", "tall")
        case Prop() if things.props[thing.kind].health or thing.sets:
            yield _sets(layout)
        case Ground():
            if things.terrain[thing.kind].shape == "platform":
                yield from _of_path(layout, thing.moves)
            if thing.moves or thing.sets or things.terrain[thing.kind].key:
                yield _sets(layout)
        case Fight():
            yield from _height(layout, thing)
            yield _sets(layout)
        case Doorway():
            keys = [name for name, kind in things.items.items() if kind.key]
            yield Field(
                "Leads to", ("to",), [e.name for e in level.sections if e.room] or [thing.to]
            )
            yield Field("Key", ("key",), (None, *keys), spelt_or("None"))
        case SetPiece():
            yield _heeds(layout, "Plays at", ("waits_for",), "Never")
            yield switch("Mirrored", "mirrored")
        case Trigger():
            yield from _of_trigger(layout, thing)


def _of_trigger(layout: Layout, trigger: Trigger) -> Iterator[Field]:
    names = known_names(layout.rules)
    yield _length("Lines", ("says",), trigger.says, FIRST_LINE, range(MOST_LINES + 1))
    for number in range(len(trigger.says)):
        yield Field(f"Line {number + 1}", ("says", number, "text"))
        yield Field("Said by", ("says", number, "who"), names["speaker"], spelt)
    yield _sets(layout)
    yield Field("Drops", ("drops",), (None, *names["item"]), spelt_or("Nothing"))
    yield Field("After", ("after",), HALF_SECONDS, seconds)
    yield from _height(layout, trigger)


def _of_path(layout: Layout, motion: Motion | None) -> Iterator[Field]:
    names: dict[Motion | None, str] = {None: "No"}
    names |= {path: name for name, path in _PATHS.items()}
    yield Field(
        "Moves", ("moves",), list({**names, motion: ""}), lambda e: names.get(e, "Own path")
    )
    if motion is None:
        return
    yield switch("Repeats", "moves", "repeats")
    yield Field("Copies", ("moves", "copies"), range(1, MOST_COPIES + 1))
    yield _length("Legs", ("moves", "legs"), motion.legs, _PAUSE, range(1, MOST_LEGS + 1))
    for number in range(len(motion.legs)):
        leg: Place = ("moves", "legs", number)
        yield Field(f"{number + 1}: right", (*leg, "right"), _DISTANCES)
        yield Field(f"{number + 1}: up", (*leg, "up"), _DISTANCES)
        yield Field(f"{number + 1}: takes", (*leg, "ticks"), _LEG_TICKS, seconds)
        yield _heeds(layout, f"{number + 1}: waits", (*leg, "waits_for"), "No")


def _length(
    label: str, place: Place, now: Sequence[Line | Leg], more: Line | Leg, counts: range
) -> Field:
    """Steps through that list cut short, and with more added."""
    padded = (*now, *[more] * counts[-1])
    return Field(label, place, [padded[:each] for each in counts], lambda each: str(len(each)))


def _height(layout: Layout, thing: Fight | Trigger) -> Iterator[Field]:
    yield Field("Above", ("y",), range(0, layout.ceiling(thing.x) + 1, GRID))


def _conditions(layout: Layout) -> Iterator[Field]:
    yield _heeds(layout, "Only if", ("only_if",), "Always")
    yield _heeds(layout, "Unless", ("unless",), "Nothing")


def _sets(layout: Layout, label: str = "Sets", place: Place = ("sets",)) -> Field:
    """It offers the level's own flags, and one that is new."""
    own = flags_set_in(layout.level)
    new = next(name for n in count(1) if (name := f"flag_{n}") not in own)
    return Field(label, place, (None, new, *sorted(own)), spelt_or("No flag"))


def _heeds(layout: Layout, label: str, place: Place, nothing: str) -> Field:
    return Field(label, place, (None, *_flags(layout)), spelt_or(nothing))


def _flags(layout: Layout) -> list[str]:
    own = sorted(flags_set_in(layout.level))
    return own + [each for each in layout.rules.tuning.lasting_flags if each not in own]
