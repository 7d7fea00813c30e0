"""The running game: its loop, and which screen follows which."""
