"""Top tens, statistics and name entry."""
