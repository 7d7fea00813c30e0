"""Players that see what is on screen and answer with commands."""
