"""Joining a game, choosing a hero for a seat, and leaving."""
