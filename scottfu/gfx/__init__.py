"""The drawing interface, and the sprite sheets and fonts that are drawn through it."""
