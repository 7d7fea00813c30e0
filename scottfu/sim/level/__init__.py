"""A level in play: its terrain, fights, things and checkpoints."""
