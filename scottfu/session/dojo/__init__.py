"""The dojo: its mode, and what watches and judges the play in it."""
