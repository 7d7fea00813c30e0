"""The light that falls on the fighters, and what they cast on the floor."""
