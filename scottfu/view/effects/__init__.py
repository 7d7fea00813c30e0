"""Sparks, shakes and other feedback on what happens."""
