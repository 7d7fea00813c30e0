"""The fighters' animation, drawing and sounds."""
