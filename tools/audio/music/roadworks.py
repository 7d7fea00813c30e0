"""Roadworks: industrial funk in the rain."""

from tools.audio import band, themes
from tools.audio.studio.notation import hits, notes
from tools.audio.studio.score import Parts, Piece, Section

GROOVE: Parts = {
    band.KICK: hits("X..x ...X ..X. ...."),
    band.SNARE: themes.BACKBEAT,
    band.BASS: notes("G1:3! G2:4 F2:3! G2:6!"),
    band.HORNS: themes.SCOTT.shifted(-9),
}
PIECE = Piece(104, "G A Bb C D E F", (Section("A", 4, GROOVE),), (75, 120))
