"""The sound effects, in families. Every function marked `@effect` here is baked."""
