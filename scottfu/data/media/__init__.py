"""The file formats of sprite sheets, scenery, comics, Help and the sound mix."""
