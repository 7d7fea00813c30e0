"""The level being edited, and all that can be done to it. It draws nothing."""
