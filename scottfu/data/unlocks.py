"""The names of things that are locked at first, and what a menu says about one that still is."""

from scottfu.data.goals import UNLOCK, load_goals

GALLERY, JUKEBOX = f"{UNLOCK}gallery", f"{UNLOCK}jukebox"


def rule_unlock(rule_change: str) -> str:
    return f"{UNLOCK}rule/{rule_change}"


def how_to_open(name: str) -> str:
    """One sentence, for a name such as `unlock/difficulty/legacy`."""
    return load_goals()[name].how
