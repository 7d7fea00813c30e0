"""The types of the game's content, and the code that finds, loads and checks it."""
