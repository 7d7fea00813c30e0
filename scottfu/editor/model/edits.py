"""Edit operations: placing, moving and resizing things. Each returns a new level."""

from collections.abc import Container
from itertools import count
from typing import Any

from msgspec.structs import replace

from scottfu.data.checks.level_checks import holdable_names, minion_names
from scottfu.data.level_format import (
    HIGHEST,
    LONGEST_DELAY,
    LONGEST_LEVEL,
    LONGEST_NAME,
    LOWEST_PLATFORM,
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
    Item,
    Level,
    Minions,
    Section,
    TipPlace,
    Trigger,
    Wave,
    Zone,
)
from scottfu.data.reader.conform import plain_name
from scottfu.data.reader.problems import Place
from scottfu.data.rules import SCREEN_WIDTH
from scottfu.editor.model.groups import with_lines_slid
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.palette import FIRST_LINE, Stamp, plainest_enemy
from scottfu.editor.model.places import START, added, amended, at, is_member, put
from scottfu.editor.model.wiring import is_made_up, named
from scottfu.sim.units import clamp

GRID = 10

_KEY_BEFORE_DOOR = 140
_STEP_UP = 20
"""Something dropped this far below a platform's top still lands on it."""
_BETWEEN_ARRIVALS = 60


def snapped(value: float, grid: int) -> int:
    return round(value / grid) * grid


def height_of(thing: Any, layout: Layout) -> int:
    """What dragging it up and down changes."""
    if isinstance(thing, Ground):
        return thing.height or 0
    return layout.foot_of(thing) if _can_be_raised(layout, thing, thing.x) else 0


def _can_be_raised(layout: Layout, thing: Any, x: int) -> bool:
    """A fight's height and a trigger's are conditions, and are set in the panel."""
    if isinstance(thing, Entrance):
        return bool(thing.y) or layout.ceiling(x) > HIGHEST
    return hasattr(thing, "y") and not isinstance(thing, Fight | Trigger)


def positioned(layout: Layout, thing: Any, x: float, y: float, grid: int) -> Any:
    """With its middle at that spot, or standing on what is below it."""
    area = layout.area_of(thing)
    across, up = (0 if isinstance(thing, Section) else area.middle[0] - thing.x), 0
    if layout.floats(thing) or isinstance(thing, Ground):
        up = area.middle[1] - height_of(thing, layout)
    return _at_spot(layout, thing, snapped(x - across, grid), snapped(y - up, grid))


def stamped(layout: Layout, stamp: Stamp, x: float, y: float, grid: int) -> tuple[Level, Place]:
    """With the stamp at that spot, and whatever it is no use without."""
    level, thing = layout.level, positioned(layout, stamp.thing, x, y, grid)
    if isinstance(thing, Section | Checkpoint):
        thing = replace(thing, name=unused_name(level, thing.name))
    if isinstance(thing, Ground):
        level = with_key(layout, thing)
    if isinstance(thing, Doorway) and not thing.to:
        level, room = _with_room(level)
        thing = replace(thing, to=room)
    if thing == Trigger(thing.x):
        thing = replace(thing, says=(FIRST_LINE,))
    return added(level, (stamp.part,), thing)


def enlisted(layout: Layout, slot: Place, stamp: Stamp | None) -> tuple[Level, Place]:
    """Fills a slot with the enemy in hand or, failing that, with one more of the same."""
    level, rules, row = layout.level, layout.rules, slot[:-1]
    in_hand = stamp.thing.kind if stamp and isinstance(stamp.thing, Enemy) else None
    if row[-1] == "holds":
        return _named(level, row, in_hand, holdable_names(rules), plainest_enemy(rules))
    if row[-1] == "kinds":
        minions = minion_names(rules)
        level = level if at(level, row[:-1]) else put(level, row[:-1], Minions(()))
        return _named(level, row, in_hand, minions, minions[0])
    kind = in_hand if in_hand and rules.fighters[in_hand].role.hostile else None
    if row[-1] == "waves":
        level, wave = added(level, row, Wave((Arrival(kind or plainest_enemy(rules)),)))
        return level, (*wave, "enemies", 0)
    last = at(level, row)[-1]
    after = min(LONGEST_DELAY, last.after + _BETWEEN_ARRIVALS)
    arrival = Arrival(kind or last.kind, "left" if last.side == "right" else "right", after)
    return added(level, row, arrival)


def _named(
    level: Level, row: Place, wanted: str | None, allowed: list[str], usual: str
) -> tuple[Level, Place]:
    last = (usual, *at(level, row))[-1]
    return added(level, row, wanted if wanted in allowed else last)


def moved(layout: Layout, place: Place, across: float, up: float, grid: int) -> Level:
    level = layout.level
    thing = at(level, place)
    if place == START:
        return put(level, START, clamp(snapped(thing + across, grid), 0, level.length))
    if is_member(place):
        return level
    x, y = snapped(thing.x + across, grid), snapped(height_of(thing, layout) + up, grid)
    return put(level, place, _at_spot(layout, thing, x, y))


def stretched(layout: Layout, place: Place, key: str, x: int) -> Level:
    """With one of the thing's handles dragged to `x`."""
    level, area = layout.level, layout.areas[place]
    if isinstance(fight := at(level, place), Fight):
        handle = next(each for each in layout.handles(place) if each.key == key)
        return put(level, place, _widened(layout, fight, key, x - handle.x))
    x = clamp(x, 0, level.length)
    if key == "ambush_at":
        return amended(level, place, ambush_at=x)
    left, right = area.left, area.right
    is_ground = isinstance(at(level, place), Ground)
    widest = WIDEST if is_ground else LONGEST_LEVEL
    if key == "x":
        left = max(0, clamp(x, right - widest, right - NARROWEST))
    else:
        right = clamp(x, left + NARROWEST, left + widest)
    if is_ground:
        return amended(level, place, x=left, width=clamp(right - left, NARROWEST, WIDEST))
    return amended(level, place, x=left, until=min(right, level.length))


def _widened(layout: Layout, fight: Fight, key: str, by: int) -> Fight:
    """With one edge moved, as far as its section and the format allow."""
    first, last, _ = layout.section_at(fight.x)
    left, right = fight.x, fight.x + fight.width
    if key == "x":
        left = clamp(left + by, max(first, right - WIDEST_FIGHT), right - SCREEN_WIDTH)
    else:
        right = max(left + SCREEN_WIDTH, min(right + by, last, left + WIDEST_FIGHT))
    return replace(fight, x=left, width=right - left)


def _at_spot(layout: Layout, thing: Any, x: int, y: int) -> Any:
    length = layout.level.length
    x, y = clamp(x, 0, length), clamp(y, 0, layout.ceiling(clamp(x, 0, length)))
    changes: dict[str, int] = {}
    match thing:
        case Fight():
            left, right, _ = layout.section_at(x + thing.width // 2)
            x = max(left, min(x, right - thing.width))
        case Section() if length >= 2 * SCREEN_WIDTH:
            x = clamp(x, SCREEN_WIDTH, length - SCREEN_WIDTH)
        case Ground(height=int()):
            changes["height"] = max(LOWEST_PLATFORM, y)
        case Zone(until=until) | TipPlace(until=int(until)) | Trigger(until=int(until)):
            x = max(0, min(x, length - (until - thing.x)))
            changes["until"] = clamp(until + x - thing.x, 0, length)
        case Enemy(ambush_at=int(ambush_at)):
            changes["ambush_at"] = clamp(ambush_at + x - thing.x, 0, length)
    if isinstance(thing, Trigger):
        thing = with_lines_slid(thing, x - thing.x, length)
    if _can_be_raised(layout, thing, x):
        changes["y"] = y if layout.floats(thing) else _landing(layout, x, y)
    return replace(thing, x=x, **changes)


def _landing(layout: Layout, x: int, y: int) -> int:
    over_a_pit = not layout.footing.has_ground(x, y + _STEP_UP)
    return 0 if over_a_pit else min(layout.ceiling(x), layout.rest(x, y + _STEP_UP))


def with_key(layout: Layout, door: Ground) -> Level:
    """A door is no use without its key before it."""
    level, things = layout.level, layout.rules.things
    key, entrance = things.terrain[door.kind].key, layout.section_at(door.x)[0]
    if not key or any(each.kind == key and entrance <= each.x < door.x for each in level.items):
        return level
    item = Item(key, max(entrance, door.x - _KEY_BEFORE_DOOR), returns=not things.items[key].key)
    return added(level, ("items",), item)[0]


def _with_room(level: Level) -> tuple[Level, str]:
    """A doorway is no use without a room, which goes at the level's end."""
    room = Section(unused_name(level, "Room"), level.length, level.scenery, room=True)
    longer = replace(level, length=level.length + SCREEN_WIDTH)
    return added(longer, ("sections",), room)[0], room.name


def retyped(level: Level, place: Place, text: str) -> Level:
    """With that text. A room's doorways follow its name, and whatever heeds a flag does."""
    if place[-1] == "sets":
        flag = plain_name(text)[:LONGEST_NAME].strip("_")
        return named(level, place, flag) if flag and not is_made_up(flag) else level
    if place[0] == "sections":
        was = at(level, place)
        # Two rooms of one name would share their doorways for good.
        others = {each.name for n, each in enumerate(level.sections) if n != place[1]}
        text = numbered(text, others) if text in others else text
        ways = (replace(each, to=text) if each.to == was else each for each in level.doorways)
        level = replace(level, doorways=tuple(ways))
    return put(level, place, text)


def names_in(level: Level) -> set[str]:
    return {each.name for each in level.sections} | {each.name for each in level.checkpoints}


def unused_name(level: Level, name: str) -> str:
    """For a section or checkpoint."""
    return numbered(name, names_in(level))


def numbered(name: str, taken: Container[str]) -> str:
    """With the first number that makes it free."""
    stem = name.rstrip("0123456789 ")[: LONGEST_NAME - 5]
    return next(each for n in count(1) if (each := f"{stem} {n}".strip()) not in taken)
