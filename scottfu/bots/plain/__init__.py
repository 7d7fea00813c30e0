"""Bots for a hero who only walks, punches and kicks."""
