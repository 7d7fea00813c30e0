"""The Tower: a climb into the dawn."""

from tools.audio import band, themes
from tools.audio.studio.notation import hits, notes
from tools.audio.studio.score import Parts, Piece, Section

GROOVE: Parts = {
    band.KICK: hits("X... X... X... X..."),
    band.SNARE: themes.BACKBEAT,
    band.BASS: notes("D2:4! D2 D2 A2"),
    band.HORNS: themes.SCOTT.shifted(-2),
}
PIECE = Piece(140, "D E F# G A B C", (Section("A", 4, GROOVE),), (75, 120))
