"""Play, and the screens within a game."""
