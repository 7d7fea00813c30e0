"""Vector sources of every picture, and the baker that turns them into sheets."""
