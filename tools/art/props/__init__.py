"""Items and effects."""
