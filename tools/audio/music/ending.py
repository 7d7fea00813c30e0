"""The ending."""

from tools.audio import band, themes
from tools.audio.studio.notation import hits, notes
from tools.audio.studio.score import Parts, Piece, Section

GROOVE: Parts = {
    band.KICK: hits("X... ...x X... ...."),
    band.SNARE: themes.BACKBEAT,
    band.BASS: notes("Ab1:7! Ab1:1 Eb2:8"),
    band.VIBES: themes.SCOTT.shifted(4),
}
PIECE = Piece(84, "Ab Bb C Db Eb F G", (Section("A", 4, GROOVE),), (75, 120))
