"""The modes that have no `rules.json` or levels of their own, and make them from Story's."""

from collections.abc import Callable

from scottfu.data.boss_rush import BOSS_RUSH, rush_rules
from scottfu.data.rules import Rules, load_rules
from scottfu.data.survival import SURVIVAL, survival_rules

DERIVED_MODES: dict[str, Callable[[], Rules]] = {SURVIVAL: survival_rules, BOSS_RUSH: rush_rules}


def rules_of(mode: str) -> Rules:
    """Those with which any mode begins, on Normal."""
    return DERIVED_MODES[mode]() if mode in DERIVED_MODES else load_rules(mode)
