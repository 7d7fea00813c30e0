"""Finds the rules of any mode, derived or not."""

from collections.abc import Callable

from scottfu.data.boss_rush import rush_rules
from scottfu.data.derived_modes import BOSS_RUSH, SURVIVAL
from scottfu.data.rules import Rules, load_rules
from scottfu.data.survival import survival_rules

_DERIVED: dict[str, Callable[[], Rules]] = {SURVIVAL: survival_rules, BOSS_RUSH: rush_rules}


def rules_of(mode: str) -> Rules:
    """Those with which any mode begins, on Normal."""
    return _DERIVED[mode]() if mode in _DERIVED else load_rules(mode)
