"""Mixing rules: which effects, ambience and music play, and how loudly."""
