"""The scene stack, and one module for each screen."""
