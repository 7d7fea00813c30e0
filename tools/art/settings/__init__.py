"""One subject for each place a level can be set in."""
