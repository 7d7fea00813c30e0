"""Road Hog: a biker's twelve-bar in A, where the horn answers the guitar."""

from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

AIR_HORN = Instrument("air horn", (Layer(voices.horn, pan=0.4),), -23, reverb=0.35)
HARP = Instrument(
    "harmonica", (Layer(Patch(22, lag=0.015), pan=0.3),), -22, band=(250, 6000), drive=3, echo=0.2
)
COWBELL = Instrument("cowbell", (Layer(Patch(0, 56), pan=-0.4),), -30, pitched=False)
PIANO = band.peak_lead("boogie piano", Layer(Patch(3), pan=-0.3))

BOOGIE = notes("A1:2! A1 G2 A1! A1! E2 G2! A2")
ROOTS = (0, 0, 0, 0, 5, 5, 0, 0, 7, 5, 0, 7)
CHORDS = notes("A3+E4+G4:16").sequenced(ROOTS)
BRAKING = notes("G5:2! E5:1 G5 E5:2 D5 C5:3! D5 C5:2 | A4:6!> r:10")
THEME = (
    notes("A4:2! C5:1 A4 D5:3! Eb5:1 E5:4! G5:2 E5 | A5:8!> r")
    + BRAKING
    + notes("D5:2! F#5:1 D5 A5:4! C6:4! A5:2 F#5 | A5:8!> r")
    + BRAKING
    + notes(
        "B5:3! G5 E5:2 B5:3! D6 B5:2 | A5:3! F#5 D5:2 C5:4! D5 |"
        "E5:2! G5 A5! E5 D5:1 C5 A4:6! | B4:4! D5 E5:4!> r"
    )
)
HONK = notes("r:16 | r:8 E4+G4:2! r:1 E4+G4:5!")


def peak(chords: Phrase) -> Parts:
    return themes.surge(PIANO, chords.folded("E5").strummed(hits("X.xx X.x. X.xx X.x.")))


RIDING: Parts = {
    **themes.opening_crash(4),
    **themes.tom_fill(4),
    **themes.rhythm_section(band.BASS, BOOGIE.sequenced(ROOTS)),
    **peak(CHORDS),
    band.HEAVY_GUITARS: themes.power_chords(BOOGIE.sequenced(ROOTS)),
    band.HAT: hits("X.x. X.x. X.x. X.x."),
    band.LEAD_GUITAR: THEME,
    AIR_HORN: HONK.sequenced((0, 0, 5, 0)) + rest(4),
}
# He stops at the lights, and guns it.
LIGHTS: Parts = {
    **themes.rhythm_section(band.BASS, notes("A1:3! r:13 | A1:2! r:6 E2:2! E2! G2! G2!")),
    **peak(notes("A3+E4+G4:16")),
    band.ENGINE: notes("A2:6! C3:10! | E3:16!"),
    COWBELL: hits("X... x... X... x..."),
    band.SNARE: rest(1) + hits(".... .... xxxx XXXX"),
}
FULL_THROTTLE: Parts = {
    **RIDING,
    HARP: THEME.shifted(-12),
    COWBELL: hits("X... x... X... x..."),
    band.ORGAN: CHORDS.shifted(12),
    band.RIDE: hits("X.x. X.x. X.x. X.x."),
}

PIECE = Piece(
    tempo=154,
    scale="A B C D E F# G",
    seconds=(40, 90),
    hall=1.1,
    trim=-0.5,
    sting=themes.sting(band.LEAD_GUITAR, "C5 D5 E5 G5 A5", "A3+E4+A4"),
    sections=(
        Section("theme", 12, RIDING),
        Section("red light", 2, LIGHTS),
        Section("theme with harmonica", 12, FULL_THROTTLE),
    ),
)
