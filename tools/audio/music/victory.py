"""Scott wins: his motif climbs through C and D and lands, at last, in E major."""

from tools.audio import band
from tools.audio.studio.notation import hits, notes
from tools.audio.studio.score import Parts, Piece, Section

FANFARE: Parts = {
    band.TRUMPETS: notes(
        "E4:2!' E4' B4:3! A4 B4:2 D5 E5! | -:4 E5:2' G5:2 F#5:3! D5 F#5:2 | G#5:12! r:4"
    ),
    band.STABS: notes("r:16 | E4+G4+C5:3! r:5 F#4+A4:3! r:5 | G#4+B4+E5:12! r:4"),
    band.STRINGS: notes("G3+B3+E4:16 | G3+C4+E4:8 A3+D4+F#4 | G#3+B3+E4+B5+E6:13! r:3"),
    band.VIBES: notes("r:16 | r | E5:1 G#5 B5 E6 G#6 B6:11"),
    band.BASS: notes("E2:2! E2 E2:6! E2:2 G2 B2 | C2:6! C3:2 D2:6! D3:2 | E2:12! r:4"),
    band.TIMPANI: notes("E2:16! | C3:8! D3:4! D3:1 D3 D3 D3 | E2:16!"),
    band.KICK: hits("X.x. X... ..x. .... | X... ..x. X... ..x. | X... .... .... ...."),
    band.SNARE: hits(".... X..o .o.. X... | .... X..o xoxx XxXX | X... .... .... ...."),
    band.HAT: hits("X.xo X.x. X.xo X.x. | X.xo X.x. .... .... | .... .... .... ...."),
    band.CRASH: hits("x... .... .... .... | .... .... .... .... | X... .... .... ...."),
}

PIECE = Piece(
    tempo=144,
    scale="E F# G G# A B C D",
    seconds=(4, 7),
    loops=False,
    sections=(Section("fanfare", 3, FANFARE),),
)
