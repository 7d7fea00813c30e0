"""The course of a game: which stage follows which, and what is saved and scored. No pygame."""
