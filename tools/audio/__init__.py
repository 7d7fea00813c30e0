"""Sources and bakers of the music and the sound effects. See docs/sound.md."""
