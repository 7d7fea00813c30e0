"""The graphics back end that draws through SDL's renderer, at the window's real size."""
