"""The names of things that are locked at first, and what a menu says about one that still is."""

from collections.abc import Container

from scottfu.data.goals import UNLOCK, load_goals
from scottfu.data.rules import Rules

GALLERY, JUKEBOX = f"{UNLOCK}gallery", f"{UNLOCK}jukebox"


def rule_unlock(rule_change: str) -> str:
    return f"{UNLOCK}rule/{rule_change}"


def hero_unlock(rules: Rules, hero: str) -> str | None:
    """Like the others below, it is None for what is open from the start."""
    return f"{UNLOCK}hero/{hero}" if hero in rules.tuning.guests else None


def special_unlock(rules: Rules, hero: str, special: str | None) -> str | None:
    kind = rules.fighters[hero]
    return f"{UNLOCK}second_special/{hero}" if kind.special(special) != kind.special() else None


def colors_unlock(rules: Rules, hero: str, colors: int) -> str | None:
    """A set for each seat is open, so that any party can be told apart. A guest has all his."""
    locked = hero in rules.tuning.heroes and colors >= rules.tuning.most_players
    return f"{UNLOCK}colors/{hero}" if locked else None


def difficulty_unlock(rules: Rules, difficulty: str) -> str | None:
    return rules.tuning.difficulties[difficulty].unlock


def lock_on(unlock: str | None, done: Container[str]) -> str | None:
    """How it opens, if it is still locked in a career that has `done` those."""
    return how_to_open(unlock) if unlock and unlock not in done else None


def how_to_open(name: str) -> str:
    """One sentence, for a name such as `unlock/difficulty/legacy`."""
    return load_goals()[name].how
