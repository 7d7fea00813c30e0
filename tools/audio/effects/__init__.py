"""The sound effects, in families. Each `Effect` in a module, or in its `EFFECTS`, is baked."""
