"""`scottfu bench`: what a frame and a tick cost, through the real code, with no display."""
