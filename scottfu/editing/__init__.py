"""The level editor without its screen: a level being changed, and all that can be done to it."""
