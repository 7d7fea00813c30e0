"""What pieces and effects are made with: notation, synthesis, mixing and meters."""
