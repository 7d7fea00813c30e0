"""The aids that travel in a seat's commands: one button, a wider catch, no mashing, and running."""
