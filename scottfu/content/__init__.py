"""Typed, validated descriptions of levels, fighters and pictures, and their loading."""
