"""What is copied out of a level: things, the triggers that go with them, and the rooms."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from scottfu.data.level_format import Arrival, Enemy, Level, Section
from scottfu.data.reader.problems import Place
from scottfu.data.rules import SCREEN_WIDTH
from scottfu.editor.model.groups import positions_of, slid
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.places import PARTS, START, at, by_part, is_member
from scottfu.editor.model.wiring import Wiring

IN_A_ROW = 50
"""How far apart enemies stand who are taken out of a fight."""


class Clipping(Struct, frozen=True):
    """Each piece is a level of its own, with positions from its own left edge."""

    things: Level
    """It has the name and the rules of the level that it came from."""
    rooms: tuple[Level, ...] = ()
    """Those that its doorways lead to, each under the room's name."""
    taken: tuple[Level, ...] = ()
    """What was cut out of each of those rooms."""


def with_their_triggers(wiring: Wiring, selection: Collection[Place]) -> set[Place]:
    """A fight takes along the triggers that it sets off, and any that they set off."""
    places = set(selection) - {START}
    waiting = [each for each in places if each[0] == "fights" and not is_member(each)]
    while waiting:
        effects = wiring.caused_by(waiting.pop())
        more = {e.owner for e in effects if e.owner[0] == "triggers" and e.how == "appears"}
        waiting += more - places
        places |= more
    return places


def clipped(layout: Layout, places: Collection[Place], *, cutting: bool = False) -> Clipping:
    level, chosen = layout.level, by_part(places)
    rooms, taken = [], []
    names = {level.doorways[each].to for each in chosen.get("doorways", ())}
    for section in (each for each in level.sections if each.room and each.name in names):
        left, right, _ = layout.section_at(section.x)
        inside = {
            part: [n for n, each in enumerate(getattr(level, part)) if left <= each.x < right]
            for part in PARTS
            if part != "sections"
        }
        if cutting:
            picked = {part: [n for n in e if (part, n) in places] for part, e in inside.items()}
            taken.append(replace(slid(_only(level, picked), -left), name=section.name))
        chosen = {
            part: [n for n in indexes if not left <= getattr(level, part)[n].x < right]
            for part, indexes in chosen.items()
        }
        room = slid(_only(level, inside), -left)
        length = max(SCREEN_WIDTH, right - left)
        rooms.append(
            replace(
                room, name=section.name, scenery=section.scenery, tall=section.tall, length=length
            )
        )
    things = _only(level, chosen)
    left = min((x for part in PARTS for x in positions_of(part, getattr(things, part))), default=0)
    things = slid(things, -left)
    members = sorted(each for each in places if is_member(each) and each[:2] not in places)
    faces = (stood_at(at(level, each), n * IN_A_ROW) for n, each in enumerate(members))
    sections = (replace(each, room=False) for each in things.sections)
    things = replace(things, enemies=(*things.enemies, *faces), sections=tuple(sections))
    return Clipping(things, tuple(rooms), tuple(taken))


def stood_at(member: Arrival | str, x: int) -> Enemy:
    if isinstance(member, str):
        return Enemy(member, x)
    return Enemy(member.kind, x, only_from=member.only_from)


def room_section(room: Level, x: int) -> Section:
    return Section(room.name, x, room.scenery, tall=room.tall, room=True)


def _only(level: Level, indexes: dict[str, list[int]]) -> Level:
    rows = {part: getattr(level, part) for part in PARTS}
    kept = {part: tuple([row[n] for n in indexes.get(part, ())]) for part, row in rows.items()}
    return replace(level, exits=(), **kept)
