"""Checks that each of a level's or a pack's variants can be made, and can work."""

from collections.abc import Callable, Container, Iterator, Sequence

from scottfu.data.custom_enemies import (
    behaviours_of_variant,
    color_named,
    load_kit,
    looks_by_name,
    role_of,
)
from scottfu.data.fighters import FighterKind, Role
from scottfu.data.level_format import NO_WEAPON, Variant
from scottfu.data.moves import State
from scottfu.data.reader.problems import Place, Problem, either, quoted, unknown
from scottfu.data.rules import Rules, load_rules
from scottfu.language import N_, later, ngettext

_STAND_INS = ("hero", "partner")
"""What a speech or a panel calls whoever is playing."""


# Translators: a variant is a player's own kind of enemy. {rules} is such as "classic".
def variant_problems(
    variants: Sequence[Variant], rules_name: str, taken: Container[str] = ()
) -> Iterator[Problem]:
    """`taken` has the names of the pack's own, for a level in one."""
    rules, seen = load_rules(rules_name), set[str]()
    if variants and "variants" not in rules.tuning.level_parts:
        cause = N_("{rules} has no variants; remove this, or play by other rules", rules=rules.name)
        yield Problem(cause, ("variants",))
        return
    for index, variant in enumerate(variants):
        place, name = ("variants", index), quoted(variant.kind)
        if variant.kind in rules.fighters or variant.kind in _STAND_INS:
            cause = N_("the game has its own {name}; use another name", name=name)
            yield Problem(cause, (*place, "kind"))
        elif variant.kind in seen or variant.kind in taken:
            cause = N_("another variant is called {name}; rename one", name=name)
            yield Problem(cause, (*place, "kind"))
        seen.add(variant.kind)
        yield from list(_name_problems(variant, rules, place)) or _mix_problems(
            variant, rules, place
        )


def _name_problems(variant: Variant, rules: Rules, place: Place) -> Iterator[Problem]:
    kit, enemies = load_kit(), [name for name, e in rules.fighters.items() if e.role.hostile]
    if variant.like not in enemies:
        yield Problem(unknown("enemy", variant.like, enemies), (*place, "like"))
    elif variant.look and variant.look not in (
        looks := looks_by_name(rules.fighters[variant.like])
    ):
        yield Problem(unknown("look", variant.look, looks), (*place, "look"))
    for index, color in enumerate(variant.colors):
        if color is not None and not color_named(color):
            cause = N_(
                '{name} is not a colour; use "#rrggbb", {choices}',
                name=quoted(color),
                choices=either(list(kit.paints)),
            )
            yield Problem(cause, (*place, "colors", index))
    for key, names in (("behaviours", variant.behaviours), ("without", variant.without)):
        for index, name in enumerate(names):
            if name not in kit.behaviours:
                yield Problem(unknown("behaviour", name, kit.behaviours), (*place, key, index))
    if variant.weapon and variant.weapon not in (weapons := [*rules.things.weapons, NO_WEAPON]):
        yield Problem(unknown("weapon", variant.weapon, weapons), (*place, "weapon"))


def _mix_problems(variant: Variant, rules: Rules, place: Place) -> Iterator[Problem]:
    kit, base, who = load_kit(), rules.fighters[variant.like], quoted(variant.like)
    sheet = looks_by_name(base).get(variant.look or "", base.looks[0]).sheet
    if variant.weapon not in (None, NO_WEAPON) and sheet in kit.empty_handed:
        cause = N_("{who} has no hand free for a weapon; remove this", who=who)
        yield Problem(cause, (*place, "weapon"))
    if any(variant.colors[(most := len(kit.outfits[sheet])) :]):
        # Translators: the first form is for one colour.
        cause = later(
            lambda: ngettext(
                "{who} has only {count} colours to change",
                "{who} has only {count} colours to change",
                most,
                who=who,
            )
        )
        yield Problem(cause, (*place, "colors"))
    for within, cause in unsuitable_behaviours(variant, base):
        yield Problem(N_("{cause}; remove this", cause=cause), (*place, *within))


def unsuitable_behaviours(
    variant: Variant, base: FighterKind, title: Callable[[str], str] = quoted
) -> Iterator[tuple[Place, str]]:
    """Where each is listed in him, and why it will not do. `title` words an id."""
    loans = load_kit().behaviours
    for index, name in enumerate(variant.behaviours):
        if refusal := _why_not_given(name, variant, base):
            cause, other = refusal
            names = {"who": variant.like, "behaviour": name, "other": other}
            yield ("behaviours", index), cause.format(**{k: title(e) for k, e in names.items()})
    for index, name in enumerate(variant.without):
        floored_for_good = name == "armor" and State.RISE not in base.animations
        needed = floored_for_good or set(loans[name].kept_for) & base.behaviours.keys()
        if needed and name in base.behaviours:
            # Translators: {behaviour} is the name of one, such as "Armour".
            cause = N_("{who} cannot do without {behaviour}")
            yield ("without", index), cause.format(who=title(variant.like), behaviour=title(name))


# Translators: why an enemy cannot be given a behaviour. {behaviour} is its name, such as "Taunts",
# and {other} is a pose's or another's. Keep "without" as it is: it is a key in the level's file.
def _why_not_given(name: str, variant: Variant, base: FighterKind) -> tuple[str, str] | None:
    """A pattern, and the id of any other thing that it names."""
    loan = load_kit().behaviours[name]
    has, role = behaviours_of_variant(variant, base), role_of(variant, base)
    if name in variant.without:
        return N_('{behaviour} is under "without" too'), ""
    if name not in has:
        causes = {
            Role.BOSS: N_("a boss cannot have {behaviour}"),
            Role.RIVAL: N_("a rival cannot have {behaviour}"),
        }
        return causes.get(role, N_("only a boss can have {behaviour}")), ""
    if name in base.behaviours:
        return None
    if lacking := [each for each in loan.needs if each not in base.animations]:
        return N_("{behaviour} needs a pose that {who} lacks: {other}"), lacking[0]
    if base.mimicry and not {*loan.needs, *loan.animations} <= base.mimicry.animations.keys():
        return N_("{who} could not keep up {behaviour} in a hero's shape"), ""
    if loan.grounded and base.hovers:
        return N_("{who} hovers, so cannot have {behaviour}"), ""
    if clashing := [each for each in loan.clashes if each in has]:
        return N_("{behaviour} does not work together with {other}"), clashing[0]
    return None
