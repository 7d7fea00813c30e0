"""Sprite sheets, text and menu widgets."""
