"""Gives enemies settings of their own, by way of the level's variants."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from msgspec.structs import replace

from scottfu.data.level_format import Arrival, Enemy, Level, Variant
from scottfu.data.reader.parts import parts_of
from scottfu.data.reader.problems import Place
from scottfu.data.rules import Rules, load_rules
from scottfu.editor.model.naming import free_name
from scottfu.editor.model.places import at, changed_all, is_member, kind_of, put

_LONGEST_STEM = 30


def cast_of(level: Level) -> set[str]:
    """Every kind of fighter that it names, its variants' bases aside."""
    waves = [wave for fight in level.fights for wave in fight.waves]
    return {
        *(each.kind for each in level.enemies),
        *(each.kind for wave in waves for each in wave.enemies),
        *(name for wave in waves if wave.minions for name in wave.minions.kinds),
        *(name for each in level.entrances for name in each.holds),
        *(line.who for each in level.triggers for line in each.says),
    }


def common_kind(level: Level, rules: Rules, selection: Collection[Place]) -> str | None:
    """The kind of enemy that all of them are, if it is one whose settings the level can change."""
    if "variants" not in rules.tuning.level_parts or not selection:
        return None
    if not all(is_member(each) or each[0] == "enemies" for each in selection):
        return None
    kind, *others = {kind_of(at(level, each)) for each in selection}
    own = kind in load_rules(rules.name).fighters or any(e.kind == kind for e in level.variants)
    return kind if own and not others and rules.fighters[kind].role.hostile else None


def variant_of(level: Level, kind: str) -> Variant:
    """For one of the game's own kinds, one that changes nothing yet."""
    found = (each for each in level.variants if each.kind == kind)
    return next(found, Variant(f"my_{kind}", kind))


def has_others(level: Level, kind: str, selection: Collection[Place]) -> bool:
    """Whether that is a variant that somebody outside the selection is too."""
    is_variant = any(each.kind == kind for each in level.variants)
    return is_variant and kind in cast_of(_cast_as(_mute(level), selection, ""))


def with_settings(
    level: Level, rules: Rules, selection: Collection[Place], variant: Variant, *, for_all: bool
) -> Level:
    """With the selected enemies as that variant. `for_all` takes in the rest of their kind."""
    was = kind_of(at(level, next(iter(selection))))
    own = [each.kind for each in level.variants]
    replaces = was in own and (for_all or not has_others(level, was, selection))
    rest = [each for each in level.variants if not (replaces and each.kind == was)]
    twins = (each.kind for each in rest if replace(variant, kind=each.kind) == each)
    plain = variant == Variant(variant.kind, variant.like)
    if (kind := variant.like if plain else next(twins, None)) is None:
        kind = was if replaces else free_kind(variant.name or variant.kind, rules.fighters)
        rest.insert(own.index(was) if replaces else len(rest), replace(variant, kind=kind))
    level = renamed(level, {was: kind}) if replaces else _cast_as(level, selection, kind)
    return replace(level, variants=tuple(rest))


def without_spare_variants(level: Level) -> Level:
    cast = cast_of(level) if level.variants else ()
    return replace(level, variants=tuple(each for each in level.variants if each.kind in cast))


def free_kind(name: str, taken: Collection[str]) -> str:
    """What a file can call a variant of that name."""
    stem = "_".join(re.findall(r"[a-z0-9]+", name.lower()))[:_LONGEST_STEM].strip("_") or "enemy"
    return free_name(stem, {*taken, "hero", "partner"})


def renamed(level: Level, kinds: Mapping[str, str]) -> Level:
    """With each of those kinds replaced, wherever it is named."""
    if all(old == new for old, new in kinds.items()):
        return level
    for place, name, marks in list(parts_of(level)):
        if marks.get("one_of") in ("enemy", "speaker") and name in kinds:
            level = put(level, place, kinds[name])
    return level


def _cast_as(level: Level, selection: Collection[Place], kind: str) -> Level:
    def recast(enemy: Enemy | Arrival | str) -> Any:
        return kind if isinstance(enemy, str) else replace(enemy, kind=kind)

    return changed_all(level, selection, recast)


def _mute(level: Level) -> Level:
    """One who only speaks in a trigger is not another enemy."""
    return replace(level, triggers=())
