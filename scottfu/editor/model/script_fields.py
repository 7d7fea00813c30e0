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
from scottfu.editor.model.field import Field, Row, or_else, seconds, side_words, switch, yes_or_no
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.link_fields import waiting_row
from scottfu.editor.model.naming import free_name
from scottfu.editor.model.places import at
from scottfu.editor.model.titles import spelt
from scottfu.editor.model.wiring import Wiring, flags_elsewhere
from scottfu.language import N_, NP_, from_id

_PAUSE = Leg(TICKS_PER_SECOND)
# Translators: how a platform moves.
_PATHS = {
    N_("To and fro"): Motion(
        (Leg(180, 240, eased=True), _PAUSE, Leg(180, -240, eased=True), _PAUSE), repeats=True
    ),
    N_("Up and down"): Motion(
        (Leg(180, up=160, eased=True), _PAUSE, Leg(180, up=-160, eased=True), _PAUSE), repeats=True
    ),
    NP_("path", "Once"): Motion((Leg(240, 480, eased=True),)),
    N_("Escalator"): Motion((Leg(300, 300, 150), Leg(30, 30)), repeats=True, copies=11),
}
_DISTANCES = range(-WIDEST, WIDEST + 1, 2 * GRID)
_LEG_TICKS = range(TICKS_PER_SECOND // 2, LONGEST_DELAY + 1, TICKS_PER_SECOND // 2)


def new_fork(taken: Container[str]) -> tuple[Exit, Exit]:
    """Its flags are none of those `taken`."""
    left = Exit("left", "This Way", free_name("went_left", taken))
    return left, Exit("right", "That Way", free_name("went_right", taken))


# Translators: a row's label in the editor, of one or two short words. Tall: the level scrolls up.
# Fork: the road divides at its end. Sets: which flag that road sets. Above: only once the hero is
# this high.
def script_rows(layout: Layout, wiring: Wiring, place: Place) -> Iterator[Row]:
    """For the thing at that place or, with none, for the level."""
    things, level = layout.rules.things, layout.level
    match thing := at(level, place):
        case Level():
            yield switch(N_("Tall"), "tall")
            fork = thing.exits or new_fork(flags_elsewhere(layout.rules) or ())
            yield Field(NP_("road", "Fork"), ("exits",), ((), fork), lambda e: yes_or_no(bool(e)))
            for number, way in enumerate(thing.exits):
                flags = list(dict.fromkeys((way.sets, *layout.rules.tuning.lasting_flags)))
                yield Field(side_words(way.side), ("exits", number, "name"))
                yield Field(NP_("flag", "Sets"), ("exits", number, "sets"), flags, spelt)
        case Section():
            yield switch(N_("Tall"), "tall")
        case Ground() if things.terrain[thing.kind].shape == "platform":
            yield from _of_path(wiring, place, thing.moves)
        case Fight() | Trigger(anywhere=False):
            yield Field(NP_("height", "Above"), ("y",), range(0, layout.ceiling(thing.x) + 1, GRID))
        case Doorway():
            keys = [name for name, kind in things.items.items() if kind.key]
            yield Field(
                N_("Leads to"), ("to",), [e.name for e in level.sections if e.room] or [thing.to]
            )
            title = or_else(lambda key: from_id(key, "thing"), N_("None"))
            yield Field(NP_("door", "Key"), ("key",), (None, *keys), title)
        case SetPiece():
            yield switch(N_("Mirrored"), "mirrored")


# Translators: a moving platform's rows, each of one or two short words. Legs are the parts of its
# path, and {leg} is the number of one: how far right and up it goes, how long it takes, and when it
# starts.
def _of_path(wiring: Wiring, place: Place, motion: Motion | None) -> Iterator[Row]:
    names: dict[Motion | None, str] = {None: N_("No")}
    names |= {path: name for name, path in _PATHS.items()}
    paths = list({**names, motion: ""})
    yield Field(
        NP_("path", "Moves"),
        ("moves",),
        paths,
        lambda e: names.get(e, N_("Own path")),
        write=_with_path,
    )
    if motion is None:
        return
    yield switch(N_("Repeats"), "moves", "repeats")
    yield Field(NP_("path", "Copies"), ("moves", "copies"), range(1, MOST_COPIES + 1))
    padded = (*motion.legs, *[_PAUSE] * MOST_LEGS)
    legs = [padded[:count] for count in range(1, MOST_LEGS + 1)]
    yield Field(NP_("path", "Legs"), ("moves", "legs"), legs, lambda each: str(len(each)))
    for number, each in enumerate(motion.legs):
        leg: Place = ("moves", "legs", number)
        yield Field(N_("{leg}: right", leg=number + 1), (*leg, "right"), _DISTANCES)
        yield Field(N_("{leg}: up", leg=number + 1), (*leg, "up"), _DISTANCES)
        yield Field(N_("{leg}: takes", leg=number + 1), (*leg, "ticks"), _LEG_TICKS, seconds)
        if not (number and motion.repeats) or each.waits_for:
            yield waiting_row(
                wiring,
                N_("{leg}: starts", leg=number + 1),
                [place],
                (*leg, "waits_for"),
                NP_("path", "At once"),
            )


def _with_path(ground: Ground, motion: Any) -> Ground:
    """One that stays still cannot set a flag."""
    return replace(ground, moves=motion, sets=ground.sets if motion else None)
