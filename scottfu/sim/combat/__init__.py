"""Attacks, hitboxes, damage and missiles."""
