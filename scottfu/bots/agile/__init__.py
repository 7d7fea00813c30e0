"""Bots for a hero who also jumps, ducks, runs and grabs. They know him only by his data."""
