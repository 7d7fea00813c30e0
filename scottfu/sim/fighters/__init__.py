"""A fighter's state, and how he is moved and controlled."""
