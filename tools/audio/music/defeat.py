"""Scott loses: his motif runs out of breath, and Dr. X has the last word."""

from tools.audio import band
from tools.audio.studio.notation import hits, notes
from tools.audio.studio.score import Parts, Piece, Section

LAMENT: Parts = {
    band.MUTED_TRUMPET: notes("E4:2' E4' B4:3! A4 G4:2 F#4:4> | r:16"),
    band.THEREMIN: notes("r:16 | E5:2 G5:1 F5 B5:2 Bb5:7 r:3"),
    band.STRINGS: notes("G3+B3+E4:7 A3+C4+E4:5 A3+B3+D#4:4 | G3+E4:12 r:4"),
    band.BASS: notes("E2:7? A2:5? B1:4? | E2:11? r:5").ramped(1, 0.8),
    band.TIMPANI: notes("E2:12! B2:1? B2? B2? B2 | E2:16!"),
    band.CRASH: hits(".... .... .... .... | x... .... .... ...."),
}

PIECE = Piece(
    tempo=104,
    scale="E F F# G A Bb B C",
    seconds=(4, 7),
    loops=False,
    sections=(Section("lament", 2, LAMENT),),
)
