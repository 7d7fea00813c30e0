"""The simulation: commands go in, state and events come out. Integers only."""
