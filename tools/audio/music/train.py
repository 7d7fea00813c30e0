"""The Night Train."""

from tools.audio import band, themes
from tools.audio.studio.notation import hits, notes
from tools.audio.studio.score import Parts, Piece, Section

GROOVE: Parts = {
    band.KICK: hits("X... ..x. X... ..x."),
    band.SNARE: themes.BACKBEAT,
    band.BASS: notes("B1:6! B1:2 F#2:6! A2:2"),
    band.SPY_GUITAR: themes.SCOTT.shifted(-5),
}
PIECE = Piece(150, "B C# D E F# G A", (Section("A", 4, GROOVE),), (75, 120))
