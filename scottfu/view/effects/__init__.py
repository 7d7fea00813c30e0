"""Game feel: particles, screen shake, rumble and the sounds of events."""
