"""The last fight."""

from tools.audio import band, themes
from tools.audio.studio.notation import hits, notes
from tools.audio.studio.score import Parts, Piece, Section

GROOVE: Parts = {
    band.KICK: hits("X... .... ..X. ...."),
    band.SNARE: themes.BACKBEAT,
    band.BASS: notes("F#2:10! F#2:6!"),
    band.THEREMIN: themes.DR_X.shifted(2),
}
PIECE = Piece(180, "F# G A B C# D E", (Section("A", 4, GROOVE),), (75, 120))
