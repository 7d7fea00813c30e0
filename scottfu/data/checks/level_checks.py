"""Checks each part of a level against the rules: its names, sizes and contents."""

from collections.abc import Iterable, Iterator
from functools import reduce
from math import ceil

from msgspec import Struct
from msgspec.structs import fields

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.custom_enemies import load_kit
from scottfu.data.fighters import Role
from scottfu.data.level_format import (
    FASTEST_PLATFORM,
    MOST_BELTS,
    MOST_MOVERS,
    MOST_THINGS,
    NO_WEAPON,
    Arrival,
    Enemy,
    Entrance,
    Ground,
    Item,
    Level,
    Minions,
    Motion,
    Prop,
    TipPlace,
    Trigger,
    Wave,
    Zone,
)
from scottfu.data.media.scenery import scenery_names
from scottfu.data.reader.parts import PARTS_A_STEP, Part
from scottfu.data.reader.problems import (
    Checking,
    Place,
    Problem,
    noun,
    over_the_limit,
    quoted,
    unknown,
)
from scottfu.data.rules import Rules, rules_names
from scottfu.language import N_, NP_, later, ngettext

_THE_SAME_IN_ALL_RULES = ("scenery", "rules", "music")
_ALWAYS_ALLOWED = ("rules", "music", "enemies", "items")
# Translators: keep "enemies" as it is: it is a key in the level's file.
_NO_FIGHTER = N_('{name} does not fight; list it in "enemies"')
_STAYS_STILL = {
    "pit": N_("only a platform can move, and {name} is a pit"),
    "wall": N_("only a platform can move, and {name} is a wall"),
    "door": N_("only a platform can move, and {name} is a door"),
}
_FIXED = {
    "width": N_("the width of {name} is fixed; remove this"),
    "height": N_("the height of {name} is fixed; remove this"),
}


def known_names(rules: Rules) -> dict[str, list[str]]:
    """Everything that a level played under `rules` may name."""
    things, further = rules.things, rules.further_names
    return {
        "enemy": [name for name, kind in rules.fighters.items() if kind.role != Role.HERO],
        "item": [*things.items, *things.weapons],
        "prop": list(things.props),
        "terrain": list(things.terrain),
        "hazard": list(things.hazards),
        "zone": list(things.zones),
        "entrance": list(things.entrances),
        "set_piece": list(things.set_pieces),
        "tip": list(things.tips),
        "hero": list(rules.tuning.heroes),
        "speaker": ["hero", *(name for name, e in rules.fighters.items() if e.role != Role.HERO)],
        "difficulty": rules.usual_difficulties,
        "scenery": [*scenery_names(), *further.get("scenery", ())],
        "music": [*CATALOG.ids(Content.TRACK), *further.get("music", ())],
        "behaviour": list(load_kit().behaviours),
        "weapon": [*things.weapons, NO_WEAPON],
        "rules": rules_names(),
    }


def minion_names(rules: Rules) -> list[str]:
    """Those who may be a wave's minions, the weakest first."""
    names = (name for name in holdable_names(rules) if rules.fighters[name].minion)
    return sorted(names, key=lambda name: rules.fighters[name].health)


def holdable_names(rules: Rules) -> list[str]:
    """Those who may come out of an entrance."""
    return [name for name, kind in rules.fighters.items() if kind.role is Role.ENEMY]


# Translators: {rules} is such as "classic", and {key} is an English key in the level's file.
def lacking_parts(level: Level, rules: Rules, parts: list[Part]) -> Iterator[Problem]:
    allowed = (*_ALWAYS_ALLOWED, *rules.tuning.level_parts)
    for field in fields(level):
        key, has = field.encode_name, getattr(level, field.name)
        if has and not field.required and key not in allowed:
            first = has[0] if isinstance(has, tuple) else None
            kind = getattr(first, "kind", "")
            cause = (
                N_(
                    "{rules} has no {key}, such as {kind}; "
                    "remove this, or play the level by other rules"
                )
                if kind
                else N_("{rules} has no {key}; remove this, or play the level by other rules")
            )
            yield Problem(cause.format(rules=rules.name, key=key, kind=quoted(kind)), (key,))
    if "terrain" not in allowed:
        for place, value, _ in parts:
            if place and place[-1] == "y" and value:
                cause = N_(
                    "{rules} has nothing above the ground; "
                    "remove this, or play the level by other rules",
                    rules=rules.name,
                )
                yield Problem(cause, place)


def part_problems(level: Level, rules: Rules, parts: list[Part]) -> Checking:
    things = sum(isinstance(part.value, Struct) for part in parts if part.place)
    things += sum(len(each.holds) for each in level.entrances)
    if things > MOST_THINGS:
        amount = later(lambda: ngettext("{count} thing in all", "{count} things in all", things))
        yield Problem(over_the_limit(amount, MOST_THINGS))
    yield from _machinery_problems(level, rules)
    yield None
    names = known_names(rules)
    for number, (place, value, marks) in enumerate(parts):
        if number % PARTS_A_STEP == 0:
            yield None
        if "x" in marks and value > level.length:
            cause = N_("{x} is past the end of the level; use 0 to {end}")
            yield Problem(cause.format(x=str(value), end=str(level.length)), place)
        elif (what := marks.get("one_of")) and value not in names[what]:
            if what in _THE_SAME_IN_ALL_RULES:
                sort = what
            else:
                # Translators: such as "classic enemy": one of those that these rules have.
                sort = NP_("unknown", "{rules} {what}", rules=rules.name, what=noun(what))
            yield Problem(unknown(sort, value, names[what]), place)
        elif isinstance(value, Enemy | Arrival) and value.kind in names["enemy"]:
            yield from _enemy_problems(value, rules, place)
        elif isinstance(value, Ground) and value.kind in names["terrain"]:
            yield from _ground_problems(value, rules, place)
        elif isinstance(value, Wave):
            yield from _wave_problems(value, rules, place)
        elif isinstance(value, Minions):
            yield from _minion_problems(value, rules, place)
        elif isinstance(value, Entrance):
            yield from _held_problems(value, rules, place)
        elif isinstance(value, Item | Prop):
            yield from _contents_problems(value, rules, place)
        elif (
            isinstance(value, TipPlace | Zone | Trigger)
            and value.until is not None
            and value.until <= value.x
        ):
            cause = N_("it ends before it starts; use more than {x}", x=str(value.x))
            yield Problem(cause, (*place, "until"))


def _machinery_problems(level: Level, rules: Rules) -> Iterator[Problem]:
    if (movers := sum(each.moves.copies for each in level.terrain if each.moves)) > MOST_MOVERS:
        amount = later(
            lambda: ngettext(
                "{count} moving platform, with its copies",
                "{count} moving platforms, with their copies",
                movers,
            )
        )
        yield Problem(over_the_limit(amount, MOST_MOVERS))
    kinds = (rules.things.zones.get(each.kind) for each in level.zones)
    if (belts := sum(bool(kind and kind.belt) for kind in kinds)) > MOST_BELTS:
        # Translators: conveyor belts.
        amount = later(lambda: ngettext("{count} belt", "{count} belts", belts))
        yield Problem(over_the_limit(amount, MOST_BELTS))


def _enemy_problems(enemy: Enemy | Arrival, rules: Rules, place: Place) -> Iterator[Problem]:
    kind = rules.fighters[enemy.kind]
    if isinstance(enemy, Arrival):
        if not kind.role.hostile:
            yield Problem(_NO_FIGHTER.format(name=f'"{enemy.kind}"'), (*place, "kind"))
        elif kind.role.leads and enemy.side == "entrance":
            cause = (
                N_("a boss cannot come out of an entrance; bring him from the left, right or above")
                if kind.role is Role.BOSS
                else N_(
                    "a rival cannot come out of an entrance; "
                    "bring him from the left, right or above"
                )
            )
            yield Problem(cause, (*place, "side"))
    elif enemy.ambush_at is not None and "ambushes" not in kind.behaviours:
        cause = N_(
            "{name} never gets up, so cannot lie in ambush; remove this", name=f'"{enemy.kind}"'
        )
        yield Problem(cause, (*place, "ambush_at"))
    elif enemy.ambush_at is not None and enemy.only_if:
        yield Problem(
            N_("one who drops in cannot lie in ambush; remove this"), (*place, "ambush_at")
        )


def _ground_problems(ground: Ground, rules: Rules, place: Place) -> Iterator[Problem]:
    kind = rules.things.terrain[ground.kind]
    if ground.moves:
        yield from _motion_problems(ground.moves, (*place, "moves"))
        if kind.shape != "platform":
            yield Problem(_STAYS_STILL[kind.shape].format(name=f'"{ground.kind}"'), place)
    elif ground.sets and not kind.key:
        cause = N_("only a door, or a platform that moves, can set a flag; remove this")
        yield Problem(cause, (*place, "sets"))
    for measure in ("width", "height"):
        given = getattr(ground, measure)
        settled = getattr(kind, measure) or (measure == "height" and kind.shape == "pit")
        if given and settled:
            yield Problem(_FIXED[measure].format(name=f'"{ground.kind}"'), (*place, measure))
        elif not given and not settled:
            # Translators: {key} is an English key in the level's file, such as "width".
            cause = N_("{name} needs a {key}; add it", name=f'"{ground.kind}"', key=f'"{measure}"')
            yield Problem(cause, place)


# Translators: about a moving platform, a leg of whose path is one part of it. Keep "repeats": true.
def _motion_problems(motion: Motion, place: Place) -> Iterator[Problem]:
    if motion.copies > 1 and not motion.repeats:
        yield Problem(N_('copies follow each other round; add "repeats": true'), (*place, "copies"))
    for index, leg in enumerate(motion.legs):
        least = ceil((abs(leg.right) + abs(leg.up)) / FASTEST_PLATFORM)
        if leg.ticks < least:
            cause = N_("nobody could ride it so fast; use at least {least}", least=str(least))
            yield Problem(cause, (*place, "legs", index, "ticks"))
        if index and leg.waits_for and motion.repeats:
            cause = N_("in a path that repeats, only the first leg can wait; remove this")
            yield Problem(cause, (*place, "legs", index, "waits_for"))


def _wave_problems(wave: Wave, rules: Rules, place: Place) -> Iterator[Problem]:
    kinds = [rules.fighters.get(each.kind) for each in wave.enemies]
    bosses = [kind for kind in kinds if kind and kind.role.leads]
    rages = max((boss.rages for boss in bosses), default=0)
    for index, (arrival, kind) in enumerate(zip(wave.enemies, kinds, strict=True)):
        where = (*place, "enemies", index, "phase")
        if arrival.phase and kind in bosses:
            yield Problem(N_("a boss cannot wait for a boss; remove this"), where)
        elif arrival.phase and not rages and all(kinds):
            # Too high a number means the last rage, so that a level outlives a change to its boss.
            cause = N_("no boss in this wave rages that often; use at most {most}", most=rages)
            yield Problem(cause, where)


def _minion_problems(minions: Minions, rules: Rules, place: Place) -> Iterator[Problem]:
    allowed = minion_names(rules)
    for index, name in _known_enemies(minions.kinds, rules):
        if name not in allowed:
            choices = reduce(_or, map(quoted, allowed)) if allowed else ""
            cause = N_("{name} is not a minion; use {choices}", name=quoted(name), choices=choices)
            yield Problem(cause, (*place, "kinds", index))


def _or(one: str, other: str) -> str:
    return N_("{one} or {other}", one=one, other=other)


def _held_problems(entrance: Entrance, rules: Rules, place: Place) -> Iterator[Problem]:
    for index, name in _known_enemies(entrance.holds, rules):
        role, where = rules.fighters[name].role, (*place, "holds", index)
        if role is Role.BOSS:
            yield Problem(N_("a boss cannot come out of an entrance; put him in a fight"), where)
        elif role is Role.RIVAL:
            yield Problem(N_("a rival cannot come out of an entrance; put him in a fight"), where)
        elif not role.hostile:
            yield Problem(_NO_FIGHTER.format(name=quoted(name)), where)


def _known_enemies(names: Iterable[str], rules: Rules) -> Iterator[tuple[int, str]]:
    """Any other name is told as unknown."""
    for index, name in enumerate(names):
        if name in rules.fighters and rules.fighters[name].role is not Role.HERO:
            yield index, name


# Translators: keep "holds" as it is: it is a key in the level's file.
def _contents_problems(thing: Item | Prop, rules: Rules, place: Place) -> Iterator[Problem]:
    item = thing.kind if isinstance(thing, Item) else thing.holds
    prop = rules.things.props.get(thing.kind) if isinstance(thing, Prop) else None
    if item and prop and not prop.health:
        cause = N_("{name} cannot be broken, so holds nothing; remove this", name=f'"{thing.kind}"')
        yield Problem(cause, (*place, "holds"))
    elif thing.returns and item is None:
        yield Problem(N_('nothing to come back; add "holds", or remove this'), (*place, "returns"))
    elif thing.returns and item in rules.things.weapons:
        yield Problem(N_("a weapon does not come back; remove this"), (*place, "returns"))
