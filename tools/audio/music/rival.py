"""A rival: Ten-X's keytar riff in C minor. It has ten notes, and he follows each with a run."""

from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

BASS = band.bass_guitar("synth bass", Patch(38))
KEYTAR = Instrument(
    "keytar", (Layer(voices.keytar),), -19.5, band=(220, 7000), reverb=0.35, echo=0.4
)
SYNTH_BRASS = Instrument(
    "synth brass", (Layer(Patch(62), pan=-0.5), Layer(voices.blare, -3, pan=0.5)), -24, reverb=0.3
)
ENCORE = band.peak_lead("encore", Layer(Patch(30, lag=0.01), pan=0.4), Layer(voices.sparkle, -3))

PUMP = notes("C2:2! C2 C2 C3:1' C2 C2:2! C2! G2 C3'")
RIFF_ROOTS = (0, -4, -2, -5)  # Cm Ab Bb Gm.
RIFF_CHORDS = notes("G3+C4+Eb4:16 | Ab3+C4+Eb4 | Bb3+D4+F4 | G3+Bb3+D4")
TEN = notes("C5:1! C5 r G5:2! F5:1 Eb5 F5:2! Eb5:1 C5 Bb4 C5:4!")
TEN_AGAIN = notes("Bb4:1! Bb4 r F5:2! Eb5:1 D5 F5:2! D5:1 Bb4 G4 Bb4:4!")
RIFF = (
    TEN
    + notes("r:2 Eb5:1 Ab5 C6:2! Ab5 Eb6:6! r:2")
    + TEN_AGAIN
    + notes("G4:1 Bb4 D5 F5 G5 Bb5 D6 F6 G6:6! r:2")
    + TEN
    + notes("Eb6:1! C6 Ab5 Eb5 C6! Ab5 Eb5 C5 Ab5:6! r:2")
    + TEN_AGAIN
    + notes("D6:3! Bb5 G5:2 F5:1 G5 F5 D5 G5:4!")
)
ANTHEM_ROOTS = (-4, -2, 3, -5)  # Ab Bb Eb G.
ANTHEM_CHORDS = notes("Ab3+C4+Eb4:16 | Bb3+D4+F4 | G3+Bb3+Eb4 | G3+B3+D4")
ANTHEM = notes("Eb5:4! Ab5 C6:8! | D6:6! C6:2 Bb5:4 F5 | G5:4! Bb5 Eb6:8! | D6:6! B5:2 G5:8!")


def peak(chords: Phrase) -> Parts:
    return themes.surge(ENCORE, chords.folded("G4").broken("3103 1031"))


def backing(chords: Phrase, roots: tuple[int, ...]) -> Parts:
    return {
        **themes.opening_crash(4),
        **themes.tumble(hits(".... X... .... X..."), 4),
        **themes.rhythm_section(BASS, PUMP.sequenced(roots)),
        **peak(chords),
        band.HAT: hits("X.xo X.xo X.xo X.xo"),
        SYNTH_BRASS: chords.strummed(notes("C4:2!' r:1 C4:3! r:4 C4:2' r C4!'")),
    }


# The band stops for the solo, as it has been told to.
SOLO: Parts = {
    **themes.rhythm_section(BASS, notes("C2:3! r:13").sequenced(RIFF_ROOTS)),
    **peak(RIFF_CHORDS),
    KEYTAR: RIFF_CHORDS.shifted(12).broken("0123 4321 2345 6543"),
    SYNTH_BRASS: RIFF_CHORDS.strummed(notes("C4:3! r:13")),
    band.SNARE: hits("X... .... .... ....") * 2 + themes.ROLL,
    band.RISER: rest(2) + themes.RISE,
}
POSE: Parts = {
    **backing(ANTHEM_CHORDS, ANTHEM_ROOTS),
    KEYTAR: ANTHEM,
    band.PAD: ANTHEM_CHORDS.shifted(12),
    band.TAMBOURINE: hits("xoxo Xoxo xoxo Xoxo"),
}

PIECE = Piece(
    tempo=128,
    scale="C D Eb F G Ab Bb",
    seconds=(28, 90),
    hall=2,
    trim=-0.5,
    sting=themes.sting(KEYTAR, "G5 F5 Eb5 Bb5 C6", "C4+Eb4+G4"),
    sections=(
        Section("riff", 8, {**backing(RIFF_CHORDS, RIFF_ROOTS), KEYTAR: RIFF}),
        Section("solo", 4, SOLO),
        Section("pose", 4, POSE),
    ),
)
