"""The back end for Windows, macOS and Linux, on pygame-ce and SDL."""
