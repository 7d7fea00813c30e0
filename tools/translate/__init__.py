"""Extracts the game's words, and updates, compiles and checks their translations."""
