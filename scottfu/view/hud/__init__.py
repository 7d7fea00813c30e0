"""The heads-up display, and the tutorial's prompts."""
