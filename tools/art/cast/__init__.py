"""One subject for each character."""
