"""Boss rush's screens: the versus card, play against the clock, and the results."""
