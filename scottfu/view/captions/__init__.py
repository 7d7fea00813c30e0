"""Captions for the sounds that warn."""
