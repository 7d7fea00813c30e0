"""The modes that have no `rules.json` or levels of their own, and make them from Story's."""

from scottfu.data.rules import Rules, load_rules

SURVIVAL, BOSS_RUSH = "survival", "boss_rush"
DERIVED_MODES = (SURVIVAL, BOSS_RUSH)


def rules_of(mode: str) -> Rules:
    """Those with which any mode begins, on Normal."""
    # Imported here because they bring all that reads levels, which the title does without.
    from scottfu.data.boss_rush import rush_rules
    from scottfu.data.survival import survival_rules

    if mode == SURVIVAL:
        return survival_rules()
    return rush_rules() if mode == BOSS_RUSH else load_rules(mode)
