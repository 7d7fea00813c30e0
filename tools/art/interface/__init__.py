"""Lettering, the HUD, menus and the icon."""
