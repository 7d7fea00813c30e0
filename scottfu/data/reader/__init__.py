"""Reads JSON that a person may have typed, and names each mistake by line and cause."""
