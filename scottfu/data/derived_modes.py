"""The modes that have no `rules.json` or levels of their own, and make them from Story's."""

SURVIVAL, BOSS_RUSH = "survival", "boss_rush"
DERIVED_MODES = (SURVIVAL, BOSS_RUSH)
