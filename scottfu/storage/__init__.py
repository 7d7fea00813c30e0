"""Reads and writes the player's files: scores, settings, saves and custom levels."""
