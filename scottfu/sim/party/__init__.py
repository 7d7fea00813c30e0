"""Several heroes: their seats, keeping together, and what they can do for each other."""
