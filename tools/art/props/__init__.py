"""Pick-ups, weapons, terrain, furniture, missiles and effects."""
