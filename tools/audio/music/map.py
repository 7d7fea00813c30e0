"""The map: a stroll in G major, while Scott whistles his motif and picks a road."""

from dataclasses import replace

from tools.audio import band
from tools.audio.studio.notation import Phrase, hits, notes
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

UPRIGHT = band.bass_guitar("upright bass", Patch(32), -22)
WHISTLER = Instrument("whistler", (Layer(Patch(78, lag=0.02), pan=0.15),), -22, reverb=0.4)
MARIMBA = replace(band.MARIMBA, loudness=-22)
GUITAR = Instrument("guitar", (Layer(Patch(25), pan=0.5),), -27, band=(180, 12_000))

STEPS = notes("G2:3! r:3 G2:2? D2:3! r:3 D2:2?")
SETTING_OUT = notes(
    "G4:2!' G4' D5:3! C5 D5:2 E5 G5! | -:6 r:2 E5 D5 C5 E5 |"
    "G4:2!' G4' D5:3! B4 D5:2 E5 B5! | -:4 A5:2 G5 A5:6 r:2"
)
WHICH_WAY = notes(
    "E5:2 G5 C6 G5 E5:4! r | D5:2 G5 B5 G5 D5:4! r |"
    "C5:2 E5 A5 E5 C5:3! D5 E5:2 | F#5:3! A5 D5:6 r:4"
)


def strolling(chords: Phrase, roots: tuple[int, ...]) -> Parts:
    return {
        UPRIGHT: STEPS.sequenced(roots),
        band.PIZZICATO: chords.strummed(hits(".... x... .... x..o")),
        band.SHAKER: hits("x.xo x.xo x.xo x.xo"),
        band.RIM: hits(".... x... .... x..."),
    }


ROAD_CHORDS = notes("G3+B3+D4:16 | G3+C4+E4 | G3+B3+E4 | F#3+A3+D4")
FORK_CHORDS = notes("G3+C4+E4:16 | G3+B3+D4 | A3+C4+E4 | F#3+A3+D4")
FORK: Parts = {
    **strolling(FORK_CHORDS, (-7, 0, 2, -5)),
    MARIMBA: WHICH_WAY,
    GUITAR: FORK_CHORDS.broken("0123 2121", 2),
    band.TAMBOURINE: hits(".... X... .... X..o"),
}

PIECE = Piece(
    tempo=108,
    scale="G A B C D E F#",
    seconds=(15, 40),
    swing=0.2,
    sections=(
        Section("Scott", 4, {**strolling(ROAD_CHORDS, (0, -7, -3, -5)), WHISTLER: SETTING_OUT}),
        Section("the fork", 4, FORK),
    ),
)
