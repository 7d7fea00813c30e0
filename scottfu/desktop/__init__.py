"""The window, the loop, input devices and the audio device."""
