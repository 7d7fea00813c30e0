"""The running game: its main loop, and the flow from screen to screen."""
