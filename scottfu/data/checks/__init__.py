"""Finds the mistakes in levels and fighters that their types cannot express."""
