"""The title, and the screens on which a game is chosen."""
