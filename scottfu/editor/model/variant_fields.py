"""The settings of one variant of an enemy. No change made through them leaves it unusable."""

from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from scottfu.data.checks.variant_checks import unsuitable_behaviours, variant_problems
from scottfu.data.custom_enemies import (
    behaviours_of_variant,
    kind_for,
    load_kit,
    looks_by_name,
    role_of,
)
from scottfu.data.fighters import FighterKind, Role
from scottfu.data.level_format import NO_WEAPON, SIZES, SPEEDS, Variant
from scottfu.data.rules import Rules
from scottfu.editor.model.field import Field, percentage, switch
from scottfu.editor.model.titles import any_title, fighter_title, thing_title
from scottfu.language import N_, NP_, from_data, from_id, joined

_HEALTHS = (*range(1, 21), *range(25, 100, 5), *range(100, 300, 20), *range(300, 1000, 100))
_SIZE_STEP, _SPEED_STEP = 5, 10
_LONGEST_NAME, _LONGEST_TITLE = 24, 50


class Trait(NamedTuple):
    """A behaviour that can be switched on or off."""

    title: str
    text: str
    """What it does or, if it cannot be switched, why not."""
    has: bool
    switched: Variant | None


# Translators: the rows of a player's own enemy, each of one or two short words. Title: the line
# under a boss's name.
def variant_rows(variant: Variant, rules: Rules) -> list[Field]:
    """`rules` are the game's own, without any variants."""
    base, made = rules.fighters[variant.like], kind_for(variant, rules)

    def row(label: str, key: str, values: Any, spell: Any, had: Any) -> Field:
        """It shows what he has, and writes nothing where that is what he would have anyway."""

        def write(variant: Variant, value: Any) -> Variant:
            unset = replace(variant, **{key: getattr(Variant("", ""), key)})
            usual = value == had(kind_for(usable(unset, rules), rules))
            return usable(unset if usual else replace(variant, **{key: value}), rules)

        return Field(label, (key,), values, spell, read=lambda _: had(made), write=write)

    def rebased(variant: Variant, like: str) -> Variant:
        return usable(replace(variant, like=like, look=None), rules)

    def dressed(variant: Variant, look: str) -> Variant:
        return usable(replace(variant, look=look), rules)

    def own_words(text: str) -> str:
        return words_of(variant, text)

    bases = [name for name, kind in rules.fighters.items() if kind.role.hostile]
    rows = [
        row(N_("Name"), "name", (), own_words, lambda kind: kind.looks[0].name)._replace(
            longest=_LONGEST_NAME
        ),
        Field(N_("Based on"), ("like",), bases, lambda e: fighter_title(e, rules), write=rebased),
    ]
    if len(looks := list(named := looks_by_name(base))) > 1:
        look = Field(
            NP_("noun", "Look"), ("look",), looks, lambda e: from_data(named[e].name), write=dressed
        )
        rows.append(look._replace(read=lambda variant: variant.look or looks[0]))
    boss = switch(N_("Boss"))
    rows.append(row(boss.label, "boss", boss.values, boss.spell, lambda e: e.role is Role.BOSS))
    if role_of(variant, base).leads:
        title = row(N_("Title"), "title", (), own_words, lambda kind: kind.title)
        rows.append(title._replace(longest=_LONGEST_TITLE))
    health = variant.health or made.health
    sizes = sorted({*SIZES[::_SIZE_STEP], made.scale} & {*SIZES})
    healths = Field(N_("Health"), ("health",), sorted({*_HEALTHS, health}), read=lambda _: health)
    rows += [
        row(N_("Size"), "size", sizes, percentage, lambda kind: kind.scale),
        healths,
        Field(N_("Speed"), ("speed",), SPEEDS[::_SPEED_STEP], percentage),
    ]
    if made.looks[0].sheet not in load_kit().empty_handed:
        weapons = (NO_WEAPON, *rules.things.weapons)
        spell = partial(thing_title, rules=rules)
        rows.append(row(N_("Weapon"), "weapon", weapons, spell, lambda e: e.weapon or NO_WEAPON))
    return [each._replace(goes_round=each.place[0] not in ("size", "health")) for each in rows]


def traits_of(variant: Variant, rules: Rules) -> list[Trait]:
    base, traits = rules.fighters[variant.like], []
    present = behaviours_of_variant(variant, base)

    def title(name: str) -> str:
        has_a_title = name in rules.fighters or name in load_kit().behaviours
        return any_title(name, rules) if has_a_title else from_id(name)

    for name, loan in load_kit().behaviours.items():
        has, born_with = name in present, name in base.behaviours
        given = tuple(each for each in variant.behaviours if each != name)
        without = tuple(each for each in variant.without if each != name)
        switched = replace(
            variant,
            behaviours=given if has or born_with else (*given, name),
            without=(*without, name) if has and born_with else without,
        )
        why = next((cause for _, cause in unsuitable_behaviours(switched, base, title)), None)
        if why is None and (name in behaviours_of_variant(switched, base)) == has:
            # Translators: why an enemy cannot be given a behaviour.
            why = N_("it does not go with what he is")
        text = from_data(loan.text)
        if why:
            # Translators: why an enemy cannot be given a behaviour.
            text = joined(" ", text, N_("Not for him: {why}.", why=why))
        traits.append(Trait(from_data(loan.title), text, has, None if why else switched))
    return traits


def words_of(variant: Variant, text: str) -> str:
    """His name or his title, which is the game's unless he has been given it."""
    return text if text in (variant.name, variant.title) else from_data(text)


def outfit_of(kind: FighterKind) -> tuple[str, ...]:
    """The main colours of his sheet, as `#rrggbb`."""
    return load_kit().outfits[kind.looks[0].sheet]


def painted(variant: Variant, index: int, paint: str | None) -> Variant:
    """With one of his main colours changed or, given None, as it was drawn."""
    colors = [*variant.colors, *[None] * (index + 1 - len(variant.colors))]
    colors[index] = paint
    while colors and colors[-1] is None:
        colors.pop()
    return replace(variant, colors=tuple(colors))


def usable(variant: Variant, rules: Rules) -> Variant:
    """Less whatever no longer suits him, once his base, look or role has changed."""
    while problem := next(variant_problems([variant], rules.name), None):
        key, *index = problem.place[2:]
        now = getattr(variant, str(key))
        if isinstance(now, tuple):
            gone = index[0] if index else len(now) - 1
            now = tuple(each for number, each in enumerate(now) if number != gone)
        variant = replace(variant, **{str(key): now if isinstance(now, tuple) else None})
    return variant
