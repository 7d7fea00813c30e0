"""The Offices: on tiptoe through a storm."""

from tools.audio import band, themes
from tools.audio.studio.notation import hits, notes
from tools.audio.studio.score import Parts, Piece, Section

GROOVE: Parts = {
    band.KICK: hits("X... ..x. X... ...."),
    band.SNARE: themes.BACKBEAT,
    band.BASS: notes("F2:6! Ab2:2 C2:8"),
    band.VIBES: themes.DR_X.shifted(1),
}
PIECE = Piece(92, "F G Ab Bb C Db E", (Section("A", 4, GROOVE),), (75, 120))
