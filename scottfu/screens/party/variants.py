"""What a player chooses for his seat. Each entry of `VARIANTS` is a row on his card."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from scottfu.data.goals import UNLOCK
from scottfu.data.progress import Loadout
from scottfu.data.rules import Rules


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
        Option(name, kind.looks[0].name, kind.title, f"{UNLOCK}hero/{name}" if kind.guest else None)
        for name, kind in kinds
    ]


def _specials(rules: Rules, hero: str, _: Sequence[Loadout]) -> Iterable[Option]:
    for index, (name, special) in enumerate(rules.fighters[hero].specials.items()):
        unlock = f"{UNLOCK}second_special/{hero}" if index else None
        yield Option(name if index else None, special.title, special.text, unlock)


def _colors(rules: Rules, hero: str, others: Sequence[Loadout]) -> Iterable[Option]:
    """A set for each seat is open from the start, so that any party can be told apart.

    A guest comes with all of his.
    """
    locks = hero in rules.tuning.heroes
    worn = {each.colors for each in others if each.hero == hero}
    for index, colors in enumerate(rules.fighters[hero].colors):
        unlock = f"{UNLOCK}colors/{hero}" if locks and index >= rules.tuning.most_players else None
        if index not in worn:
            yield Option(index, colors.name, unlock=unlock)


HERO = Variant("hero", "Hero", lambda rules, *_: heroes_of(rules))
VARIANTS = (HERO, Variant("colors", "Colours", _colors), Variant("special", "Special", _specials))
