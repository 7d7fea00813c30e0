"""The back ends: the only code that talks to a window, a device or a sound card."""
