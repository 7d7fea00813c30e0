"""Core Dump: low brass in G minor piles a tune up, a step at a time, and tips it out again."""

from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

HEAVIES = Instrument(
    "low brass",
    (
        Layer(Patch(57, lag=0.02), pan=-0.2),
        Layer(Patch(61), level=-2, pan=0.25),
        Layer(Patch(58, lag=0.02), level=-4, shift=-12),
    ),
    loudness=-19.5,
    drive=1.6,
    reverb=0.3,
)
SCRAP = Instrument("scrap", (Layer(voices.anvil, pan=0.5),), -27, drive=4, pitched=False)
BEEPER = Instrument("beeper", (Layer(voices.pulse, pan=-0.5),), -28, band=(700, 3000), reverb=0.4)
RUBBLE = band.peak_lead("rubble", Layer(Patch(13), pan=0.4), Layer(voices.acid, pan=-0.3))

STOMP = notes("G1:3! G1:1 r:2 G1:2! G2:1' G1 G1:2! r:1 D2:1 G2 D2")
LOAD_ROOTS = (0, 0, 8, 7, 0, 0, 5, 7)  # Gm Eb D, Gm Cm D.
LOAD_CHORDS = notes(
    "G3+Bb3+D4:16 | - | G3+Bb3+Eb4 | F#3+A3+D4 | G3+Bb3+D4 | - | G3+C4+Eb4 | F#3+A3+D4"
)
THEME = notes(
    "G3:3! G3:1 Bb3:2 D4 G4:6! r:2 | F4:1 Eb4 D4 C4 Bb3:2! A3 G3:4!> r |"
    "G3:3! G3:1 Bb3:2 Eb4 G4:4! Bb4! | A4:1 G4 F#4 Eb4 D4:2! C4 A3:4!> r |"
    "G3:3! G3:1 Bb3:2 D4 G4:6! r:2 | Bb4:6! A4:2 G4:4 D4 |"
    "Eb4:3! Eb4:1 G4:2 C5 Eb5:6! r:2 | D5:1 C5 Bb4 A4 G4 F#4 Eb4 D4 D3:4!> r"
)
SLIDE_CHORDS = notes("G3+Bb3+D4:16 | F3+A3+C4 | G3+Bb3+Eb4 | F#3+A3+D4")
LANDSLIDE = notes(
    "G5:4! F5:1 Eb5 D5 C5 Bb4:2! D5 G4:4 | F5:4! Eb5:1 D5 C5 Bb4 A4:2! C5 F4:4 |"
    "Eb5:4! D5:1 C5 Bb4 A4 G4:2! Bb4 Eb4:4 | D5:2! D5! r D5! A4:1 F#4 Eb4 D4 D4:4!>"
)


def peak(chords: Phrase) -> Parts:
    return themes.surge(RUBBLE, chords.folded("C5").broken("4321 3210"))


def digging(chords: Phrase, roots: tuple[int, ...]) -> Parts:
    line = STOMP.sequenced(roots)
    return {
        **themes.opening_crash(2),
        **themes.tom_fill(4),
        **themes.rhythm_section(band.BASS, line),
        **peak(chords),
        band.HEAVY_GUITARS: themes.power_chords(line),
        band.HAT: hits("Xoxo Xoxo Xoxo Xoxo"),
        SCRAP: notes("r:4 G3:4! r:3 D5:1? G3:2! D5:1 G5?"),
    }


# Stand clear: this vehicle is reversing.
REVERSING: Parts = {
    **themes.rhythm_section(band.BASS, notes("G1:6! r:2 G1:3! r:5")),
    **peak(notes("G3+Bb3+D4:16")),
    BEEPER: notes("D6:2 r D6 r D6 r D6 r"),
    SCRAP: notes("r:12 G3:4! | r:8 G3:1 G3 G3 G3 G3:4!"),
    HEAVIES: notes("G3:3! G3:1 Bb3:4 r:8 | Bb3:3! Bb3:1 D4:4 r:8").sequenced((0, 12)),
    band.TIMPANI: notes("G2:12! D3:2 D3"),
    band.SNARE: rest(2) + themes.ROLL,
    band.RISER: rest(2) + themes.RISE,
}
DUMP: Parts = {
    **digging(SLIDE_CHORDS, (12, 10, 8, 7)),
    band.TRUMPETS: LANDSLIDE,
    band.ORGAN: SLIDE_CHORDS.shifted(12),
}

PIECE = Piece(
    tempo=95,
    scale="G A Bb C D Eb F",
    seconds=(40, 90),
    swing=0.1,
    hall=1.3,
    trim=-0.5,
    sting=themes.sting(HEAVIES, "D5 C5 Bb4 A4 G4", "G4+Bb4+D5"),
    sections=(
        Section("theme", 8, {**digging(LOAD_CHORDS, LOAD_ROOTS), HEAVIES: THEME}),
        Section("reversing", 4, REVERSING),
        Section("landslide", 4, DUMP),
    ),
)
