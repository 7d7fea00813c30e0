"""Draws a level's scenery, terrain, things and weather."""
