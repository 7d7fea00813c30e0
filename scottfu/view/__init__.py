"""Draws a world and turns its events into effects and sound."""
