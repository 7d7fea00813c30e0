"""Builds what players download."""
