"""Turns keys, mouse and pads into actions, and actions into each seat's commands."""
