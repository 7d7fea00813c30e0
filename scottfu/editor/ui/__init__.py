"""The level editor's screens, and the list of custom levels."""
