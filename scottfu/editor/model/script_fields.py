"""The settings by which a level changes in play: paths, rooms, heights and forks."""

from collections.abc import Container, Iterator
from typing import Any

from msgspec.structs import replace

from scottfu.data.level_format import (
    LONGEST_DELAY,
    MOST_COPIES,
    MOST_LEGS,
    WIDEST,
    Doorway,
    Exit,
    Fight,
    Ground,
    Leg,
    Level,
    Motion,
    Section,
    SetPiece,
    Trigger,
)
from scottfu.data.reader.problems import Place
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.editor.model.edits import GRID
from scottfu.editor.model.field import Field, Row, seconds, spelt_or, switch, yes_or_no
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.link_fields import waiting_row
from scottfu.editor.model.naming import free_name
from scottfu.editor.model.palette import spelt
from scottfu.editor.model.places import at
from scottfu.editor.model.wiring import Wiring, flags_elsewhere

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
_DISTANCES = range(-WIDEST, WIDEST + 1, 2 * GRID)
_LEG_TICKS = range(TICKS_PER_SECOND // 2, LONGEST_DELAY + 1, TICKS_PER_SECOND // 2)


def new_fork(taken: Container[str]) -> tuple[Exit, Exit]:
    """Its flags are none of those `taken`."""
    left = Exit("left", "This Way", free_name("went_left", taken))
    return left, Exit("right", "That Way", free_name("went_right", taken))


def script_rows(layout: Layout, wiring: Wiring, place: Place) -> Iterator[Row]:
    """For the thing at that place or, with none, for the level."""
    things, level = layout.rules.things, layout.level
    match thing := at(level, place):
        case Level():
            yield switch("Tall", "tall")
            fork = thing.exits or new_fork(flags_elsewhere(layout.rules) or ())
            yield Field("Fork", ("exits",), ((), fork), lambda e: yes_or_no(bool(e)))
            for number, way in enumerate(thing.exits):
                flags = list(dict.fromkeys((way.sets, *layout.rules.tuning.lasting_flags)))
                yield Field(way.side.title(), ("exits", number, "name"))
                yield Field("Sets", ("exits", number, "sets"), flags, spelt)
        case Section():
            yield switch("Tall", "tall")
        case Ground() if things.terrain[thing.kind].shape == "platform":
            yield from _of_path(wiring, place, thing.moves)
        case Fight() | Trigger(anywhere=False):
            yield Field("Above", ("y",), range(0, layout.ceiling(thing.x) + 1, GRID))
        case Doorway():
            keys = [name for name, kind in things.items.items() if kind.key]
            yield Field(
                "Leads to", ("to",), [e.name for e in level.sections if e.room] or [thing.to]
            )
            yield Field("Key", ("key",), (None, *keys), spelt_or("None"))
        case SetPiece():
            yield switch("Mirrored", "mirrored")


def _of_path(wiring: Wiring, place: Place, motion: Motion | None) -> Iterator[Row]:
    names: dict[Motion | None, str] = {None: "No"}
    names |= {path: name for name, path in _PATHS.items()}
    paths = list({**names, motion: ""})
    yield Field("Moves", ("moves",), paths, lambda e: names.get(e, "Own path"), write=_with_path)
    if motion is None:
        return
    yield switch("Repeats", "moves", "repeats")
    yield Field("Copies", ("moves", "copies"), range(1, MOST_COPIES + 1))
    padded = (*motion.legs, *[_PAUSE] * MOST_LEGS)
    legs = [padded[:count] for count in range(1, MOST_LEGS + 1)]
    yield Field("Legs", ("moves", "legs"), legs, lambda each: str(len(each)))
    for number, each in enumerate(motion.legs):
        leg: Place = ("moves", "legs", number)
        yield Field(f"{number + 1}: right", (*leg, "right"), _DISTANCES)
        yield Field(f"{number + 1}: up", (*leg, "up"), _DISTANCES)
        yield Field(f"{number + 1}: takes", (*leg, "ticks"), _LEG_TICKS, seconds)
        if not (number and motion.repeats) or each.waits_for:
            yield waiting_row(
                wiring, f"{number + 1}: starts", [place], (*leg, "waits_for"), "At once"
            )


def _with_path(ground: Ground, motion: Any) -> Ground:
    """One that stays still cannot set a flag."""
    return replace(ground, moves=motion, sets=ground.sets if motion else None)
