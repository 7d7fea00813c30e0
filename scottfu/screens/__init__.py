"""The game's screens, and the parts that they share."""
