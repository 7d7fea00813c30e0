"""Many seeded bot games, watched on every tick for what must never happen."""
