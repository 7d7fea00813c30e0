"""What a player chooses for his seat. Each entry of `VARIANTS` is a row on his card."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from scottfu.data.progress import Loadout
from scottfu.data.rules import Rules
from scottfu.data.unlocks import colors_unlock, hero_unlock, special_unlock
from scottfu.language import N_, from_data


class Option(NamedTuple):
    """One value that a row can have."""

    value: object
    title: str
    text: str = ""
    unlock: str | None = None
    """The career's name for what opens it, unless it is open from the start."""


class Variant(NamedTuple):
    """A field of a `Loadout` that is the player's to choose."""

    field: str
    label: str
    options: Callable[[Rules, str, Sequence[Loadout]], Iterable[Option]]
    """Given his hero, and what the other players have chosen. One that is alone is not shown."""


def heroes_of(rules: Rules) -> list[Option]:
    """The guests come last, and each must be unlocked."""
    kinds = ((name, rules.fighters[name]) for name in rules.tuning.playable)
    return [
        Option(name, from_data(kind.looks[0].name), from_data(kind.title), hero_unlock(rules, name))
        for name, kind in kinds
    ]


def _specials(rules: Rules, hero: str, _: Sequence[Loadout]) -> Iterable[Option]:
    for index, (name, special) in enumerate(rules.fighters[hero].specials.items()):
        unlock = special_unlock(rules, hero, name)
        yield Option(
            name if index else None, from_data(special.title), from_data(special.text), unlock
        )


def _colors(rules: Rules, hero: str, others: Sequence[Loadout]) -> Iterable[Option]:
    worn = {each.colors for each in others if each.hero == hero}
    for index, colors in enumerate(rules.fighters[hero].colors):
        if index not in worn:
            yield Option(index, from_data(colors.name), unlock=colors_unlock(rules, hero, index))


HERO = Variant("hero", N_("Hero"), lambda rules, *_: heroes_of(rules))
VARIANTS = (
    HERO,
    Variant("colors", N_("Colours"), _colors),
    Variant("special", N_("Special"), _specials),
)
