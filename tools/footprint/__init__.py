"""What the game costs beyond a frame: waits, idling and memory. It reads Linux's `/proc`."""
