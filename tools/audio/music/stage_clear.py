"""A stage is won: the guitar runs up, and the brass answers in G major."""

from tools.audio import band
from tools.audio.studio.notation import hits, notes
from tools.audio.studio.score import Parts, Piece, Section

FLOURISH: Parts = {
    band.SPY_GUITAR: notes("G3:1! B3 D4 G4 E4:2! G4 F#4:3! D4 A4:2 | G3+D4+G4:8!> r"),
    band.TRUMPETS: notes("r:4 C5:2!' E5' D5:3! F#5 A5:2 | G5:8! r"),
    band.STABS: notes("r:4 E4+G4:3! r:1 F#4+A4:3! r:5 | G4+B4+D5:8! r"),
    band.VIBES: notes("r:16 | G5:1 B5 D6 G6:5 r:8"),
    band.BASS: notes("G2:4! C2! D2:3! D2 D3:2 | G2:8! r"),
    band.KICK: hits("X... X... X..x .... | X... .... .... ...."),
    band.SNARE: hits("..ox X... X.ox xxXX | X... .... .... ...."),
    band.TAMBOURINE: hits("Xoxo Xoxo Xoxo Xoxo | X... .... .... ...."),
    band.CRASH: hits(".... .... .... .... | X... .... .... ...."),
}

PIECE = Piece(
    tempo=152,
    scale="G A B C D E F#",
    seconds=(2.5, 5),
    loops=False,
    sections=(Section("flourish", 2, FLOURISH),),
)
