"""Checks how a level's flags, rooms, heights and exits fit together."""

from bisect import bisect_right
from collections.abc import Iterator

from scottfu.data.fighters import Role
from scottfu.data.level_format import HIGHEST, Ground, Level, end_of_the_way
from scottfu.data.reader.parts import PARTS_A_STEP, Part
from scottfu.data.reader.problems import Checking, Problem, quoted, unknown
from scottfu.data.rules import Rules
from scottfu.language import N_


# Translators: a mistake in a file. Keep what is in straight quotes as it is: it is a key in that
# file.
def script_problems(level: Level, rules: Rules, parts: list[Part]) -> Checking:
    yield None
    yield from _flag_problems(level, rules, parts)
    yield from _height_problems(level, parts)
    yield from _room_problems(level, rules)
    if level.exits and sorted(each.side for each in level.exits) != ["left", "right"]:
        yield Problem(N_('a fork needs one "left" and one "right"'), ("exits",))


def _flag_problems(level: Level, rules: Rules, parts: list[Part]) -> Iterator[Problem]:
    if read := [each for each in parts if "reads" in each.marks]:
        known = {
            *(each.value for each in parts if "sets" in each.marks),
            *rules.tuning.lasting_flags,
        }
        for place, flag, _ in read:
            if flag not in known:
                # Translators: "it" is a flag: a marker that something has happened.
                cause = N_("nothing sets it: {cause}", cause=unknown("flag", flag, sorted(known)))
                yield Problem(cause, place)
    for index, fight in enumerate(level.fights):
        kinds = (rules.fighters[each.kind] for wave in fight.waves for each in wave.enemies)
        avoidable = fight.only_if or fight.unless or fight.x >= end_of_the_way(level)
        if avoidable and any(kind.role is Role.BOSS for kind in kinds):
            cause = N_(
                "a boss must be met; put him in a fight that is on the way, and always there"
            )
            yield Problem(cause, ("fights", index))


# Translators: a mistake in a file. Keep what is in straight quotes as it is: it is a key in that
# file.
def _height_problems(level: Level, parts: list[Part]) -> Checking:
    sections = sorted((each.x, each.tall) for each in level.sections)
    for number, (place, thing, _) in enumerate(parts):
        if number % PARTS_A_STEP == 0:
            yield None
        key = "height" if isinstance(thing, Ground) else "y"
        if (height := getattr(thing, key, None) or 0) > HIGHEST:
            before = bisect_right(sections, (thing.x or 0, True))
            if not (sections[before - 1][1] if before else level.tall):
                cause = N_(
                    '{height} is too high; use at most {most}, or make its section "tall"',
                    height=str(height),
                    most=HIGHEST,
                )
                yield Problem(cause, (*place, key))


def _room_problems(level: Level, rules: Rules) -> Iterator[Problem]:
    end, rooms = end_of_the_way(level), [each.name for each in level.sections if each.room]
    entered = {each.to for each in level.doorways}
    for index, section in enumerate(level.sections):
        if section.x > end and not section.room:
            cause = N_("rooms come after every other section; move this one before them")
            yield Problem(cause, ("sections", index, "x"))
        elif section.room and section.name not in entered:
            yield Problem(N_("no doorway leads to this room; add one"), ("sections", index))
        elif section.room and section.seconds:
            cause = N_("a room has no checkpoint, so starts no clock; remove this")
            yield Problem(cause, ("sections", index, "seconds"))
    for index, doorway in enumerate(level.doorways):
        if doorway.to not in rooms:
            yield Problem(unknown("room", doorway.to, rooms), ("doorways", index, "to"))
        elif doorway.x >= end:
            yield Problem(N_("a room cannot lead to another; move this"), ("doorways", index, "x"))
        item = rules.things.items.get(doorway.key or "")
        if doorway.key and not (item and item.key):
            # Translators: a key for a door.
            cause = N_("{name} is not a key", name=quoted(doorway.key))
            yield Problem(cause, ("doorways", index, "key"))
    for index, checkpoint in enumerate(level.checkpoints):
        if rooms and checkpoint.x >= end:
            yield Problem(
                N_("a room cannot have a checkpoint; move this"), ("checkpoints", index, "x")
            )
    for index, enemy in enumerate(level.enemies):
        if rooms and enemy.x >= end and rules.fighters[enemy.kind].role is Role.BOSS:
            yield Problem(N_("a boss must be met; put him on the way"), ("enemies", index))
