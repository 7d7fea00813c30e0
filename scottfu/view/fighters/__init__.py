"""Draws and sounds the fighters."""
