"""What the dojo draws over the play: steps, inputs and frame data."""
