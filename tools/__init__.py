"""Sources of the game's art, sound and packages. Not shipped."""
